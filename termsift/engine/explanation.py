"""Why a model gave its label, in the text's own words.

A model may count characters, stems, pairs that straddle two words, or the lexicon's hits. What each contributes
is handed to the tokens that it was found in, and a word or phrase is told with the sum of all that it holds.
"""

from collections.abc import Sequence

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints, Keys, Sparse, ranges
from termsift.engine.dataset import Dataset
from termsift.engine.lexicon.usage import Usage
from termsift.engine.pipeline import Pipeline
from termsift.engine.text.keys import BASE, number_distinct
from termsift.engine.text.markup import Text, readable_text
from termsift.engine.text.occurrences import kept_occurrences
from termsift.engine.text.phrases import LONGEST_PHRASE, Phrases, join_phrases, spelled
from termsift.engine.text.places import token_edges
from termsift.engine.text.settings import TermRules
from termsift.engine.text.tokenizer import tokenize
from termsift.engine.text.tokens import Tokens
from termsift.engine.weighting.weights import SENTIMENT_COLUMNS

Reasons = list[tuple[str, float]]
"""Words and phrases of one document, each with its contribution to the score, the strongest first."""

SEPARATOR = ", "
_LEAST_SHARE = 0.05
"""Of the strongest reason. A weaker one is noise."""


def explain(
    model: Pipeline,
    dataset: Dataset,
    rows: Ints | None,
    texts: Sequence[Text],
    towards: Ints,
    against: Ints,
    top: int = 5,
    tokens: Tokens | None = None,
) -> list[Reasons]:
    """For each of these rows, whose `texts` they are, what counts most for one class against another."""
    tokens = tokens or tokenize(texts, dataset.tokenizer)
    contributions, terms = model.contributions(dataset, rows, towards, against), len(model.columns)
    own, shared = _from_terms(tokens, dataset.rules, dataset.counts.keys[model.columns], contributions)
    bound = np.zeros(len(own), bool)
    if model.weights.matcher:
        read = [readable_text(text, dataset.tokenizer) for text in texts]
        hits = model.weights.matcher.usage(read)
        is_tone = model.weights.lexicon_columns == SENTIMENT_COLUMNS
        _add_hits(tokens, read, hits, _from_hits(hits, contributions[:, terms:].toarray(), is_tone), own, bound)
    return _strongest(tokens, join_phrases(tokens, own, shared, bound), own, shared, top)


def because(reasons: Reasons) -> str:
    return SEPARATOR.join([term for term, _ in reasons])


def _from_terms(tokens: Tokens, rules: TermRules, keys: Keys, contributions: Sparse) -> tuple[Floats, Floats]:
    """What each token contributes alone, and with the token before. The uses of a term share its contribution."""
    size, width = len(tokens.ids), contributions.shape[1]
    documents = np.repeat(np.arange(len(tokens)), np.diff(tokens.starts))
    cells, places = [], []
    for kind in kept_occurrences(tokens, rules):
        columns = np.append(number_distinct(np.concatenate([keys, kind.keys]))[0][len(keys) :], len(keys))[kind.ids]
        at = np.flatnonzero(columns < len(keys))
        owners = kind.owners() if kind.owners else np.arange(size)
        cells.append(documents[owners[at]] * width + columns[at])
        places.append(owners[at] + size * (owners[at - kind.is_pair] != owners[at]))
    given = np.repeat(np.arange(len(tokens)), np.diff(contributions.indptr)) * width + contributions.indices
    numbers = number_distinct(np.concatenate([given, *cells]).astype(np.uint64))[0][len(given) :]
    entries = np.minimum(numbers, len(given))  # a term that the weighting silences has no entry
    shares = np.append(contributions.data, 0)[entries] / np.bincount(entries)[entries]
    totals = np.bincount(np.concatenate(places), shares, 2 * size).astype(float)
    return totals[:size], totals[size:]


def _from_hits(hits: Usage, contributions: Floats, is_tone: bool) -> Floats:
    """Each hit's part of what the lexicon's columns contribute. They come in pairs, positive and then negative."""
    polarities = np.array([entry.polarity for entry in hits.entries], float)[hits.columns] * (hits.values != 0)
    parts = np.zeros(len(hits.rows))
    for pair, amounts in enumerate([hits.values] if is_tone else [polarities, np.sign(hits.values)]):
        cells = hits.rows.astype(np.int64) * 2 + (amounts < 0)
        totals = np.bincount(cells, amounts)[cells]
        parts += contributions[hits.rows, 2 * pair + (amounts < 0)] * amounts / np.where(totals == 0, 1, totals)
    return parts


def _add_hits(tokens: Tokens, texts: list[str], hits: Usage, parts: Floats, own: Floats, bound: Bools) -> None:
    """Gives each hit's part to its last token, and binds its tokens from its negator on."""
    bounds = np.searchsorted(hits.rows, np.arange(len(tokens) + 1))
    for row in np.unique(hits.rows[parts != 0]).tolist():
        if len(edges := token_edges(texts[row], tokens.of(row))):
            some, offset = slice(bounds[row], bounds[row + 1]), tokens.starts[row]
            lasts = np.maximum(np.searchsorted(edges[:, 0], hits.ends[some]) - 1, 0)
            firsts = np.searchsorted(edges[:, 1], hits.openings[some], side="right")
            np.add.at(own, offset + lasts, parts[some])
            bound[ranges(offset + firsts + 1, np.maximum(lasts - firsts, 0))] = True


def _strongest(tokens: Tokens, phrases: Phrases, own: Floats, shared: Floats, top: int) -> list[Reasons]:
    """Function words and signs are reasons only where a document has no other."""
    firsts, members = np.flatnonzero(~phrases.joined), np.cumsum(~phrases.joined) - 1
    documents = np.searchsorted(tokens.starts, firsts, side="right") - 1
    is_telling = np.bincount(members, phrases.is_content | phrases.is_negator) > 0
    # What two phrases share goes to the one that tells something, or else half to each.
    sides = is_telling[members].astype(float)
    kept = (1 + sides - np.roll(sides, 1)) / 2
    weights = np.bincount(members, own + shared * kept + np.roll(shared * (1 - kept), -1))

    powers = np.power(BASE, np.arange(LONGEST_PHRASE + 1, dtype=np.uint64))
    keys = documents.astype(np.uint64) * powers[-1]
    np.add.at(keys, members, (tokens.ids + 1).astype(np.uint64) * powers[np.arange(len(members)) - firsts[members]])
    numbers, distinct = number_distinct(keys)
    totals = np.bincount(numbers, weights)
    distinct, totals = distinct[totals > 0], totals[totals > 0]
    order = np.lexsort((-totals, ~is_telling[distinct], documents[distinct]))
    distinct, totals = distinct[order], totals[order]
    best = np.searchsorted(documents[distinct], documents[distinct])
    shown = (np.arange(len(best)) - best < top) & (totals >= _LEAST_SHARE * totals[best])
    shown &= is_telling[distinct] == is_telling[distinct[best]]

    reasons: list[Reasons] = [[] for _ in range(len(tokens))]
    ids, words, chosen = tokens.ids.tolist(), tokens.vocabulary, distinct[shown]
    spans = documents[chosen], firsts[chosen], np.append(firsts, len(ids))[chosen + 1], totals[shown]
    for document, start, end, total in zip(*(each.tolist() for each in spans), strict=True):
        phrase = words[ids[start]] if end - start == 1 else spelled([words[each] for each in ids[start:end]])
        reasons[document].append((phrase, total))
    return reasons
