"""Several sizes of a curve in one pass, against each size fitted alone."""

import numpy as np
import pytest

from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.matrices import take
from termsift.progress import SILENT
from tests.engine.test_classifiers import documents


@pytest.mark.parametrize("normalise", [True, False])
@pytest.mark.parametrize("name", ["svm", "maxent"])
def test_sizes_fitted_at_once_are_those_fitted_alone(name, normalise):
    (x, y), sizes, classifier = documents(2, normalise), [70, 31, 8, 1], CLASSIFIERS[name]
    together = classifier.fit_at_sizes(x, y, sizes, normalise, {"c": 0.7}, SILENT)
    for size, fitted in zip(sizes, together, strict=True):
        alone = classifier.fit(take(x, None, np.arange(size), normalise=normalise), y, {"c": 0.7})
        assert fitted.weights == pytest.approx(alone.weights, abs=1e-4)
        assert fitted.intercepts == pytest.approx(alone.intercepts, abs=1e-4)
