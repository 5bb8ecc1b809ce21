"""The settings that the search starts from, and the changes that it tries, one after another."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.parameters import Values, resolve
from termsift.engine.pipeline import PipelineSpec
from termsift.engine.selection.method import Method
from termsift.engine.selection.sizes import Size
from termsift.engine.selection.table import with_formulas
from termsift.engine.text.settings import Cutoffs
from termsift.engine.validation.curves import Point
from termsift.engine.validation.differences import paired_difference
from termsift.engine.weighting.table import WEIGHTINGS

FEW_LABELS = 1500
"""Below this, folds are too small to tell close settings apart, so the search leans on a good start."""
MOST_LABELS_FOR_TONE = 10_000
"""Past this the classifier has learned what the lexicon knows, and reading each text with it only costs time."""
_SCALE_FOR_SEVERAL = 0.25
"""Chosen on the training parts of restaurants, cars and goemotions, where all from 0.15 to 0.4 are within a point."""

_TRIED: dict[str, tuple[float, ...]] = {
    "alpha": (0.0, 0.5, 1.0),
    "beta": (1.0, 2.0, 4.0),
    "title_weight": (1.0, 3.0, 8.0),
    "keywords_weight": (1.0, 3.0, 8.0),
    "anchor_weight": (0.25, 1.0, 3.0),
    "tone": (0.0, 0.5),
    "ratio_power": (0.25, 0.75, 1.25),
    "c": (0.3, 1.0, 3.0),
    "k": (5, 15, 45),
}
SET_ASIDE = (*_TRIED, "c_scale")
"""The parameters whose saved values the search ignores."""
_TRIED_FOR_MAXENT = {"c": (1.0, 10.0, 30.0)}
_RIVAL_CLASSIFIERS: dict[str, Values] = {"maxent": {"c": 10.0}, "nb": {}}


@dataclass(frozen=True)
class Candidate:
    """`settings` has `classifier` and a project's `method`, `formulas`, `terms`, `weighting`, `forms` and `min_df`."""

    settings: Mapping[str, Any]
    parameters: Values
    self_training: bool = False
    changes: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """All that the search has chosen, by the name of the setting or parameter."""

    @property
    def method(self) -> Method:
        return with_formulas(self.settings["formulas"])[self.settings["method"]]

    def spec(self, size: Size = "all") -> PipelineSpec:
        method, classifier = self.method, self.settings["classifier"]
        weighting = self.settings["weighting"] or method.weighting
        return PipelineSpec(method, weighting, self.parameters, classifier, size, self_training=self.self_training)

    @property
    def values(self) -> Values:
        """Every parameter that has an effect, with its value."""
        spec = self.spec()
        owners = spec.selector, WEIGHTINGS[spec.weighting], CLASSIFIERS[spec.classifier]
        resolved = (resolve(owner.name, owner.parameters, self.parameters) for owner in owners)
        return {name: value for values in resolved for name, value in values.items()}

    def changed(self, **changes: Any) -> "Candidate":
        settings = {name: changes.get(name, value) for name, value in self.settings.items()}
        parameters = {**self.parameters, **{name: value for name, value in changes.items() if name not in settings}}
        return Candidate(settings, parameters, self.self_training, {**self.changes, **changes})


@dataclass(frozen=True)
class SearchSpace:
    """The search leaves alone whatever is given, and skips what could change nothing in this corpus."""

    saved: Candidate
    """The project's own settings."""
    given: frozenset[str]
    size: Size | None
    labels: int
    roles: Collection[str] = ()
    may_stem: bool = False
    measure: str = "accuracy"
    readable: bool = False
    """Whether Sift must keep to whole words and phrases."""
    multi: bool = False
    """Whether a document may have several labels. A trial is then hundreds of fits, and only the start is tried."""

    def leaves(self, name: str) -> bool:
        """Whether the search may choose it. A method that is given keeps the text settings that it is ranked with."""
        if name == "self_training" and self.multi:
            return False
        if name in ("forms", "min_df", "self_training") and "method" in self.given:
            return False
        return not any(each.rpartition(".")[2] == name for each in self.given)

    def start(self) -> Candidate:
        """With few labels every term counts, however rare, and the lexicon stands in for the missing labels."""
        start = self._plain_start()
        if self.multi:
            return self._with_free(start, c_scale=_SCALE_FOR_SEVERAL, **{"forms": "stem"} if self.may_stem else {})
        if self.labels >= FEW_LABELS:
            return start
        rare = {"min_df": 1} if start.settings["min_df"] == Cutoffs.min_df else {}
        return self._with_free(start, tone=0.5, ratio_power=0.25, c_scale=1.0, **rare)

    def self_training(self) -> Candidate:
        """The pseudo-labels already carry the lexicon's view."""
        return replace(self._plain_start(), self_training=True)

    def steps(self) -> list[str]:
        """What is tried, in order. The number of trials hardly depends on how they turn out."""
        if self.multi:
            return []
        idle = {f"{role}_weight" for role in ("title", "keywords", "anchor") if role not in self.roles}
        idle |= set() if self.may_stem else {"forms"}
        idle |= {"alpha", "beta"} if self.size == "all" else set()
        idle |= {"tone", "beta"} if self.labels > MOST_LABELS_FOR_TONE else set()
        return [name for name in ("method", "forms", *_TRIED, "classifier") if self.leaves(name) and name not in idle]

    def challengers(self, step: str, best: Candidate) -> Iterator[Candidate]:
        if step == "method":
            yield from (self._with_method(best, name) for name in ("ig_chi", "ntfidf" if self.roles else "dfs"))
        elif step == "forms":
            yield best.changed(forms="stem")
        elif step == "classifier":
            for name, values in _RIVAL_CLASSIFIERS.items():
                yield self._with_free(best.changed(classifier=name), **values)
        elif step in best.values:
            tried = _TRIED | (_TRIED_FOR_MAXENT if best.settings["classifier"] == "maxent" else {})
            yield from (best.changed(**{step: value}) for value in tried[step] if value != best.values[step])

    def beats(self, challenger: Point, holder: Point) -> bool:
        """With few labels the whole 95% interval must be above zero; with more, half a standard error will do."""
        gain = paired_difference(challenger, holder, self.measure)
        return gain.mean > (gain.mean - gain.low) * (1 if self.labels < FEW_LABELS else 0.25)

    @property
    def _usual_method(self) -> str:
        return "chi" if self.multi else "sift"

    def _plain_start(self) -> Candidate:
        """Sift with an SVM, or what is given. What the project has saved for the search's choices is set aside."""
        kept = {
            key: value
            for key, value in self.saved.parameters.items()
            if (name := key.rpartition(".")[2]) not in SET_ASIDE or not self.leaves(name)
        }
        method = self._usual_method if self.leaves("method") else self.saved.settings["method"]
        return self._with_free(self._with_method(Candidate(self.saved.settings, kept), method), classifier="svm")

    def _with_method(self, candidate: Candidate, method: str) -> Candidate:
        """A model is no comparison, so each method has the terms and weighting with which it does best."""
        terms = "phrases" if self.readable else "rich"
        terms, weighting = (terms, "nb_ratio") if method == self._usual_method or method == "sift" else ("words", "")
        return self._with_free(candidate, method=method, terms=terms, weighting=weighting)

    def _with_free(self, candidate: Candidate, **wanted: Any) -> Candidate:
        """Makes those of the changes that are left open and that have an effect."""
        known = {*candidate.settings, *candidate.values}
        return candidate.changed(
            **{name: value for name, value in wanted.items() if name in known and self.leaves(name)}
        )
