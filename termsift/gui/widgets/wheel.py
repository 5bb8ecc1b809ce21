"""Controls that take the mouse wheel only when they have the focus, so that scrolling a panel changes no setting."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QSlider, QSpinBox


class _WheelNeedsFocus:
    # Not an event filter: that would call into Python for every event, and double the time to build a screen.
    def __init__(self: Any, *arguments: Any, **properties: Any) -> None:
        super().__init__(*arguments, **properties)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self: Any, event: QWheelEvent, /) -> None:
        if self.hasFocus():
            super().wheelEvent(event)  # type: ignore[misc]
        else:
            event.ignore()


class ComboBox(_WheelNeedsFocus, QComboBox):
    pass


class SpinBox(_WheelNeedsFocus, QSpinBox):
    pass


class DecimalBox(_WheelNeedsFocus, QDoubleSpinBox):
    pass


class Slider(_WheelNeedsFocus, QSlider):
    pass
