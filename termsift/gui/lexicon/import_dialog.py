"""Shows lexicon files as they will be read, and lets the analyst describe those that do not explain themselves."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from termsift.gui.importing.captions import add_captioned
from termsift.gui.importing.reading import header_row_field, offer_encodings
from termsift.gui.jobs.failure import Failure
from termsift.gui.session import Session
from termsift.gui.theme import GRID, colours
from termsift.gui.widgets.basics import Choice, button, column, form, label, named, panel, row
from termsift.gui.widgets.dialog import Dialog
from termsift.gui.widgets.elided import ElidedLabel, short
from termsift.gui.widgets.table import Column, Table, muted
from termsift.language import tr, tr_later
from termsift.storage.formats.readers.lexicons.words import LexiconOptions, cell_at, number_in
from termsift.storage.formats.readers.table import Skip
from termsift.workflows.lexicon.import_preview import FilePreview, LexiconPreview, preview_lexicons
from termsift.workflows.lexicon.importing import LexiconFile, LexiconImport, ReadEntry, import_lexicons

_HOLDINGS: dict[str, tuple[int | None, str | None]] = {
    tr_later("Found by itself"): (None, None),
    tr_later("Positive words"): (1, "sentiment"),
    tr_later("Negative words"): (-1, "sentiment"),
    tr_later("Negators"): (None, "negator"),
    tr_later("Degree words"): (None, "degree"),
    tr_later("Words to keep whole"): (None, "whole"),
    tr_later("Stop words"): (None, "stop"),
}
_MOST_RAW_COLUMNS = 30


class LexiconImportDialog(Dialog):
    imported = Signal(LexiconImport)

    def __init__(self, session: Session, parent: QWidget, paths: Sequence[Path]) -> None:
        super().__init__(parent, tr("Import lexicon"))
        self._project, self._files = session.project, [LexiconFile(path) for path in paths]
        self._preview = LexiconPreview([FilePreview()] * len(paths))
        self._job = session.job(self, self._fail)
        self.file = Choice(
            tr("File"), ((short(path.name, 40), at) for at, path in enumerate(paths)), tr("The file to show.")
        )
        self.file.activated.connect(self._show_file)
        self._make_controls()
        self.heading, self.tally = ElidedLabel("", "heading"), label("", "muted", wrap=True)
        self.notes, self.summary = label(wrap=True), label(wrap=True)
        self.part = Choice(
            tr("Which rows"), tip=tr("Show the entries, those that will not count, or the skipped rows.")
        )
        self.part.activated.connect(self._show_rows)
        self.rows = Table(tr("Entries"))
        self.confirm = button(tr("Import"), self._import, "primary")

        self.side = panel(column(self._form, self.all_active, None, spacing=2 * GRID))
        self.side.setFixedWidth(38 * GRID)
        shown = column(
            row(self.heading, self.part, stretch=self.heading), self.tally, self.rows, self.notes, stretch=self.rows
        )
        body = row(self.side, shown, spacing=2 * GRID, stretch=shown)
        self.lay_out(body, self.summary, confirm=self.confirm, stretch=body)
        self.resize(124 * GRID, 72 * GRID)
        self._show_file()
        self._read()

    def _make_controls(self) -> None:
        holdings = ((tr(title), meaning) for title, meaning in _HOLDINGS.items())
        self.holds = Choice(tr("Holds"), holdings, tr("What the words are, where the file does not tell."))
        self.term = Choice(tr("Term"), tip=tr("The column that holds the terms."))
        self.score = Choice(tr("Score"), tip=tr("The column that holds the scores or polarities."))
        self.category = Choice(tr("Category"), tip=tr("The column that holds the categories."))
        self.neutral_at = named(
            QLineEdit(), tr("Neutral at"), tr("The score that is neutral: 5 on a scale from 1 to 9.")
        )
        self.header_row = header_row_field()
        self.sheet = Choice(tr("Sheet"), tip=tr("The sheet to read."))
        self.encoding = Choice(tr("Encoding"), tip=tr("Change it if the text looks garbled."))
        self.all_active = named(
            QCheckBox(tr("Let every entry count")),
            tr("Let every entry count"),
            tr(
                "Function words and everyday words of a general list mislead more often than not, so they wait for you."
            ),
        )
        self._of_tables = self.term, self.score, self.category, self.neutral_at, self.header_row
        self._form = form()
        for field in self.file, self.holds, *self._of_tables, self.sheet, self.encoding:
            add_captioned(self._form, field.accessibleName(), field)
        self._form.setRowVisible(self.file, len(self._files) > 1)

        no_columns = {"term": None, "score": None, "category": None}
        for name, choice in ("term", self.term), ("score", self.score), ("category", self.category):
            choice.activated.connect(lambda _, name=name, choice=choice: self._describe(**{name: choice.value()}))
        self.holds.activated.connect(self._describe_holding)
        self.neutral_at.textEdited.connect(lambda text: self._describe(neutral_at=number_in(text)))
        self.header_row.valueChanged.connect(lambda number: self._describe(header_row=number))
        self.sheet.activated.connect(lambda: self._describe(sheet=self.sheet.value(), header_row=None, **no_columns))
        self.encoding.activated.connect(lambda: self._describe(encoding=self.encoding.value()))
        self.all_active.clicked.connect(self._set_all_active)

    @property
    def _shown(self) -> FilePreview:
        return self._preview.files[self.file.currentIndex()]

    @property
    def _options(self) -> LexiconOptions:
        return self._files[self.file.currentIndex()].options

    def _describe(self, **changed: object) -> None:
        at = self.file.currentIndex()
        self._files[at] = replace(self._files[at], options=replace(self._options, **changed))  # type: ignore[arg-type]
        self._read()

    def _describe_holding(self) -> None:
        polarity, kind = list(_HOLDINGS.values())[self.holds.currentIndex()]
        self._describe(polarity=polarity, kind=kind)

    def _set_all_active(self, is_on: bool) -> None:
        self._files = [replace(file, all_active=is_on) for file in self._files]
        self._read()

    def _read(self) -> None:
        self.confirm.setEnabled(False)
        self.summary.setText(tr("Reading…"))
        self._job.compute("", partial(preview_lexicons, self._project, tuple(self._files)), self._take)

    def _take(self, preview: LexiconPreview) -> None:
        is_first = not any(file.read or file.problem for file in self._preview.files)
        self._preview, unclear = preview, [at for at, file in enumerate(preview.files) if file.problem]
        if unclear and is_first:
            self.file.set_value(unclear[0])
        self.confirm.setEnabled(not unclear and any(file.entries for file in preview.outcome.files))
        self.summary.setText("" if unclear else tr("If you import — {summary}").format(summary=preview.outcome.summary))
        self.all_active.setVisible(self.all_active.isChecked() or preview.outcome.inactive > 0)
        self._show_file()

    def _show_file(self) -> None:
        shown, read = self._shown, self._shown.read
        self._show_controls()
        name = self._files[self.file.currentIndex()].path.name
        self.heading.setText(f"{name} · {read.layout}" if read else name)
        self.tally.setText(read.tally if read else "")
        self.notes.setText("\n".join(read.notes[:6] if read else ()))
        for line in self.tally, self.notes:
            line.setVisible(bool(line.text()))
        doubted = sum(bool(entry.remark) for entry in read.entries) if read else 0
        parts = (
            (tr("All entries ({count:,})"), "entries", len(read.entries) if read else 0),
            (tr("Will not count ({count:,})"), "doubted", doubted),
            (tr("Skipped rows ({count:,})"), "skipped", len(read.skipped) if read else 0),
        )
        self.part.set_options((title.format(count=count), part) for title, part, count in parts if count)
        self.part.setVisible(self.part.count() > 1)
        self._show_rows()
        if problem := next(filter(None, (file.problem for file in (shown, *self._preview.files))), None):
            self.banner.tell(problem.message, "warning" if problem.choice else "error")
        else:
            self.banner.hide()

    def _show_controls(self) -> None:
        shown, options = self._shown, self._options
        self.holds.set_value((options.polarity, options.kind))
        # By number, so that a choice outlasts a change of the header row.
        columns = [(tr("Found by itself"), None), *((short(name), str(at)) for at, name in enumerate(shown.columns, 1))]
        for choice, chosen in (self.term, options.term), (self.score, options.score), (self.category, options.category):
            choice.set_options(columns)
            choice.set_value(chosen)
        if number_in(self.neutral_at.text()) != options.neutral_at:
            self.neutral_at.setText("" if options.neutral_at is None else f"{options.neutral_at:g}")
        with QSignalBlocker(self.header_row):
            self.header_row.setValue(shown.header_row)
        self.sheet.set_options([(tr("Found by itself"), None), *((short(name), name) for name in shown.sheets)])
        self.sheet.set_value(options.sheet)
        offer_encodings(self.encoding, options.encoding or shown.encoding)
        for field in self._of_tables:
            self._form.setRowVisible(field, len(shown.columns) > 1 or options.header_row is not None)
        self._form.setRowVisible(self.sheet, len(shown.sheets) > 1)
        self._form.setRowVisible(self.encoding, not shown.sheets)

    def _show_rows(self) -> None:
        shown, read = self._shown, self._shown.read
        if not read:
            self.rows.set_columns(_raw_columns(shown), len(shown.rows))
        elif self.part.value() == "skipped":
            self.rows.set_columns(_skip_columns(read.skipped), len(read.skipped))
        else:
            entries = [entry for entry in read.entries if entry.remark or self.part.value() != "doubted"]
            self.rows.set_columns(_entry_columns(entries), len(entries))

    def _import(self) -> None:
        self.confirm.setEnabled(False)
        self.side.setEnabled(False)
        self._job.compute(
            tr("Import lexicon"), partial(import_lexicons, self._project, tuple(self._files)), self._finish
        )

    def _finish(self, result: LexiconImport) -> None:
        self.imported.emit(result)
        self.accept()

    def _fail(self, failure: Failure) -> None:
        self.side.setEnabled(True)
        self.summary.clear()
        self.banner.fail(failure)


def _entry_columns(entries: Sequence[ReadEntry]) -> list[Column]:
    def ink(at: int) -> QColor | None:
        entry = entries[at]
        if entry.remark:
            return muted(at)
        if entry.kind != "sentiment" or not entry.strength:
            return None
        return QColor(colours().positive if entry.strength > 0 else colours().negative)

    return [
        Column(tr("Row"), lambda at: f"{entries[at].row:,}", 8 * GRID, numeric=True, colour=muted),
        Column(tr("Term"), lambda at: entries[at].term),
        Column(tr("Read as"), lambda at: entries[at].meaning, colour=ink),
        Column(
            tr("Strength"),
            lambda at: entries[at].shown_strength,
            9 * GRID,
            numeric=True,
            colour=ink,
            tip=tr("From -4 to 4 on the usual scale, or a degree word's multiplier."),
        ),
        *[Column(tr("Will not count"), lambda at: entries[at].remark)] * any(entry.remark for entry in entries),
    ]


def _skip_columns(skipped: Sequence[Skip]) -> list[Column]:
    return [
        Column(tr("Row"), lambda at: f"{skipped[at].row:,}", 8 * GRID, numeric=True, colour=muted),
        Column(tr("Why"), lambda at: skipped[at].reason),
    ]


def _raw_columns(shown: FilePreview) -> list[Column]:
    def cell(place: int, at: int) -> str:
        return cell_at(shown.rows[at][1], place)

    width = 14 * GRID * (len(shown.columns) > 5)
    return [Column(name, partial(cell, at), width) for at, name in enumerate(shown.columns[:_MOST_RAW_COLUMNS])]
