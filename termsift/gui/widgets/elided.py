"""Text that may be longer than its room."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QToolTip

from termsift.gui.widgets.basics import plain_tip


def short(name: str, length: int = 40) -> str:
    """A name that the analyst gave, on one line and cut to fit."""
    name = " ".join(name.split())
    return name if len(name) <= length else name[: length - 1] + "…"


class ElidedLabel(QLabel):
    """One line that never widens the window. What does not fit ends in …, and is whole in the tooltip."""

    def __init__(self, text: str = "", role: str = "muted") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setMinimumWidth(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.contentsRect(), self.alignment(), self._fitting())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self._fitting() != self.text():
            QToolTip.showText(event.globalPos(), plain_tip(self.text()) + self.toolTip(), self)
            return True
        return super().event(event)

    def _fitting(self) -> str:
        line = self.text().replace("\n", " ")
        return self.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, self.contentsRect().width() + 1)
