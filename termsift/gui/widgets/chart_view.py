"""A chart on the screen, in the window's colours."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QScrollBar, QSizePolicy, QToolTip, QWidget

from termsift.charts.description import Chart, Kind, Mark
from termsift.charts.drawing import Drawing, describe, draw, height_needed
from termsift.charts.palette import Colours
from termsift.charts.rendering import as_image
from termsift.gui.jobs.job import Job
from termsift.gui.theme import GRID, colours, theme
from termsift.gui.widgets.basics import named, plain_tip, row

_TALLEST = 8000
_DRAWN_AT_ONCE = 1000
"""So many values take about 30 ms."""
_BLANK = Drawing("", {}, {}), QImage()
_STEPS = {Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1), Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0)}


class ChartView(QWidget):
    """Pointing at a name in the key brings its series out, and a click there hides it. Many rows scroll."""

    mark_chosen = Signal(Mark)
    """By a click or an arrow key."""
    mark_opened = Signal(Mark)
    """By a click or Return."""

    def __init__(self, name: str, job: Job | None = None) -> None:
        """With a `job`, a large chart is drawn in the background."""
        super().__init__()
        named(self, name)
        self.chart: Chart | None = None
        self.selected: Mark | None = None
        self._hidden: set[int] = set()
        self._pointed_at: int | None = None
        self._job, self._drawn = job, _BLANK
        self._ratio: float | None = None
        """Of the screen's pixels, when the drawing was last asked for. None if it is out of date."""
        self._scroll = QScrollBar()
        self._scroll.setSingleStep(3 * GRID)
        self._scroll.valueChanged.connect(self.update)
        self._scroll.hide()
        self.setLayout(row(None, self._scroll))
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        theme().changed.connect(self._redraw)

    def show_chart(self, chart: Chart | None) -> None:
        if not (chart and self.chart) or [each.name for each in chart.series] != [
            each.name for each in self.chart.series
        ]:
            self._hidden, self._pointed_at = set(), None
        self.chart, self.selected, self._drawn = chart, None, _BLANK
        self.setAccessibleDescription(f"{chart.title} {chart.caption}" if chart else "")
        self._redraw()

    def visible_chart(self) -> Chart | None:
        """Without the series that the analyst has hidden."""
        chart = self.chart
        return chart and replace(chart, series=[each for at, each in enumerate(chart.series) if at not in self._hidden])

    def select(self, mark: Mark | None) -> None:
        self.selected = mark
        self.update()

    def centre_of(self, mark: Mark) -> QPoint:
        x, y = self.drawing.marks[mark].centre
        return QPoint(round(x), round(y) - self._scroll.value())

    @property
    def drawing(self) -> Drawing:
        return self._render()[0]

    def minimumSizeHint(self) -> QSize:
        return QSize(24 * GRID, 20 * GRID)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.chart is None:
            return
        drawing, image = self._render()
        with QPainter(self) as painter:
            painter.translate(0, -self._scroll.value())
            painter.drawImage(0, 0, image)
            if self.selected is not None and (box := drawing.marks.get(self.selected)):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(colours().text), 1.5))
                painter.drawRoundedRect(QRectF(box.left, box.top, box.width, box.height).adjusted(-1, -1, 1, 1), 3, 3)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._scroll.isVisible():
            self._scroll.wheelEvent(event)
        else:
            event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        series, mark = self._under(event.position())
        self._point_at(series)
        self.setCursor(Qt.CursorShape.ArrowCursor if series is None and not mark else Qt.CursorShape.PointingHandCursor)
        if self.chart:
            tip = describe(self.chart, mark) if mark else "" if series is None else self.chart.series[series].name
            QToolTip.showText(event.globalPosition().toPoint(), plain_tip(tip), self)

    def leaveEvent(self, event: object) -> None:
        self._point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        series, mark = self._under(event.position())
        if series is not None:
            self._hidden ^= {series}
            self._redraw()
        elif mark:
            self._choose(mark)
            self.mark_opened.emit(mark)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.selected and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.mark_opened.emit(self.selected)
            return
        if self.chart is None or event.key() not in _STEPS or not self.drawing.marks:
            event.ignore()
            return
        marks, (series, place) = sorted(self.drawing.marks), _STEPS[Qt.Key(event.key())]
        if self.chart.kind in (Kind.BARS, Kind.DIVERGING):
            series, place = place, series
        here = self.selected or Mark(marks[0].series - series, marks[0].place - place)
        onwards = [
            mark for mark in marks if (mark.series - here.series) * series + (mark.place - here.place) * place > 0
        ]
        if onwards:
            mark = min(onwards, key=lambda mark: (abs(mark.place - here.place), abs(mark.series - here.series)))
            if not 0 < (y := self.centre_of(mark).y()) < self.height():
                self._scroll.setValue(self._scroll.value() + y - self.height() // 2)
            QToolTip.showText(self.mapToGlobal(self.centre_of(mark)), plain_tip(describe(self.chart, mark)), self)
            self._choose(mark)

    def _choose(self, mark: Mark) -> None:
        self.select(mark)
        self.mark_chosen.emit(mark)

    def _under(self, position: QPointF) -> tuple[int | None, Mark | None]:
        """The series whose name is there, and the mark."""
        if self.chart is None:
            return None, None
        x, y = position.x(), position.y() + self._scroll.value()
        return next((at for at, box in self.drawing.key.items() if box.holds(x, y)), None), self.drawing.mark_at(x, y)

    def _point_at(self, series: int | None) -> None:
        if series != self._pointed_at:
            self._pointed_at = series
            self._redraw()

    def _redraw(self) -> None:
        spare = max(round(min(height_needed(self.chart), _TALLEST)) - self.height(), 0) if self.chart else 0
        self._scroll.setRange(0, spare)
        self._scroll.setPageStep(self.height())
        self._scroll.setVisible(spare > 0)
        self._ratio = None
        if self._job:
            self._job.cancel()
        self.update()

    def _render(self) -> tuple[Drawing, QImage]:
        assert self.chart
        if self._ratio != self.devicePixelRatio():
            self._ratio, series = self.devicePixelRatio(), list(self.chart.series)
            for at, each in enumerate(series):
                if at in self._hidden:
                    series[at] = replace(each, values=[None] * len(each.values), low=(), high=(), faint=True)
                elif self._pointed_at is not None and self._pointed_at not in self._hidden:
                    series[at] = replace(each, faint=at != self._pointed_at)
            width = self.width() - self._scroll.sizeHint().width() * (self._scroll.maximum() > 0)
            height = self.height() + self._scroll.maximum()
            work = partial(_picture, replace(self.chart, series=series), width, height, colours(), self._ratio)
            if self._job and sum(len(each.values) for each in series) > _DRAWN_AT_ONCE:
                self._job.read(work, self._take)
            else:
                self._drawn = work()
        return self._drawn

    def _take(self, drawn: tuple[Drawing, QImage]) -> None:
        self._drawn = drawn
        self.update()


def _picture(chart: Chart, width: int, height: int, inks: Colours, ratio: float) -> tuple[Drawing, QImage]:
    drawing = draw(chart, width, height, inks, titled=False)
    image = as_image(drawing, width * ratio, height * ratio)
    image.setDevicePixelRatio(ratio)
    return drawing, image
