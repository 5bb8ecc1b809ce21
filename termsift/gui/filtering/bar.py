"""A search box, the kind of document, and a removable chip for each column that is filtered."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QFrame, QWidget

from termsift.gui.filtering.columns_dialog import ColumnsDialog
from termsift.gui.filtering.condition_dialog import ConditionDialog
from termsift.gui.screen import View
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import Choice, add_action, button, column, literal, menu_button, named, plain_tip, row
from termsift.gui.widgets.chips import Chips
from termsift.gui.widgets.elided import short
from termsift.gui.widgets.fields import search_box
from termsift.language import tr
from termsift.storage.project.changes import Topic
from termsift.storage.project.queries import Filter
from termsift.workflows.corpus.columns import condition_names
from termsift.workflows.corpus.conditions import Condition
from termsift.workflows.corpus.filters import by_column, describe_conditions, kinds_of_document
from termsift.workflows.corpus.query import Query


class FilterBar(View):
    changed = Signal()

    def __init__(self, session: Session, *beside: QWidget) -> None:
        super().__init__(session)
        self._where: dict[str, tuple[Condition, ...]] = {}
        self.search = search_box(tr("Search the text"), self.changed.emit)
        tip = tr('Whole words, which must all occur. Also: this OR that, "a phrase", -word, and * for part of a word.')
        self.search.setToolTip(plain_tip(tip))
        self.kind = Choice(tr("Which documents"), tip=tr("Show only some documents."))
        self.kind.setMaximumWidth(28 * GRID)
        self.kind.activated.connect(self.changed)
        self._list_kinds()
        self._add = menu_button(tr("Filter"))
        self._add.menu().aboutToShow.connect(self._list_columns)
        self.chips = Chips()
        self.chips.hide()
        self.setLayout(
            column(row(self.search, self.kind, self._add, *beside, stretch=self.search), self.chips, spacing=6)
        )

    def query(self) -> Query:
        kind = self.kind.value()
        assert isinstance(kind, Filter)
        return Query(self.search.text(), tuple(each for some in self._where.values() for each in some), kind)

    def set_query(self, query: Query) -> None:
        """Without telling of a change."""
        with QSignalBlocker(self.search):
            self.search.setText(query.search)
        self.kind.setCurrentIndex(0)
        self.kind.set_value(query.among)
        self._where = by_column(query.where)
        self._show_chips()

    def show_kind(self, kind: Filter) -> None:
        self.set_query(Query(among=kind))
        self.changed.emit()

    def add_class(self, kind: Filter) -> None:
        """Narrows the filter to one class, or to unlabelled documents."""
        counts = self.session.overview
        name = next((each.name for each in counts.classes if each.id == kind.class_id), "")
        self.set_conditions(counts.label_set.name, [Condition(counts.label_set.name, "=", (name,))])

    def edit(self, name: str) -> None:
        ConditionDialog(self.session, self, name, self._where.get(name, ()), partial(self.set_conditions, name)).open()

    def set_conditions(self, name: str, conditions: Sequence[Condition]) -> None:
        self._where = {each: some for each, some in (self._where | {name: tuple(conditions)}).items() if some}
        self._show_chips()
        self.changed.emit()

    def refresh(self, topics: frozenset[Topic]) -> None:
        before = self.query()
        self._list_kinds()
        self._add.setVisible(bool(self._names()))
        if self.query() != before:
            self.changed.emit()

    def _list_kinds(self) -> None:
        self.kind.set_options((title, kind) for kind, title in kinds_of_document(self.session.overview.classes).items())

    def _names(self) -> list[str]:
        counts = self.session.overview
        return list(dict.fromkeys([*condition_names(counts.columns), *counts.sets_as_columns]))

    def _list_columns(self) -> None:
        menu = self._add.menu()
        menu.clear()
        for name in self._names():
            add_action(menu, literal(short(name)) + "…", partial(self.edit, name))
        if self.session.overview.columns:
            menu.addSeparator()
            add_action(menu, tr("Columns and their types…"), lambda: ColumnsDialog(self.session, self).open())

    def _show_chips(self) -> None:
        self.chips.show_items([self._chip(name, conditions) for name, conditions in self._where.items()])
        self.chips.setVisible(bool(self._where))

    def _chip(self, name: str, conditions: Sequence[Condition]) -> QFrame:
        text, whole = short(describe_conditions(conditions, 3), 56), describe_conditions(conditions)
        remove = button("✕", partial(self.set_conditions, name, ()), "link")
        named(remove, tr("Remove this filter"), tr("Remove this filter"))
        frame = QFrame()
        frame.setObjectName("chip")
        frame.setLayout(layout := row(button(text, partial(self.edit, name), "link", tip=whole), remove, spacing=2))
        layout.setContentsMargins(GRID, 0, 6, 0)
        return frame
