"""The ranked table."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor

from termsift.engine.arrays import Bools, Ints
from termsift.engine.text.characters import normalise
from termsift.gui.theme import colours, polarity_colour, series_colour
from termsift.gui.widgets.basics import widest
from termsift.gui.widgets.table import Column, Table, muted
from termsift.language import listed, tr
from termsift.workflows.features.ranking import RankedTerms

_MOST_CLASS_COLUMNS = 3


class RankingTable(Table):
    """A term is known by its place in the ranking's vocabulary, which stays the same when rows are sorted again."""

    ticked = Signal(int, bool)

    def __init__(self) -> None:
        super().__init__(tr("Ranked terms"))
        self.ranked: RankedTerms
        self.top = 0
        self._shares: dict[str, float] | None = None
        self._words, self._sentiment_only = "", False
        self._matching: Bools | None = None
        self._terms: Ints = np.empty(0, np.int64)
        self._layout: object = None

    def term_at(self, row: int) -> str:
        return str(self.ranked.terms[self._terms[row]])

    def place_at(self, row: int) -> int:
        return int(self._terms[row])

    def show_ranking(self, ranked: RankedTerms) -> None:
        """Keeps the selected term selected and in view. Another method is shown from its top."""
        is_new_method = self._layout is None or ranked.method.name != self.ranked.method.name
        row = -1 if is_new_method else self.current_row
        chosen = self.place_at(row) if row >= 0 else -1
        if self._layout is None or ranked.terms is not self.ranked.terms:
            name = self.term_at(row) if row >= 0 else None
            chosen = ranked.terms.index(name) if name in ranked.terms else -1
            self._matching, self._counts = None, lru_cache(512)(partial(_counts_of, ranked))
            self._term_width = self.width_for((ranked.terms[term] for term in ranked.ranking.order[:100]), 112)
        self.ranked = ranked
        order = ranked.ranking.order
        self._ranks = _ranks(order, len(ranked.terms))
        self._plain_ranks = self._ranks if ranked.unboosted is None else _ranks(ranked.unboosted, len(ranked.terms))
        self._highest = max(float(ranked.ranking.scores[order].max(initial=0)), 1e-300)
        self._decimals = ranked.decimals
        self._pinned = set(ranked.pinned.tolist())
        if self._words:
            if self._matching is None:
                self._matching = np.array([self._words in term for term in ranked.terms], bool)
            order = order[self._matching[order]]
        self._terms = order[ranked.polarities[order] != 0] if self._sentiment_only else order
        self._lay_out()
        self.set_rows(len(self._terms))
        rows = np.flatnonzero(self._terms == chosen)
        if len(self._terms):
            self.choose_row(int(rows[0]) if len(rows) else 0)
            self.row_chosen.emit(self.current_row)

    def show_only(self, words: str, sentiment_only: bool) -> None:
        self._words, self._sentiment_only, self._matching = normalise(words).strip(), sentiment_only, None
        if self._layout is not None:
            self.show_ranking(self.ranked)

    def show_shares(self, shares: dict[str, float] | None) -> None:
        self._shares = shares
        if self._layout is not None:
            self.show_ranking(self.ranked)

    def _lay_out(self) -> None:
        ranked = self.ranked
        optional = ranked.unboosted, ranked.ranking.displaced_by, self._shares
        layout = ranked.classes, self._term_width, [each is None for each in optional]
        if layout == self._layout:
            return
        self._layout = layout

        def of_term(read: Callable[[int], str]) -> Callable[[int], str]:
            return lambda row: read(self.place_at(row))

        def documents(label: int | None) -> Callable[[int], str]:
            return of_term(
                lambda term: f"{self._counts(term)[self.ranked.leans_to[term] if label is None else label]:,}"
            )

        # The spare room goes to the classes if a term may point to several, or to a long name. If not, to the bars.
        names_width = self.width_for((each.name for each in ranked.classes), 112)
        names_need_room = len(ranked.classes) > 2 or names_width > 160
        columns = [
            Column("#", of_term(lambda term: f"{self._ranks[term] + 1:,}"), 60, True, colour=self._rank_colour),
            Column(
                tr("Term"),
                of_term(self._term),
                self._term_width,
                colour=self._term_colour,
                tip=tr("Terms beyond the selection are grey."),
            ),
            Column(
                tr("Score"),
                of_term(self._score),
                96 if names_need_room else 0,
                True,
                tr("The method's score, after the β boost."),
                bar=self._bar,
            ),
            Column(
                tr("Points to"),
                lambda row: listed(names := self._marked(row), len(names)),
                0 if names_need_room else names_width,
                tip=tr("The class in which the largest share of documents has the term, and any others that it marks."),
                dot=lambda row: series_colour(self.ranked.classes[self.ranked.leans_to[self.place_at(row)]].colour),
                elide=Qt.TextElideMode.ElideMiddle,
                names=self._marked,
            ),
        ]
        if len(ranked.classes) <= _MOST_CLASS_COLUMNS:
            tip = tr("Training documents labelled {name} that have the term.")
            columns += [
                Column(each.name, documents(at), 64, True, tip.format(name=each.name))
                for at, each in enumerate(ranked.classes)
            ]
        else:
            total = of_term(lambda term: f"{self.ranked.documents[term]:,}")
            columns += [
                Column(tr("In class"), documents(None), 64, True, tr("Documents of that class that have the term.")),
                Column(tr("In all"), total, 64, True, tr("Training documents that have the term.")),
            ]
        self.set_columns(columns + self._judgements(of_term))

    def _marked(self, row: int) -> list[str]:
        term = self.place_at(row)
        return [self.ranked.classes[label].name for label in self.ranked.marks(term, np.array(self._counts(term)))]

    def _judgements(self, of_term: Callable[[Callable[[int], str]], Callable[[int], str]]) -> list[Column]:
        names = {1: tr("positive"), -1: tr("negative"), 0: ""}
        columns = [
            Column(
                tr("Sentiment"),
                of_term(lambda term: names[int(self.ranked.polarities[term])]),
                widest(self, names.values()) + 40,
                tip=tr("Ticked terms are in the lexicon, and get the β boost. Ticking one changes the lexicon."),
                colour=lambda row: polarity_colour(self.ranked.polarities[self.place_at(row)]),
                ticked=lambda row: bool(self.ranked.polarities[self.place_at(row)]),
                tick=lambda row, on: self.ticked.emit(self.place_at(row), on),
            )
        ]
        if self.ranked.unboosted is not None:
            tip = tr("Places gained or lost through the β boost.")
            columns.append(Column(tr("β moves"), of_term(self._move), 72, True, tip, muted))
        if self.ranked.ranking.displaced_by is not None:
            tip = tr("The chosen term that says much the same, and so pushed this one down.")
            columns.append(Column(tr("Displaced by"), of_term(self._displacer), 104, tip=tip))
        if self._shares is not None:
            share = of_term(lambda term: f"{(self._shares or {}).get(self.ranked.terms[term], 0):.0%}")
            columns.append(Column(tr("Folds"), share, 56, True, tr("The share of folds that select the term.")))
        return columns

    def _term(self, term: int) -> str:
        name = self.ranked.terms[term]
        return tr("{term}  (pinned)").format(term=name) if term in self._pinned else name

    def _score(self, term: int) -> str:
        return f"{self.ranked.ranking.scores[term]:,.{self._decimals}f}"

    def _bar(self, row: int) -> float:
        return float(self.ranked.ranking.scores[self.place_at(row)]) / self._highest

    def _move(self, term: int) -> str:
        places = int(self._plain_ranks[term] - self._ranks[term])
        return f"▲ {places:,}" if places > 0 else f"▼ {-places:,}" if places else ""

    def _displacer(self, term: int) -> str:
        by = self.ranked.ranking.displaced_by
        return str(self.ranked.terms[by[term]]) if by is not None and by[term] >= 0 else ""

    def _rank_colour(self, row: int) -> QColor:
        return QColor(colours().accent if self._ranks[self.place_at(row)] < self.top else colours().muted)

    def _term_colour(self, row: int) -> QColor | None:
        return None if self._ranks[self.place_at(row)] < self.top else QColor(colours().muted)


def _ranks(order: Ints, terms: int) -> Ints:
    ranks = np.zeros(terms, np.int32)
    ranks[order] = np.arange(len(order), dtype=np.int32)
    return ranks


def _counts_of(ranked: RankedTerms, term: int) -> list[int]:
    counts, present = [0] * len(ranked.classes), ranked.present
    for entry in range(present.indptr[term], present.indptr[term + 1]):
        counts[present.indices[entry]] = int(present.data[entry])
    return counts
