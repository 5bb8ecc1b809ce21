"""Writes a weighted matrix with its labels and vocabulary, as svmlight, sparse ARFF or npz."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from termsift.progress import SILENT, Progress
from termsift.storage.formats.writers.files import chosen_format, replacing, replacing_text
from termsift.storage.formats.writers.tables import write_table
from termsift.storage.formats.writers.targets import FileKind

MATRIX_FORMATS = ("svmlight", "svm", "libsvm", "arff", "npz")
_BATCH = 2000
_ARFF_ESCAPES = {"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"}


@dataclass(frozen=True)
class LabelledMatrix:
    matrix: Any
    """A scipy sparse matrix with a row for each document and a column for each term."""
    labels: NDArray[np.integer[Any]]
    """Each row's place in `classes`, or -1 for an unlabelled document."""
    classes: Sequence[str]
    vocabulary: Sequence[str]
    ids: NDArray[np.integer[Any]]
    is_test: NDArray[np.bool_]


def write_matrix(
    path: Path, labelled: LabelledMatrix, format: str | None = None, progress: Progress = SILENT
) -> list[Path]:
    """Returns the files written: the matrix, and beside it what its format has no place for."""
    format = chosen_format(path, format, MATRIX_FORMATS)
    matrix = labelled.matrix.tocsr().sorted_indices()
    beside: list[Path] = []

    def write_beside(kind: str, columns: list[str], rows: Iterator[Sequence[object]]) -> None:
        beside.append(path.with_name(f"{path.name}.{kind}.csv"))
        write_table(beside[-1], columns, rows, theirs=columns)  # programs read these, in any language

    if format == "npz":
        _write_npz(path, matrix, labelled)
        return [path]
    with replacing_text(path) as file:
        file.writelines((_arff_lines if format == "arff" else _svmlight_lines)(matrix, labelled, progress))
        names = [*labelled.classes, None]
        rows = zip(
            labelled.ids.tolist(), map(names.__getitem__, labelled.labels), labelled.is_test.tolist(), strict=True
        )
        write_beside("documents", ["id", "label", "is_test"], rows)
        if format != "arff":
            write_beside("vocabulary", ["feature", "term"], enumerate(labelled.vocabulary, 1))
            write_beside("classes", ["number", "label"], enumerate(labelled.classes))
    return [path, *beside]


def _write_npz(path: Path, matrix: Any, labelled: LabelledMatrix) -> None:
    # The first five are what scipy.sparse.load_npz looks for. Arrays of str, unlike those of objects, need no pickle.
    with replacing(path, FileKind.ARRAYS) as file:
        np.savez_compressed(
            file,
            format=np.array(b"csr"),
            shape=np.array(matrix.shape),
            data=matrix.data,
            indices=matrix.indices,
            indptr=matrix.indptr,
            labels=labelled.labels,
            classes=np.array(labelled.classes, dtype=str),
            vocabulary=np.array(labelled.vocabulary, dtype=str),
            ids=labelled.ids,
            is_test=labelled.is_test,
        )


def _svmlight_lines(matrix: Any, labelled: LabelledMatrix, progress: Progress) -> Iterator[str]:
    for label, cells in zip(labelled.labels.tolist(), _rows(matrix, "{}:{}", 1, progress), strict=True):
        yield " ".join([str(label), *cells]) + "\n"


def _arff_lines(matrix: Any, labelled: LabelledMatrix, progress: Progress) -> Iterator[str]:
    classes = [_arff_quoted(name) for name in labelled.classes]
    class_attribute = "class"
    while class_attribute in labelled.vocabulary:
        class_attribute = f"@{class_attribute}@"
    yield "@relation termsift\n\n"
    yield from (f"@attribute {_arff_quoted(term)} numeric\n" for term in labelled.vocabulary)
    yield f"@attribute {_arff_quoted(class_attribute)} {{{','.join(classes)}}}\n\n@data\n"
    # The class is always written: left out, it would be read as the first one.
    last = [f"{len(labelled.vocabulary)} {value}" for value in (*classes, "?")]
    for label, cells in zip(labelled.labels.tolist(), _rows(matrix, "{} {}", 0, progress), strict=True):
        yield "{" + ",".join([*cells, last[label]]) + "}\n"


def _arff_quoted(name: str) -> str:
    # Not every reader undoes escapes in the name of an attribute, so the quote that needs none is used.
    quote = '"' if "'" in name else "'"
    return quote + name.translate(str.maketrans(_ARFF_ESCAPES | {quote: "\\" + quote})) + quote


def _rows(matrix: Any, cell: str, first_column: int, progress: Progress) -> Iterator[list[str]]:
    """Each row's cells as text, with the fewest digits that give the value back."""
    for start in progress.over(range(0, matrix.shape[0], _BATCH)):
        batch = matrix[start : start + _BATCH]
        cells = list(map(cell.format, (batch.indices + first_column).tolist(), batch.data.astype(str).tolist()))
        yield from (cells[begin:end] for begin, end in zip(batch.indptr, batch.indptr[1:], strict=False))
