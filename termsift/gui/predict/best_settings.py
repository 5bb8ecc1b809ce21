"""Find the best settings: the search, what it tried, and the button that applies the winner."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from termsift.gui.jobs.failure import Failure
from termsift.gui.predict.card import accuracy_sentence, recipe_title
from termsift.gui.predict.folder import ModelFolder
from termsift.gui.predict.search import SearchView, use_winner
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.banner import Banner
from termsift.gui.widgets.basics import button, column, label, named, row
from termsift.language import tr
from termsift.workflows.training.candidates import Request
from termsift.workflows.training.train import Trained, train


class BestSettingsDialog(QDialog):
    """Starts at once. Closing it stops the search."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Find the best settings"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(112 * GRID, 74 * GRID)
        self.trained: Trained | None = None
        self._session, self._folder = session, ModelFolder(self)
        self.heading = label(tr("Trying settings"), "title")
        self.detail = label(tr("One thing changes at a time, and stays if it clearly helps."), "muted", wrap=True)
        self.banner, self.search = Banner(), SearchView()
        self._bar = named(QProgressBar(maximum=1000, textVisible=False), tr("Progress"))
        self._use = button(tr("Use these settings"), self._apply, "primary")
        self._use.setEnabled(False)
        buttons = row(self._bar, None, button(tr("Close"), self.reject), self._use, stretch=self._bar)
        parts = self.heading, self.detail, self.banner, self.search, buttons
        self.setLayout(column(*parts, margin=2 * GRID, stretch=self.search))

        job = session.job(self, self._fail)
        job.progressed.connect(self._show_progress)
        self.finished.connect(job.cancel)
        # The project's settings cannot say "with lent labels", so the search stays with what they can.
        request = Request(session.settings, unlabelled=False)
        work = partial(train, session.project, request, self._folder.new_path())
        job.compute("", work, self._show, self.search.show_trials)

    def _show_progress(self, fraction: float, stage: str) -> None:
        self._bar.setValue(round(1000 * fraction))
        self.heading.setText(stage or self.heading.text())

    def _show(self, trained: Trained) -> None:
        self.trained = trained
        self._bar.hide()
        self.heading.setText(recipe_title(trained.card))
        self.detail.setText(accuracy_sentence(trained.card))
        self.search.show_choice(trained.choice)
        if trained.notes:
            self.banner.tell(" ".join(trained.notes))
        self._use.setEnabled(True)
        self._use.setDefault(True)

    def _fail(self, failure: Failure) -> None:
        self._bar.hide()
        self.heading.setText(tr("The search has stopped"))
        self.banner.fail(failure)

    def _apply(self) -> None:
        if self.trained:
            use_winner(self._session, self.trained.choice)
            self.accept()
