"""How a colleague's file is read, and matched to the project."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from termsift.gui.importing.captions import add_captioned
from termsift.gui.importing.file_dialog import FileDialog
from termsift.gui.session import Session
from termsift.gui.widgets.basics import Choice
from termsift.language import tr
from termsift.workflows.corpus.importing import Source
from termsift.workflows.labelling.matching import Match
from termsift.workflows.labelling.merging import Merged, merge_labels


class MergeDialog(FileDialog):
    merged = Signal(Merged)

    def __init__(self, session: Session, parent: QWidget, path: Path) -> None:
        advice = tr("Their labels fill your gaps. Where you differ, yours stand until you settle the disagreement.")
        super().__init__(session, parent, tr("Merge a colleague's labels"), Source(path), tr("Merge"), advice)
        self.session = session
        self._job = session.job(self, self.banner.fail)
        self._job.busy_changed.connect(self.confirm.setDisabled)
        matches = (
            (tr("A unique column, or the text"), Match.AUTO),
            (tr("Text, with all its copies"), Match.TEXT),
            (tr("Termsift's id"), Match.ID),
            (tr("The imported id"), Match.SOURCE_ID),
        )
        self.match = Choice(tr("Match by"), matches, tr("How a row of their file is matched to one of your documents."))
        self.label = Choice(tr("Label"), tip=tr("The column that holds each document's class."))
        self.column_choices.append(self.label)
        for field in self.label, self.match:
            add_captioned(self.fields, field.accessibleName(), field)

    def submit(self) -> None:
        def done(merged: Merged) -> None:
            self.merged.emit(merged)
            self.accept()

        columns = replace(self.source.columns, label=str(self.label.value() or "") or None)
        source, by = replace(self.source, columns=columns), Match(str(self.match.value()))
        self._job.compute(tr("Merging labels"), partial(merge_labels, self.session.project, source, by), done)
