"""The tabs of sentiment entries and of the other word lists."""

from collections.abc import Callable
from functools import partial

import numpy as np

from termsift.engine.lexicon.entries import Kind, Origin, Status
from termsift.engine.lexicon.spelling import key_of
from termsift.gui.lexicon.columns import Sorted
from termsift.gui.lexicon.entry_table import EntryTable
from termsift.gui.lexicon.page import SearchedPage
from termsift.gui.session import Session
from termsift.gui.widgets.basics import Choice, button
from termsift.language import is_chinese, tr, tr_later
from termsift.workflows.lexicon import editing
from termsift.workflows.lexicon.listing import Rows

_FILTERS: dict[str, Callable[[Rows], Rows]] = {
    tr_later("All entries"): lambda rows: rows,
    tr_later("Positive"): lambda rows: rows.only(rows.entries.columns["strength"] > 0),
    tr_later("Negative"): lambda rows: rows.only(rows.entries.columns["strength"] < 0),
    tr_later("Beside a word"): lambda rows: rows.only(~rows.entries.have(beside="")),
    tr_later("Edited by you"): lambda rows: rows.where(origin=Origin.ANALYST),
    tr_later("Imported"): lambda rows: rows.where(origin=Origin.IMPORTED),
    tr_later("From suggestions"): lambda rows: rows.where(origin=Origin.CORPUS),
    tr_later("In conflict"): lambda rows: rows.only(rows.in_conflict),
    tr_later("Inactive"): lambda rows: rows.where(status=Status.INACTIVE),
    tr_later("Rejected"): lambda rows: rows.where(status=Status.REJECTED),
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

    def rows(self) -> Callable[[], Rows]:
        """The term that was typed, and then the commonest."""
        matching, filtered = self.matching(Kind.SENTIMENT), _FILTERS[str(self.filter.value())]
        evidence, typed = self.health.evidence if self.health else {}, key_of(self.search.text())

        def pick() -> Rows:
            rows = filtered(matching())
            documents = np.array([evidence[key].documents if key in evidence else 0 for key in rows.entries.keys])
            return rows.only(np.lexsort((-documents, ~rows.entries.have(key=typed))))

        return pick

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

    def rows(self) -> Callable[[], Rows]:
        """The analyst's own, and then the bundled words of the window's language."""
        matching, chinese = self.matching(self._kind), is_chinese()

        def pick() -> Rows:
            rows = matching()
            is_foreign = np.array([key.isascii() == chinese for key in rows.entries.keys], bool)
            return rows.only(np.lexsort((is_foreign, rows.entries.have(origin=Origin.BUNDLED))))

        return pick

    def most_rows(self) -> int:
        return len(self.listing.of[self._kind])

    def show_nothing(self) -> None:
        whole = tr("Add the words that should never be cut apart. They apply to this project only.")
        self.body.show_empty("", whole if self._kind is Kind.WHOLE else tr("No such word. Add it to the list."))
        self.table.term_chosen.emit(self.search.text().strip())
