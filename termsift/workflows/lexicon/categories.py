"""The lexicon's categories: changing them, and what the documents say of each."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.lexicon.entries import Entry, Kind, Status, polarities_of
from termsift.engine.lexicon.spelling import key_of
from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.project.changes import Change, Topic
from termsift.storage.project.file import Project
from termsift.storage.project.lexicon import read_categories
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.sentiment import score_corpus
from termsift.workflows.lexicon.editing import MAX_TERM_LENGTH, Draft, checked, drafting, drafting_within


@dataclass(frozen=True)
class CategorySummary:
    name: str
    words: int
    documents: int
    """Those that mention it."""
    positive: int
    negative: int
    """Of those, by what they say about it."""
    score: float | None
    """Their mean."""


@dataclass(frozen=True)
class CategoryCounts:
    categories: Mapping[str, CategorySummary]
    documents_by_word: Mapping[str, int]
    """By the entry's key, and outside the test set, like the evidence for any other entry."""


class Proposal(NamedTuple):
    term: str
    documents: int
    like: str
    """The seed that it is most related to."""


def category_names(project: Project) -> list[str]:
    with project.read() as connection:
        return read_categories(connection, Status.ACCEPTED)


def find_category(project: Project, name: str) -> str:
    """Its name as the lexicon spells it."""
    names = category_names(project)
    for each in names:
        if key_of(each) == key_of(name):
            return each
    message = tr("There is no category called {name}. The categories are: {names}.")
    raise Problem(message.format(name=name, names=listed(names, 20) or "–"))


def word_of(term: str, category: str) -> Entry:
    return Entry(checked(term), kind=Kind.CATEGORY, category=_checked_name(category))


def add_to_category(project: Project, terms: Sequence[str], category: str) -> None:
    """Makes the category if it is new."""
    with drafting(project, tr("Add to a category")) as draft:
        for term in terms:
            entry = word_of(term, category)
            if not draft.stack_of(entry).in_use:
                draft.put(entry)


def rename_category(project: Project, category: str, name: str) -> None:
    """Given the name of another category, it joins that one."""
    with drafting(project, tr("Rename a category")) as draft:
        _move(draft, category, name)


def pass_on_category(change: Change, old: str, heir: str) -> None:
    """A class's seed words follow it when it is renamed or merged."""
    for category in read_categories(change.connection, Status.ACCEPTED):
        if key_of(category) == key_of(old):
            change.touch(Topic.LEXICON)
            with drafting_within(change) as draft:
                _move(draft, category, heir)


def remove_category(project: Project, category: str) -> None:
    """Its words keep their polarities."""
    with drafting(project, tr("Remove a category")) as draft:
        _take_out(draft, category)


def count_categories(project: Project, progress: Progress = SILENT) -> CategoryCounts:
    scored, corpus = score_corpus(project, progress), load_corpus(project)
    sizes = Counter(scored.lexicon.category_words.values_of("category"))

    def summary(name: str) -> CategorySummary:
        progress.check()
        found = scored.category(name)
        scores = found.scores[found.counts > 0]
        positive, negative = (int((polarities_of(scores) == side).sum()) for side in (1, -1))
        return CategorySummary(
            name, sizes[name], len(scores), positive, negative, float(scores.mean()) if len(scores) else None
        )

    mentions, is_test = scored.reading.mentions, np.isin(scored.ids, corpus.ids[corpus.is_test])
    documents = mentions.documents_by_group(-is_test.astype(np.intp), 1)[:, 0].tolist()
    by_word = {entry.key: count for entry, count in zip(mentions.entries, documents, strict=True)}
    return CategoryCounts({name: summary(name) for name in scored.categories}, by_word)


def documents_about(project: Project, category: str, polarity: int | None, progress: Progress = SILENT) -> Ints:
    """The ids of those that mention it; given a polarity, of those that speak so of it."""
    scored = score_corpus(project, progress)
    found = scored.category(category)
    return np.compress(found.counts > 0 if polarity is None else polarities_of(found.scores) == polarity, scored.ids)


def _move(draft: Draft, category: str, name: str) -> None:
    name = _checked_name(name)
    if key_of(name) == key_of(category):
        draft.respell_category(name)
    moved = [replace(entry, category=name) for entry in _take_out(draft, category)]
    for entry in [each for each in moved if not draft.stack_of(each).in_use]:
        draft.put(entry)


def _take_out(draft: Draft, category: str) -> list[Entry]:
    slots = [(Kind.CATEGORY, key) for key in draft.before.said.where(category=category).keys]
    stacks = {slot: draft.stack_in(slot) for slot in slots}
    for slot in stacks:
        draft.keep(slot, ())
    return [entry for each in stacks.values() for entry in each.entries]


def _checked_name(name: str) -> str:
    if not 0 < len(key_of(name)) <= MAX_TERM_LENGTH:
        raise Problem(tr("A category's name needs between 1 and {limit} characters.").format(limit=MAX_TERM_LENGTH))
    return " ".join(name.split())
