"""The tab of categories: what the documents say of each, its words, and words that might join them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from termsift.engine.lexicon.entries import Kind, Origin, Status, polarity_of
from termsift.engine.lexicon.spelling import key_of
from termsift.gui.curating import NameDialog
from termsift.gui.lexicon.columns import Sorted
from termsift.gui.lexicon.dialogs import NewCategoryDialog
from termsift.gui.lexicon.entry_table import EntryTable
from termsift.gui.lexicon.listing import Listing
from termsift.gui.lexicon.page import SearchedPage
from termsift.gui.session import Session
from termsift.gui.theme import GRID, polarity_colour
from termsift.gui.widgets.basics import button, column, menu_button, padded, panel, row
from termsift.gui.widgets.dialog import Question
from termsift.gui.widgets.elided import short
from termsift.gui.widgets.empty import OrEmpty
from termsift.gui.widgets.table import Column, Table
from termsift.language import joined, tr
from termsift.storage.project.changes import Topic
from termsift.workflows.lexicon import categories, editing
from termsift.workflows.lexicon.categories import CategoryCounts, CategorySummary, Proposal
from termsift.workflows.lexicon.findings import Health
from termsift.workflows.lexicon.listing import Listed, Rows

_PROPOSALS = 30
_POLARITY_OF_COLUMN = {3: 1, 4: -1}


class CategoriesPage(SearchedPage):
    def __init__(self, session: Session) -> None:
        super().__init__(EntryTable(session, tr("Words of the category"), of_sentiment=False, moves_on=True))
        self._session, self.chosen = session, ""
        self._names: list[str] = []
        self._sizes: Counter[str] = Counter()
        self._counts, self._counted = CategoryCounts({}, {}), object()
        self._proposed: dict[str, list[Proposal]] = {}
        self._counter, self._proposer, self._opener = (session.job(self, self.table.failed.emit) for _ in range(3))
        self.categories = Table(tr("Categories"), self._category_columns(), multiple=False)
        self.categories.row_chosen.connect(self._choose)
        self.categories.row_opened.connect(self.open_documents)
        self.search.setPlaceholderText(tr("Find or add words"))
        more = (
            (tr("Open the documents"), self.open_documents),
            (tr("Rename…"), self.rename),
            (tr("Remove…"), self.remove),
        )
        selection = menu_button(tr("Selection"))
        selection.setMenu(self.table.menu)
        propose = button(tr("Propose more"), self.propose, tip=tr("Find words that the documents use like these"))
        left = column(
            row(button(tr("New category…"), self.create_category), menu_button(tr("Category"), more), None),
            self.categories,
        )
        right = column(
            row(self.search, button(tr("Add"), self.add), propose, selection, stretch=self.search), self.body
        )
        sides = row(spacing=3 * GRID)
        for side in left, right:
            sides.addWidget(panel(side), 1)
        self._whole = OrEmpty(panel(padded(sides)))
        self.setLayout(column(self._whole))

    def take(self, listing: Listing, health: Health | None) -> None:
        words = listing.of[Kind.CATEGORY]
        self._sizes = Counter(words.entries.columns["category"][words.is_used].tolist())
        self._names = sorted(self._sizes, key=str.casefold)
        super().take(listing, health)
        if not self._names:
            advice = tr("A category is a topic, an emotion or any other group of words.")
            more = tr("Termsift counts its mentions, and scores what is said about it.")
            self._whole.show_empty(
                tr("No categories yet"), joined([advice, more]), (tr("New category…"), self.create_category)
            )
            return
        self._whole.show_content()
        chosen = next((at for at, name in enumerate(self._names) if key_of(name) == key_of(self.chosen)), 0)
        self.categories.set_rows(len(self._names))
        self.categories.choose_row(chosen)
        self._choose(chosen)
        revisions = [self._session.state.revisions[topic] for topic in (Topic.DOCUMENTS, Topic.LABELS, Topic.LEXICON)]
        if (now := (revisions, self._session.settings.cut)) != self._counted:
            self._counted = now
            work = partial(categories.count_categories, self._session.project)
            self._counter.compute(tr("Counting the categories"), work, self._take_counts)

    def columns(self) -> list[Sorted]:
        make, tip = self.make, tr("Documents outside the test set that have the word.")
        documents = make.figure(tr("Hit in"), self._documents_with, ",", tip)
        return [make.term(), documents, make.standing(), make.note()]

    def rows(self) -> Callable[[], Rows]:
        """Proposals first, until they are decided."""
        words, typed = self.matching(Kind.CATEGORY)().where(category=self.chosen), key_of(self.search.text())
        documents = np.array([self._counts.documents_by_word.get(key, 0) for key in words.entries.keys])
        proposals = list(map(self._as_row, self._proposed.get(self.chosen, ())))
        decided = self.listing.of[Kind.CATEGORY].by_key(each.key for each in proposals)
        waiting = [each for each in proposals if each.key not in decided and typed in key_of(each.entry.term)]
        return lambda: Rows.of(waiting) + words.only(np.lexsort((-documents, ~words.is_used)))

    def show_nothing(self) -> None:
        self.body.show_empty("", tr("No such word. Add it to the list."))
        self.table.term_chosen.emit(self.search.text().strip())

    def create_category(self) -> None:
        def propose_for(name: str) -> None:
            self.chosen = name
            self.propose()

        NewCategoryDialog(self._session, self, propose_for).open()

    def add(self) -> None:
        if terms := editing.terms_in(self.search.text()):
            self.table.change(categories.add_to_category, terms, self.chosen)
            self.search.clear()
        self.search.setFocus()

    def propose(self) -> None:
        from termsift.workflows.lexicon.proposing import propose_words  # slow to import

        def take(name: str, words: list[Proposal]) -> None:
            self._proposed[next((each for each in self._names if key_of(each) == key_of(name)), name)] = words
            self.start_again()
            self.table.setFocus()
            told = tr("Words proposed: {count:,}. A accepts a word, and R rejects it for good.")
            self._session.notified.emit(told.format(count=len(words)))

        work = partial(propose_words, self._session.project, self.chosen, _PROPOSALS)
        self._proposer.compute(tr("Looking for related words"), work, partial(take, self.chosen))

    def rename(self) -> None:
        def rename_to(name: str) -> None:
            self.table.change(categories.rename_category, self.chosen, name)
            self.chosen = name

        sentence = tr("Given the name of another category, it joins that one.")
        NameDialog(self, tr("Rename a category"), sentence, self.chosen, rename_to).open()

    def remove(self) -> None:
        sentence = tr("Remove {name}? Its words keep their polarities. Words: {count:,}.")
        sentence = sentence.format(name=short(self.chosen), count=self._sizes[self.chosen])
        question = Question(self, tr("Remove a category"), sentence, tr("Remove"))
        question.accepted.connect(partial(self.table.change, categories.remove_category, self.chosen))
        question.open()

    def open_documents(self) -> None:
        """Those that the current cell counts."""
        polarity = _POLARITY_OF_COLUMN.get(self.categories.currentIndex().column())
        description = {
            None: tr("Documents that mention {name}"),
            1: tr("Documents that are positive about {name}"),
            -1: tr("Documents that are negative about {name}"),
        }[polarity].format(name=short(self.chosen))
        work = partial(categories.documents_about, self._session.project, self.chosen, polarity)
        self._opener.compute("", work, partial(self._session.documents_wanted.emit, description))

    def _category_columns(self) -> list[Column]:
        def figure(title: str, read: Callable[[CategorySummary], float | None], style: str, tip: str) -> Column:
            def text(at: int) -> str:
                summary = self._counts.categories.get(self._names[at])
                return "" if summary is None or (value := read(summary)) is None else format(value, style)

            return Column(title, text, 72, numeric=True, tip=tip)

        def score_of(at: int) -> float:
            summary = self._counts.categories.get(self._names[at])
            return (summary and summary.score) or 0

        score = figure(tr("Score"), lambda each: each.score, "+.2f", tr("The mean score of what is said about it."))
        return [
            Column(tr("Category"), lambda at: self._names[at]),
            Column(tr("Words"), lambda at: f"{self._sizes[self._names[at]]:,}", 56, numeric=True),
            figure(tr("Documents"), lambda each: each.documents, ",", tr("All documents that mention the category.")),
            figure(tr("Positive"), lambda each: each.positive, ",", tr("Documents that speak well of it.")),
            figure(tr("Negative"), lambda each: each.negative, ",", tr("Documents that speak ill of it.")),
            replace(score, colour=lambda at: polarity_colour(polarity_of(score_of(at)))),
        ]

    def _choose(self, at: int) -> None:
        if 0 <= at < len(self._names) and self._names[at] != self.chosen:
            self.chosen = self._names[at]
            had_focus = self.categories.hasFocus()
            self.start_again()
            if had_focus:
                self.categories.setFocus()

    def _take_counts(self, counts: CategoryCounts) -> None:
        self._counts = counts
        self.categories.set_rows(len(self._names))
        self.arrange(from_top=self.table.current_row <= 0)

    def _as_row(self, word: Proposal) -> Listed:
        entry = categories.word_of(word.term, self.chosen)
        note = tr("Used like {term}").format(term=word.like)
        return Listed(entry.key, replace(entry, origin=Origin.CORPUS, status=Status.SUGGESTED, note=note), False, False)

    def _documents_with(self, listed: Listed) -> int | None:
        if listed.entry.status is Status.SUGGESTED:
            return next(word.documents for word in self._proposed[self.chosen] if word.term == listed.entry.term)
        return self._counts.documents_by_word.get(listed.key)
