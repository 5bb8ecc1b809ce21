"""The tabs of sentiment entries and of the other word lists."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from termsift.engine.lexicon.entries import Kind, Origin, Status
from termsift.engine.lexicon.spelling import key_of
from termsift.gui.lexicon.columns import Sorted
from termsift.gui.lexicon.entry_table import EntryTable
from termsift.gui.lexicon.page import SearchedPage
from termsift.gui.session import Session
from termsift.gui.widgets.basics import Choice, button
from termsift.language import is_chinese, tr, tr_later
from termsift.workflows.lexicon import editing
from termsift.workflows.lexicon.listing import Listed

_FILTERS: dict[str, Callable[[Listed], bool]] = {
    tr_later("All entries"): lambda listed: True,
    tr_later("Positive"): lambda listed: listed.entry.polarity > 0,
    tr_later("Negative"): lambda listed: listed.entry.polarity < 0,
    tr_later("Beside a word"): lambda listed: bool(listed.entry.beside),
    tr_later("Edited by you"): lambda listed: listed.entry.origin is Origin.ANALYST,
    tr_later("Imported"): lambda listed: listed.entry.origin is Origin.IMPORTED,
    tr_later("From suggestions"): lambda listed: listed.entry.origin is Origin.CORPUS,
    tr_later("In conflict"): lambda listed: listed.in_conflict,
    tr_later("Inactive"): lambda listed: listed.entry.status is Status.INACTIVE,
    tr_later("Rejected"): lambda listed: listed.entry.status is Status.REJECTED,
}


class EntriesPage(SearchedPage):
    def __init__(self, session: Session) -> None:
        super().__init__(EntryTable(session, tr("Entries")))
        self.filter = Choice(
            tr("Which entries"), ((tr(title), title) for title in _FILTERS), tr("Show only some entries.")
        )
        self.filter.activated.connect(self.start_again)
        self.lay_out(
            self.search,
            button(tr("Add as positive"), partial(self.add_typed, editing.set_polarity, 1)),
            button(tr("Add as negative"), partial(self.add_typed, editing.set_polarity, -1)),
            self.filter,
            stretch=self.search,
        )

    def columns(self) -> list[Sorted]:
        make = self.make
        evidence = make.documents(), *make.classes(), make.negated()
        return [
            make.term(),
            make.beside(),
            make.polarity(),
            make.strength(),
            *evidence,
            *[make.categories()] * bool(self.listing.of[Kind.CATEGORY]),
            make.source(),
            make.status(),
            make.note(),
        ]

    def rows(self) -> Iterable[Listed]:
        return filter(_FILTERS[str(self.filter.value())], self.matching(Kind.SENTIMENT))

    def usual_order(self) -> Callable[[Listed], Any]:
        """The term that was typed, and then the commonest."""
        commonest, typed = self.make.documents().key, key_of(self.search.text())
        return lambda each: -math.inf if each.key == typed else commonest(each)

    def most_rows(self) -> int:
        return len(self.listing.of[Kind.SENTIMENT])

    def show_nothing(self) -> None:
        typed = self.search.text().strip()
        self.body.show_empty(
            "", tr("No such entry. Add it as positive or negative.") if typed else tr("No such entry.")
        )
        self.table.term_chosen.emit(typed)


class ListsPage(SearchedPage):
    def __init__(self, session: Session) -> None:
        super().__init__(EntryTable(session, tr("Word lists"), of_sentiment=False))
        kinds = (tr("Negators"), Kind.NEGATOR), (tr("Degree words"), Kind.DEGREE), (tr("Kept whole"), Kind.WHOLE)
        self.kind = Choice(
            tr("Which list"),
            kinds,
            tr("Negators, such as “not”, turn a word round. Degree words, such as “very”, scale it."),
        )
        self.kind.activated.connect(self.start_again)
        add = button(tr("Add"), lambda: self.add_typed(editing.add_words, self._kind))
        self.lay_out(self.kind, self.search, add, stretch=self.search)

    @property
    def _kind(self) -> Kind:
        return Kind(str(self.kind.value()))

    def columns(self) -> list[Sorted]:
        make = self.make
        multiplier = (
            [make.strength(tr("Multiplier"), tr("The strength of the next sentiment term is multiplied by this."))]
            if self._kind is Kind.DEGREE
            else []
        )
        return [make.term(), *multiplier, make.source(200), make.status(), make.note()]

    def rows(self) -> Iterable[Listed]:
        return self.matching(self._kind)

    def usual_order(self) -> Callable[[Listed], Any]:
        """The analyst's own, and then the bundled words of the window's language."""
        chinese = is_chinese()
        return lambda each: (each.entry.origin is Origin.BUNDLED, each.key.isascii() == chinese)

    def most_rows(self) -> int:
        return len(self.listing.of[self._kind])

    def show_nothing(self) -> None:
        whole = tr("Add the words that should never be cut apart. They apply to this project only.")
        self.body.show_empty("", whole if self._kind is Kind.WHOLE else tr("No such word. Add it to the list."))
        self.table.term_chosen.emit(self.search.text().strip())
