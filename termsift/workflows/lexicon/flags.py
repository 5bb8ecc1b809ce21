"""Sentiment flags for β, fold by fold."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from termsift.storage.project import Project
from termsift.workflows.lexicon.in_use import lexicon_state


def sentiment_flags(
    project: Project, corpus: Any, terms: Sequence[str]
) -> Callable[[NDArray[np.integer]], NDArray[np.int8]]:
    """The flags of `terms` for a fold that trains on the given rows of `corpus`."""
    flags = lexicon_state(project).unlearned.matcher.flags(terms)
    return lambda rows: flags
