"""The button that scores documents into a file."""

from functools import partial
from pathlib import Path

from termsift.gui.screen import Screen
from termsift.gui.widgets.basics import Choice, menu_button, plain_tip
from termsift.gui.widgets.dialog import Question
from termsift.gui.widgets.elided import short
from termsift.gui.widgets.files import ask_file, ask_target, saved_notice, table_kinds
from termsift.language import joined, tr
from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.storage.formats.readers.table import ReadOptions
from termsift.workflows.lexicon.applying import Applied, apply_to_file, apply_to_project


class Applier:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        actions = (tr("Score this project's documents…"), self.score_project), (tr("Score a file…"), self.score_file)
        self.button = menu_button(tr("Apply"), actions)
        self.button.setToolTip(plain_tip(tr("Save each document's score, hits and categories")))

    def score_project(self) -> None:
        screen = self._screen
        if not screen.session.overview.documents:
            screen.banner.tell(tr("No documents yet"), action=(tr("Import…"), screen.session.import_wanted.emit))
        elif target := ask_target(screen, tr("Save the scores"), screen.beside_project(tr("scores")), table_kinds()):
            work = partial(apply_to_project, screen.session.project, target)
            screen.export(target, work, partial(self._tell, None, target))

    def score_file(self) -> None:
        screen = self._screen
        if source := ask_file(screen, tr("Choose a file to score"), screen.session.project.path.parent):
            suggestion = source.with_name(f"{source.name.partition('.')[0]}-{tr('scores')}")
            if target := ask_target(screen, tr("Save the scores"), suggestion, table_kinds()):
                self._score(source, target, None)

    def _score(self, source: Path, target: Path, column: str | None) -> None:
        work = partial(
            apply_to_file, self._screen.session.project, source, target, ReadOptions(), ColumnChoices(text=column)
        )
        self._screen.export(target, work, partial(self._tell, source, target))

    def _tell(self, source: Path | None, target: Path, applied: Applied) -> None:
        counts = tr("Positive: {positive:,}. Neutral: {neutral:,}. Negative: {negative:,}.").format_map(vars(applied))
        notes = list(applied.notes)
        if applied.skipped:
            note = tr("Rows that could not be read: {count:,}. The first is row {row}: {reason}")
            notes.append(
                note.format(count=len(applied.skipped), row=applied.skipped[0].row, reason=applied.skipped[0].reason)
            )
        if source is None or len(applied.columns) < 2:
            self._screen.tell_saved([target], notes)
            self._screen.session.notified.emit(counts)
            return
        read = tr("The text is from {column}.").format(column=short(" + ".join(applied.text_columns)))
        other = tr("Use another column…"), partial(self._choose_column, source, target, applied)
        self._screen.banner.tell(
            "\n".join([saved_notice(target), joined([counts, read]), *notes]), "warning" if notes else "note", other
        )

    def _choose_column(self, source: Path, target: Path, applied: Applied) -> None:
        column = Choice(tr("Text column"), ((name, name) for name in applied.columns), tr("The column to score."))
        column.set_value(applied.text_columns[0])
        question = Question(self._screen, tr("Text column"), tr("The column to score."), tr("Apply"), column)
        question.accepted.connect(lambda: self._score(source, target, str(column.value())))
        question.open()
