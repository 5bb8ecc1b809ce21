"""The settings that the search starts from, and the changes that it tries, one after another."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.parameters import Values, resolve
from termsift.engine.pipeline import PipelineSpec
from termsift.engine.selection.sizes import Size
from termsift.engine.selection.table import METHODS
from termsift.engine.weighting.table import WEIGHTINGS
from termsift.workflows.dataset import spec_of
from termsift.workflows.settings.schema import Settings

FEW_LABELS = 1500
"""Below this, folds are too small to tell close settings apart, so the search leans on a good start."""
_MOST_LABELS_FOR_TONE = 10_000
"""Past this the classifier has learned what the lexicon knows, and reading each text with it only costs time."""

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
_TRIED_FOR_MAXENT = {"c": (1.0, 10.0, 30.0)}
_RIVAL_CLASSIFIERS: dict[str, Values] = {"maxent": {"c": 10.0}, "nb": {}}


@dataclass(frozen=True)
class TrainingRequest:
    """What the analyst asks for. The search leaves alone whatever is given."""

    settings: Settings
    given: frozenset[str] = frozenset()
    """Names of settings and parameters, and `classifier`, which stands for the first of the settings' classifiers."""
    size: Size | None = None
    """None for the smallest that is about as good as the best."""
    unlabelled: bool = True
    """Whether unlabelled documents may be learned from, through labels that a first model lends them."""

    def leaves(self, name: str) -> bool:
        """Whether the search may choose it. A method that is given keeps the text settings that it is ranked with."""
        if name in ("forms", "min_df", "lent") and "method" in self.given:
            return False
        return not any(each.rpartition(".")[2] == name for each in self.given)


@dataclass(frozen=True)
class Traits:
    """What the search needs to know of a corpus to skip trials that could change nothing."""

    labels: int
    roles: Collection[str]
    is_english: bool


@dataclass(frozen=True)
class Candidate:
    settings: Settings
    lent: bool = False
    """Whether it also learns from unlabelled documents."""
    changes: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """All that the search has chosen, by the name of the setting or parameter."""

    @property
    def classifier(self) -> str:
        return self.settings.classifiers[0]

    @property
    def spec(self) -> PipelineSpec:
        return spec_of(self.settings, self.settings.method)

    @property
    def values(self) -> Values:
        """Every parameter that has an effect, with its value."""
        spec = self.spec
        owners = METHODS[spec.method], WEIGHTINGS[spec.weighting], CLASSIFIERS[self.classifier]
        resolved = (resolve(owner.name, owner.parameters, spec.parameters) for owner in owners)
        return {name: value for values in resolved for name, value in values.items()}

    def changed(self, **changes: Any) -> "Candidate":
        settings = self.settings
        for name, value in changes.items():
            if name == "classifier":
                settings = replace(settings, classifiers=(value,))
            elif name in vars(settings):
                settings = replace(settings, **{name: value})
            else:
                settings = replace(settings, parameters={**settings.parameters, name: value})
        return Candidate(settings, self.lent, {**self.changes, **changes})


Step = Callable[[Candidate], list[Candidate]]
"""From the best candidate so far, its challengers."""


def plain_start(request: TrainingRequest) -> Candidate:
    """Sift with an SVM, or what is given. What the project has saved for the choices of the search is set aside."""
    settings = request.settings
    kept = {
        key: value
        for key, value in settings.parameters.items()
        if (name := key.rpartition(".")[2]) not in (*_TRIED, "c_scale") or not request.leaves(name)
    }
    own: dict[str, Any] = {name: "" for name in ("terms", "weighting") if request.leaves(name)}
    start = Candidate(replace(settings, parameters=kept, classifiers=settings.classifiers[:1], **own))
    return _with_free(start, request, method="sift", classifier="svm")


def direct_start(request: TrainingRequest, traits: Traits) -> Candidate:
    """With few labels every term counts, however rare, and the lexicon stands in for the labels that are missing."""
    start = plain_start(request)
    if traits.labels >= FEW_LABELS:
        return start
    rare = {"min_df": 1} if start.settings.min_df == Settings.min_df else {}
    return _with_free(start, request, tone=0.5, ratio_power=0.25, c_scale=1.0, **rare)


def self_training_start(request: TrainingRequest) -> Candidate:
    """The lent labels already carry the lexicon's view."""
    return replace(plain_start(request), lent=True)


def steps(request: TrainingRequest, traits: Traits) -> Iterator[Step]:
    """The number of trials depends on the request and the traits, and hardly on how the trials turn out."""
    settings = request.settings
    if request.leaves("method"):
        yield lambda best: [best.changed(method=name) for name in ("ig_chi", "ntfidf" if traits.roles else "dfs")]
    # A pinned or banned word would take all its other forms with it.
    may_stem = settings.forms == "exact" and settings.terms != "plain" and not (settings.pinned or settings.banned)
    if request.leaves("forms") and traits.is_english and may_stem:
        yield lambda best: [best.changed(forms="stem")]
    idle = {f"{role}_weight" for role in ("title", "keywords", "anchor") if role not in traits.roles}
    idle |= {"alpha", "beta"} if request.size == "all" else set()
    idle |= {"tone"} if traits.labels > _MOST_LABELS_FOR_TONE else set()
    for name in _TRIED:
        if request.leaves(name) and name not in idle:
            yield partial(_other_values, name)
    if request.leaves("classifier"):
        yield lambda best: [
            _with_free(best.changed(classifier=name), request, **values) for name, values in _RIVAL_CLASSIFIERS.items()
        ]


def _other_values(name: str, best: Candidate) -> list[Candidate]:
    if name not in best.values:
        return []
    tried = _TRIED | (_TRIED_FOR_MAXENT if best.classifier == "maxent" else {})
    return [best.changed(**{name: value}) for value in tried[name] if value != best.values[name]]


def _with_free(candidate: Candidate, request: TrainingRequest, **wanted: Any) -> Candidate:
    """Makes those of the changes that the request leaves open and that have an effect."""
    known = {*vars(candidate.settings), *candidate.values, "classifier"}
    return candidate.changed(
        **{name: value for name, value in wanted.items() if name in known and request.leaves(name)}
    )
