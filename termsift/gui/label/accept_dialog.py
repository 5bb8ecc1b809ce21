"""Accepting confident guesses in bulk, with how many there are and how often such guesses are right."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QWidget

from termsift.gui.jobs.failure import Failure
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import button, column, label, named, row, scrolling
from termsift.gui.widgets.class_bars import ClassBars
from termsift.gui.widgets.dialog import Dialog
from termsift.gui.widgets.fields import JobBar, check_box
from termsift.language import tr
from termsift.workflows.labelling.accepting import Proposal, accept_guesses, propose_labels
from termsift.workflows.labelling.editing import withdraw_guesses


class AcceptDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Accept guesses"))
        self.session = session
        self._proposal: Proposal | None = None
        self.confidence = named(
            QSlider(Qt.Orientation.Horizontal),
            tr("Confidence"),
            tr("Higher accepts fewer guesses, of which more are right."),
        )
        self.confidence.setRange(50, 99)
        self.confidence.setValue(90)
        self.confidence.valueChanged.connect(self._show)
        self.everything = check_box(tr("Label all the rest"), tr("Accept every guess, even where the model is unsure"))
        self.everything.toggled.connect(self._show)
        self._least, self.outcome = label(role="heading"), label(tr("Guessing labels"), wrap=True)
        self._bars, job = ClassBars(tr("Documents in each class")), session.job(self, self._fail)
        self._accept = button(tr("Accept"), self._accept_guesses, "primary")
        self._accept.setEnabled(False)
        withdraw = button(tr("Withdraw earlier guesses"), self._withdraw)
        withdraw.setEnabled(bool(session.overview.predicted))
        advice = tr("Accepted guesses are exported with the other labels, but never learned from or scored as truth.")
        bars = scrolling(column(self._bars, None))
        choices = row(self._least, None, self.everything), self.confidence
        parts = *choices, self.outcome, JobBar(job), bars, label(advice, "muted", wrap=True)
        self.lay_out(*parts, confirm=self._accept, extras=[withdraw], stretch=bars)
        self.resize(62 * GRID, 56 * GRID)
        self._show()
        job.compute("", partial(propose_labels, session.project, session.settings), self._take)

    @property
    def least(self) -> float:
        return 0 if self.everything.isChecked() else self.confidence.value() / 100

    def _take(self, proposal: Proposal) -> None:
        self._proposal = proposal
        self._show()

    def _fail(self, failure: Failure) -> None:
        self.outcome.hide()
        self.banner.fail(failure)

    def _show(self) -> None:
        least, proposal = self.least, self._proposal
        heading = tr("Guesses that are at least {confidence:.0%} sure") if least else tr("All the rest, however sure")
        self._least.setText(heading.format(confidence=least))
        self.confidence.setVisible(bool(least))
        if proposal is None:
            return
        documents = proposal.documents(least)
        self._bars.show_classes(proposal.classes, proposal.counts(least), total=documents)
        outcome = tr("Unlabelled documents that would get a label: {count:,} of {total:,}.").format(
            count=documents, total=len(proposal.ids)
        )
        self.outcome.setText(f"{outcome}\n{proposal.verdict(least)}")
        self._accept.setEnabled(bool(documents))

    def _accept_guesses(self) -> None:
        assert self._proposal
        work = partial(accept_guesses, self.session.project, self._proposal, self.least)
        self._commit(work, tr("Accepted guesses: {count:,}"))

    def _withdraw(self) -> None:
        self._commit(partial(withdraw_guesses, self.session.project), tr("Withdrawn guesses: {count:,}"))

    def _commit(self, work: partial[int], notice: str) -> None:
        session = self.session
        session.change(session.in_bulk(work), lambda count: session.notified.emit(notice.format(count=count)))
        self.accept()
