"""What is told about a trained model. It is light enough to pass to the window."""

from dataclasses import dataclass
from enum import StrEnum

from termsift.engine.arrays import Bools
from termsift.engine.statistics.intervals import margin_of_error
from termsift.language import tr, tr_later

MODEL_SUFFIX = ".model"


@dataclass(frozen=True)
class KnownClass:
    name: str
    colour: int
    documents: int
    """Those of the training corpus."""


class Basis(StrEnum):
    """The documents that an accuracy was measured on."""

    FOLDS = "folds"
    SAMPLE = "sample"
    CHOSEN = "chosen"
    TEST = "test"


_BASES = {
    Basis.FOLDS: tr_later("± {margin:.1%}, on {documents:,} documents that it was not tuned on"),
    Basis.SAMPLE: tr_later("± {margin:.1%}, on a random sample of {documents:,} that it was not tuned on"),
    Basis.CHOSEN: tr_later(
        "± {margin:.1%}, on {documents:,} labelled documents that are no random sample. The queue picks hard ones"
    ),
    Basis.TEST: tr_later("± {margin:.1%}, on a test set of {documents:,}"),
}


@dataclass(frozen=True)
class Score:
    """On documents that played no part in choosing the settings."""

    accuracy: float
    documents: int
    basis: Basis

    @classmethod
    def of(cls, correct: Bools, basis: Basis) -> "Score":
        return cls(float(correct.mean()), len(correct), basis)

    @property
    def description(self) -> str:
        """What follows the figure: its margin, and what it measures."""
        margin = margin_of_error(self.accuracy, self.documents)
        return tr(_BASES[self.basis]).format(margin=margin, documents=self.documents)


@dataclass(frozen=True)
class ModelCard:
    method: str
    weighting: str
    classifier: str
    size: int
    classes: tuple[KnownClass, ...]
    score: Score
    test_score: Score | None

    @property
    def documents(self) -> int:
        return sum(each.documents for each in self.classes)
