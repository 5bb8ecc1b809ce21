"""The random sample, as draws of documents. Each draw records which documents it could reach.

Documents that the same draws could reach form a stratum, so a later import is one, and has no sample until it gets one.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Bools, Floats, Ints
from termsift.engine.statistics.estimates import Sample
from termsift.engine.statistics.random_order import document_keys, find_sample
from termsift.storage.project import draws as stored
from termsift.storage.project.annotations import skipped_ids
from termsift.storage.project.answers import disputed_ids
from termsift.storage.project.draws import Draw
from termsift.storage.project.file import Project
from termsift.workflows.cache import cached
from termsift.workflows.corpus.arrays import Corpus, load_corpus
from termsift.workflows.corpus.label_sets import list_label_sets


@dataclass(frozen=True)
class RandomSample(Sample):
    """Its arrays run over the rows of the corpus."""

    labels: Ints
    """The true ones. A copy of a test document is never offered, as that would leak it, and takes its label."""
    waiting: Bools
    """Handed out, and not yet back."""
    withheld: Bools
    """Not to be offered: skipped, or a copy of a test document."""
    draws: tuple[Draw, ...]


def load_sample(project: Project, corpus: Corpus, narrowed: bool = True) -> RandomSample:
    """Without `narrowed`, the draws that a filter narrowed are left out, since they favour a part of the corpus."""
    with project.read() as connection:
        draws = tuple(each for each in stored.read_draws(connection) if narrowed or not each.is_narrowed)
        skipped, disputed = skipped_ids(connection), disputed_ids(connection)

    def find() -> RandomSample:
        ids = corpus.ids
        labels, is_disputed = _with_labels_of_tests(corpus), np.isin(ids, disputed)
        withheld = _with_copies(corpus, np.isin(ids, skipped)) | (
            _with_copies(corpus, corpus.is_test) & ~corpus.is_test
        )
        strata, listed, reached = corpus.is_test.astype(np.int64), np.zeros(len(ids)), np.zeros(len(ids), bool)
        for draw in draws:
            reach = draw.reaches(ids)
            strata = np.cumsum(np.bincount(halved := 2 * strata + reach) > 0)[halved] - 1
            listed, reached = np.maximum(listed, draw.listed * reach), reached | reach
        handed_out = [np.flatnonzero(np.isin(ids, each.handed_out)) for each in draws if each.handed_out]
        keys = _keys(corpus, draws[0].seed) if draws else listed
        answered, passed = (labels >= 0) & ~is_disputed, withheld | is_disputed
        sample, waiting = find_sample(keys, np.where(reached, strata, -1), listed, answered, passed, handed_out)
        return RandomSample(sample.strata, sample.answered, sample.unanswered, labels, waiting, withheld, draws)

    state = corpus.fingerprints.tobytes(), corpus.ids.tobytes(), corpus.truths.tobytes(), corpus.is_test.tobytes()
    return cached("sample", (*state, draws, tuple(skipped), tuple(disputed)), find)


def draw_documents(
    project: Project,
    corpus: Corpus,
    seed: int,
    count: int,
    chosen: Bools | None = None,
    *,
    tests: bool = False,
    seen: Sequence[int] = (),
    listing: bool = False,
    handing_out: bool = False,
) -> Ints:
    """The ids of the next documents of the sample: among the `chosen` rows, and of the test set or outside it.

    Their labels join the sample however they arrive. A `listing` may be answered with gaps. Documents that are handed
    out are not drawn again, and count once they are back. `seed` decides the order until a sample is under way.
    """
    sample = load_sample(project, corpus)
    is_under_way = sample.answered.any() or sample.waiting.any()
    draws = sample.draws if sample.draws and (is_under_way or sample.draws[0].seed == seed) else ()
    seed, is_open = draws[0].seed if draws else seed, sample.labels < 0
    reach = np.any([is_open, *(each.reaches(corpus.ids) for each in draws)], axis=0)
    reach &= corpus.is_test == tests
    is_narrowed = chosen is not None and not chosen[reach].all()
    reach &= True if chosen is None else chosen
    is_due = reach & is_open & ~sample.withheld & ~np.isin(corpus.ids, seen)
    rows, keys = np.flatnonzero(is_due & ~(handing_out & (sample.waiting | sample.unanswered))), _keys(corpus, seed)
    rows = rows[np.argsort(keys[rows] + sample.waiting[rows])[:count]]
    same = (each for each in draws if not handing_out and np.array_equal(each.reaches(corpus.ids), reach))
    draw_id = next((each.id for each in same), None)
    if len(rows) and (listing or draw_id is None):
        with project.write() as connection:
            if sample.draws and not draws:
                stored.forget_draws(connection)
            handed_out = corpus.ids[rows].tolist() if handing_out else []
            draw_id = draw_id or stored.add_draw(connection, seed, corpus.ids[reach], is_narrowed, handed_out)
            stored.note_listed(connection, draw_id, float(keys[rows].max()) if listing else 0)
    return corpus.ids[rows]


def share_draws(project: Project, corpus: Corpus, tests: bool) -> None:
    """Gives the other label sets a draw of the same documents, for a pass in which every set is asked."""
    if draws := load_sample(project, corpus).draws:
        reach = np.any([each.reaches(corpus.ids) for each in draws], axis=0)
        for other in (project.on(each.id) for each in list_label_sets(project) if each != corpus.label_set):
            theirs = load_corpus(other)
            draw_documents(other, theirs, draws[0].seed, 1, np.isin(theirs.ids, corpus.ids[reach]), tests=tests)


def _keys(corpus: Corpus, seed: int) -> Floats:
    key = corpus.ids.tobytes(), corpus.fingerprints.tobytes(), seed
    return cached("random order", key, lambda: document_keys(corpus.ids, corpus.fingerprints, seed))


def _with_copies(corpus: Corpus, which: Bools) -> Bools:
    return np.isin(corpus.copies, corpus.copies[which])


def _with_labels_of_tests(corpus: Corpus) -> Ints:
    labels, tests = corpus.truths, corpus.test[np.argsort(corpus.copies[corpus.test])]
    rows = np.flatnonzero(np.isin(corpus.copies, corpus.copies[tests]) & ~corpus.is_test & (labels < 0))
    labels[rows] = labels[tests[np.searchsorted(corpus.copies[tests], corpus.copies[rows])]]
    return labels
