"""The status bar: the running job, its progress and Cancel."""

from PySide6.QtWidgets import QProgressBar, QStatusBar

from termsift.gui.jobs.runner import Runner
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import button, named, panel, row
from termsift.gui.widgets.elided import ElidedLabel
from termsift.language import tr

_NOTICE_MILLISECONDS = 8000


class StatusBar(QStatusBar):
    def __init__(self, runner: Runner) -> None:
        super().__init__(sizeGripEnabled=False)
        self.setFixedHeight(28)
        self._runner = runner
        self._title = ElidedLabel(role="")
        self._bar = named(QProgressBar(maximum=1000, textVisible=False), tr("Progress"))
        self._bar.setFixedWidth(20 * GRID)
        self.cancel = button(tr("Cancel"), self.cancel_job, tip=tr("Stop this job (Ctrl+.)"))
        self._job = panel(layout := row(None, self._title, self._bar, self.cancel))
        layout.setContentsMargins(0, 0, GRID, 0)
        self.addPermanentWidget(self._job)
        self._job.hide()
        runner.activities_changed.connect(self._show_job)

    def notify(self, message: str) -> None:
        self.showMessage(message, _NOTICE_MILLISECONDS)

    def cancel_job(self) -> None:
        if self._runner.activities:
            self._runner.activities[-1].cancel()
            self.notify(tr("Cancelled."))

    def _show_job(self) -> None:
        activities = self._runner.activities
        self._job.setVisible(bool(activities))
        if activities:
            latest = activities[-1]
            self._title.setText(" · ".join(dict.fromkeys(filter(None, [latest.title, latest.stage]))))
            self._bar.setValue(round(1000 * latest.fraction))
