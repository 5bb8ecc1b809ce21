"""Small controls that several screens use."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QLineEdit, QProgressBar, QSpinBox

from termsift.gui.jobs.job import Job
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import named
from termsift.gui.widgets.wheel import SpinBox
from termsift.language import tr

_PAUSE_MILLISECONDS = 150


def check_box(title: str, tip: str) -> QCheckBox:
    return named(QCheckBox(title), title, tip)


def search_box(prompt: str, changed: Callable[[], object]) -> QLineEdit:
    """Calls `changed` when the typing pauses."""
    box = named(QLineEdit(placeholderText=prompt, clearButtonEnabled=True), prompt)
    pause = QTimer(box, singleShot=True, interval=_PAUSE_MILLISECONDS)
    pause.timeout.connect(changed)
    box.textChanged.connect(lambda: pause.start())
    return box


def share_box() -> QSpinBox:
    box = SpinBox(minimum=1, maximum=90, value=25, suffix="%")
    tip = tr("The share of each class that is set aside as the test set. Nothing is learned from it.")
    return named(box, tr("Share to hold out"), tip)


class JobBar(QProgressBar):
    """Shows a dialog's job for as long as it runs."""

    def __init__(self, job: Job) -> None:
        super().__init__(maximum=1000, textVisible=False)
        named(self, tr("Progress")).setMinimumWidth(20 * GRID)
        self.hide()
        job.busy_changed.connect(self._start_or_end)
        job.progressed.connect(self._show)

    def _start_or_end(self, busy: bool) -> None:
        self.reset()
        self.setVisible(busy)

    def _show(self, fraction: float) -> None:
        self.setValue(round(1000 * fraction))
