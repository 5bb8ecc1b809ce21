"""The search box and filters above the documents."""

from functools import partial

from PySide6.QtCore import Signal

from termsift.gui.screen import View
from termsift.gui.session import Session
from termsift.gui.widgets.basics import Choice, plain_tip, row
from termsift.gui.widgets.elided import short
from termsift.gui.widgets.fields import search_box
from termsift.language import tr
from termsift.storage.project.changes import Topic
from termsift.storage.project.documents import LabelOrigin
from termsift.storage.project.queries import Filter
from termsift.workflows.corpus.columns import condition_names
from termsift.workflows.corpus.conditions import Condition
from termsift.workflows.corpus.editing import common_values
from termsift.workflows.corpus.query import Query


class FilterBar(View):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.search = search_box(tr("Search the text"), self.changed.emit)
        tip = tr('Whole words, which must all occur. Also: this OR that, "a phrase", -word, and * for part of a word.')
        self.search.setToolTip(plain_tip(tip))
        self.kind = Choice(tr("Which documents"), [(tr("All documents"), Filter())], tr("Show only some documents."))
        tip = tr("Show only the documents with one value in an imported column.")
        self.column, self.value = Choice(tr("Column"), tip=tip), Choice(tr("Value"), tip=tip)
        self.kind.setMinimumWidth(160)
        self.value.hide()
        self._values = session.job(self)
        self.kind.activated.connect(self.changed)
        self.column.activated.connect(self._list_values)
        self.value.activated.connect(self.changed)
        self.setLayout(row(self.search, self.kind, self.column, self.value, stretch=self.search))

    def query(self) -> Query:
        kind, column, value = self.kind.value(), self.column.value(), self.value.value()
        assert isinstance(kind, Filter)
        where = (Condition(str(column), "=", (str(value),)),) if column and value else ()
        return Query(self.search.text(), where, kind)

    def show_kind(self, kind: Filter) -> None:
        self.search.clear()
        self.kind.set_value(kind)
        self.column.setCurrentIndex(0)
        self._list_values()

    def refresh(self, topics: frozenset[Topic]) -> None:
        if not topics & {Topic.DOCUMENTS, Topic.LABELS}:
            return
        counts, before = self.session.overview, self.query()
        self.kind.set_options(
            [
                (tr("All documents"), Filter()),
                (tr("Unlabelled"), Filter(labelled=False)),
                (tr("Training set"), Filter(is_test=False)),
                (tr("Test set"), Filter(is_test=True)),
                (tr("Flagged"), Filter(flagged=True)),
                (tr("Duplicates"), Filter(duplicated=True)),
                (tr("Accepted guesses"), Filter(origin=LabelOrigin.PREDICTED)),
                *((tr("Label: {name}").format(name=each.name), Filter(class_id=each.id)) for each in counts.classes),
            ]
        )
        self.column.set_options([(tr("Any column"), None), *((name, name) for name in condition_names(counts.columns))])
        self.column.setVisible(bool(counts.columns))
        if self.query() != before:
            self._list_values()

    def _list_values(self) -> None:
        def offer(values: list[tuple[str, int]]) -> None:
            self.value.set_options((f"{short(value, 60)} ({count:,})", value) for value, count in values)
            self.value.setVisible(bool(values))
            self.changed.emit()

        if column := self.column.value():
            imported = condition_names(self.session.overview.columns)[str(column)]
            self._values.read(partial(common_values, self.session.project, imported), offer)
        else:
            self._values.cancel()
            offer([])
