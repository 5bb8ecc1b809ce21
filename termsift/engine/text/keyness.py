"""What some documents say that others do not, and which of them say it best."""

from collections.abc import Collection

import numpy as np

from termsift.engine.arrays import Floats, Ints
from termsift.engine.matrices import document_frequencies, presence_of
from termsift.engine.statistics.contrasts import share_test
from termsift.engine.text.characters import is_chinese
from termsift.engine.text.counts import TermCounts
from termsift.engine.text.function_words import FUNCTION_WORDS

_FEWEST_DOCUMENTS = 3
_FALSE_DISCOVERIES = 0.1
_MOST_WEIGHED = 5000
_SAME_DOCUMENTS = 0.6
"""A word adds nothing to a phrase with this share of its documents."""
_TELLING_LENGTH = 12
"""In terms. A shorter document gains nothing by its brevity."""
_MANNER = """
actually almost already always bit came come ever everything get gets getting go goes going got kind let like lot
made make maybe never now one out put quite rather really said say seem seemed seems something still thing things
think told two up want wanted way well went 一定 一点 一直 不会 不能 今天 以后 可以 可能 只能 告诉 完全 实在 居然
应该 感觉 根本 比较 有点 特别 现在 真是 真的 知道 竟然 简直 结果 觉得 起来 非常
"""
_FILLERS = FUNCTION_WORDS | frozenset(_MANNER.split())
"""They mark a manner of speaking, and say nothing of the subject. The list is model-written."""
_LOOSE_ENDS = ("不", "没", "没有", "不是", "很", "太", "更", "最", "有点", "非常", "特别", "比较")


def distinctive_terms(counts: TermCounts, ours: Ints, theirs: Ints, banned: Collection[str], top: int) -> Ints:
    """The columns of the terms that more of our documents have than chance allows, the surest first."""
    here, there = (document_frequencies(counts.matrix[rows]).astype(float) for rows in (ours, theirs))
    tested = np.flatnonzero(here >= _FEWEST_DOCUMENTS)
    here, there, sizes = here[tested], there[tested], np.array([[len(ours)], [len(theirs)]], float)
    p_values = np.where(here * sizes[1] > there * sizes[0], share_test(here, sizes[0], there, sizes[1]), 1)
    order = np.lexsort((-here, p_values))
    # Benjamini and Hochberg's rule
    real = np.flatnonzero(p_values[order] <= _FALSE_DISCOVERIES * np.arange(1, len(order) + 1) / max(len(order), 1))
    return _readable(counts, ours, tested[order[: real.max(initial=-1) + 1]], banned, top)


def commonest_terms(counts: TermCounts, ours: Ints, banned: Collection[str], top: int) -> Ints:
    here = document_frequencies(counts.matrix[ours])
    return _readable(counts, ours, np.argsort(-here, kind="stable")[: np.count_nonzero(here > 1)], banned, top)


def typical_documents(counts: TermCounts, rows: Ints, telling: Ints, favour: Floats, top: int) -> Ints:
    """The rows that have most of the `telling` terms and of those that the others share, each unlike those before.

    As in SumBasic (Nenkova and Vanderwende 2005), a term counts for less once a chosen document has it.
    """
    present = presence_of(counts.matrix[rows])
    here, overall = document_frequencies(present), document_frequencies(counts.matrix)
    lift = np.log(np.maximum(here * counts.matrix.shape[0] / np.maximum(overall * len(rows), 1), 1)) + 0.1
    weights = np.sqrt(np.maximum(here - 1, 0) / max(len(rows), 1)) * lift
    weights[telling] += weights.max(initial=0)
    favour = favour / np.maximum(np.diff(present.indptr), _TELLING_LENGTH) ** 0.75
    best = np.argsort(-favour * (present @ weights + 1e-6), kind="stable")[:_MOST_WEIGHED]
    rows, present, favour, chosen = rows[best], present[best], favour[best], []
    for _ in range(min(top, len(rows))):
        chosen.append(at := int(np.argmax(favour * (present @ weights + 1e-6))))
        weights[present[[at]].indices] /= 2
        favour[at] = -1
    return rows[chosen]


def _readable(counts: TermCounts, ours: Ints, ranked: Ints, banned: Collection[str], top: int) -> Ints:
    """Without terms that say nothing alone. Of a word and a phrase that mostly occur together, the phrase stays."""
    terms = counts.terms
    wanted = [at for at in ranked[: 20 * top].tolist() if terms[at] not in banned and _stands_alone(terms[at])]
    documents = dict(zip(wanted, document_frequencies(counts.matrix[ours])[wanted].tolist(), strict=True))
    kept: list[int] = []
    for at in wanted:
        phrases = (other for other in wanted if _is_part(terms[at], terms[other]))
        at = next((other for other in phrases if documents[other] >= _SAME_DOCUMENTS * documents[at]), at)
        if not any(
            at == other or _is_part(terms[other], terms[at]) or _is_part(terms[at], terms[other]) for other in kept
        ):
            kept.append(at)
        if len(kept) == top:
            break
    return np.array(kept, np.int64)


def _stands_alone(term: str) -> bool:
    if is_chinese(term):
        return len(term) > 1 and term not in _FILLERS and not term.endswith(_LOOSE_ENDS)
    return term.split()[-1] not in _FILLERS and len(term) > 1 and any(map(str.isalpha, term))


def _is_part(term: str, phrase: str) -> bool:
    return term != phrase and (term in phrase if is_chinese(term) else term in phrase.split())
