"""What a selection method is."""

from collections.abc import Callable
from dataclasses import dataclass

from termsift.engine.arrays import Floats, Ints
from termsift.engine.dataset import TrainingFold
from termsift.engine.parameters import Parameter, Values, resolve
from termsift.language import tr_later
from termsift.progress import Progress

COMMON_WEIGHTING = "tfidf"


@dataclass(frozen=True)
class Cuts:
    """The sizes at which an order must be true. Adding terms may stop at the last, dropping them at the first."""

    first: int
    last: int


@dataclass(frozen=True)
class Ranking:
    """An order of all the terms of a `TrainingFold`, so that each size is a prefix of it."""

    order: Ints
    scores: Floats
    """By term, not by rank, and after the boost."""
    displaced_by: Ints | None = None
    """By term: the chosen term that pushed it down, or -1."""


@dataclass(frozen=True)
class Method:
    """A row of the method table, or a method made at run time. It has either `score` or `select`."""

    name: str
    title: str
    family: str
    help: str
    """One line on when to use it."""
    score: Callable[[TrainingFold, Values, Progress], Floats] | None = None
    """Scores terms before the boost: one number a term, or a row of them for `blend` or `take_turns`."""
    blend: Callable[[Floats, Values], Floats] | None = None
    """Makes one number of each row. It alone reads α, so moving α needs no new job."""
    take_turns: bool = False
    """Each column of the scores is one class's, and the classes pick their best terms in turn."""
    select: Callable[[TrainingFold, Values, Floats, Cuts, Progress], Ranking] | None = None
    """Picks terms in the light of each other, given a boost for each term and where its order will be cut."""
    own_parameters: tuple[Parameter, ...] = ()
    beta: float = 1.0
    weighting: str = COMMON_WEIGHTING
    """Another is for a paper whose method includes its weighting."""
    reconstructed: bool = False

    @property
    def parameters(self) -> tuple[Parameter, ...]:
        explanation = tr_later("Multiplies the score of every sentiment term. 1 means no boost.")
        return (*self.own_parameters, Parameter("beta", tr_later("β boost"), explanation, self.beta, 0, 100))

    def values(self, given: Values) -> Values:
        return resolve(self.name, self.parameters, given)
