"""The settings of one run, from flags by name: any setting as text, a `preset`, `formulas` and `assignments`."""

from dataclasses import replace
from functools import reduce
from typing import Any

from termsift.problems import Problem
from termsift.workflows.settings.formulas import formula_name, setting_formula
from termsift.workflows.settings.overrides import overridden, setting_key, with_method
from termsift.workflows.settings.presets import preset_named, with_preset
from termsift.workflows.settings.schema import Settings


def with_flags(settings: Settings, flags: dict[str, Any]) -> Settings:
    """A formula that is given gets a curve, and is the method unless another is named."""
    if (preset := flags.get("preset")) is not None:
        settings = with_preset(settings, preset)
    names: list[str] = []
    for typed in flags.get("formulas", ()):
        settings, name = with_typed_formula(settings, typed)
        settings, names = replace(settings, method=name), [*names, name]
    return reduce(with_method, names, overridden(settings, _given_in(flags)))


def with_typed_formula(settings: Settings, typed: str) -> tuple[Settings, str]:
    """The settings with a formula that is typed as NAME=EXPRESSION, and its name."""
    name, equals, expression = typed.replace("＝", "=").partition("=")
    if not equals:
        raise Problem("Write a formula as NAME=EXPRESSION, such as mine=(p-q)/sqrt(p+q).", choice="formula")
    return replace(settings, **setting_formula(settings, name, expression)), formula_name(settings, name)


def names_given(flags: dict[str, Any]) -> frozenset[str]:
    """What the search for the best settings must leave alone."""
    names = set(map(setting_key, _given_in(flags)))
    if flags.get("formulas"):
        names.add("method")
    if departures := flags.get("preset") and preset_named(flags["preset"]).departures:
        names |= {"method", *departures.get("parameters", ())}
    return frozenset("classifier" if name == "classifiers" else name for name in names)


def _given_in(flags: dict[str, Any]) -> dict[str, str]:
    """The settings that were given, as text by name."""
    given: dict[str, str] = {}
    for assignment in flags.get("assignments", ()):
        key, equals, value = assignment.partition("=")
        if not equals:
            raise Problem(f"{assignment} has no value. Write KEY=VALUE, such as beta=1.", choice="set")
        # A pattern may hold a comma, so each is given on its own.
        given[key] = f"{given[key]}\n{value}" if key == "cut" and key in given else value
    named = {name: text for name, text in flags.items() if name not in ("assignments", "preset", "formulas")}
    return given | {name: text for name, text in named.items() if text is not None}
