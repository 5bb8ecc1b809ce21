"""Why a cell is as it is: the terms that set it apart, its sentiment words, and typical quotes. It needs no label."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.lexicon.usage import Usage
from termsift.engine.text.counts import TermCounts
from termsift.engine.text.keyness import commonest_terms, distinctive_terms, typical_documents
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.polarity_names import polarity_named
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus
from termsift.workflows.corpus.counting import load_counts
from termsift.workflows.corpus.sentiment import ScoredCorpus
from termsift.workflows.corpus.texts import readable_texts
from termsift.workflows.explore.breakdown import Grouped, Spot, group_documents
from termsift.workflows.explore.quotes import Quote, quotes_of
from termsift.workflows.explore.sentences import title_of
from termsift.workflows.explore.subjects import SIDES, current_scores, find_name
from termsift.workflows.explore.view import Subject, View
from termsift.workflows.settings.schema import load_settings
from termsift.workflows.settings.text_rules import rules_of, tokenizer_of

_SHOWN = 12
_ENOUGH_TERMS = 3
_WORDINGS_READ, _LONGEST_WORDING = 30, 24


class Term(NamedTuple):
    text: str
    ids: Ints
    """The cell's documents that have it."""
    elsewhere: float | None = None
    """The share of the documents compared with that have it."""
    polarity: int = 0


@dataclass(frozen=True)
class Reasons:
    spot: Spot
    title: str
    ids: Ints
    """Exactly the documents that the cell counted."""
    compared_with: str = ""
    """What the terms set them apart from. Empty if none does, and the terms are just the commonest."""
    terms: Sequence[Term] = ()
    words: Sequence[Term] = ()
    quotes: Sequence[Quote] = ()

    @property
    def heading(self) -> str:
        return tr("Distinctive terms") if self.compared_with else tr("Commonest terms")


def find_reasons(project: Project, view: View, spot: Spot, quotes: int = 8, progress: Progress = SILENT) -> Reasons:
    """Publishes the documents before it has the rest."""
    grouped = group_documents(project, view, progress.part(0, 0.2))
    corpus, settings = grouped.corpus, load_settings(project)
    members = grouped.members[find_name([each.name for each in grouped.members], spot.name)]
    in_group = _in_group(grouped, spot)
    counted = np.zeros(len(corpus.ids), bool)
    counted[members.counted_by(spot.measure)] = True
    is_ours = counted & in_group
    begun = Reasons(spot, title_of(grouped.dimensions, members.name, spot), corpus.ids[is_ours])
    progress.publish(begun)
    scored = current_scores(project, corpus, progress.part(0.2, 0.4))
    hits = _hits(scored, view, spot, members.name.key, is_ours)
    words = _sentiment_words(project, scored, _without_negators(scored, hits))

    how, rules = tokenizer_of(project, settings), rules_of(project, settings, "phrases")
    counts = load_counts(project, corpus, np.arange(len(corpus.ids)), how, rules, 2, progress.part(0.4, 1))
    # A text that was posted a hundred times says nothing more than once, so terms are judged by distinct texts.
    texts, banned = corpus.one_per_text(np.flatnonzero(is_ours)), {*settings.banned, *(word.text for word in words)}
    if found := _most_telling(counts, corpus, texts, _comparisons(grouped, counted, in_group), banned):
        compared_with, columns, others = found
        elsewhere = ((counts.matrix[:, columns][others] > 0).sum(axis=0) / others.sum()).tolist()
    else:
        banned |= {entry.term for entry in scored.hits.entries}
        compared_with, columns = "", commonest_terms(counts, texts, banned, _SHOWN)
        elsewhere = [None] * len(columns)
    having = (counts.matrix[:, columns][is_ours] > 0).T.toarray()
    terms = [
        Term(counts.terms[column], begun.ids[has], share)
        for column, has, share in zip(columns.tolist(), having, elsewhere, strict=True)
    ]
    typical = typical_documents(counts, texts, columns, _clarity(scored, hits)[texts], quotes)
    quoted = quotes_of(project, corpus.ids, typical, hits, [term.text for term in terms if compared_with])
    return replace(begun, compared_with=compared_with, terms=terms, words=words, quotes=quoted)


def _most_telling(
    counts: TermCounts, corpus: Corpus, texts: Ints, comparisons: Iterable[tuple[str, Bools]], banned: set[str]
) -> tuple[str, Ints, Bools] | None:
    """The first comparison in which enough terms stand out, or else that with the most, with those terms' columns."""
    tried = []
    for sentence, others in comparisons:
        theirs = corpus.one_per_text(np.flatnonzero(others))
        if len(columns := distinctive_terms(counts, texts, theirs, banned, _SHOWN)):
            tried.append((sentence, columns, others))
        if len(columns) >= _ENOUGH_TERMS:
            break
    return max(tried, key=lambda each: len(each[1]), default=None)


def _in_group(grouped: Grouped, spot: Spot) -> Bools:
    wanted = np.ones(len(grouped.places), bool)
    for axis, place in spot.places_in(grouped.dimensions).items():
        last = sum(map(bool, grouped.dimensions[axis].values)) - 1 if axis == spot.onwards else place
        wanted &= (grouped.places[:, axis] >= place) & (grouped.places[:, axis] <= last)
    return grouped.within(wanted)


def _comparisons(grouped: Grouped, counted: Bools, in_group: Bools) -> Iterator[tuple[str, Bools]]:
    """The most telling first: how complaints here differ from other complaints, and only then from all else."""
    chosen = grouped.chosen
    if not chosen[~in_group].any():
        in_group, chosen = chosen, np.ones_like(chosen)
    for sentence, others in (
        (tr("against the same elsewhere"), counted & chosen & ~in_group),
        (tr("against all other documents"), chosen & ~(counted & in_group)),
    ):
        if others.any():
            yield sentence, others


def _hits(scored: ScoredCorpus, view: View, spot: Spot, name: str, is_ours: Bools) -> Usage:
    """The cell's sentiment words: for a category those about it, and only of the side that the cell counts."""
    hits = scored.hits
    wanted = is_ours[hits.rows] & (hits.values != 0)
    if view.of is Subject.CATEGORIES:
        wanted &= scored.category(name).about
    return hits.only(wanted & (hits.values * _side(view, spot, name) >= 0))


def _side(view: View, spot: Spot, name: str) -> int:
    return SIDES.get(spot.measure, 0) if view.of is Subject.CATEGORIES else polarity_named(name) or 0


def _clarity(scored: ScoredCorpus, hits: Usage) -> Floats:
    """For each document, near 1 if `hits` are all its sentiment words, and near 0 if it mostly says other things."""
    ours, all_ = (np.bincount(each.rows, np.abs(each.values), each.documents) for each in (hits, scored.hits))
    return (ours + 0.5) / (all_ + 1)


def _without_negators(scored: ScoredCorpus, hits: Usage) -> Usage:
    """The "no" of "no towels" counts against a document, but alone it tells a reader nothing."""
    is_negator = np.array([entry.term in scored.lexicon.negators for entry in hits.entries], bool)
    return hits.only(~is_negator[hits.columns])


def _sentiment_words(project: Project, scored: ScoredCorpus, hits: Usage) -> list[Term]:
    """The commonest first. A negated word stands apart from the plain one, as it is most often worded."""
    ids, kinds = scored.ids, 2 * hits.columns.astype(np.int64) + hits.negated
    kind_of, rows = np.divmod(np.unique(kinds * len(ids) + hits.rows), max(len(ids), 1))
    documents, words = np.bincount(kind_of), []
    for kind in np.argsort(-documents, kind="stable")[: min(_SHOWN, np.count_nonzero(documents))].tolist():
        uses, text = np.flatnonzero(kinds == kind)[:_WORDINGS_READ], hits.entries[kind // 2].term
        if kind % 2:
            spans = zip(
                readable_texts(project, ids[hits.rows[uses]]), hits.openings[uses], hits.ends[uses], strict=True
            )
            wordings = Counter(" ".join(whole[start:end].lower().split()) for whole, start, end in spans)
            plain = [
                each for each in wordings if each.startswith(scored.lexicon.negators) and len(each) <= _LONGEST_WORDING
            ]
            negated = tr("{word} (negated)").format(word=text)
            text = min(plain, key=lambda wording: (-wordings[wording], len(wording)), default=negated)
        words.append(Term(text, ids[rows[kind_of == kind]], polarity=int(np.sign(hits.values[uses].sum()))))
    return words
