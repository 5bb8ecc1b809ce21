"""The Lexicon screen's buttons for files: Import, Sources and Export."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from termsift.gui.lexicon.import_dialog import LexiconImportDialog
from termsift.gui.lexicon.sources_dialog import SourcesDialog
from termsift.gui.screen import Screen
from termsift.gui.widgets.basics import Choice, button, form
from termsift.gui.widgets.dialog import Question
from termsift.gui.widgets.files import ask_files, ask_target
from termsift.language import tr
from termsift.workflows.lexicon.exporting import LEXICON_FORMATS, SCOPES, TABLES, export_lexicon
from termsift.workflows.lexicon.importing import LexiconImport


class ExportDialog(Question):
    def __init__(self, parent: QWidget, chosen: Callable[[str, str], object]) -> None:
        scopes = Choice(
            tr("Entries"),
            ((tr(title), name) for name, title in SCOPES.items()),
            tr("Your changes are your edits and the suggestions that you decided."),
        )
        formats = Choice(
            tr("Format"),
            ((tr(title), name) for name, title in LEXICON_FORMATS.items()),
            tr("The kind of file to write."),
        )
        advice = tr("A table holds everything: sources, notes, negators, degree words and categories too.")
        fields = form((tr("Entries"), scopes), (tr("Format"), formats))
        super().__init__(parent, tr("Export lexicon"), advice, tr("Export…"), fields)
        self.scopes, self.formats = scopes, formats
        self.accepted.connect(lambda: chosen(str(formats.value()), str(scopes.value())))


class LexiconFiles:
    def __init__(
        self, screen: Screen, show_conflicts: Callable[[], object], show_inactive: Callable[[], object]
    ) -> None:
        self._screen, self._show_conflicts, self._show_inactive = screen, show_conflicts, show_inactive
        tip = tr("Switch off or remove a bundled or imported list")
        self.sources_button = button(tr("Sources…"), self.show_sources, "link", tip=tip)
        self.buttons = (
            button(tr("Import…"), self._ask_files, tip=tr("Merge lexicon files. Your own edits stay.")),
            button(tr("Export…"), self.export, tip=tr("Save the lexicon in use")),
        )

    def show_sources(self) -> None:
        SourcesDialog(self._screen.session, self._screen).open()

    def preview(self, paths: Sequence[Path]) -> None:
        dialog = LexiconImportDialog(self._screen.session, self._screen, paths)
        dialog.imported.connect(self._tell_imported)
        dialog.open()

    def export(self) -> None:
        def ask_later(format: str, scope: str) -> None:
            # Once the dialog has gone, so that the file dialog does not open over it.
            QTimer.singleShot(0, self._screen, partial(self._export_as, format, scope))

        ExportDialog(self._screen, ask_later).open()

    def _ask_files(self) -> None:
        kinds = tr("Lexicons") + " (*.txt *.csv *.tsv *.xlsx *.xls *.ods *.tff *.dic *.dicx *.json)"
        if paths := ask_files(self._screen, tr("Import lexicon"), self._screen.session.project.path.parent, kinds):
            self.preview(paths)

    def _tell_imported(self, result: LexiconImport) -> None:
        if result.conflicts:
            self._screen.banner.tell(result.summary, "warning", (tr("Settle conflicts"), self._show_conflicts))
        else:
            review = (tr("Review them"), self._show_inactive) if result.inactive else None
            self._screen.banner.tell(result.summary, action=review)

    def _export_as(self, format: str, scope: str) -> None:
        screen, kinds = self._screen, {format if format in TABLES else "txt": tr(LEXICON_FORMATS[format])}
        if path := ask_target(screen, tr("Export lexicon"), screen.beside_project(tr("lexicon")), kinds):
            work = partial(export_lexicon, screen.session.project, path, format, scope)
            screen.export(path, work, lambda result: screen.tell_saved(result.paths, result.notes))
