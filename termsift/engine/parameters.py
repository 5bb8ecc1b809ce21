"""The numbers and choices that tune a method, a weighting or a classifier."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from termsift.language import tr
from termsift.problems import Problem

Values: TypeAlias = Mapping[str, Any]
"""Parameter values by name."""


@dataclass(frozen=True)
class Parameter:
    name: str
    title: str
    help: str
    default: float | int | str
    """Its type is the parameter's. A text without `choices` is the path of a file."""
    low: float = 0
    high: float = 1
    choices: tuple[str, ...] = ()

    def parse(self, text: object) -> float | int | str:
        if isinstance(self.default, str):
            if not self.choices:
                return str(text)
            if (choice := str(text).strip().lower()) in self.choices:
                return choice
            message = tr("{name} must be one of {choices}, not {value}.")
            raise Problem(message.format(name=self.name, choices=", ".join(self.choices), value=text))
        try:
            number = type(self.default)(str(text))
        except ValueError:
            number = None
        if number is None or not self.low <= number <= self.high:
            whole = isinstance(self.default, int)
            message = (
                tr("{name} must be a whole number from {low} to {high}, not {value}.")
                if whole
                else tr("{name} must be a number from {low} to {high}, not {value}.")
            )
            raise Problem(message.format(name=self.name, low=self.low, high=self.high, value=text))
        return number


def resolve(owner: str, parameters: tuple[Parameter, ...], given: Values) -> Values:
    """A value for each parameter: the one given as `owner.name`, else as `name`, else the default."""
    return {each.name: given.get(f"{owner}.{each.name}", given.get(each.name, each.default)) for each in parameters}
