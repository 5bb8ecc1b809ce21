"""Shows how each file will be read, lets the analyst correct it, and imports them all."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTabBar, QWidget

from termsift.gui.importing.columns import ColumnControls
from termsift.gui.importing.reading import ReadingControls
from termsift.gui.importing.rows import RowsView
from termsift.gui.jobs.job import Job
from termsift.gui.jobs.runner import Runner
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import (
    add_action,
    button,
    column,
    label,
    literal,
    named,
    panel,
    plain_tip,
    row,
    scrolling,
)
from termsift.gui.widgets.dialog import Dialog
from termsift.gui.widgets.elided import ElidedLabel, short
from termsift.gui.widgets.fields import JobBar, check_box, share_box
from termsift.gui.widgets.files import ask_target
from termsift.language import joined, tr
from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.storage.formats.readers.table import ReadOptions
from termsift.storage.project.file import SUFFIX
from termsift.workflows.corpus.column_roles import Roles
from termsift.workflows.corpus.import_preview import Preview, corpus_name, first_sources, preview_import
from termsift.workflows.corpus.importing import Imported, Source, import_files

_NOTES_SHOWN = 12


class ImportDialog(Dialog):
    imported = Signal(Path, str)
    """The project, and a line on what was done."""
    lexicon_wanted = Signal()
    """The files hold no documents, but entries for the open project's lexicon."""

    def __init__(self, runner: Runner, paths: Sequence[Path], project_path: Path | None, parent: QWidget) -> None:
        """Without a project, one is made beside the first file."""
        super().__init__(parent, tr("Import"))
        self._sources = first_sources(paths)
        self._previews: dict[tuple[Source, tuple[Roles, ...]], Preview] = {}
        self._roles: dict[int, Roles] = {}
        """By the place of each file that has been looked at."""
        self._beside_file = paths[0].absolute().with_name(corpus_name(paths[0]) + SUFFIX)
        self._project = project_path or self._beside_file
        self.view = RowsView()
        self._previewer, self._importer = Job(runner, self, self.banner.fail), Job(runner, self, self.banner.fail)
        self._body = self._build_body()
        self.setLayout(column(self._body, self._build_foot(), margin=2 * GRID, spacing=2 * GRID, stretch=self._body))
        self.resize(132 * GRID, 80 * GRID)
        self._importer.busy_changed.connect(self._show_busy)
        self._show_project(is_open=project_path is not None)
        self._switch_file()
        self.import_button.setFocus()

    def reject(self) -> None:
        """Cancel first stops an import that is under way."""
        if self._importer.busy:
            self._importer.cancel()
            self._preview()
        else:
            self._previewer.cancel()
            super().reject()

    def _build_body(self) -> QWidget:
        self.files = named(QTabBar(expanding=False, drawBase=False, elideMode=Qt.TextElideMode.ElideNone), tr("Files"))
        for _ in self._sources:
            self.files.addTab("")
        self.files.currentChanged.connect(self._switch_file)
        self.reading, self.columns = ReadingControls(), ColumnControls()
        self.reading.changed.connect(self._read_as)
        self.columns.changed.connect(self._use_columns)
        self.is_test = check_box(
            tr("This file is the test set"), tr("Its documents only measure accuracy. Nothing is learned from them.")
        )
        self.is_test.clicked.connect(lambda is_test: self._change(replace(self._source, is_test=is_test)))
        self.hold_out = check_box(
            tr("Hold out a share of each class"), tr("Set some documents aside at random, as the test set.")
        )
        self.share = share_box()
        self.share.setEnabled(False)
        self.hold_out.toggled.connect(self.share.setEnabled)
        to_all = button(tr("Use these columns for every file"), self._use_for_all, "link")
        several = len(self._sources) > 1
        sections = (
            column(label(tr("Columns"), "heading"), self.columns, *[to_all] * several),
            column(label(tr("File"), "heading"), self.reading),
            column(label(tr("Test set"), "heading"), self.is_test, row(self.hold_out, None, self.share)),
        )
        side = column(*sections, None, spacing=2 * GRID)
        side.setContentsMargins(0, 0, GRID, 0)
        preview = column(self.banner, self.view, stretch=self.view)
        content = row(scrolling(side, 41 * GRID), preview, spacing=GRID, stretch=preview)
        head = self.files if several else label(short(self._source.path.name, 70), "title")
        return panel(column(head, content, spacing=2 * GRID, stretch=content))

    def _build_foot(self) -> QWidget:
        self.destination = ElidedLabel()
        self._move = button(tr("Change…"), self._choose_project, "link")
        self._alternatives = panel(
            row(
                button(tr("Make a new project"), lambda: self._use_project(self._beside_file), "link"),
                button(tr("Import as a lexicon"), self._hand_to_lexicon, "link"),
            )
        )
        self.import_button = button(tr("Import"), self._import, "primary")
        add_action(self.import_button, "", self.import_button.click, "Return")
        cancel = button(tr("Cancel"), self.reject)
        bar = JobBar(self._importer)
        return panel(row(self.destination, self._move, self._alternatives, None, bar, cancel, self.import_button))

    @property
    def _source(self) -> Source:
        return self._sources[self.files.currentIndex()]

    @property
    def _key(self) -> tuple[Source, tuple[Roles, ...]]:
        """All that the current preview depends on: its source, and how the files ahead of it are read."""
        before = tuple(self._roles[place] for place in range(self.files.currentIndex()) if place in self._roles)
        return replace(self._source, is_test=False, again=False), before

    def _use_columns(self, choices: ColumnChoices) -> None:
        # The controls showed whatever was recalled, so these choices are complete.
        self._change(replace(self._source, columns=choices, afresh=True))

    def _read_as(self, options: ReadOptions) -> None:
        # Read another way, the file may have other columns.
        kept = ColumnChoices(no_labels=self._source.columns.no_labels, label_all=self._source.columns.label_all)
        self._change(replace(self._source, read=options, columns=kept, afresh=False))

    def _use_for_all(self) -> None:
        self._sources = [
            replace(source, columns=self._source.columns, afresh=self._source.afresh) for source in self._sources
        ]
        self.banner.tell(tr("Every file will now be read with these columns."))

    def _change(self, source: Source) -> None:
        self._sources[self.files.currentIndex()] = source
        self._preview()

    def _switch_file(self) -> None:
        self._show(Preview(self._source.read))
        self._preview()

    def _preview(self) -> None:
        for place, source in enumerate(self._sources):
            title = tr("{name} (test set)") if source.is_test else "{name}"
            self.files.setTabText(place, literal(title.format(name=short(source.path.name))))
        self.is_test.setChecked(self._source.is_test)
        has_test_file = any(source.is_test for source in self._sources)
        self.hold_out.setEnabled(not has_test_file)
        self.hold_out.setChecked(self.hold_out.isChecked() and not has_test_file)
        key = self._key

        def finish(preview: Preview) -> None:
            # A file that was refused may have been mended by the time it is looked at again.
            if not preview.problem:
                self._previews[key] = preview
            self._show(preview)

        if key in self._previews:
            self._previewer.cancel()
            self._show(self._previews[key])
        else:
            self._previewer.compute(
                "", partial(preview_import, self._project, key[0], before=key[1]), finish, self._show
            )

    def _show(self, preview: Preview) -> None:
        source = self._source
        self.reading.show_reading(source.read, preview)
        if plan := preview.plan:
            self._roles[self.files.currentIndex()] = plan.roles
        self.columns.show_columns(plan.choices if plan else source.columns, preview, corpus_name(source.path))
        self.columns.setEnabled(bool(preview.columns))
        self.view.show_preview(preview)
        self.import_button.setEnabled(not preview.problem)
        recalled = plan.recalled if plan else ""
        afresh = tr("Start afresh"), lambda: self._use_columns(source.columns)
        if preview.problem and recalled:
            self.banner.tell(joined([recalled, str(preview.problem)]), "error", afresh)
        elif preview.problem:
            self.banner.tell(preview.problem, "error", (tr("Read again"), self._preview))
        elif preview.already_imported and not source.again:
            again = tr("Add it again"), lambda: self._change(replace(self._source, again=True))
            self.banner.tell(tr("This file is already in the project, so nothing will be added."), "warning", again)
        elif recalled:
            self.banner.tell(recalled, action=afresh)
        else:
            self.banner.hide()

    def _choose_project(self) -> None:
        kinds = {SUFFIX[1:]: tr("Termsift projects")}
        if chosen := ask_target(self, tr("Choose the project"), self._project.with_suffix(""), kinds):
            self._use_project(chosen)

    def _use_project(self, path: Path) -> None:
        self._project = path
        self._previews.clear()
        self._show_project(is_open=False)
        self._preview()

    def _hand_to_lexicon(self) -> None:
        self.reject()
        self.lexicon_wanted.emit()

    def _show_project(self, is_open: bool) -> None:
        self._move.setVisible(not is_open)
        self._alternatives.setVisible(is_open)
        sentence = tr("Adds to {name}") if self._project.exists() else tr("Makes the project {name}")
        self.destination.setText(sentence.format(name=short(self._project.name)))
        self.destination.setToolTip(plain_tip(str(self._project)))

    def _import(self) -> None:
        # A class name that is still being typed counts: on macOS, a click leaves the focus where it is.
        self.import_button.setFocus()
        self._previewer.cancel()
        self.banner.hide()
        share = self.share.value() / 100 if self.hold_out.isChecked() else 0.0
        self._importer.compute("", partial(import_files, self._project, tuple(self._sources), share), self._finish)

    def _show_busy(self, busy: bool) -> None:
        for widget in self._body, self._move, self._alternatives, self.import_button:
            widget.setEnabled(not busy)

    def _finish(self, imported: Imported) -> None:
        self.accept()
        self.imported.emit(self._project, _summary(imported))


def _summary(imported: Imported) -> str:
    counts = (
        (tr("Documents imported: {count:,}."), imported.added),
        (tr("Rows skipped: {count:,}."), sum(len(file.skipped) for file in imported.files)),
        (tr("Duplicates kept: {count:,}."), imported.duplicates),
    )
    sentences = [sentence.format(count=count) for sentence, count in counts if count]
    if encodings := dict.fromkeys(file.used.encoding for file in imported.files if file.added and file.used.encoding):
        sentences.append(tr("Encoding: {names}.").format(names=", ".join(encodings)))
    notes = list(dict.fromkeys(note for file in imported.files for note in file.notes))
    sentences += notes[:_NOTES_SHOWN] + ["…"] * (len(notes) > _NOTES_SHOWN)
    if already := [file.name for file in imported.files if file.already_imported]:
        sentences.append(tr("Already in the project, and not added again: {names}.").format(names=", ".join(already)))
    return joined(sentences)
