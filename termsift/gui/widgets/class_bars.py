"""A bar for each class."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from termsift.gui.theme import colours, series_colour

_ROW = 28


class ClassBars(QWidget):
    clicked = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._bars: Sequence[tuple[str, int, int | None]] = ()

    def set_bars(self, bars: Sequence[tuple[str, int, int | None]]) -> None:
        """Each is a name, a count, and a place in the palette or None for grey."""
        self._bars = bars
        self.setFixedHeight(_ROW * len(bars))
        self.setAccessibleDescription(", ".join(f"{name} {count}" for name, count, _ in bars))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit(int(event.position().y()) // _ROW)

    def paintEvent(self, event: QPaintEvent) -> None:
        counts = [count for _, count, _ in self._bars]
        total, largest = max(sum(counts), 1), max([1, *counts])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at in range(event.rect().top() // _ROW, min(event.rect().bottom() // _ROW + 1, len(counts))):
                name, count, colour = self._bars[at]
                line = QRectF(0, at * _ROW, self.width(), 19)
                figure = f"{count:,}  ·  {count / total:.0%}"
                room = self.width() - self.fontMetrics().horizontalAdvance(figure) - 8
                painter.setPen(QColor(colours().text))
                painter.drawText(line, self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, room))
                painter.setPen(QColor(colours().muted))
                painter.drawText(line, Qt.AlignmentFlag.AlignRight, figure)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colours().border) if colour is None else series_colour(colour))
                painter.drawRoundedRect(QRectF(0, line.bottom(), max(self.width() * count / largest, 2), 4), 2, 2)
