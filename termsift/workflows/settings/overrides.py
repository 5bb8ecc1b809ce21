"""Settings given as text for one run, such as `beta=1`, checked and laid over the project's own."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.parameters import Parameter, Values, resolve
from termsift.engine.selection.method import Method
from termsift.engine.selection.sizes import parse_size
from termsift.engine.selection.table import METHODS
from termsift.engine.text.cuts import checked_patterns
from termsift.engine.text.parts_of_speech import PARTS_OF_SPEECH
from termsift.engine.text.settings import FORMS, SEGMENTERS, TERM_KINDS
from termsift.engine.validation.measures import MEASURES
from termsift.engine.weighting.table import WEIGHTINGS
from termsift.language import tr
from termsift.problems import Problem
from termsift.workflows.settings.schema import Settings
from termsift.workflows.settings.stop_words import STOP_LISTS

Parser = Callable[[str, str], Any]
MOST_REPEATS = 100


def _choice(choices: Iterable[str]) -> Parser:
    return lambda name, text: Parameter(name, "", "", "", choices=tuple(choices)).parse(text)


def _choice_or(default: str, choices: Iterable[str]) -> Parser:
    """Nothing at all stands for the default."""
    return lambda name, text: _choice(choices)(name, text) if text else default


def _number(low: float, high: float) -> Parser:
    return lambda name, text: Parameter(name, "", "", low, low, high).parse(text)


def _switch(name: str, text: str) -> bool:
    return _choice(["yes", "no", "true", "false", "on", "off", "1", "0"])(name, text) in ("yes", "true", "on", "1")


def _several(parse: Parser, at_least: int = 0) -> Parser:
    def parse_all(name: str, text: str) -> tuple[Any, ...]:
        parts = [part.strip() for part in text.replace("，", ",").split(",") if part.strip()] or [text] * at_least
        return tuple(dict.fromkeys(parse(name, part) for part in parts))

    return parse_all


def _method_parsers(methods: Iterable[str]) -> dict[str, Parser]:
    spellings = {each.lower(): each for each in methods}

    def method(name: str, text: str) -> str:
        return spellings[_choice(spellings)(name, text)]

    return {
        "method": method,
        "methods": _several(method, at_least=1),
        "baseline": lambda name, text: text and method(name, text),
    }


_WORDS = _several(lambda name, text: text)
SETTING_PARSERS: dict[str, Parser] = {
    "segmenter": _choice(SEGMENTERS),
    "stop_words": _switch,
    "stop_list": _choice(STOP_LISTS),
    "links": _switch,
    "cut": lambda name, text: checked_patterns(text.splitlines()),
    "added_stop_words": _WORDS,
    "removed_stop_words": _WORDS,
    "protect_sentiment": _switch,
    "forms": _choice(FORMS),
    "drop_digits": _switch,
    "min_length": _number(1, 50),
    "parts_of_speech": _several(_choice(PARTS_OF_SPEECH)),
    "min_df": _number(1, 5_000_000),
    "max_df": _number(0.0, 1.0),
    "max_terms": _number(0, 100_000_000),
    "terms": _choice_or(Settings.terms, TERM_KINDS),
    "weighting": _choice_or("", WEIGHTINGS),
    "pinned": _WORDS,
    "banned": _WORDS,
    **_method_parsers(METHODS),
    "classifiers": _several(_choice(CLASSIFIERS), at_least=1),
    "sizes": _several(lambda name, text: parse_size(text), at_least=1),
    "on": _choice(["folds", "test"]),
    "folds": _number(2, 100),
    "repeats": _number(1, MOST_REPEATS),
    "measure": lambda name, text: _choice(MEASURES)(name, text.replace("-", "_")),
    "group_by": lambda name, text: text,
    "seed": _number(0, 2**32 - 1),
}


def known_parameters(methods: Mapping[str, Method] = METHODS) -> dict[str, Parameter]:
    """Every parameter, under its own name and under `owner.name`."""
    owned = [(name, row.parameters) for table in (methods, WEIGHTINGS, CLASSIFIERS) for name, row in table.items()]
    return {
        key: each for owner, parameters in owned for each in parameters for key in (each.name, f"{owner}.{each.name}")
    }


def parameters_in_play(settings: Settings) -> list[tuple[str, Parameter]]:
    """(owner, parameter) for the methods, weightings and classifiers that an evaluation would use."""
    methods = settings.method_table
    weightings = dict.fromkeys(settings.weighting or methods[name].weighting for name in settings.methods)
    chosen = (methods, settings.methods), (WEIGHTINGS, weightings), (CLASSIFIERS, settings.classifiers)
    owned = {(name, each.name): each for table, names in chosen for name in names for each in table[name].parameters}
    return [(owner, parameter) for (owner, _), parameter in owned.items()]


def parameter_values(settings: Settings, given: Values) -> dict[str, Any]:
    """By `owner.name`: what `given` makes of each parameter in play."""
    return {
        f"{owner}.{each.name}": resolve(owner, (each,), given)[each.name]
        for owner, each in parameters_in_play(settings)
    }


def overridden(settings: Settings, given: Mapping[str, str]) -> Settings:
    changed, parameters, known = {}, dict(settings.parameters), known_parameters(settings.method_table)
    parsers, spellings = (
        SETTING_PARSERS | _method_parsers(settings.method_table),
        {setting_key(each): each for each in known},
    )
    # General names first, so that `beta=1` replaces what was saved for each method, and `chi.beta=2` still counts.
    for key, text in sorted(given.items(), key=lambda pair: "." in pair[0]):
        name = spellings.get(setting_key(key), setting_key(key))
        if name in parsers:
            changed[name] = parsers[name](name, text)
        elif name in known:
            parameters = {each: value for each, value in parameters.items() if not each.endswith(f".{name}")}
            parameters[name] = known[name].parse(text)
        else:
            names = ", ".join(sorted(each for each in (*SETTING_PARSERS, *known) if "." not in each))
            raise Problem(tr("There is no setting called {name}. Use one of: {names}.").format(name=key, names=names))
    result = replace(settings, **changed, parameters=parameters)
    return with_method(result, result.baseline) if changed.get("baseline") else result


def with_method(settings: Settings, name: str) -> Settings:
    """With a curve for this method too."""
    return replace(settings, methods=tuple(dict.fromkeys((*settings.methods, name))))


def as_text(value: object) -> str:
    """A setting's value as `overridden` reads it."""
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


def setting_key(text: str) -> str:
    return text.strip().lower().replace("-", "_")
