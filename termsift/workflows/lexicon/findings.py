"""The results of reading a corpus with the lexicon. They are apart from the work, which is slow to import."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from termsift.engine.lexicon.spelling import key_of
from termsift.language import tr_later
from termsift.storage.project.classes import Class
from termsift.workflows.settings.class_polarities import ClassPolarities


class Fault(StrEnum):
    CONFLICT = "conflict"
    WRONG_WAY = "wrong_way"
    NEVER_A_TERM = "never_a_term"
    NEVER_OCCURS = "never_occurs"


FAULT_TITLES = {
    Fault.CONFLICT: tr_later("In conflict"),
    Fault.WRONG_WAY: tr_later("Points the wrong way"),
    Fault.NEVER_A_TERM: tr_later("Never a term"),
    Fault.NEVER_OCCURS: tr_later("Never occurs"),
}


@dataclass(frozen=True, slots=True)
class Finding:
    term: str
    fault: Fault
    detail: str

    @property
    def key(self) -> str:
        return key_of(self.term)


@dataclass(frozen=True, slots=True)
class Evidence:
    documents: int
    by_class: tuple[int, ...]
    uses: int
    negated: int


@dataclass(frozen=True)
class Health:
    classes: tuple[Class, ...]
    class_polarities: ClassPolarities
    documents: int
    evidence: Mapping[str, Evidence]
    """By key, for the entries that occur."""
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class Accuracy:
    """How well the lexicon alone tells positive documents from negative ones."""

    balanced_accuracy: float
    auc: float
    coverage: float
    """The share of the documents with a hit."""
    documents: int


@dataclass(frozen=True)
class BetaVerdict:
    """Scores are by β and then by size."""

    beta: float
    sizes: tuple[int, ...]
    unboosted: tuple[float, ...]
    boosted: Mapping[float, tuple[float, ...]]
    random: Mapping[float, tuple[float, ...]]
    """With the boost given to random terms of the same frequency."""
    sentence: str
    measure: str
