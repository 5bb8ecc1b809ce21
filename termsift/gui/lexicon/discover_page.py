"""The tab of words that the segmenter breaks."""

from collections.abc import Callable
from functools import partial

from termsift.engine.lexicon.entries import Entry, Kind, Status
from termsift.engine.lexicon.spelling import key_of
from termsift.gui.jobs.failure import Failure
from termsift.gui.lexicon.columns import Sorted
from termsift.gui.lexicon.entry_table import EntryTable
from termsift.gui.lexicon.listing import Listing
from termsift.gui.lexicon.page import Page
from termsift.gui.session import Session
from termsift.gui.widgets.basics import button
from termsift.gui.widgets.elided import ElidedLabel
from termsift.language import tr
from termsift.storage.project.changes import Topic
from termsift.workflows.lexicon import editing
from termsift.workflows.lexicon.discovering import Discovered, discover
from termsift.workflows.lexicon.findings import Health
from termsift.workflows.lexicon.listing import Listed, Rows

_MOST_WORDS = 300


class _WordTable(EntryTable):
    def decide(self, status: Status) -> None:
        if status is Status.ACCEPTED:
            self.keep_whole()
        elif terms := self._selected_terms():
            self.change(editing.decide, terms, status, Kind.WHOLE)
            self._move_on()


class DiscoverPage(Page):
    """It looks when it is opened, and again when the documents have changed."""

    def __init__(self, session: Session) -> None:
        super().__init__(_WordTable(session, tr("Broken words"), moves_on=True))
        self._session, self._finder = session, session.job(self, self._fail)
        self._found: dict[str, Discovered] = {}
        self._known: dict[str, Listed] = {}
        self._basis: int | None = None
        hint = ElidedLabel(tr("W keeps a word whole, R hides it for good, P and N give it a polarity."))
        keep = button(tr("Keep whole"), self.table.keep_whole, tip=tr("Never cut the selected words apart"))
        self.lay_out(hint, button(tr("Look again"), self.look), keep, stretch=hint)

    def take(self, listing: Listing, health: Health | None) -> None:
        if self._basis != self._documents:
            self.look()
        super().take(listing, health)

    def look(self) -> None:
        self._basis = self._documents
        work = partial(discover, self._session.project, _MOST_WORDS)
        self._finder.compute(tr("Looking for broken words"), work, self._show)
        self.arrange()

    def columns(self) -> list[Sorted]:
        def documents(listed: Listed) -> int:
            return self._found[listed.key].documents

        def strength(listed: Listed) -> str:
            known = self._known.get(listed.key)
            return f"{known.entry.strength:+.1f}" if known and known.is_used and known.entry.strength else ""

        make, tip = self.make, tr("Documents outside the test set that have the word")
        return [
            make.text(tr("Word"), lambda listed: listed.entry.term, 200),
            make.figure(tr("Documents"), documents, ",", tip),
            make.text(tr("Strength"), strength, 80, numeric=True, tip=tr("Its strength, if it is in the lexicon")),
            make.text(tr("Now cut as"), lambda listed: " | ".join(self._found[listed.key].pieces)),
        ]

    def rows(self) -> Callable[[], Rows]:
        self._known, decided = (self.listing.of[kind].by_key(self._found) for kind in (Kind.SENTIMENT, Kind.WHOLE))
        waiting = ((key, word) for key, word in self._found.items() if key not in decided)
        return partial(Rows.of, [Listed(key, Entry(word.term), False, False) for key, word in waiting])

    def show_nothing(self) -> None:
        if self._finder.busy:
            self.body.show_empty("", tr("Looking for broken words"))
        else:
            advice = tr("Names and slang that the segmenter cuts apart are listed here, once a few documents use them.")
            self.body.show_empty(tr("No broken words are waiting"), advice, (tr("Look again"), self.look))
        self.table.term_chosen.emit("")

    @property
    def _documents(self) -> int:
        return self._session.state.revisions[Topic.DOCUMENTS]

    def _show(self, found: list[Discovered]) -> None:
        self._found = {key_of(word.term): word for word in found}
        self.start_again()

    def _fail(self, failure: Failure) -> None:
        self.table.failed.emit(failure)
        self.arrange()
