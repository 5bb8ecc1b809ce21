"""What every dialog has in common."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPushButton, QWidget
from shiboken6 import isValid

from termsift.gui.jobs.failure import Failure
from termsift.gui.session import Session
from termsift.gui.theme import GRID, keep_styled
from termsift.gui.widgets.banner import Banner
from termsift.gui.widgets.basics import Item, button, column, label, row
from termsift.language import tr


class Dialog(QDialog):
    """Show it with `open`. It is deleted when it closes."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        keep_styled(self)
        self.banner = Banner()

    def lay_out(
        self, *parts: Item, confirm: QPushButton | None = None, extras: Sequence[Item] = (), stretch: Item = None
    ) -> None:
        """`banner`, the parts, and the buttons: `extras` on the left, then Cancel and `confirm`, or else Close."""
        leave = button(tr("Cancel") if confirm else tr("Close"), self.reject)
        buttons = row(*extras, None, leave, *filter(None, [confirm]))
        buttons.setContentsMargins(0, GRID, 0, 0)
        self.setLayout(column(self.banner, *parts, buttons, margin=2 * GRID, stretch=stretch))
        if confirm:
            confirm.setDefault(True)

    def fit_height(self, width: int = 56 * GRID) -> None:
        """Qt sizes wrapped text for a width of its own choosing, and so leaves gaps or cuts lines."""
        self.resize(width, self.heightForWidth(width))

    def commit(self, session: Session, work: Callable[[], object], done: Callable[[], object]) -> None:
        """Changes the project. If the dialog has gone by then, a failure is shown in the window."""

        def fail(failure: Failure) -> None:
            (self.banner.fail if isValid(self) else session.runner.failed.emit)(failure)

        session.change(work, lambda _: isValid(self) and done(), fail)


class Question(Dialog):
    """A sentence, any controls, and a button that accepts."""

    def __init__(self, parent: QWidget, title: str, sentence: str, action: str, *controls: Item) -> None:
        super().__init__(parent, title)
        self.confirm = button(action, self.accept, "primary")
        self.lay_out(label(sentence, wrap=True), *controls, confirm=self.confirm)
        self.fit_height()
