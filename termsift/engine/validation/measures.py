"""Accuracy and its relatives, from counts of right and wrong answers."""

from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Floats, Ints
from termsift.language import tr, tr_later

MEASURES = {
    "accuracy": (
        tr_later("Accuracy"),
        tr_later("The share of documents that get the right label. Micro F1 equals it."),
    ),
    "macro_f1": (
        tr_later("Macro F1"),
        tr_later("The mean F1 of the classes, so a small class counts like a large one."),
    ),
    "one_vs_rest_accuracy": (
        tr_later("One-against-rest accuracy"),
        tr_later("The mean accuracy of each class against the rest. With many classes it reads high."),
    ),
}


def measure_title(name: str) -> str:
    return tr(MEASURES[name][0])


@dataclass(frozen=True)
class Outcomes:
    """Each array is folds × classes. The measures have one value for each fold."""

    right: Ints
    actual: Ints
    guessed: Ints

    @classmethod
    def of(cls, truths: list[Ints], guesses: list[Ints], classes: int) -> "Outcomes":
        hits = [truth[truth == guess] for truth, guess in zip(truths, guesses, strict=True)]
        return cls(*(np.array([np.bincount(x, minlength=classes) for x in each]) for each in (hits, truths, guesses)))

    @property
    def accuracy(self) -> Floats:
        return _share(self.right.sum(axis=1), self.actual.sum(axis=1))

    @property
    def macro_f1(self) -> Floats:
        """Over the classes that occur in the fold, as a truth or as a guess."""
        both = self.actual + self.guessed
        return _share(_share(2 * self.right, both).sum(axis=1), (both > 0).sum(axis=1))

    @property
    def one_vs_rest_accuracy(self) -> Floats:
        # Each wrong answer is an error for two classes: the true one and the guessed one.
        classes = np.count_nonzero((self.actual + self.guessed).sum(axis=0))
        return 1 - 2 * (1 - self.accuracy) / max(int(classes), 2)

    @property
    def majority(self) -> float:
        """The accuracy of always answering with the largest class."""
        return float(self.actual.sum(axis=0).max() / self.actual.sum())

    def leaving_one_out(self) -> "Outcomes":
        """Each row is the sum of all the other rows."""
        return Outcomes(*(counts.sum(axis=0) - counts for counts in (self.right, self.actual, self.guessed)))

    def measure(self, name: str) -> Floats:
        by_fold: Floats = getattr(self, name)
        return by_fold

    def per_class(self) -> tuple[Floats, Floats, Floats]:
        """Precision, recall and F1, over all folds together."""
        right, actual, guessed = (each.sum(axis=0) for each in (self.right, self.actual, self.guessed))
        return _share(right, guessed), _share(right, actual), _share(2 * right, actual + guessed)


def _share(part: Ints | Floats, whole: Ints) -> Floats:
    return part / np.maximum(whole, 1)
