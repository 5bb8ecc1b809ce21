"""Choosing, adding, renaming and deleting label sets."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import Choice, button, form, label, named, row
from termsift.gui.widgets.dialog import Dialog
from termsift.gui.widgets.elided import short
from termsift.gui.widgets.fields import check_box
from termsift.language import tr
from termsift.storage.project.label_sets import LabelSet
from termsift.workflows.corpus.columns import condition_names
from termsift.workflows.corpus.label_sets import delete_label_set, new_label_set, rename_label_set


def several_labels_box() -> QCheckBox:
    return check_box(tr("A document may have several labels"), tr("In a file, they are parted by ; 、 | or #."))


class LabelSetChooser(QWidget):
    """It takes no room while the project has one label set."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._options: list[tuple[str, int]] = []
        self.choice = Choice(tr("Label set"), tip=tr("The question that every screen works on."))
        self.choice.setMaximumWidth(24 * GRID)
        self.choice.activated.connect(self._choose)
        self.setLayout(row(label(tr("Label set"), "muted"), self.choice))
        session.changed.connect(self.list_sets)

    def list_sets(self) -> None:
        counts = self._session.overview
        options = [(short(each.name), each.id) for each in counts.label_sets]
        if options != self._options:
            self._options = options
            self.choice.set_options(options)
        self.choice.set_value(counts.label_set.id)
        self.setVisible(len(options) > 1)

    def _choose(self) -> None:
        wanted = self.choice.value()
        self.list_sets()  # the analyst may yet decide to stay
        if wanted != self._session.project.label_set:
            self._session.label_set_wanted.emit(wanted)


class NewLabelSetDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("New label set"))
        self._session, counts = session, session.overview
        self.name = named(QLineEdit(placeholderText=tr("Such as Sentiment or Complaint")), tr("Name"))
        names = [*condition_names(counts.columns), *(each.name for each in counts.label_sets if counts.classes)]
        self.source = Choice(tr("Start from"), [(tr("No labels"), None), *((short(name), name) for name in names)])
        self.source.activated.connect(self._suggest_name)
        self.multi = several_labels_box()
        advice = tr("A label set is one question about every document, with classes of its own.")
        fields = form((tr("Name"), self.name), (tr("Start from"), self.source))
        self.lay_out(
            label(advice, "muted", wrap=True), fields, self.multi, confirm=button(tr("Add"), self._add, "primary")
        )
        self.fit_height()

    def _suggest_name(self) -> None:
        if not self.name.isModified():
            self.name.setText(str(self.source.value() or ""))

    def _add(self) -> None:
        session, name, multi, source = self._session, self.name.text(), self.multi.isChecked(), self.source.value()
        made: list[LabelSet] = []

        def add() -> None:
            made.append(new_label_set(session.project, name, multi, None if source is None else str(source)))

        def open_it() -> None:
            self.accept()
            session.label_set_wanted.emit(made[0].id)

        self.commit(session, add, open_it)


class LabelSetDialog(Dialog):
    """Renames or deletes the chosen set."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Label set"))
        project, counts = session.project, session.overview
        self.name = named(QLineEdit(counts.label_set.name), tr("Name"))

        def rename() -> None:
            self.commit(session, partial(rename_label_set, project, self.name.text()), self.accept)

        delete = button(tr("Delete"), partial(self.commit, session, partial(delete_label_set, project), self.accept))
        delete.setEnabled(len(counts.label_sets) > 1)
        warning = tr(
            "Deleting it removes its classes, runs and labels ({count:,}). The documents stay, and it can be undone."
        )
        note = label(warning.format(count=counts.documents - counts.unlabelled), "muted", wrap=True)
        self.lay_out(
            form((tr("Name"), self.name)), note, confirm=button(tr("Rename"), rename, "primary"), extras=[delete]
        )
        self.fit_height()
