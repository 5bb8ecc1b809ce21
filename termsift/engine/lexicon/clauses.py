"""Where the clauses and sentences of a batch of texts begin."""

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.lexicon.batch import Batch, Is
from termsift.engine.lexicon.spans import Spans


def find_breaks(batch: Batch, cues: Spans, contrasts: Ints) -> tuple[Ints, Ints]:
    """The positions that part clauses, and those that part sentences. A run of marks is one break."""
    marks = np.flatnonzero(batch.has(Is.CLAUSE_END))
    is_in_number = batch.has(Is.DIGIT, marks - 1) & batch.has(Is.DIGIT, marks + 1)
    is_in_cue = np.searchsorted(cues.starts, marks, "right") != np.searchsorted(cues.ends, marks, "right")
    marks = marks[~is_in_number & ~is_in_cue]
    after_chinese = np.flatnonzero(batch.has(Is.CHINESE)) + 1
    spaces = after_chinese[batch.is_one_of(" ", after_chinese) & batch.has(Is.CHINESE, after_chinese + 1)]
    clauses = np.sort(np.concatenate([marks, spaces, contrasts]))
    return _without_runs(batch, clauses), _without_runs(batch, marks[batch.has(Is.SENTENCE_END, marks)])


def _without_runs(batch: Batch, breaks: Ints) -> Ints:
    steps = np.diff(breaks, prepend=0)
    return np.compress((steps > 2) | (steps == 2) & ~batch.has(Is.SPACE, breaks - 1), breaks)
