"""The one query behind every list, count and export of documents."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.text.characters import is_chinese
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.project.changes import Topic
from termsift.storage.project.file import Project
from termsift.storage.project.queries import Filter, find_documents
from termsift.workflows.cache import cached
from termsift.workflows.corpus.conditions import Condition, meeting

if TYPE_CHECKING:
    from termsift.engine.text.search import TermIndex

T = TypeVar("T")
MAX_SEARCH_LENGTH = 500


@dataclass(frozen=True)
class Query:
    """Every part must hold. The default chooses all documents."""

    search: str = ""
    where: tuple[Condition, ...] = ()
    among: Filter = field(default_factory=Filter)


EVERYTHING = Query()


def select_documents(project: Project, query: Query, progress: Progress = SILENT) -> Ints:
    """The ids of the chosen documents, in order."""
    if len(query.search) > MAX_SEARCH_LENGTH:
        raise Problem(tr("A search has at most {most} characters. Shorten it.").format(most=MAX_SEARCH_LENGTH))
    chosen: list[Ints] = []
    if query.where or query.among != Filter() or not query.search.strip():
        ids: Ints = find_documents(project, query.among, progress.quiet())
        for condition in query.where:
            ids = meeting(project, condition, ids)
        chosen.append(ids)
    if query.search.strip():
        from termsift.engine.text.search import parse_search

        ids, index = load_index(project, progress=progress)
        chosen.append(ids[index.search(parse_search(query.search))])
    return reduce(lambda some, others: some[np.isin(some, others)], chosen)


def within(project: Project, query: Query, work: Callable[..., T], progress: Progress = SILENT) -> T:
    """Runs work that takes the ids of the chosen documents as `only`."""
    only = None if query == EVERYTHING else select_documents(project, query, progress.part(0, 0.2))
    return work(only=only, progress=progress)


def select_or_widen(project: Project, query: Query, progress: Progress = SILENT) -> tuple[Ints, str, str]:
    """The chosen ids. If more documents have its Chinese words inside others: a sentence, and the search for those.

    Chinese has no spaces, so the analyst cannot see where the segmenter's words begin and end.
    """
    ids = select_documents(project, query, progress)
    wider = " ".join(f"*{part}*" if is_chinese(part) else part for part in query.search.split())
    if wider.split() == query.search.split() or len(wider) > MAX_SEARCH_LENGTH:
        return ids, "", ""
    more = len(select_documents(project, replace(query, search=wider), progress)) - len(ids)
    note = tr("Whole words were matched. To match inside other words too, search for {search}. It finds {more:,} more.")
    return (ids, note.format(search=wider, more=more), wider) if more > 0 else (ids, "", "")


def load_index(project: Project, progress: Progress = SILENT) -> tuple[Ints, "TermIndex"]:
    """Every document's id, and their terms as the project's settings read them."""
    # These are slow to import, and a query without a search needs none of them.
    from termsift.engine.text.search import TermIndex
    from termsift.workflows.corpus.arrays import load_corpus
    from termsift.workflows.corpus.tokens import gather_tokens
    from termsift.workflows.settings.schema import load_settings
    from termsift.workflows.settings.text_rules import rules_of, tokenizer_of

    settings = load_settings(project)
    tokenizer = tokenizer_of(project, settings)
    rules = rules_of(project, settings, settings.terms)

    def build() -> tuple[Ints, TermIndex]:
        corpus, reading = load_corpus(project), progress.part(0, 1, tr("Cutting text"))
        tokens = gather_tokens(project, corpus, np.arange(len(corpus.ids)), tokenizer, reading)
        return corpus.ids, TermIndex(tokens, tokenizer, rules)

    return cached("index", (project.revisions()[Topic.DOCUMENTS], tokenizer, rules), build)
