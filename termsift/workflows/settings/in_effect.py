"""Which of a project's saved settings shape a result, so that a command can say why it differs from a fresh one."""

from collections.abc import Collection
from dataclasses import replace

from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.tuning.candidates import SET_ASIDE
from termsift.language import listed
from termsift.workflows.settings.overrides import SETTING_PARSERS, as_text, parameter_values
from termsift.workflows.settings.schema import Settings

_CURVES = ("methods", "sizes", "baseline", "repeats")
# What each job does not read: settings, parameters, the owners of parameters, or all "parameters".
NOT_FOR_CURVES = ("method",)
NOT_FOR_BETA = ("methods", "sizes", "baseline")
NOT_FOR_TRAINING = (*_CURVES, "method", "classifiers", "on", "terms", "weighting", *SET_ASIDE)
NOT_FOR_MATRIX = (*_CURVES, "classifiers", "on", "measure", "folds", "group_by", *CLASSIFIERS)
NOT_FOR_STABILITY = (*_CURVES, "classifiers", "on", "measure", "weighting", *CLASSIFIERS)
NOT_FOR_RANKING = (*NOT_FOR_STABILITY, "folds", "group_by")
NOT_FOR_LEXICON = (*(SETTING_PARSERS.keys() - {"on", "folds", "group_by", "seed", "cut"}), "parameters")
_WORDS_NAMED = 8


def saved_in_effect(settings: Settings, unsaved: Settings, ignored: Collection[str]) -> dict[str, str]:
    """By name, as `--set` takes them. `unsaved` is what the same flags would make of a new project."""
    if settings.on == "test":
        ignored = (*ignored, "folds", "repeats")
    changed = {
        name: getattr(settings, name) for name in SETTING_PARSERS if getattr(settings, name) != getattr(unsaved, name)
    }
    if "parameters" not in ignored:
        in_play = _in_play(settings, ignored)
        saved, usual = (parameter_values(in_play, each.parameters) for each in (settings, unsaved))
        changed |= {key: value for key, value in saved.items() if value != usual[key]}
    return {
        name: listed(value, _WORDS_NAMED).replace(", ", ",") if isinstance(value, tuple) else as_text(value)
        for name, value in changed.items()
        if set(name.split(".")).isdisjoint(ignored)
    }


def _in_play(settings: Settings, ignored: Collection[str]) -> Settings:
    """With the methods that the job runs as its `methods`. Training, which reads neither setting, starts from Sift."""
    if "methods" not in ignored:
        return settings
    if "method" not in ignored:
        return replace(settings, methods=(settings.method,))
    return replace(settings, methods=("sift", settings.method), weighting="nb_ratio")
