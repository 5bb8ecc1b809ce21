"""A model file, used as scikit-learn's classifiers are."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from termsift.api.inputs import AnyPath, Texts, checked_texts
from termsift.engine.text.markup import Text
from termsift.workflows.corpus.texts import BATCH
from termsift.workflows.models import saved


class Model:
    """A trained model. It holds all that it needs, and answers as `termsift predict` does."""

    def __init__(self, model: saved.SavedModel) -> None:
        self._card, self._predictor = model.card, model.predictor
        self._names = np.array([each.name for each in self._card.classes], object)
        learned = np.arange(len(self._names)) if self._card.multi else self._predictor.pipelines[0].classes
        self._order = np.argsort(self._names[learned])
        self.classes_: NDArray[np.object_] = self._names[learned][self._order]
        """The classes that it has learned, sorted, as scikit-learn's measures expect."""

    def predict(self, texts: Texts) -> NDArray[Any]:
        """A class for each text. Where a document may have several labels: texts × `classes_`, of 0 and 1."""
        found = np.concatenate([self._predictor.classify(batch) for batch in _batches(texts)])
        return found[:, self._order] if self._card.multi else self._names[found]

    def predict_proba(self, texts: Texts) -> NDArray[np.float64]:
        """texts × `classes_`. A row sums to 1, unless a document may have several labels."""
        found = np.concatenate([self._predictor.probabilities(batch) for batch in _batches(texts)])
        return found[:, self._order].astype(np.float64)

    def explain(self, texts: Texts, top: int = 5) -> list[list[tuple[str, float]]]:
        """For each text, the words that count most for its prediction, each with what it adds."""
        predictions = (each for batch in _batches(texts) for each in self._predictor.predict(batch, top))
        return [[(term, float(weight)) for term, weight in each.reasons] for each in predictions]

    def __repr__(self) -> str:
        return f"<termsift.Model: {self._card.method}, {self._card.classifier}, {self._card.size:,} terms>"


def load_model(path: AnyPath) -> Model:
    """Opens a file that `train` wrote. Nothing in it is run or unpickled."""
    return Model(saved.load_model(Path(path)))


def _batches(texts: Texts) -> Iterator[list[Text]]:
    """At least one, so that no texts give an empty array of the right shape."""
    checked = checked_texts(texts)
    return (checked[start : start + BATCH] for start in range(0, len(checked) or 1, BATCH))
