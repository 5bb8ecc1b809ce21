"""Showing what will go before it is deleted."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
from PySide6.QtWidgets import QWidget

from termsift.engine.arrays import Ints
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import Item, button, label
from termsift.gui.widgets.dialog import Dialog
from termsift.gui.widgets.document_table import DocumentTable
from termsift.gui.widgets.fields import check_box
from termsift.gui.widgets.table import Column
from termsift.language import tr
from termsift.storage.project.changes import Topic
from termsift.storage.project.documents import Document
from termsift.workflows.corpus.deleting import other_places, purge_deleted, remove_documents
from termsift.workflows.corpus.duplicates import Duplicates, find_duplicates


class DeleteDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget, title: str, *controls: Item) -> None:
        super().__init__(parent, title)
        self.session = session
        self.chosen_at: Mapping[Topic, int] | None = None
        self._checker = session.job(self, self.banner.fail)
        self.summary, self.elsewhere = label(role="heading", wrap=True), label(wrap=True)
        self.table = table = DocumentTable(session, tr("Documents that will be deleted"))
        others = [Column(tr("Other columns"), table.cells(_other_cells))] if session.overview.columns else []
        table.set_columns([table.id_column(), table.label_column(), table.text_column(), *others])
        promise = tr("You can undo this until you close the project. Then the text is removed from its file for good.")
        self.confirm = button(tr("Delete"), self._delete, "primary")
        self.confirm.setEnabled(False)
        parts = self.summary, *controls, table, label(promise, wrap=True), self.elsewhere
        self.lay_out(*parts, confirm=self.confirm, stretch=table)
        self.resize(96 * GRID, 56 * GRID)

    def show_ids(self, ids: Ints) -> None:
        def allow(elsewhere: str) -> None:
            self.elsewhere.setText(elsewhere)
            self.elsewhere.setVisible(bool(elsewhere))
            self.confirm.setEnabled(len(ids) > 0)
            self.confirm.setFocus()

        self.summary.setText(tr("Documents that will be deleted: {count:,}").format(count=len(ids)))
        self.table.show_ids(ids)
        self.confirm.setEnabled(False)
        self._checker.read(self.session.in_bulk(partial(other_places, self.session.project, ids), len(ids)), allow)

    def _delete(self) -> None:
        def done() -> None:
            self.session.notified.emit(
                tr("Deleted documents: {count:,}. Undo brings them back.").format(count=len(ids))
            )
            self.accept()

        session, ids = self.session, self.table.ids.tolist()
        work = partial(remove_documents, session.project, ids, session.deletes.owner, self.chosen_at)
        self.confirm.setEnabled(False)
        session.change(session.deletes.hold)
        self.commit(session, session.in_bulk(work, len(ids)), done)


class DuplicatesDialog(DeleteDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        tip = tr("Such rows are often different orders that share a stock text.")
        texts_alone, kept = (
            check_box(tr("Also drop copies that differ in another column"), tip),
            label(role="muted", wrap=True),
        )
        super().__init__(session, parent, tr("Drop duplicates"), kept, texts_alone)
        self.texts_alone, self.kept = texts_alone, kept
        self._found: Duplicates | None = None
        self._finder = session.job(self, self.banner.fail)
        texts_alone.toggled.connect(lambda: self._found and self._show(self._found))
        session.changed.connect(self._find)
        self._find()

    def _find(self) -> None:
        self.summary.setText(tr("Looking for duplicates…"))
        self._finder.compute("", partial(find_duplicates, self.session.project), self._show)

    def _show(self, found: Duplicates) -> None:
        self._found, self.chosen_at = found, found.revisions
        surplus = found.texts if self.texts_alone.isChecked() else found.whole_rows
        counts = {
            tr("Copies kept because they differ in another column: {count:,}."): len(found.texts.ids)
            - len(surplus.ids),
            tr("Copies kept because their labels disagree: {count:,}."): surplus.disputed,
        }
        reasons = (sentence.format(count=count) for sentence, count in counts.items() if count)
        self.kept.setText("\n".join([tr("One of each set of copies in the whole project stays."), *reasons]))
        self.texts_alone.setVisible(found.texts.ids != found.whole_rows.ids)
        self.show_ids(np.array(surplus.ids, np.int64))
        if not found.texts.ids and not surplus.disputed:
            self.summary.setText(tr("There are no duplicates."))
            self.kept.clear()


class PurgeDialog(Dialog):
    """For the deletes of release 0.1.0, which promised that they could be undone."""

    def __init__(self, session: Session, parent: QWidget, ids: Sequence[int]) -> None:
        super().__init__(parent, tr("Purge deleted documents"))
        warning = tr("Documents that will leave the file for good: {count:,}. Their deletes can then not be undone.")
        self.elsewhere = label(wrap=True)
        work = partial(purge_deleted, session.project, only_old=True)
        confirm = button(tr("Purge"), lambda: self.commit(session, work, self.accept), "primary")
        self.lay_out(label(warning.format(count=len(ids)), wrap=True), self.elsewhere, confirm=confirm)
        session.job(self, self.banner.fail).read(partial(other_places, session.project, ids), self._show)

    def _show(self, elsewhere: str) -> None:
        self.elsewhere.setText(elsewhere)
        self.fit_height()


def _other_cells(document: Document) -> str:
    return "  ·  ".join(filter(None, [document.source_id, *document.columns.values()]))
