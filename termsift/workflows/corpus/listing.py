"""The documents as Corpus lists them: filtered, sorted, and with what the search found marked."""

import re
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.dates import seconds_of_day
from termsift.engine.text.characters import CHINESE
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.columns import ColumnType, natural_key
from termsift.workflows.corpus.filters import column_or_labels
from termsift.workflows.corpus.query import Query, load_index, select_or_widen
from termsift.workflows.corpus.sentiment import DocumentScores, document_scores

SCORE = "\0score"
"""The lexicon's, under a name that no column has."""
_MOST_SPANS, _MOST_WORDINGS = 20_000, 200
_LETTER = rf"[^\W{CHINESE}]"
_NOT_INSIDE_A_WORD = f"(?!(?<={_LETTER}){_LETTER})"


class Sorting(NamedTuple):
    column: str = ""
    """An imported column or a label set, or `SCORE`. Empty for the order of import."""
    descending: bool = False


@dataclass(frozen=True)
class Listing:
    ids: Ints
    note: str
    wider: str
    """With the former: a search that would find more."""
    hits: re.Pattern[str] | None
    scores: DocumentScores | None = None
    """If it is sorted by them."""


def list_documents(project: Project, query: Query, sorting: Sorting, progress: Progress = SILENT) -> Listing:
    ids, note, wider = select_or_widen(project, query, progress)
    hits = hit_pattern(project, query.search)
    if sorting.column != SCORE:
        return Listing(sort_documents(project, ids, sorting), note, wider, hits)
    scores = document_scores(project, progress)
    order = np.argsort(scores.of(ids) * (-1 if sorting.descending else 1), kind="stable")
    return Listing(ids[order], note, wider, hits, scores)


def sort_documents(project: Project, ids: Ints, sorting: Sorting) -> Ints:
    """Cells that are empty, or not of the column's type, come last either way."""
    if not sorting.column:
        return ids[::-1] if sorting.descending else ids
    column = column_or_labels(project, sorting.column)
    if column.type is ColumnType.DATE:
        keys = 86400 * column.numbers + np.array(list(map(seconds_of_day, column.cells)))
    elif column.type is ColumnType.NUMBER:
        keys = column.numbers
    else:
        of_cell, names = column.values
        ranks = np.argsort(sorted(range(len(names)), key=lambda at: natural_key(names[at])))
        keys = np.where(of_cell > 0, ranks[of_cell], np.nan)
    return ids[np.argsort((-keys if sorting.descending else keys)[column.codes_of(ids)], kind="stable")]


def hit_pattern(project: Project, search: str) -> re.Pattern[str] | None:
    """It matches the search's words as the documents spell them: with stems, `films` for `film`."""
    if not search.strip():
        return None
    from termsift.engine.text.search import parse_search

    _, index = load_index(project)
    wordings, ids = dict[str, None](), index.tokens.ids
    for sought in (each for clause in parse_search(search) for each in clause if not each.excluded):
        spans = index.spans(sought)
        spans = spans[np.linspace(0, len(spans) - 1, min(len(spans), _MOST_SPANS), dtype=np.int64)]
        runs = dict.fromkeys(tuple(ids[first : last + 1].tolist()) for first, last in spans.tolist())
        spelled = [[index.tokens.vocabulary[token] for token in run] for run in list(runs)[:_MOST_WORDINGS]]
        # Chinese may have been found inside longer words, of which only the part that was sought is marked.
        others = (words for words in spelled if sought.text.isascii() or sought.text not in "".join(words))
        wordings |= dict.fromkeys(r"\s*".join(map(re.escape, words)) for words in [sought.text.split(), *others])
    any_wording = "|".join(sorted(wordings, key=len, reverse=True))
    return re.compile(f"{_NOT_INSIDE_A_WORD}(?:{any_wording}){_NOT_INSIDE_A_WORD}", re.IGNORECASE) if wordings else None
