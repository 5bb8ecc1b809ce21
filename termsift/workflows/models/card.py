"""What is told about a trained model. It is light enough to pass to the window."""

from dataclasses import dataclass

MODEL_SUFFIX = ".model"


@dataclass(frozen=True)
class KnownClass:
    name: str
    colour: int
    documents: int
    """Those of the training corpus."""


@dataclass(frozen=True)
class Score:
    """On documents that played no part in choosing the settings."""

    accuracy: float
    documents: int

    @property
    def margin(self) -> float:
        """Half of a 95% interval (Agresti and Coull)."""
        share = (self.accuracy * self.documents + 2) / (self.documents + 4)
        return float(1.96 * (share * (1 - share) / (self.documents + 4)) ** 0.5)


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
