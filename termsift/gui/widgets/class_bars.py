"""A bar for each class."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from termsift.gui.theme import colours, series_colour
from termsift.gui.widgets.basics import plain_tip
from termsift.language import tr
from termsift.storage.project.classes import Class
from termsift.workflows.models.card import KnownClass

BAR_HEIGHT = 28


class ClassBars(QWidget):
    def __init__(self, name: str, clicked: Callable[[int], object] | None = None) -> None:
        """`clicked` is given the place of a bar."""
        super().__init__()
        self.setAccessibleName(name)
        self._clicked, self._total = clicked, 0
        self._bars: list[tuple[str, int, int | None]] = []
        if clicked:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_classes(
        self, classes: Iterable[Class | KnownClass], counts: Iterable[int], unlabelled: int = 0, total: int = 0
    ) -> None:
        """Shares are of `total`, where a document may be in several bars or in none."""
        self._total = total
        self._bars = [(each.name, count, each.colour) for each, count in zip(classes, counts, strict=True)]
        if unlabelled:
            self._bars.append((tr("Unlabelled"), unlabelled, None))
        self.setFixedHeight(BAR_HEIGHT * len(self._bars))
        self.setAccessibleDescription(", ".join(f"{name} {count}" for name, count, _ in self._bars))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._clicked:
            self._clicked(int(event.position().y()) // BAR_HEIGHT)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self._bars:
            QToolTip.showText(event.globalPos(), plain_tip(self._bars[event.y() // BAR_HEIGHT][0]), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        counts = [count for _, count, _ in self._bars]
        total, largest = max(self._total or sum(counts), 1), max([1, *counts])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at in range(
                event.rect().top() // BAR_HEIGHT, min(event.rect().bottom() // BAR_HEIGHT + 1, len(counts))
            ):
                name, count, colour = self._bars[at]
                line = QRectF(0, at * BAR_HEIGHT, self.width(), 20)
                figure = f"{count:,}  ·  {count / total:.0%}"
                room = self.width() - self.fontMetrics().horizontalAdvance(figure) - 8
                painter.setPen(QColor(colours().text))
                shown = self.fontMetrics().elidedText(" ".join(name.split()), Qt.TextElideMode.ElideMiddle, room)
                painter.drawText(line, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, shown)
                painter.setPen(QColor(colours().muted))
                painter.drawText(line, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, figure)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colours().border) if colour is None else series_colour(colour))
                painter.drawRoundedRect(QRectF(0, line.bottom(), self.width() * count / largest, 4), 2, 2)
