"""The classes and their codebook. Every change is made at once, and can be undone."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu, QTreeWidget, QTreeWidgetItem, QWidget

from termsift.gui.label.codebook_fields import CodebookFields
from termsift.gui.label.controls import CLASS_KEYS
from termsift.gui.label_sets import NewLabelSetDialog
from termsift.gui.session import Session
from termsift.gui.theme import GRID, colours, dot, series_colour
from termsift.gui.widgets.basics import add_action, button, literal, menu_button, named, row
from termsift.gui.widgets.dialog import Dialog
from termsift.gui.widgets.elided import short
from termsift.language import tr
from termsift.workflows.labelling import classes

_TO_THE_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class ClassesDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Classes"))
        self.session = session
        self.list = named(QTreeWidget(), tr("Classes"))
        self.list.setRootIsDecorated(False)
        self.list.setHeaderLabels([tr("Class"), tr("Key"), tr("Documents")])
        self.list.headerItem().setTextAlignment(2, _TO_THE_RIGHT)
        self.list.setColumnWidth(0, 28 * GRID)
        self.list.setColumnWidth(1, 7 * GRID)
        self.name = named(QLineEdit(placeholderText=tr("A name, to add or to rename with")), tr("Name"))
        self.name.returnPressed.connect(self.add)
        self._rename = button(tr("Rename"), self.rename, tip=tr("Give the selected class the name that you typed"))
        self.colour, self.merge = menu_button(tr("Colour")), menu_button(tr("Merge into"))
        self._delete = button(tr("Delete"), self.delete, tip=tr("Its documents stay, without a label"))
        self._undo = button(tr("Undo"), session.undo)
        for place in range(len(colours().series)):
            title = tr("Colour {number}").format(number=place + 1)
            action = add_action(self.colour.menu(), title, partial(self._change, classes.recolour_class, place))
            action.setIcon(dot(series_colour(place)))
        self.merge.menu().aboutToShow.connect(self._list_others)
        add_action(self, "", session.undo, QKeySequence.StandardKey.Undo)
        add_action(self, "", session.redo, QKeySequence.StandardKey.Redo)
        self.codebook = CodebookFields(session, lambda work: self.commit(session, work, self.banner.hide))
        self.list.currentItemChanged.connect(self._show_code)
        self.finished.connect(self.codebook.save)
        typing = row(self.name, button(tr("Add"), self.add), self._rename, stretch=self.name)
        another = button(
            tr("New label set…"), self._add_label_set, "link", tip=tr("Ask a second question about every document")
        )
        self.lay_out(
            self.list,
            typing,
            self.codebook,
            row(another, None, self.codebook.columns),
            extras=[self.colour, self.merge, self._delete, self._undo],
            stretch=self.list,
        )
        self.resize(70 * GRID, 66 * GRID)
        self.name.setFocus()
        session.changed.connect(self._list_classes)
        self._list_classes()

    def add(self) -> None:
        self._commit(partial(classes.add_classes, self.session.project, self.name.text()))

    def rename(self) -> None:
        self._change(classes.rename_class, self.name.text())

    def delete(self) -> None:
        self._dissolve(classes.delete_class)

    def _show_code(self) -> None:
        if item := self.list.currentItem():
            self.codebook.show_class(item.text(0))

    def _add_label_set(self) -> None:
        self.accept()
        NewLabelSetDialog(self.session, self.parentWidget() or self).open()

    def _change(self, edit: Callable[..., None], *arguments: object) -> None:
        if item := self.list.currentItem():
            self._commit(partial(edit, self.session.project, item.text(0), *arguments))

    def _dissolve(self, edit: Callable[..., None], *arguments: object) -> None:
        if item := self.list.currentItem():
            self._commit(self.session.in_bulk(partial(edit, self.session.project, item.text(0), *arguments)))

    def _commit(self, work: Callable[[], None]) -> None:
        def done() -> None:
            self.banner.hide()
            if self.name.text() == typed:
                self.name.clear()

        typed = self.name.text()
        self.commit(self.session, work, done)

    def _list_classes(self) -> None:
        counts, at = self.session.overview, self.list.currentIndex().row()
        self.list.clear()
        if not counts.classes:
            self.codebook.show_class("")
        for place, (each, size) in enumerate(zip(counts.classes, counts.class_sizes, strict=True)):
            item = QTreeWidgetItem(self.list, [each.name, CLASS_KEYS[place : place + 1], f"{size:,}"])
            item.setIcon(0, dot(series_colour(each.colour)))
            item.setTextAlignment(2, _TO_THE_RIGHT)
            if place == min(max(at, 0), len(counts.classes) - 1):
                self.list.setCurrentItem(item)
        for control in self._rename, self.colour, self._delete:
            control.setEnabled(bool(counts.classes))
        self.merge.setEnabled(len(counts.classes) > 1)

    def _list_others(self) -> None:
        menu: QMenu = self.merge.menu()
        menu.clear()
        for place, each in enumerate(self.session.overview.classes):
            if place != self.list.currentIndex().row():
                add_action(menu, literal(short(each.name)), partial(self._dissolve, classes.merge_classes, each.name))
