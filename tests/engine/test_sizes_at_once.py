"""Several sizes of a curve in one pass, against each size fitted alone."""

import numpy as np
import pytest

from termsift.engine.classifiers.prefixes import Prefixes
from termsift.engine.classifiers.table import CLASSIFIERS, Linear
from termsift.engine.matrices import take
from termsift.progress import SILENT
from tests.engine.test_classifiers import documents


@pytest.mark.parametrize("normalise", [True, False])
@pytest.mark.parametrize("name", ["svm", "maxent", "nb"])
def test_sizes_fitted_at_once_are_those_fitted_alone(name, normalise):
    (x, y), sizes, classifier = documents(2, normalise), [70, 31, 8, 1], CLASSIFIERS[name]
    prefixes = Prefixes.of(x, sizes, normalise)
    together = classifier.fit_at_sizes(x, y, prefixes, {"c": 0.7}, SILENT)
    for size, fitted, scores in zip(sizes, together, Linear.scores_at_sizes(together, x, prefixes), strict=True):
        features = take(x, None, np.arange(size), normalise=normalise)
        alone = classifier.fit(features, y, {"c": 0.7})
        assert scores == pytest.approx(features.toarray() @ fitted.weights + fitted.intercepts, abs=1e-4, rel=1e-5)
        assert fitted.weights == pytest.approx(alone.weights, abs=1e-4)
        assert fitted.intercepts == pytest.approx(alone.intercepts, abs=1e-4)
