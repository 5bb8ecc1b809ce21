"""The lexicon as each fold may use it.

An accepted suggestion has seen the labels. It counts in a fold only if the fold's own training documents suggest it
too, and then with the strength found there.
"""

from collections.abc import Callable, Hashable, Sequence
from hashlib import blake2b
from threading import Lock

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.lexicon.entries import Entry, Origin, sign
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lexicon.spelling import key_of
from termsift.progress import SILENT, Progress
from termsift.storage.project.changes import Topic
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus
from termsift.workflows.lexicon_state import LexiconState, lexicon_state
from termsift.workflows.settings.class_polarities import UNSAID, ClassPolarities, find_class_polarities

_REMEMBERED_FOLDS = 32
_confirmed: dict[Hashable, tuple[Entry, ...]] = {}
_suggesting = Lock()  # the work holds the GIL, so threads would gain nothing and repeat each other


def sentiment_flags(
    project: Project, corpus: Corpus, terms: Sequence[str], progress: Progress = SILENT
) -> Callable[[Ints], Ints]:
    """The flags of `terms` for a fold that trains on the given rows of `corpus`."""
    state = lexicon_state(project)
    if not state.learned:
        flags = state.matcher.flags(terms)
        return lambda rows: flags
    matcher_of = fold_matchers(project, corpus, progress=progress)
    known: dict[bytes, Ints] = {}

    def flags_of(rows: Ints) -> Ints:
        if (fold := _digest(rows)) not in known:
            known[fold] = matcher_of(rows).flags(terms)
        return known[fold]

    return flags_of


def fold_matchers(
    project: Project, corpus: Corpus, said: ClassPolarities = UNSAID, progress: Progress = SILENT
) -> Callable[[Ints], Matcher]:
    """The matcher for a fold that trains on the given rows of `corpus`. `progress` is only asked about cancelling."""
    state = lexicon_state(project)
    if not state.learned:
        return lambda rows: state.matcher
    from termsift.workflows.lexicon.suggesting import mark_of_test_set

    class_polarities = find_class_polarities(project, corpus.classes, said)
    # A test set that was held out after the suggestions were made has been seen by them, like a fold.
    mark = mark_of_test_set(corpus)
    test_is_unseen = not mark or all(entry.source == mark for entry in state.learned)
    training = corpus.training
    moment = (
        project.path,
        *(corpus.revisions[topic] for topic in (Topic.DOCUMENTS, Topic.LABELS)),
        state.own,
        class_polarities,
    )

    def matcher_of(rows: Ints) -> Matcher:
        if test_is_unseen and len(rows) >= len(training) and np.isin(training, rows).all():
            return state.matcher
        with _suggesting:
            if (key := (moment, _digest(rows))) not in _confirmed:
                if len(_confirmed) >= _REMEMBERED_FOLDS:
                    del _confirmed[next(iter(_confirmed))]
                _confirmed[key] = _suggested_again(project, corpus, rows, state, class_polarities, progress.quiet())
            return Matcher(state.unlearned.lexicon.including(_confirmed[key]))

    return matcher_of


def _suggested_again(
    project: Project,
    corpus: Corpus,
    rows: Ints,
    state: LexiconState,
    class_polarities: ClassPolarities,
    progress: Progress,
) -> tuple[Entry, ...]:
    from termsift.workflows.lexicon.suggesting import DEFAULT_TOP, suggest_from_rows

    top = max(DEFAULT_TOP, sum(entry.origin is Origin.CORPUS for entry in state.own))
    accepted = {(entry.key, entry.polarity) for entry in state.learned}
    return tuple(
        Entry(each.term, each.strength, origin=Origin.CORPUS)
        for each in suggest_from_rows(project, corpus, rows, state.unlearned, class_polarities, top, progress)
        if (key_of(each.term), sign(each.strength)) in accepted
    )


def _digest(rows: Ints) -> bytes:
    return blake2b(np.sort(rows).astype(np.int64).tobytes(), digest_size=16).digest()
