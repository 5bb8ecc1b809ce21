"""What stands in for a view that has nothing to show yet."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QWidget

from termsift.gui.theme import GRID
from termsift.gui.widgets.banner import Action
from termsift.gui.widgets.basics import button, column, label, literal, panel, row


class OrEmpty(QStackedWidget):
    """Shows its content, or else what to do next, with the button for it."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.title, self._advice = label(role="title", wrap=True), label(role="muted", wrap=True)
        self._act: Callable[[], object] = self.show_content
        self.action = button("", lambda: self._act(), "primary")
        for text in self.title, self._advice:
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.addWidget(content)
        self.addWidget(
            panel(column(None, self.title, self._advice, row(None, self.action, None), None, margin=2 * GRID))
        )

    @property
    def is_empty(self) -> bool:
        return self.currentIndex() == 1

    def show_content(self) -> None:
        self.setCurrentIndex(0)

    def show_empty(self, title: str, advice: str = "", action: Action | None = None) -> None:
        self.title.setText(title)
        self.title.setVisible(bool(title))
        self._advice.setText(advice)
        self.action.setVisible(action is not None)
        if action:
            self.action.setText(literal(action[0]))
            self._act = action[1]
        self.setCurrentIndex(1)
