"""A table or its quotes as rows, and as files."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from termsift.language import is_chinese
from termsift.progress import SILENT, Progress
from termsift.storage.formats.writers.tables import write_table
from termsift.storage.project.file import Project
from termsift.workflows.explore.breakdown import Spot
from termsift.workflows.explore.exploring import Explored
from termsift.workflows.explore.reasons import find_reasons
from termsift.workflows.explore.subjects import SIDES
from termsift.workflows.explore.view import Measure, View

QUOTES_EXPORTED = 50


def rows_of(explored: Explored) -> Iterator[dict[str, Any]]:
    """A row for each group and name. What is not known is None."""
    table, marks = explored.table, explored.differences.marks

    def figures(measure: Measure, at: tuple[int, int], *keys: str) -> dict[str, Any]:
        found = table.estimates[measure]
        values = (found.values[at], found.low[at], found.high[at])
        return {key: None if np.isnan(value) else float(value) for key, value in zip(keys, values, strict=True)}

    for group, name in np.ndindex(len(table.places), len(table.names)):
        at = group, name
        row = {"group": table.group_of(group), "name": table.names[name].key, "documents": int(table.documents[group])}
        row |= {"count": int(table.counts[Measure.SHARE][at]), **figures(Measure.SHARE, at, "share", "low", "high")}
        row |= {"estimated": bool(table.is_estimated[group]), "differs": int(marks[Measure.SHARE][at])}
        for side in (each for each in SIDES if each in table.estimates):
            row |= {
                side.value: int(table.counts[side][at]),
                **figures(side, at, f"{side}_share", f"{side}_low", f"{side}_high"),
            }
            row[f"{side}_differs"] = int(marks[side][at])
        if Measure.SCORE in table.estimates:
            row |= figures(Measure.SCORE, at, "score", "score_low", "score_high")
        if table.view.measure is Measure.SCORE:
            row["score_differs"] = int(marks[Measure.SCORE][at])
        yield row


def export_table(explored: Explored, path: Path, format: str | None = None, progress: Progress = SILENT) -> None:
    """A workbook also gets the chart."""
    keys = list(next(rows_of(explored), {"group": 0, "name": 0}))[1:]
    headers = _beside([each.column for each in explored.table.dimensions], keys)
    # The analyst's names are their own, but those of polarities are ours to translate.
    names = {each.key: each.title if is_chinese() else each.key for each in explored.table.names}
    named = (row | {"name": names[row["name"]]} for row in rows_of(explored))
    rows = ([*row["group"], *(row[key] for key in keys)] for row in named)
    write_table(path, [*headers, *keys], rows, format, chart=explored.figure.chart, theirs=headers)


def export_quotes(project: Project, view: View, spot: Spot, path: Path, progress: Progress = SILENT) -> None:
    """The most typical first, each with its document's id and columns."""
    quotes = find_reasons(project, view, spot, QUOTES_EXPORTED, progress).quotes
    names = list(dict.fromkeys(name for quote in quotes for name in quote.columns))
    rows = ([quote.id, quote.text, *map(quote.columns.get, names)] for quote in quotes)
    headers = _beside(names, ["id", "quote"])
    write_table(path, ["id", "quote", *headers], rows, theirs=headers)


def _beside(columns: list[str], taken: list[str]) -> list[str]:
    """The analyst's columns, under names that no other column has."""
    named: list[str] = []
    for name in columns:
        while name in taken or name in named:
            name += " (imported)"
        named.append(name)
    return named
