"""Find the best settings: the search, what it tried, and the button that applies the winner."""

from functools import partial

from PySide6.QtWidgets import QWidget

from termsift.gui.jobs.failure import Failure
from termsift.gui.predict.card import pipeline_title
from termsift.gui.predict.folder import ModelFolder
from termsift.gui.predict.search import SearchView, use_winner
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import button, label
from termsift.gui.widgets.dialog import Dialog
from termsift.gui.widgets.fields import JobBar
from termsift.language import joined, tr
from termsift.workflows.models.search import TrainingRequest
from termsift.workflows.models.training import Trained, train


class BestSettingsDialog(Dialog):
    """Starts at once. Closing it stops the search."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Find the best settings"))
        self.resize(152 * GRID, 74 * GRID)
        self.trained: Trained | None = None
        self._session, self._folder = session, ModelFolder(self)
        self.heading = label(tr("Trying settings"), "title")
        self.detail = label(tr("One thing changes at a time, and stays if it clearly helps."), "muted", wrap=True)
        self.search, job = SearchView(), session.job(self, self._fail)
        self._use = button(tr("Use these settings"), self._apply, "primary")
        self._use.setEnabled(False)
        self.lay_out(
            self.heading, self.detail, self.search, confirm=self._use, extras=[JobBar(job)], stretch=self.search
        )

        job.progressed.connect(self._show_progress)
        self.finished.connect(job.cancel)
        # The project's settings cannot say "with lent labels", so the search stays with what they can.
        request = TrainingRequest(session.settings, unlabelled=False, readable=True)
        work = partial(train, session.project, request, self._folder.new_path())
        job.compute("", work, self._show, self.search.show_trials)

    def _show_progress(self, fraction: float, stage: str) -> None:
        self.heading.setText(stage or self.heading.text())

    def _show(self, trained: Trained) -> None:
        self.trained = trained
        self.heading.setText(pipeline_title(trained.card))
        self.detail.setText(trained.card.score.sentence)
        self.search.show_choice(trained.choice)
        if trained.notes:
            self.banner.tell(joined(trained.notes))
        self._use.setEnabled(True)

    def _fail(self, failure: Failure) -> None:
        self.heading.setText(tr("The search has stopped"))
        self.banner.fail(failure)

    def _apply(self) -> None:
        if self.trained:
            use_winner(self._session, self.trained.choice)
            self.accept()
