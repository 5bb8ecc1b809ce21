"""What a program hands in, checked and put in the form that the workflows take."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from termsift.engine.text.markup import Text
from termsift.problems import Problem
from termsift.storage.label_names import join_labels, without_point_zero

AnyPath: TypeAlias = str | os.PathLike[str]
Texts: TypeAlias = Iterable[str]
"""A list, a numpy array, a pandas Series or any other iterable of strings."""
_LABEL_TYPES = str, int, float, np.number, np.bool_
_SEQUENCES = list, tuple, set, frozenset, np.ndarray


def checked_texts(texts: Texts) -> list[Text]:
    if isinstance(texts, str | bytes):
        raise ValueError("Give a list of texts, not a single string: [text].")
    if (dimensions := getattr(texts, "ndim", 1)) != 1:  # a DataFrame would yield the names of its columns
        raise ValueError(f"Give one column of texts, such as frame['text'], not an array of {dimensions} dimensions.")
    if not isinstance(texts, Iterable) or isinstance(texts, Mapping | set | frozenset):
        raise ValueError(f"Give a list of texts, not {type(texts).__name__}.")
    listed = texts.tolist() if hasattr(texts, "tolist") else list(texts)
    for place, text in enumerate(listed):
        if not isinstance(text, str):
            raise ValueError(f"The text at position {place} is {text!r:.40}, not a string. Drop it, or give ''.")
    return [(text, ()) for text in listed]


def checked_labels(labels: Any, documents: int) -> tuple[NDArray[Any], NDArray[np.intp]]:
    """The classes, sorted, and each document's place among them."""
    from sklearn.utils.multiclass import check_classification_targets
    from sklearn.utils.validation import column_or_1d

    if labels is None:
        raise ValueError("Selecting terms requires y to be passed, but the target y is None.")
    cells = np.asarray(labels, object)  # or a NaN among strings would become the class "nan"
    if cells.ndim == 2 and cells.shape[1] > 1:
        raise ValueError("Give one label for each document. For several, wrap the pipeline in OneVsRestClassifier.")
    listed = column_or_1d(cells, warn=True).tolist()
    if len(listed) != documents:
        raise ValueError(f"There are {documents:,} documents but {len(listed):,} labels.")
    for place, label in enumerate(listed):
        if not isinstance(label, _LABEL_TYPES) or label != label:
            raise ValueError(f"The label at position {place} is {label!r:.40}. Leave out the unlabelled documents.")
    if len({isinstance(label, str) for label in set(listed)}) > 1:
        raise ValueError("The labels mix strings and numbers. Make them all one or the other.")
    classes, places = np.unique(listed, return_inverse=True)
    if len(classes) < 2:
        raise ValueError("Selecting terms takes more than one class, and the labels have no more than 1 class.")
    if classes.dtype.kind != "U":
        check_classification_targets(classes[places])
    return classes, places


def checked_columns(table: Any) -> dict[str, list[object]]:
    """The cells of a data frame, or of a dictionary of columns, by name. What is missing becomes None."""
    if not isinstance(table, Mapping) and not hasattr(table, "columns"):
        raise Problem("Give a DataFrame, or columns by name, such as {'text': texts, 'label': labels}.")
    columns = {}
    for name in table if isinstance(table, Mapping) else table.columns:
        cells = table[name]
        if (
            isinstance(cells, str | bytes | Mapping | set)
            or not isinstance(cells, Iterable)
            or getattr(cells, "ndim", 1) != 1
        ):
            raise Problem(f"{name} must be one column, with a cell for each document.")
        columns[str(name)] = list(map(_cell, cells))
    if len({len(cells) for cells in columns.values()}) > 1:
        lengths = ", ".join(f"{name} has {len(cells):,}" for name, cells in columns.items())
        raise Problem(f"The columns must have the same number of cells: {lengths}.")
    return columns


def checked_label(key: object, given: object) -> str | None:
    """As the command line would be given it: a list is several labels, and 1.0 is 1."""
    if (cell := _cell(given)) is None and given is not None:
        raise Problem(f"The label of document {key} is {given}. Give None to take a label away.")
    if isinstance(cell, list):
        return join_labels(cell)
    return None if cell is None else without_point_zero(str(cell)) or None


def _is_missing(value: object) -> bool:
    """None, NaN, or pandas' NaT or NA."""
    try:
        return value is None or bool(value != value)
    except TypeError:  # NA has no truth value
        return True


def _cell(value: object) -> object:
    if isinstance(value, _SEQUENCES):
        items = sorted(value, key=str) if isinstance(value, set | frozenset) else value
        return [str(item) for item in items if not _is_missing(item)]
    if isinstance(value, bytes):
        raise Problem(f"{value!r:.40} is bytes. Decode it first.")
    return None if _is_missing(value) else value


def as_flags(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Settings given as Python values, as `with_flags` takes them. None leaves one as it is."""

    def flag(name: str, value: Any) -> Any:
        if name == "formulas":
            return [f"{title}={expression}" for title, expression in value.items()]
        if isinstance(value, str) or not isinstance(value, Iterable):
            return str(value)
        return ("\n" if name == "cut" else ",").join(map(str, value))

    return {name: flag(name, value) for name, value in settings.items() if value is not None}


@contextmanager
def as_value_errors() -> Iterator[None]:
    """scikit-learn's users, and its checks, expect an estimator to refuse with a `ValueError`."""
    try:
        yield
    except Problem as problem:
        raise ValueError(problem.message) from None
