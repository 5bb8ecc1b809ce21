"""The confusion matrix of one point, and the documents behind each cell."""

from functools import partial

import numpy as np
from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from termsift.engine.arrays import Floats, Ints
from termsift.engine.text.places import Span
from termsift.engine.validation.curves import Point
from termsift.gui.figure_dialog import FigureDialog
from termsift.gui.jobs.failure import Failure
from termsift.gui.session import Session
from termsift.gui.theme import GRID, colours, series_colour
from termsift.gui.widgets.basics import Choice, button, column, named, padded, panel, row, splitter
from termsift.gui.widgets.document_table import DocumentTable
from termsift.gui.widgets.elided import ElidedLabel, short
from termsift.gui.widgets.empty import OrEmpty
from termsift.gui.widgets.highlights import highlight
from termsift.gui.widgets.table import Column, Table, class_column
from termsift.language import captioned, tr
from termsift.storage.project.documents import Document
from termsift.workflows.corpus.editing import fetch_documents
from termsift.workflows.evaluation.charts import confusion_chart
from termsift.workflows.evaluation.curves import Evaluation, curve_title, size_title
from termsift.workflows.evaluation.error_analysis import Errors, find_errors, mark_reasons

_ROOM_FOR_HEADINGS = 72 * GRID
_CELLS_IN_VIEW = 10
"""With more, the measures stand beside the names, since the far end of the matrix is out of sight."""


class ErrorsView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._evaluation: Evaluation | None = None
        self.errors: Errors | None = None
        self._places: Ints = np.empty(0, np.int64)
        self._first_cell = 1
        self._job = session.job(self, self._fail)
        self._job.cancelled.connect(lambda: self._fail(Failure(tr("Cancelled."))))
        self.curve, self.size_choice = (Choice(name, tip=name) for name in (tr("Method"), tr("Number of terms")))
        for choice in self.curve, self.size_choice:
            choice.activated.connect(self._look_again)
        self._caption = ElidedLabel()
        self.matrix = Table(tr("Confusion matrix"), multiple=False)
        self.matrix.setSelectionBehavior(Table.SelectionBehavior.SelectItems)
        self.matrix.selectionModel().currentChanged.connect(self._show_cell)
        self.documents = DocumentTable(session, tr("Documents"))
        self.documents.row_opened.connect(self._open)
        self.documents.row_chosen.connect(self._read)
        self.text = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("Document"))
        self.text.setFixedHeight(7 * GRID)
        self._marking = session.job(self)
        listed = panel(column(self.documents, self.text, stretch=self.documents))
        self._results = OrEmpty(splitter((self.matrix, 2), (listed, 1), vertical=True))
        open_all = button(tr("Open the documents"), lambda: self._open(0), "link")
        save = button(tr("Save figure…"), self.save_figure, "link")
        header = row(self.curve, self.size_choice, self._caption, open_all, save, stretch=self._caption)
        self.setLayout(padded(header, self._results, spacing=4, stretch=self._results))

    def show_point(self, evaluation: Evaluation, point: Point) -> None:
        self._evaluation = evaluation
        self.curve.set_options((curve_title(points[0]), key) for key, points in evaluation.curves().items())
        self.size_choice.set_options((size_title(size), size) for size in evaluation.settings.sizes)
        self.curve.set_value((point.method, point.classifier))
        self.size_choice.set_value(point.size)
        self._look_again()

    def save_figure(self) -> None:
        if self.errors:
            caption = (
                f"{self.curve.currentText()}  ·  {captioned(tr('Number of terms'), self.size_choice.currentText())}"
            )
            FigureDialog(self, self._session, confusion_chart(self.errors, caption)).open()

    def showEvent(self, event: QShowEvent) -> None:
        if self.errors is None and not self._job.busy:
            self._look_again()

    def _look_again(self) -> None:
        self.errors = None
        self._job.cancel()
        self._caption.clear()
        self.documents.show_ids(np.empty(0, np.int64))
        curve, size = self.curve.value(), self.size_choice.value()
        if self._evaluation and self.isVisible() and isinstance(curve, tuple) and isinstance(size, int | str):
            self._results.show_empty("", tr("Finding errors…"))
            work = partial(find_errors, self._session.project, self._evaluation.settings, curve[0], curve[1], size)
            self._job.compute(tr("Finding errors"), work, self._take)

    def _take(self, errors: Errors) -> None:
        self.errors = errors
        self._show_matrix(errors)
        self._list_documents(errors)
        self._results.show_content()
        self._show_cell(QModelIndex())

    def _show_matrix(self, errors: Errors) -> None:
        confusion, classes = errors.confusion(), errors.classes

        def count(guess: int, at: int) -> str:
            return f"{confusion[at, guess]:,}"

        def share(guess: int, at: int) -> float:
            return float(confusion[at, guess] / max(confusion[at].sum(), 1))

        def colour(guess: int, at: int) -> QColor | None:
            if errors.is_right(at, guess):
                return None
            return QColor(colours().negative if confusion[at, guess] else colours().muted)

        guessed = tr("Documents guessed to be {name}. Choose a cell to see them.")
        if errors.multi:
            guessed = tr("{name}. Choose a cell to see the documents.")
        names, headings = [each.name for each in classes], list(errors.headings)
        # Where the names would not fit across the top, their numbers stand for them.
        across = sum(self.fontMetrics().horizontalAdvance(name) + 2 * GRID for name in headings)
        if is_numbered := not errors.multi and across > _ROOM_FOR_HEADINGS:
            names = [f"{number}  {name}" for number, name in enumerate(names, 1)]
            headings = [str(number) for number in range(1, len(names) + 1)]
        title = tr("Class") if errors.multi else tr("Label ↓ Guess →")
        named_by = class_column(
            title, names.__getitem__, self.matrix.width_for(names, 112), lambda at: series_colour(classes[at].colour)
        )
        cells = [
            Column(
                headings[at],
                partial(count, at),
                48 if is_numbered else 64,
                True,
                guessed.format(name=heading),
                partial(colour, at),
                bar=partial(share, at),
            )
            for at, heading in enumerate(errors.headings)
        ]
        measures = _measure_columns(errors)
        before, after = (measures, []) if len(cells) > _CELLS_IN_VIEW else ([], measures)
        self._first_cell = 1 + len(before)
        self.matrix.set_columns([named_by, *before, *cells, *after], len(classes))
        self.matrix.setMaximumHeight(self.matrix.height_for(len(classes)) + 2 * GRID)

    def _list_documents(self, errors: Errors) -> None:
        table, classes, width = self.documents, errors.classes, self.documents.label_width()

        def guess_colour(at: int) -> QColor | None:
            return None if errors.multi else series_colour(classes[errors.guesses[self._places[at]]].colour)

        table.set_columns(
            [
                table.label_column(),
                class_column(tr("Guess"), lambda at: errors.guess_at(self._places[at]), width, guess_colour),
                Column(
                    tr("Misled by"),
                    lambda at: errors.reasons.get(int(table.ids[at]), ""),
                    176,
                    tip=tr("The terms that pushed the document the wrong way."),
                ),
                table.text_column(),
            ]
        )

    def _show_cell(self, index: QModelIndex) -> None:
        if (errors := self.errors) is None:
            return
        truth, guess = index.row(), index.column() - self._first_cell
        is_cell = 0 <= guess < len(errors.headings)
        self._places = errors.places((truth, guess) if is_cell else None)
        self.documents.show_ids(errors.ids[self._places])
        self._read(-1)
        if is_cell and errors.multi:
            cell = f"{short(errors.classes[truth].name)}  ·  {errors.headings[guess]}"
            self._caption.setText(tr("{cell}: {count:,}").format(cell=cell, count=len(self._places)))
        elif is_cell:
            names = {"truth": short(errors.classes[truth].name), "guess": short(errors.classes[guess].name)}
            self._caption.setText(
                tr("Labelled {truth}, guessed {guess}: {count:,}").format(count=len(self._places), **names)
            )
        else:
            self._caption.setText(tr("Errors: {count:,}, the surest first").format(count=len(self._places)))

    def _read(self, at: int) -> None:
        """Shows the chosen document, with what misled the model highlighted."""

        def show(marked: tuple[str, tuple[Span, ...]]) -> None:
            self.text.setPlainText(marked[0])
            highlight(self.text, *marked)
            self.text.show()

        def mark(found: list[Document]) -> None:
            if found and self.errors and self._evaluation:
                reasons = self.errors.reasons.get(found[0].id, "")
                work = partial(mark_reasons, self._session.project, self._evaluation.settings, found[0], reasons)
                self._marking.compute("", work, show)

        if at >= 0:  # the table holds only the start of each text
            self._marking.read(partial(fetch_documents, self._session.project, self.documents.ids[at : at + 1]), mark)
        else:
            self._marking.cancel()
            self.text.hide()

    def _open(self, at: int) -> None:
        if len(self.documents.ids):
            self._session.documents_wanted.emit(self._caption.text(), np.roll(self.documents.ids, -at))

    def _fail(self, failure: Failure) -> None:
        self._results.show_empty("", failure.message, (tr("Try again"), self._look_again))
        if failure.log:
            self._session.runner.failed.emit(failure)


def _measure_columns(errors: Errors) -> list[Column]:
    def percents(title: str, shares: Floats, tip: str) -> Column:
        return Column(title, lambda at: f"{100 * shares[at]:.1f}", 56, True, tip)

    precision, recall, f1 = errors.outcomes().per_class()
    return [
        percents(tr("F1"), f1, tr("The balance of precision and recall.")),
        percents(tr("Precision"), precision, tr("Of the documents guessed to be in the class, the share that are.")),
        percents(tr("Recall"), recall, tr("Of the documents of the class, the share that were found.")),
    ]
