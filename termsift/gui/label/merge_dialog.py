"""How a colleague's file is matched to the project."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from termsift.gui.session import Session
from termsift.gui.widgets.basics import Choice, button, form, label
from termsift.gui.widgets.dialog import Dialog
from termsift.gui.widgets.elided import ElidedLabel
from termsift.language import tr
from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.workflows.corpus.importing import Source
from termsift.workflows.labelling.merging import Match, Merged, merge_labels


class MergeDialog(Dialog):
    merged = Signal(Merged)

    def __init__(self, session: Session, parent: QWidget, path: Path) -> None:
        super().__init__(parent, tr("Merge a colleague's labels"))
        self.session, self._path = session, path
        self._job = session.job(self, self.banner.fail)
        matches = (
            (tr("Id, checked against the text"), Match.AUTO),
            (tr("Text only"), Match.TEXT),
            (tr("Termsift's id only"), Match.ID),
            (tr("The imported id only"), Match.SOURCE_ID),
        )
        self.match = Choice(tr("Match by"), matches, tr("How a row of their file is matched to one of your documents."))
        self.text, self.label = (QLineEdit(placeholderText=tr("Found by itself")) for _ in range(2))
        advice = tr("Their labels fill your gaps. Where you differ, yours stand until you settle the disagreement.")
        merge = button(tr("Merge"), self.merge, "primary")
        self._job.busy_changed.connect(merge.setDisabled)
        fields = form((tr("Match by"), self.match), (tr("Text column"), self.text), (tr("Label column"), self.label))
        self.lay_out(ElidedLabel(path.name, "heading"), label(advice, "muted", wrap=True), fields, None, confirm=merge)
        self.fit_height()

    def merge(self) -> None:
        def done(merged: Merged) -> None:
            self.merged.emit(merged)
            self.accept()

        columns = ColumnChoices(self.text.text().strip() or None, self.label.text().strip() or None)
        work = partial(
            merge_labels, self.session.project, Source(self._path, columns=columns), Match(str(self.match.value()))
        )
        self._job.compute(tr("Merging labels"), work, done)
