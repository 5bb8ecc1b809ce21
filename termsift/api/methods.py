"""An estimator's `method`, which is a name, a formula or a function, as a method of the engine."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeAlias

import numpy as np

from termsift.api.inputs import as_flags
from termsift.engine.arrays import Floats
from termsift.engine.dataset import TrainingFold
from termsift.engine.parameters import Values
from termsift.engine.selection.contingency import Contingency
from termsift.engine.selection.formula import VARIABLES
from termsift.engine.selection.method import Method
from termsift.progress import Progress
from termsift.workflows.settings.flags import with_flags
from termsift.workflows.settings.schema import Settings

AnyMethod: TypeAlias = str | Callable[..., Any]
_OWN = "own_method"
_COUNTS = frozenset(map(str.lower, VARIABLES))


def settings_for(method: AnyMethod, saved: Settings, given: Mapping[str, Any]) -> Settings:
    """With `method` as the method. A function has a formula stand in for it, until `method_for` puts it in place."""
    if callable(method):
        chosen: dict[str, Any] = {"formulas": {_OWN: "A"}}
    elif not isinstance(method, str):
        raise ValueError(f"method must be a name, a formula or a function, not {method!r:.40}.")
    elif method.strip() in saved.formulas or (method.strip().isidentifier() and method.strip() not in VARIABLES):
        chosen = {"method": method}
    else:
        chosen = {"formulas": {_OWN: method.rpartition("=")[2]}}
    return with_flags(saved, as_flags({**given, **chosen}))


def method_for(method: AnyMethod, settings: Settings, counts: Any, labels: Any) -> Method:
    """A function takes counts that a formula knows, by their names, or else `counts` and `labels`."""
    named = settings.method_table[settings.method]
    if not callable(method):
        return named
    function, parameters = method, inspect.signature(method).parameters
    names = [
        name for name, each in parameters.items() if each.default is each.empty and each.kind is not each.VAR_KEYWORD
    ]

    def of_table(training: TrainingFold, values: Values, progress: Progress) -> Floats:
        # Unlike a formula, a function may compare terms with each other, so it gets all of them at once.
        table = Contingency.of(training.present.astype(float), training.class_sizes.astype(float))
        with np.errstate(all="ignore"):
            scores = np.asarray(function(**{name: getattr(table, name.lower()) for name in names}), float)
        if scores.shape not in (table.a.shape, table.a.shape[:1]):
            raise ValueError(f"method must give an array of terms × classes, not one of shape {scores.shape}.")
        scores = np.where(np.isfinite(scores), scores, 0)  # a zero denominator scores 0, as in a formula
        return scores.max(axis=1) if scores.ndim == 2 else scores

    def of_matrix(training: TrainingFold, values: Values, progress: Progress) -> Floats:
        result = function(counts, labels)
        scores = np.asarray(result[0] if isinstance(result, tuple) else result, float).ravel()
        if len(scores) != counts.shape[1]:
            raise ValueError(f"method gave {len(scores):,} scores for {counts.shape[1]:,} terms.")
        return scores[training.columns]

    takes_table = bool(names) and _COUNTS.issuperset(map(str.lower, names))
    return replace(named, score=of_table if takes_table else of_matrix)
