"""Adding, changing and removing the analyst's own methods. Each gives the settings that change, by name."""

import re
import unicodedata
from typing import Any

from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.selection.formula import check_formula
from termsift.engine.selection.table import METHODS
from termsift.engine.weighting.table import WEIGHTINGS
from termsift.language import shortened, tr
from termsift.problems import Problem
from termsift.workflows.settings.overrides import setting_key
from termsift.workflows.settings.schema import Settings

LONGEST_NAME = 30


def formula_name(settings: Settings, typed: str) -> str:
    """The name as the project has it, or as it will. It must be fit for a list of methods and for `name.beta`."""
    name = unicodedata.normalize("NFKC", typed).strip()
    if not re.fullmatch(rf"\w[\w+-]{{0,{LONGEST_NAME - 1}}}", name):
        message = tr("Name the formula with up to {limit} letters, digits, - or _, and no spaces.")
        raise Problem(message.format(limit=LONGEST_NAME), choice="formula")
    # A weighting or a classifier owns parameters under its name, just as a method does.
    if setting_key(name) in (*METHODS, *WEIGHTINGS, *CLASSIFIERS):
        message = tr("Termsift already has something called {name}. Give the formula another name.")
        raise Problem(message.format(name=name), choice="formula")
    return next((each for each in settings.formulas if each.lower() == name.lower()), name)


def setting_formula(settings: Settings, name: str, expression: str) -> dict[str, Any]:
    return {"formulas": {**settings.formulas, formula_name(settings, name): check_formula(expression)}}


def removing_formula(settings: Settings, typed: str) -> dict[str, Any]:
    """Whatever named the formula goes back to its default. Saved runs keep their own copy of it."""
    name, defaults = formula_name(settings, typed), Settings()
    if name not in settings.formulas:
        raise Problem(tr("The project has no formula called {name}.").format(name=shortened(name, LONGEST_NAME)))
    return {
        "formulas": {each: expression for each, expression in settings.formulas.items() if each != name},
        "methods": tuple(each for each in settings.methods if each != name) or defaults.methods,
        "parameters": {key: value for key, value in settings.parameters.items() if not key.startswith(f"{name}.")},
        **{key: getattr(defaults, key) for key in ("method", "baseline") if getattr(settings, key) == name},
    }
