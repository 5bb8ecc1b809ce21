"""The tab of suggestions that wait for a decision."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSpinBox

from termsift.engine.lexicon.entries import Status
from termsift.gui.lexicon.columns import Sorted
from termsift.gui.lexicon.entry_table import EntryTable
from termsift.gui.lexicon.page import Page
from termsift.gui.session import Session
from termsift.gui.widgets.basics import button, label, named
from termsift.gui.widgets.elided import ElidedLabel
from termsift.language import tr
from termsift.workflows.lexicon import editing
from termsift.workflows.lexicon.listing import Rows


class SuggestionsPage(Page):
    def __init__(self, session: Session, suggest: Callable[[], object]) -> None:
        super().__init__(EntryTable(session, tr("Suggestions"), moves_on=True))
        self._suggest = suggest
        most = tr("The most suggestions to make")
        self.top = named(QSpinBox(minimum=10, maximum=2000, singleStep=50), most, most)
        self.top.setValue(100)
        hint = ElidedLabel(tr("A accepts, R rejects for good, P, N and 0 set the polarity."))
        accept_all = button(tr("Accept all"), self.accept_all)
        self.lay_out(hint, label(tr("Suggest up to"), "muted"), self.top, accept_all, stretch=hint)

    def accept_all(self) -> None:
        session, terms = self.table.session, self.table.listed.entries.values_of("term")
        work = partial(editing.decide, session.project, terms, Status.ACCEPTED)
        notice = tr("Accepted suggestions: {count:,}").format(count=len(terms))
        session.change(work, lambda _: session.notified.emit(notice), self.table.failed.emit)

    def columns(self) -> list[Sorted]:
        make = self.make
        reason = make.text(tr("Reason"), lambda listed: listed.entry.note)
        return [make.term(), make.polarity(), make.strength(), make.documents(), make.negated(), reason]

    def rows(self) -> Callable[[], Rows]:
        return lambda: self.listing.suggested

    def show_nothing(self) -> None:
        advice = tr("Termsift finds the opinion words of your documents, and entries that are no opinion in them.")
        self.body.show_empty(tr("No suggestions are waiting"), advice, (tr("Suggest"), self._suggest))
        self.table.term_chosen.emit("")
