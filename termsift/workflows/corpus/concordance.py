"""A term in its contexts. The test set is left out, so that nothing is learned from it."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.lexicon.contexts import Context, contexts_of, hit_contexts, token_contexts, with_hits
from termsift.engine.lexicon.entries import USUAL_STRENGTH, Entry
from termsift.engine.lexicon.matcher import Matcher, listed
from termsift.engine.lexicon.usage import Usage
from termsift.progress import SILENT, Progress
from termsift.storage.formats.writers.tables import write_table
from termsift.storage.formats.writers.targets import writing_for
from termsift.storage.project.classes import Class
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus, load_corpus
from termsift.workflows.corpus.query import EVERYTHING, Query, load_index, select_documents
from termsift.workflows.corpus.sentiment import has_been_scored, score_corpus
from termsift.workflows.corpus.texts import readable_texts
from termsift.workflows.lexicon_state import lexicon_state

MAX_LINES = 2000


@dataclass(frozen=True, slots=True)
class Line:
    document_id: int
    label: int
    """A place in the classes, or -1."""
    context: Context


@dataclass(frozen=True)
class Concordance:
    term: str = ""
    classes: tuple[Class, ...] = ()
    lines: tuple[Line, ...] = ()
    """A sample, if there are more than `MAX_LINES` uses."""
    uses: int = 0
    ids: tuple[int, ...] = ()
    """Every document with a use. Empty while they are still being counted."""


def find_contexts(
    project: Project,
    term: str,
    is_ranked: bool = False,
    progress: Progress = SILENT,
    most: int = MAX_LINES,
    query: Query = EVERYTHING,
) -> Concordance:
    """Where a search finds the term or, if it `is_ranked`, where a ranking counts it: in the training documents."""
    from termsift.engine.text.search import Sought  # slow to import, and the window imports this module

    corpus, matcher = load_corpus(project), lexicon_state(project).matcher
    indexed, index = load_index(project, progress)
    rows = _shuffled(corpus, corpus.training if is_ranked else np.flatnonzero(~corpus.is_test))
    if query != EVERYTHING:
        rows = rows[np.isin(corpus.ids[rows], select_documents(project, query, progress.quiet()))]
    spans = index.spans(Sought(term), is_ranked=is_ranked)
    spans = spans[np.argsort(spans[:, 0])]
    owners = indexed[index.rows_of(spans)]
    rows = rows[np.isin(corpus.ids[rows], owners)]
    lines: list[Line] = []
    ids, labels, tokens = corpus.ids[rows], corpus.truths[rows], index.tokens
    texts = with_hits(matcher, readable_texts(project, ids[:most], progress.quiet()))
    for key, label, (text, hits) in zip(ids, labels, texts, strict=False):
        place = int(np.searchsorted(indexed, key))
        own = spans[slice(*np.searchsorted(owners, [key, key + 1]))][: most - len(lines)]
        contexts = token_contexts(term, text, hits, tokens.of(place), (own - tokens.starts[place]).tolist())
        lines += (Line(int(key), int(label), context) for context in contexts)
        if len(lines) == most:
            break
    uses = int(np.isin(owners, ids).sum())
    return Concordance(term, corpus.label_classes, tuple(lines), uses, tuple(sorted(ids.tolist())))


def find_hits(
    project: Project, term: str, progress: Progress = SILENT, most: int = MAX_LINES, scoped: Entry | None = None
) -> Concordance:
    """Where the lexicon counts the term, or would if it were an entry. Publishes the lines before it has the counts.

    `scoped` is the term's entry in a category or beside a word, if that is the one meant.
    """
    corpus, state, entry = load_corpus(project), lexicon_state(project), scoped or Entry(term, USUAL_STRENGTH)
    matcher = state.matcher
    if scoped and not state.entry_stack(term, scoped.kind, scoped.category or scoped.beside).in_use:
        matcher = Matcher(state.lexicon.including([scoped]))
    elif not scoped and matcher.entry_for(term) is None:  # beside the other suggestions, as its row counts it
        is_waiting = any(each.key == entry.key for each in state.waiting)
        matcher = state.trial_matcher if is_waiting else Matcher(state.lexicon.including([entry]))
    rows = _shuffled(corpus, np.flatnonzero(~corpus.is_test))
    on_trial = matcher is state.trial_matcher
    if (on_trial or matcher is state.matcher) and has_been_scored(project, on_trial):
        scored = score_corpus(project, progress, on_trial)
        if np.array_equal(scored.ids, corpus.ids):
            return _found_before(project, term, corpus, rows, scored.reading.uses_of(entry).take(rows), most)
    found = hit_contexts(matcher, entry, readable_texts(project, corpus.ids[rows], progress))
    lines: list[Line] = []
    uses: dict[int, int] = {}
    for key, label, contexts in zip(corpus.ids[rows].tolist(), corpus.truths[rows].tolist(), found, strict=True):
        if contexts:
            uses[key] = len(contexts)
        if contexts and len(lines) < most:
            lines += (Line(key, label, context) for context in contexts[: most - len(lines)])
            if len(lines) == most:
                progress.publish(Concordance(term, corpus.label_classes, tuple(lines)))
    return Concordance(term, corpus.label_classes, tuple(lines), sum(uses.values()), tuple(sorted(uses)))


def _found_before(project: Project, term: str, corpus: Corpus, rows: Ints, uses: Usage, most: int) -> Concordance:
    """Reads only the texts that are shown. `uses` is of the documents in `rows`."""
    ids, shown = corpus.ids[rows], np.unique(uses.rows[:most])
    texts, hits = readable_texts(project, ids[shown]), listed(uses.only(np.arange(len(uses.rows))[:most]).take(shown))
    found = zip(ids[shown].tolist(), corpus.truths[rows[shown]].tolist(), map(contexts_of, texts, hits), strict=True)
    lines = tuple(Line(key, label, context) for key, label, contexts in found for context in contexts)
    return Concordance(term, corpus.label_classes, lines, len(uses.rows), tuple(np.unique(ids[uses.rows]).tolist()))


def export_contexts(project: Project, find: Callable[..., Concordance], path: Path, progress: Progress = SILENT) -> int:
    """Every use that `find` gives, not just the sample on view. Says how many."""
    found = find(progress=progress, most=sys.maxsize)
    names = [*(each.name for each in found.classes), None]
    rows = (
        [
            line.document_id,
            names[line.label],
            line.context.left,
            line.context.written,
            line.context.right,
            line.context.negated,
        ]
        for line in sorted(found.lines, key=lambda line: line.document_id)
    )
    with writing_for(project):
        write_table(path, ["id", "label", "before", "term", "after", "negated"], rows)
    return len(found.lines)


def _shuffled(corpus: Corpus, rows: Ints) -> Ints:
    """Files are often sorted by label, and a sample of lines must not be all of one class."""
    return rows[np.argsort(corpus.fingerprints[rows], kind="stable")]
