"""What is told about a trained model. It is light enough to pass to the window."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from termsift.engine.arrays import Ints
from termsift.engine.statistics.intervals import margin_of_error
from termsift.engine.validation.measures import Outcomes
from termsift.language import tr, tr_later
from termsift.storage.label_names import join_labels

MODEL_SUFFIX = ".model"


@dataclass(frozen=True)
class KnownClass:
    name: str
    colour: int
    documents: int
    """Those of the training corpus."""
    words: tuple[str, ...] = ()
    """Those that most often explain it."""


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
    micro_f1: float | None = None
    macro_f1: float | None = None
    """With several labels a document. `accuracy` is then the share that get exactly their labels."""

    @classmethod
    def of(cls, truths: Ints, predicted: Ints, basis: Basis) -> "Score":
        if truths.ndim == 1:
            return cls(float((truths == predicted).mean()), len(truths), basis)
        found = Outcomes.of(truths, predicted, truths.shape[1])
        return cls(float(found.accuracy[0]), len(truths), basis, float(found.micro_f1[0]), float(found.macro_f1[0]))

    @property
    def sentence(self) -> str:
        if self.micro_f1 is None:
            return f"{tr('Accuracy')} {self.accuracy:.1%} {self.description}"
        sentence = tr("Micro F1 {micro:.1%}, macro F1 {macro:.1%}. All labels right: {accuracy:.1%} {description}")
        return sentence.format(
            micro=self.micro_f1, macro=self.macro_f1, accuracy=self.accuracy, description=self.description
        )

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
    documents: int
    """Those that it was trained on."""
    multi: bool = False
    """Whether a document may have several labels. Each of them then has `size` terms."""

    def label_of(self, places: Sequence[int]) -> str:
        names = [self.classes[place].name for place in places]
        return join_labels(names) if self.multi else names[0]
