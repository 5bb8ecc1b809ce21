"""A method of the analyst's own: arithmetic on a term's counts of documents.

Python's parser reads the text, but nothing is ever run by Python. Each node of the tree becomes one operation on
arrays of floats, so a formula costs at most its length times the size of the table, whatever its numbers are.
"""

import ast
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, reduce

import numpy as np

from termsift.engine.arrays import Floats
from termsift.engine.parameters import Values
from termsift.engine.selection.contingency import Contingency, from_table, log_or_zero, ratio
from termsift.engine.selection.method import Method
from termsift.language import shortened, tr, tr_later
from termsift.problems import Problem

OWN_FORMULAS = tr_later("Your formulas")
VARIABLES = {
    "A": tr_later("Documents of the class that have the term"),
    "B": tr_later("Documents of other classes that have it"),
    "C": tr_later("Documents of the class that lack it"),
    "D": tr_later("Documents of other classes that lack it"),
    "N": "A + B + C + D",
    "p": "A / (A + C)",
    "q": "B / (B + D)",
}
MOST_CHARACTERS = 500
_DEEPEST = 50
"""Each level may hold one block of the table in memory."""
_LARGEST_SCORE = 1e36
"""Scores are ordered in single precision, after a boost of up to 100."""
_AS_PRINTED = str.maketrans(
    {"^": "**", "×": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "²": "**2", "³": "**3", "[": "(", "]": ")"}
)


def _power(base: Floats, exponent: Floats) -> Floats:
    """0 where it is undefined: a root of a negative number, or 0 in a denominator."""
    return np.where((base == 0) & (exponent < 0), 0, np.nan_to_num(base**exponent, posinf=np.inf, neginf=np.inf))


_OPERATORS: dict[type[ast.AST], Callable[..., Floats]] = {
    ast.Add: np.add,
    ast.Sub: np.subtract,
    ast.Mult: np.multiply,
    ast.Div: ratio,
    ast.Pow: _power,
    ast.USub: np.negative,
    ast.UAdd: np.positive,
}
_OF_ONE: dict[str, Callable[..., Floats]] = {
    "log": log_or_zero,
    "ln": log_or_zero,
    "sqrt": lambda x: np.sqrt(np.maximum(x, 0)),
    "abs": np.abs,
}
_OF_SEVERAL: dict[str, Callable[..., Floats]] = {"min": np.minimum, "max": np.maximum}


@dataclass(frozen=True)
class _Operation:
    apply: Callable[..., Floats]
    operands: tuple["_Node", ...]


_Node = _Operation | str | float


@dataclass(frozen=True)
class Formula:
    """Called as the formulas of `contingency` are."""

    expression: str

    def __call__(self, table: Contingency, values: Values) -> Floats:
        def worked_out(node: _Node) -> Floats:
            if isinstance(node, _Operation):
                result = node.apply(*map(worked_out, node.operands))
            else:
                result = getattr(table, node.lower()) if isinstance(node, str) else np.array(node)
            return self._within(result, np.inf)

        with np.errstate(all="ignore"):
            return np.broadcast_to(self._within(worked_out(_parse(self.expression)), _LARGEST_SCORE), table.a.shape)

    def _within(self, numbers: Floats, limit: float) -> Floats:
        if not np.abs(numbers).max() < limit:
            message = tr("{formula} gives numbers too large to rank by. Use a smaller power, or its logarithm.")
            raise Problem(message.format(formula=shortened(self.expression, 60)), choice="formula")
        return numbers


def formula_method(name: str, expression: str) -> Method:
    """It goes one class against the rest, and takes the maximum."""
    return Method(name, name, OWN_FORMULAS, expression, score=from_table(Formula(expression)))


def check_formula(expression: str) -> str:
    """The expression on one line and in plain signs, if it is arithmetic on the counts."""
    # First for the powers, which NFKC would make plain digits; then for the full-width signs that it has made plain.
    plain = " ".join(unicodedata.normalize("NFKC", expression.translate(_AS_PRINTED)).translate(_AS_PRINTED).split())
    _parse(plain)
    return plain


@lru_cache(64)
def _parse(text: str) -> _Node:
    if len(text) > MOST_CHARACTERS:
        raise _refusal(tr("A formula may have up to {limit} characters.").format(limit=MOST_CHARACTERS))
    if sign := re.search(r"[^\w .,+*/()-]", text):
        raise _not_allowed(sign[0])
    if product := re.search(r"(\)|\b[ABCDNpq]\b|\b\d+\.?\d*(?![\d.]|[eE][+-]?\d)) *(\(|[^\W\d])", text):
        raise _refusal(
            tr("Write * between the factors of a product: {left}*{right}.").format(left=product[1], right=product[2])
        )
    try:
        return _node(ast.parse(text, mode="eval").body, 0)
    except (SyntaxError, OverflowError, RecursionError):
        raise _refusal(tr("The formula is incomplete. Check its brackets, signs and numbers.")) from None


def _node(node: ast.expr, depth: int) -> _Node:
    def below(*operands: ast.expr) -> tuple[_Node, ...]:
        return tuple(_node(each, depth + 1) for each in operands)

    if depth > _DEEPEST:
        raise _refusal(tr("A formula may nest up to {limit} operations.").format(limit=_DEEPEST))
    match node:
        case ast.Constant(int() | float() as number) if not isinstance(number, bool):
            return float(number)
        case ast.Name(name) if name in VARIABLES:
            return name
        case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
            return _Operation(_OPERATORS[type(operator)], below(left, right))
        case ast.UnaryOp(sign, operand) if type(sign) in _OPERATORS:
            return _Operation(_OPERATORS[type(sign)], below(operand))
        case ast.Call(ast.Name(name), [operand], []) if name in _OF_ONE:
            return _Operation(_OF_ONE[name], below(operand))
        case ast.Call(ast.Name(name), [_, _, *_] as operands, []) if name in _OF_SEVERAL:
            return reduce(lambda left, right: _Operation(_OF_SEVERAL[name], (left, right)), below(*operands))
        case ast.Call(ast.Name(name)) | ast.Name(name) if name in _OF_ONE | _OF_SEVERAL:
            raise _refusal(tr("log, sqrt and abs take one number in brackets; min and max take two or more."))
    raise _not_allowed(ast.unparse(node.func if isinstance(node, ast.Call) else node))


def _not_allowed(part: str) -> Problem:
    message = tr("A formula cannot have {part}. Use numbers, {names}, + - * / **, log, sqrt, abs, min and max.")
    return _refusal(message.format(part=shortened(part, 40), names=", ".join(VARIABLES)))


def _refusal(message: str) -> Problem:
    return Problem(message, choice="formula")
