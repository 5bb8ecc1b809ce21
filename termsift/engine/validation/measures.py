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
    "micro_f1": (
        tr_later("Micro F1"),
        tr_later("The balance of precision and recall over all labels together, so a common one counts more."),
    ),
    "one_vs_rest_accuracy": (
        tr_later("One-against-rest accuracy"),
        tr_later("The mean accuracy of each class against the rest. With many classes it reads high."),
    ),
}


def measures_for(multi: bool) -> tuple[str, ...]:
    """Those that curves are judged by with several labels a document, or with one. The usual one is first."""
    return ("micro_f1", "macro_f1") if multi else ("accuracy", "macro_f1", "one_vs_rest_accuracy")


def fitting_measure(name: str, multi: bool) -> str:
    """The settings are shared by label sets of both kinds."""
    return name if name in measures_for(multi) else measures_for(multi)[0]


def measure_title(name: str) -> str:
    return tr(MEASURES[name][0])


@dataclass(frozen=True)
class Outcomes:
    """Each array is folds × classes. The measures have one value for each fold."""

    right: Ints
    actual: Ints
    guessed: Ints
    documents: Ints | None = None
    exact: Ints | None = None
    """With several labels, for each fold: how many documents there are, and how many get exactly their labels."""

    @classmethod
    def of(cls, truths: Ints, guesses: Ints, classes: int, folds: Ints | None = None, count: int = 1) -> "Outcomes":
        """`folds` puts each document in one of `count`."""
        folds = np.zeros(len(truths), np.intp) if folds is None else folds

        def counted(cells: Ints) -> Ints:
            return np.bincount(cells, minlength=count * classes).reshape(count, classes)

        if truths.ndim > 1:
            given = (np.nonzero(each) for each in (truths & guesses, truths, guesses))
            right, actual, guessed = (counted(folds[rows] * classes + labels) for rows, labels in given)
            exact = np.bincount(folds[(truths == guesses).all(axis=1)], minlength=count)
            return cls(right, actual, guessed, np.bincount(folds, minlength=count), exact)
        cells = folds * classes + truths
        return cls(counted(np.compress(truths == guesses, cells)), counted(cells), counted(folds * classes + guesses))

    @property
    def multi(self) -> bool:
        return self.exact is not None

    @property
    def sizes(self) -> Ints:
        """The documents of each fold."""
        return self.actual.sum(axis=1) if self.documents is None else self.documents

    @property
    def accuracy(self) -> Floats:
        return _share(self.right.sum(axis=1) if self.exact is None else self.exact, self.sizes)

    @property
    def micro_f1(self) -> Floats:
        return _share(2 * self.right.sum(axis=1), (self.actual + self.guessed).sum(axis=1))

    @property
    def macro_f1(self) -> Floats:
        """Over the classes that occur in the fold, as a truth or as a guess."""
        both = self.actual + self.guessed
        return _share(_share(2 * self.right, both).sum(axis=1), (both > 0).sum(axis=1))

    @property
    def one_vs_rest_accuracy(self) -> Floats:
        classes = max(int(np.count_nonzero((self.actual + self.guessed).sum(axis=0))), 1 if self.multi else 2)
        return 1 - _share((self.actual + self.guessed - 2 * self.right).sum(axis=1), self.sizes * classes)

    @property
    def majority(self) -> float:
        """The accuracy of always answering with the largest class; with several labels, the best such micro F1."""
        largest = np.cumsum(np.sort(self.actual.sum(axis=0))[::-1])[: None if self.multi else 1]
        return float((2 * largest / (self.actual.sum() + self.sizes.sum() * np.arange(1, len(largest) + 1))).max())

    def leaving_one_out(self) -> "Outcomes":
        """Each row is the sum of all the other rows."""
        return Outcomes(*(counts.sum(axis=0) - counts for counts in vars(self).values() if counts is not None))

    def measure(self, name: str) -> Floats:
        by_fold: Floats = getattr(self, name)
        return by_fold

    def per_class(self) -> tuple[Floats, Floats, Floats]:
        """Precision, recall and F1, over all folds together."""
        right, actual, guessed = (each.sum(axis=0) for each in (self.right, self.actual, self.guessed))
        return _share(right, guessed), _share(right, actual), _share(2 * right, actual + guessed)


def _share(part: Ints | Floats, whole: Ints) -> Floats:
    return part / np.maximum(whole, 1)
