"""The results of reading a corpus with the lexicon. They are apart from the work, which is slow to import."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from termsift.engine.lexicon.entries import Entry, Origin
from termsift.language import tr, tr_later
from termsift.storage.project.classes import Class
from termsift.workflows.settings.class_polarities import ClassPolarities


class Fault(StrEnum):
    CONFLICT = "conflict"
    OLD_SUGGESTION = "old_suggestion"
    WRONG_WAY = "wrong_way"
    SWAYS_SCORES = "sways_scores"
    NEVER_A_TERM = "never_a_term"
    NEVER_OCCURS = "never_occurs"


FAULT_TITLES = {
    Fault.CONFLICT: tr_later("In conflict"),
    Fault.OLD_SUGGESTION: tr_later("Old suggestion"),
    Fault.WRONG_WAY: tr_later("Points the wrong way"),
    Fault.SWAYS_SCORES: tr_later("Sways many scores"),
    Fault.NEVER_A_TERM: tr_later("Never a term"),
    Fault.NEVER_OCCURS: tr_later("Never occurs"),
}


@dataclass(frozen=True, slots=True)
class Finding:
    entry: Entry
    fault: Fault
    detail: str
    decides: int
    """The documents whose polarity depends on the entry."""
    is_minor: bool
    """It is about an imported entry, and no score depends on it."""

    @property
    def term(self) -> str:
        return self.entry.term

    @property
    def key(self) -> str:
        return self.entry.key


def never_occurring(entry: Entry) -> Finding:
    return Finding(entry, Fault.NEVER_OCCURS, tr("No document has it."), 0, entry.origin is Origin.IMPORTED)


@dataclass(frozen=True, slots=True)
class Evidence:
    documents: int
    by_class: tuple[int, ...]
    uses: int
    negated: int
    decides: int
    """The documents whose polarity would be another without it."""


@dataclass(frozen=True)
class Health:
    classes: tuple[Class, ...]
    class_polarities: ClassPolarities
    documents: int
    evidence: Mapping[str, Evidence]
    """By key, for the entries that occur."""
    findings: tuple[Finding, ...]
    """Those that decide the most documents first."""
    unused: str
    """The keys of the imported entries that never occur, each ending a line. They are too many to be `findings`."""

    def counts(self) -> Counter[Fault]:
        return Counter(each.fault for each in self.findings) + Counter({Fault.NEVER_OCCURS: self.unused.count("\n")})

    def terms_with(self, fault: Fault) -> list[str]:
        return [each.term for each in self.findings if each.fault is fault]


@dataclass(frozen=True)
class Accuracy:
    """How well the lexicon alone tells positive documents from negative ones, and from neutral ones if any are."""

    balanced_accuracy: float
    auc: float
    """Of the positive and the negative documents."""
    coverage: float
    """The share of the documents with a hit."""
    documents: int
    recall: Mapping[str, float]
    """The share of each polarity's documents that it gets right. The balanced accuracy is their mean."""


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
    unboosted_intervals: tuple[tuple[float, float], ...]
    boosted_intervals: Mapping[float, tuple[tuple[float, float], ...]]
    random_intervals: Mapping[float, tuple[tuple[float, float], ...]]
    """95%, one for each score."""
