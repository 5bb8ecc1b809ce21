"""Shows the first rows of a file that is read without being imported, and lets the analyst correct the reading."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from termsift.gui.importing.captions import add_captioned
from termsift.gui.importing.reading import ReadingControls
from termsift.gui.importing.rows import preview_columns
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import Choice, button, column, form, label, panel, row
from termsift.gui.widgets.dialog import Dialog
from termsift.gui.widgets.elided import ElidedLabel, short
from termsift.gui.widgets.table import Table
from termsift.language import tr
from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.storage.formats.readers.table import ReadOptions
from termsift.workflows.corpus.import_preview import Preview, preview_file
from termsift.workflows.corpus.importing import Source


class FileDialog(Dialog):
    chosen = Signal(Source)

    def __init__(
        self, session: Session, parent: QWidget, title: str, source: Source, action: str, advice: str = ""
    ) -> None:
        super().__init__(parent, title)
        self._source = source
        self._previewer = session.job(self, self.banner.fail)
        self.text = Choice(tr("Text"), tip=tr("The column that holds the documents."))
        self.column_choices = [self.text]
        self.fields = form()
        add_captioned(self.fields, tr("Text"), self.text)
        self.reading, self.rows, self.notes = ReadingControls(), Table(tr("First rows")), label(wrap=True)
        self.reading.changed.connect(self._read_as)
        self.confirm = button(action, self.submit, "primary")
        side = panel(column(self.fields, self.reading, None, spacing=2 * GRID))
        side.setFixedWidth(42 * GRID)
        self.shown = shown = column(self.rows, self.notes, stretch=self.rows)
        body = row(side, shown, spacing=2 * GRID, stretch=shown)
        head = ElidedLabel(source.path.name, "heading"), *[label(advice, "muted", wrap=True)] * bool(advice)
        self.lay_out(*head, body, confirm=self.confirm, stretch=body)
        self.resize(116 * GRID, 60 * GRID)
        self.reading.show_reading(source.read, Preview(source.read))
        self._read_as(source.read)

    @property
    def source(self) -> Source:
        return replace(self._source, columns=ColumnChoices(text=str(self.text.value() or "") or None))

    def submit(self) -> None:
        self.chosen.emit(self.source)
        self.accept()

    def _read_as(self, options: ReadOptions) -> None:
        self._source = replace(self.source if self.text.count() else self._source, read=options)
        self._previewer.compute("", partial(preview_file, self._source), self._show)

    def _show(self, preview: Preview) -> None:
        self.reading.show_reading(self._source.read, preview)
        for choice in self.column_choices:
            choice.set_options([(tr("Found by itself"), None), *((short(name), name) for name in preview.columns)])
        if self._source.columns.text in preview.columns:
            self.text.set_value(self._source.columns.text)
        self.rows.set_columns(preview_columns(self.rows, preview), len(preview.rows))
        self.notes.setText("\n".join(preview.notes))
        self.confirm.setEnabled(not preview.problem)
        if preview.problem:
            self.banner.tell(preview.problem, "error")
        else:
            self.banner.hide()
