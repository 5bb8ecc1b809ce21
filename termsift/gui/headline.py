"""The project's one accuracy, on the screens whose own figures could be mistaken for it."""

from functools import partial

from termsift.gui.screen import View
from termsift.gui.session import RESULT_TOPICS, Session
from termsift.gui.widgets.basics import button, label, row
from termsift.language import tr
from termsift.storage.project.changes import Topic
from termsift.workflows.labelling.accuracy import ProjectAccuracy, accuracy_beside_folds


class Headline(View):
    """It takes no room while the labels are a fair sample."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.sentence = label(role="heading", wrap=True)
        self._link = button(tr("Label documents"), partial(session.screen_wanted.emit, "label"), "link")
        self._job = session.job(self, lambda _: self._show(None))  # the screen's own job tells what is wrong
        self.setLayout(row(self.sentence, self._link, stretch=self.sentence))
        self._show(None)

    def refresh(self, topics: frozenset[Topic]) -> None:
        session = self.session
        if not session.overview.unlabelled + session.overview.predicted:
            self._job.cancel()
            self._show(None)
        elif topics & (RESULT_TOPICS | {Topic.SETTINGS}):
            self._job.compute("", partial(accuracy_beside_folds, session.project, session.settings), self._show)

    def _show(self, measured: ProjectAccuracy | None) -> None:
        self.sentence.setText(measured.sentence if measured else "")
        self.sentence.setVisible(measured is not None)
        self._link.setVisible(measured is not None and measured.curve is None and measured.more_to_check)
