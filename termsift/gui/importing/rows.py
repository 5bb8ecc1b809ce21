"""The first rows of a file, the rows that will be skipped, and the counts for all of it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QTabWidget, QWidget

from termsift.gui.importing.columns import ROLE_NAMES
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import column, label, widest
from termsift.gui.widgets.elided import short
from termsift.gui.widgets.table import Column, Table, muted
from termsift.language import captioned, tr
from termsift.storage.formats.readers.table import Skip
from termsift.workflows.corpus.import_preview import Outcome, Preview, PreviewRow

_MOST_COLUMNS = 60
_ROWS_MEASURED = 20
_CLASSES_NAMED = 8


class RowsView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows, self.skipped = Table(tr("First rows")), Table(tr("Skipped rows"))
        self.tabs = QTabWidget()
        self.tabs.addTab(self.rows, tr("First rows"))
        self.tabs.addTab(self.skipped, "")
        self.totals, self.classes = label(role="heading", wrap=True), label(role="muted", wrap=True)
        self.notes = label(wrap=True)
        counts = column(self.totals, self.classes, self.notes, spacing=GRID // 2)
        self.setLayout(column(self.tabs, counts, stretch=self.tabs))

    def show_preview(self, preview: Preview) -> None:
        self.rows.set_columns(preview_columns(self.rows, preview), len(preview.rows))
        outcome = preview.outcome
        self._show_skipped(outcome.first_skipped if outcome else (), outcome.skipped if outcome else 0)
        self.totals.setText(_totals(outcome) if outcome else "" if preview.problem else tr("Reading…"))
        self.classes.setText(_classes(outcome) if outcome else "")
        self.notes.setText("\n".join(preview.notes))
        self.notes.setVisible(bool(preview.notes))

    def _show_skipped(self, skips: Sequence[Skip], count: int) -> None:
        number = Column(tr("Row"), lambda row: f"{skips[row].row:,}", 9 * GRID, numeric=True)
        self.skipped.set_columns([number, Column(tr("Reason"), lambda row: skips[row].reason)], len(skips))
        self.tabs.setTabText(1, tr("Skipped ({count:,})").format(count=count))
        self.tabs.setTabVisible(1, count > 0)


def preview_columns(table: Table, preview: Preview) -> list[Column]:
    rows, layout = preview.rows, preview.layout
    roles = dict(layout.parts) if layout else {}
    places = range(len(preview.columns))
    wide = list(roles) or sorted(places, key=lambda place: sum(len(row.cells[place]) for row in rows))[-1:]
    shown_places = [*roles, *(place for place in places if place not in roles and not _is_only_label(preview, place))]
    widths = {
        place: min(widest(table, (row.cells[place] for row in rows[:_ROWS_MEASURED])) + 3 * GRID, 15 * GRID)
        for place in shown_places[:_MOST_COLUMNS]
    }
    # Stretched columns are squeezed to nothing once the others overflow.
    text_width = 0 if sum(width for place, width in widths.items() if place not in wide) < 36 * GRID else 40 * GRID

    def cells(place: int) -> Column:
        name = preview.columns[place]
        role = tr(ROLE_NAMES[roles[place]]) if place in roles else ""
        return Column(
            captioned(role, name) if role and role.casefold() != name.casefold() else name,
            lambda row: rows[row].cells[place],
            text_width if place in wide else widths[place],
            colour=lambda row: muted(row) if rows[row].skipped_because or (layout and not role) else None,
        )

    shown = [Column(tr("Row"), lambda row: f"{rows[row].number:,}", 7 * GRID, numeric=True, colour=muted)]
    if layout:
        shown.append(
            Column(
                tr("Label"),
                lambda row: _class_of(rows[row]),
                table.width_for(map(_class_of, rows), 0) - 2 * GRID,
                colour=lambda row: None if rows[row].label else muted(row),
            )
        )
    return [*shown, *map(cells, widths)] if rows else []


def _is_only_label(preview: Preview, place: int) -> bool:
    return preview.layout is not None and place == preview.layout.label and place not in preview.layout.kept


def _class_of(row: PreviewRow) -> str:
    return tr("Skipped") if row.skipped_because else " ".join((row.label or tr("Unlabelled")).split())


def _totals(outcome: Outcome) -> str:
    counts = (
        (tr("Documents: {count:,}"), outcome.documents),
        (tr("Rows skipped: {count:,}"), outcome.skipped),
        (tr("Duplicates kept: {count:,}"), outcome.duplicates),
    )
    return "   ·   ".join(sentence.format(count=count) for sentence, count in counts if count)


def _classes(outcome: Outcome) -> str:
    parts = [f"{short(name, 30)} ({size:,})" for name, size in list(outcome.labels.items())[:_CLASSES_NAMED]]
    if len(outcome.labels) > _CLASSES_NAMED:
        parts.append(tr("Classes in all: {count:,}").format(count=len(outcome.labels)))
    if outcome.unlabelled:
        parts.append(f"{tr('Unlabelled')} ({outcome.unlabelled:,})")
    return "   ·   ".join(parts)
