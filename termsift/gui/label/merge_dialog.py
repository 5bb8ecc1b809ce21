"""Whose file it is, how it is read and matched to the project, and which of our classes its names stand for."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCompleter, QGridLayout, QLineEdit, QWidget

from termsift.gui.importing.captions import add_captioned
from termsift.gui.importing.file_dialog import FileDialog
from termsift.gui.jobs.failure import Failure
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import Choice, column, label, named, panel, scrolling
from termsift.gui.widgets.elided import short
from termsift.language import joined, tr
from termsift.storage.formats.readers.table import ReadOptions
from termsift.storage.label_names import NONE_OF_THESE
from termsift.storage.project.classes import find_class
from termsift.workflows.corpus.import_preview import Preview, corpus_name
from termsift.workflows.corpus.importing import Source
from termsift.workflows.labelling.annotators import LONGEST_NAME, annotator_named, title_of
from termsift.workflows.labelling.matching import Match
from termsift.workflows.labelling.merging import Merged, Returned, TheirName, merge_returned, read_returned
from termsift.workflows.labelling.returned import is_project, label_sets_in

_MOST_NAMES = 100


class MergeDialog(FileDialog):
    merged = Signal(Merged)

    def __init__(self, session: Session, parent: QWidget, path: Path) -> None:
        self.session = session
        self._returned: Returned | None = None
        advice = tr("Their labels fill your gaps. Where you differ, yours stand until you settle the disagreement.")
        super().__init__(session, parent, tr("Merge a colleague's labels"), Source(path), tr("Merge"), advice)
        self._matcher, self._job = session.job(self, self._refuse), session.job(self, self.banner.fail)
        self._job.busy_changed.connect(self.confirm.setDisabled)
        matches = (
            (tr("A unique column, or the text"), Match.AUTO),
            (tr("Text, with all its copies"), Match.TEXT),
            (tr("Termsift's id"), Match.ID),
            (tr("The imported id"), Match.SOURCE_ID),
        )
        self.match = Choice(tr("Match by"), matches, tr("How a row of their file is matched to one of your documents."))
        self.label = Choice(tr("Label"), tip=tr("The column that holds each document's class."))
        self.annotator = QLineEdit(corpus_name(path), maxLength=LONGEST_NAME, placeholderText=tr("Their name"))
        named(self.annotator, tr("Labelled by"), tr("The answers are kept under this name."))
        self.column_choices.append(self.label)
        for field in self.label, self.match, self.annotator:
            add_captioned(self.fields, field.accessibleName(), field)
        for choice in self.text, self.label, self.match:
            choice.activated.connect(self._match)
        self.meanings: dict[str, Choice] = {}
        self.outcome, self._known = label(role="heading", wrap=True), label(role="muted", wrap=True)
        self._names = scrolling(column())
        self.fields.addRow(self._known)
        self.shown.insertWidget(0, self.outcome)
        self.shown.insertWidget(1, self._names, 2)
        self.annotator.textChanged.connect(self._tell_known)
        for each in (self.rows, self.reading) if is_project(path) else ():
            each.hide()
        self.fields.setRowVisible(self.text, not is_project(path))
        self.resize(116 * GRID, 76 * GRID)
        self.confirm.setEnabled(False)
        self.annotator.selectAll()
        self.annotator.setFocus()

    def submit(self) -> None:
        def done(merged: Merged) -> None:
            self.merged.emit(merged)
            self.accept()

        assert self._returned
        said = {name: str(choice.value()) for name, choice in self.meanings.items()}
        work = partial(merge_returned, self.session.project, self._returned, self.annotator.text(), said)
        self._job.compute(tr("Merging labels"), work, done)

    def _read_as(self, options: ReadOptions) -> None:
        if is_project(self._source.path):
            work = partial(label_sets_in, self._source.path)
            self._previewer.scan(work, lambda names: self._show(Preview(options, columns=names)))
        else:
            super()._read_as(options)

    def _show(self, preview: Preview) -> None:
        super()._show(preview)
        if not preview.problem:
            self._match()

    def _match(self) -> None:
        self.confirm.setEnabled(False)
        self.outcome.setText(tr("Reading…"))
        columns = replace(self.source.columns, label=str(self.label.value() or "") or None)
        source, by = replace(self.source, columns=columns), Match(str(self.match.value()))
        self._matcher.compute("", partial(read_returned, self.session.project, source, by), self._show_names)

    def _refuse(self, failure: Failure) -> None:
        self.outcome.clear()
        self._names.setWidget(QWidget())
        self.banner.fail(failure)

    def _show_names(self, returned: Returned) -> None:
        """Those that are not simply ours come first."""
        self._returned, classes, grid = returned, self.session.overview.classes, QGridLayout()
        names = sorted(returned.names, key=lambda each: find_class(classes, each.name) is not None)[:_MOST_NAMES]
        self.meanings = {each.name: self._choice(each, returned) for each in names}
        for place, title in enumerate([tr("They wrote"), tr("Documents"), tr("Your class")]):
            grid.addWidget(label(title, "muted"), 0, place)
            grid.setColumnStretch(place, 1 if place == 1 else 2)
        for at, each in enumerate(names, 1):
            for place, widget in enumerate([label(short(each.name, 24)), label(f"{each.documents:,}")]):
                grid.addWidget(widget, at, place)
            grid.addWidget(self.meanings[each.name], at, 2)
        grid.setContentsMargins(0, 0, GRID, 0)
        self._names.setWidget(panel(column(grid, None)))
        self.outcome.setText(tr("Documents that it labels: {count:,}").format(count=len(returned.matched.documents)))
        self.notes.setText(joined(returned.matched.notes))
        self.annotator.setCompleter(QCompleter(list(map(title_of, returned.annotators)), self))
        if self._is_known and not self.annotator.isModified():  # two colleagues may well send back files of one name
            self.annotator.clear()
        self.banner.hide()
        self.confirm.setEnabled(True)

    def _choice(self, theirs: TheirName, returned: Returned) -> Choice:
        label_set, classes = returned.label_set, self.session.overview.classes
        options = {label_set.label_of([each.name]): short(each.name) for each in classes}
        if not find_class(classes, theirs.name):
            options[label_set.label_of([theirs.name])] = tr("New class: {name}").format(name=short(theirs.name))
        options |= {NONE_OF_THESE: tr("None of these")} if label_set.multi else {}
        options[""] = tr("No answer")
        guess = "" if theirs.meaning is None else label_set.label_of(theirs.meaning)
        options.setdefault(guess, short(guess))
        choice = Choice(theirs.name, [(text, value) for value, text in options.items()], tr("Which class they meant."))
        choice.set_value(guess)
        return choice

    @property
    def _is_known(self) -> bool:
        known, name = self._returned.annotators if self._returned else (), self.annotator.text().strip()
        return bool(name) and annotator_named(name, known) in known

    def _tell_known(self) -> None:
        message = tr("{name} has answered before. This file replaces their answers on the same documents.")
        self._known.setText(message.format(name=self.annotator.text().strip()) if self._is_known else "")
