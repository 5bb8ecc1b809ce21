"""A message in the page, in place of a dialog."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame

from termsift.gui.jobs.failure import Failure
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import button, label, literal, row
from termsift.language import tr

Action = tuple[str, Callable[[], object]]
"""A button's text, and what it does."""


class Banner(QFrame):
    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.log = ""
        self._is_standing = False
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._act: Callable[[], object] = self.hide
        self.action = button("", lambda: self._act())
        close = button("✕", self.dismiss, "link")
        close.setAccessibleName(tr("Dismiss"))
        self.setLayout(layout := row(self.message, self.action, close, stretch=self.message))
        layout.setContentsMargins(GRID + 4, 4, GRID, 4)
        self.hide()

    def tell(self, message: str, kind: str = "note", action: Action | None = None) -> None:
        """`kind` is note, warning or error."""
        self.log, self._is_standing = "", False
        self.message.setText(message)
        self.setProperty("kind", kind)
        self.style().polish(self)
        self.action.setVisible(action is not None)
        if action:
            self.action.setText(literal(action[0]))
            self._act = action[1]
        self.show()

    def stand(self, message: str, kind: str = "warning", action: Action | None = None) -> None:
        """Tells of a state, such as a result that is out of date. No message takes that back, and leaves other news."""
        if message:
            self.tell(message, kind, action)
            self._is_standing = True
        elif self._is_standing:
            self.hide()

    def dismiss(self) -> None:
        self.hide()
        self.dismissed.emit()

    def fail(self, failure: Failure) -> None:
        copy = tr("Copy the log"), lambda: QGuiApplication.clipboard().setText(self.log)
        self.tell(failure.message, "error", copy if failure.log else None)
        self.log = failure.log
