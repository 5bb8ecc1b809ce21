"""The documents, with search, filters and what can be done to a selection."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from termsift.engine.arrays import Ints
from termsift.gui.corpus.deleting import DeleteDialog, DuplicatesDialog
from termsift.gui.corpus.detail import Detail
from termsift.gui.corpus.dialogs import DocumentEditor
from termsift.gui.corpus.sidebar import CorpusSidebar
from termsift.gui.corpus.table import CorpusTable
from termsift.gui.filtering.bar import FilterBar
from termsift.gui.filtering.columns_dialog import DateQuestion
from termsift.gui.screen import Screen
from termsift.gui.session import RESULT_TOPICS, Session
from termsift.gui.widgets.banner import Banner
from termsift.gui.widgets.basics import add_action, button, column, literal, menu_button, panel, row, splitter
from termsift.gui.widgets.elided import short
from termsift.gui.widgets.empty import OrEmpty
from termsift.gui.widgets.files import ask_target, table_kinds
from termsift.language import tr
from termsift.storage.label_names import NONE_OF_THESE
from termsift.storage.project.changes import Topic
from termsift.storage.project.documents import Document
from termsift.storage.project.queries import Filter
from termsift.workflows.corpus.columns import describe_columns
from termsift.workflows.corpus.editing import fetch_documents
from termsift.workflows.corpus.exporting import Exported, export_chosen
from termsift.workflows.corpus.holdout import move_documents
from termsift.workflows.corpus.listing import SCORE, Listing, Sorting, list_documents
from termsift.workflows.corpus.sentiment import READ_UNASKED, document_scores
from termsift.workflows.labelling.editing import flag_documents, label_documents, mark_class


class CorpusScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._finder, self._opener = session.job(self, self.banner.fail), session.job(self, self.banner.fail)
        self._only: Ints | None = None
        self._total = 0
        self._lister, self._scorer = session.job(self, self.banner.fail), session.job(self, self.banner.fail)
        selection = menu_button(tr("Selection"))
        self.filters, self.detail, self.sidebar = FilterBar(session, selection), Detail(session), CorpusSidebar(session)
        self.table = table = CorpusTable(session)
        table.sorting_changed.connect(self._sort)
        self._found, self._hint = OrEmpty(table), Banner()
        self.filters.changed.connect(self._find)
        self.sidebar.filter_wanted.connect(self.filters.add_class)
        self.banner.dismissed.connect(self._show_all)
        table.row_chosen.connect(self._show_row)
        table.row_opened.connect(self.edit)
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        table.customContextMenuRequested.connect(lambda at: self._selection.popup(table.viewport().mapToGlobal(at)))
        add_action(table, "", self.delete, QKeySequence.StandardKey.Delete)
        add_action(self, "", self.filters.search.setFocus, QKeySequence.StandardKey.Find)
        add_action(self, "", self.export_documents, "Ctrl+E")

        self._selection: QMenu = selection.menu()
        self._selection.aboutToShow.connect(self._fill_selection_menu)
        top = column(DateQuestion(session), self.filters, spacing=0)
        listing = panel(column(top, self._hint, self._found, stretch=self._found))
        parts = splitter((listing, 3), (self.detail, 1), vertical=True)
        self.lay_out(
            tr("Corpus"),
            panel(row(parts, self.sidebar, spacing=0, stretch=parts)),
            button(tr("Drop duplicates…"), self.drop_duplicates, tip=tr("Keep one copy of each text")),
            button(tr("Export…"), self.export_documents, tip=tr("Save the documents shown, with their labels")),
            button(tr("Import…"), session.import_wanted.emit, "primary"),
        )
        self.setFocusProxy(table)

    def refresh(self, topics: frozenset[Topic]) -> None:
        if self.has_documents() and topics & {*RESULT_TOPICS, Topic.NOTES, Topic.SETTINGS}:
            self.body.show_content()
            self._lister.read(partial(describe_columns, self.session.project), self.table.show_columns)
            self._find()
            if topics & {Topic.DOCUMENTS, Topic.LEXICON, Topic.SETTINGS}:
                self._score()

    def show_only(self, description: str, which: object, came_from: str) -> None:
        """`which` is a `Filter` or an array of ids."""

        def go_back() -> None:
            self.banner.dismiss()
            self.session.screen_wanted.emit(came_from)

        self._only = None if isinstance(which, Filter) else np.asarray(which)
        self.table.show_ids(np.empty(0, np.int64))  # so that the first of them is shown, not the one chosen before
        self.filters.show_kind(which if isinstance(which, Filter) else Filter())
        self.banner.tell(description, action=(tr("Back"), go_back))

    def edit(self) -> None:
        def open_editor(found: list[Document]) -> None:
            if found:
                DocumentEditor(self.session, self, found[0]).open()

        self._opener.read(partial(fetch_documents, self.session.project, self.table.selected_ids()[:1]), open_editor)

    def delete(self) -> None:
        if len(ids := self.table.ids[self.table.selected_rows()]):
            dialog = DeleteDialog(self.session, self, tr("Delete documents"))
            dialog.show_ids(ids)
            dialog.open()

    def label_selection(self, name: str | None) -> None:
        self._change_selection(label_documents, name)

    def drop_duplicates(self) -> None:
        DuplicatesDialog(self.session, self).open()

    def export_documents(self) -> None:
        def tell(path: Path, done: Exported) -> None:
            total = self.session.overview.documents
            some = tr("Only the documents shown were written: {count:,} of {total:,}.")
            counted = some if done.documents < total else tr("Documents: {count:,}")
            self.tell_saved([path], done.notes, detail=counted.format(count=done.documents, total=total))

        kinds = table_kinds() | {"jsonl": "JSON Lines, doccano", "txt": "fastText"}
        if path := ask_target(self, tr("Export documents"), self.beside_project(tr("documents")), kinds):
            work = partial(export_chosen, self.session.project, path, self.filters.query(), self._only)
            self.export(path, work, partial(tell, path))

    def _change_selection(self, workflow: Callable[..., object], *arguments: object) -> None:
        session, ids = self.session, self.table.selected_ids()
        session.change(session.in_bulk(partial(workflow, session.project, ids, *arguments), len(ids)))

    def _find(self) -> None:
        query = self.filters.query()
        work = partial(list_documents, self.session.project, query, self.table.sorting)
        # These run Python for long, which a thread could not hide.
        if query.search.strip() or query.where or self.table.sorting.column:
            self._finder.compute(tr("Searching"), work, self._show_found)
        else:
            self._finder.scan(work, self._show_found)

    def _score(self) -> None:
        """A large corpus is scored only when it is sorted by the score, which brings the scores with it."""
        if self.table.sorting.column == SCORE:
            self._scorer.cancel()
        elif self.session.overview.documents <= READ_UNASKED:
            self._scorer.compute("", partial(document_scores, self.session.project), self.table.show_scores)
        else:
            self.table.show_scores(None)

    def _sort(self) -> None:
        self.table.show_ids(np.empty(0, np.int64))  # so that the top is shown, and not the document chosen before
        self._find()

    def _show_found(self, found: Listing) -> None:
        if found.scores:
            self.table.show_scores(found.scores)
        self.table.show_hits(found.hits)
        self.detail.hits = found.hits
        self._show_ids(found.ids)
        if found.note and self._only is None:
            self._hint.tell(found.note, action=(tr("Show them"), partial(self._search_for, found.wider)))
        else:
            self._hint.hide()

    def _search_for(self, words: str) -> None:
        self.filters.search.setText(words)
        self._find()

    def _show_all(self) -> None:
        if self._only is not None:
            self._only = None
            self._find()

    def _show_ids(self, ids: Ints) -> None:
        table, total = self.table, self.session.overview.documents
        if self._only is not None:
            ordered, others = (self._only, ids) if table.sorting == Sorting() else (ids, self._only)
            ids = ordered[np.isin(ordered, others)]
        if not np.array_equal(ids, table.ids):
            at = table.current_row
            still = np.flatnonzero(ids == table.ids[at]) if at >= 0 else ids[:0]
            table.show_ids(ids)
            # After a deletion the next document takes the place; a new search starts at the top.
            table.choose_row(int(still[0]) if len(still) else min(max(at, 0), len(ids) - 1) * (total != self._total))
        else:
            table.show_ids(ids)
        self._total = total
        self.sidebar.show_documents(ids if len(ids) < total else None)
        self._show_row(table.current_row)
        counted = tr("Documents: {count:,}") if len(ids) == total else tr("Documents: {count:,} of {total:,}")
        self.subtitle.setText(counted.format(count=len(ids), total=total))
        if len(ids):
            self._found.show_content()
        else:
            self._found.show_empty("", tr("No document matches."), (tr("Show all"), self._clear_filters))

    def _clear_filters(self) -> None:
        self.banner.dismiss()
        self.filters.show_kind(Filter())

    def _show_row(self, at: int) -> None:
        self.detail.show_document(int(self.table.ids[at]) if 0 <= at < len(self.table.ids) else None)

    def _fill_selection_menu(self) -> None:
        menu, session, selected = self._selection, self.session, len(self.table.selected_rows())
        menu.clear()
        add_action(menu, tr("Select all {count:,} shown").format(count=self.table.rows), self.table.selectAll)
        menu.addSeparator()
        labels = menu.addMenu(tr("Label {count:,} selected as").format(count=selected))
        if session.overview.label_set.multi:
            for title, present in (tr("Also"), True), (tr("No longer"), False):
                choices = labels.addMenu(title)
                for each in session.overview.classes:
                    mark = partial(self._change_selection, mark_class, each.name, present)
                    add_action(choices, literal(short(each.name)), mark)
            add_action(labels, tr("None of these"), partial(self.label_selection, NONE_OF_THESE))
        else:
            for each in session.overview.classes:
                add_action(labels, literal(short(each.name)), partial(self.label_selection, each.name))
        add_action(labels, tr("Unlabelled"), partial(self.label_selection, None))
        for title, workflow, is_on in (
            (tr("Flag"), flag_documents, True),
            (tr("Clear the flag"), flag_documents, False),
            (tr("Move to the test set"), move_documents, True),
            (tr("Move to the training set"), move_documents, False),
        ):
            add_action(menu, title, partial(self._change_selection, workflow, is_on))
        menu.addSeparator()
        add_action(menu, tr("Edit the text…"), self.edit)
        add_action(menu, tr("Delete"), self.delete)
        for action in menu.actions()[1:]:
            action.setEnabled(bool(selected))
