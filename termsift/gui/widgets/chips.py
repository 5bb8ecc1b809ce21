"""Small round buttons that flow over as many lines as they need."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from termsift.gui.widgets.basics import button

_GAP = 4


def chip(text: str, clicked: Callable[[], object], tone: str = "", tip: str = "") -> QPushButton:
    """`tone` is positive, negative or accent."""
    made = button(text, clicked, "chip", tip=tip)
    made.setProperty("tone", tone)
    return made


class Chips(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.items: Sequence[QWidget] = ()
        self.setFixedHeight(0)

    def show_items(self, items: Sequence[QWidget]) -> None:
        for each in self.items:
            each.hide()
            each.deleteLater()
        self.items = items
        for before, each in zip([self, *items], items, strict=False):
            each.setParent(self)
            each.show()
            self.setTabOrder(before, each)
        self._flow()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._flow()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._flow()

    def _flow(self) -> None:
        x = y = bottom = 0
        for each in self.items:
            size = each.sizeHint()
            if x and x + size.width() > self.width():
                x, y = 0, bottom + _GAP
            each.setGeometry(x, y, min(size.width(), self.width()), size.height())
            x, bottom = x + size.width() + _GAP, y + size.height()
        self.setFixedHeight(bottom)
