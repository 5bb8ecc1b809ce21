"""The ranking, kept true to the project as it changes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QMenu, QTabWidget

from termsift.gui.context_view import ContextView
from termsift.gui.features.charts import TermMap, TopTerms
from termsift.gui.features.comparison import Comparison
from termsift.gui.features.controls import RankingControls
from termsift.gui.features.table import RankingTable
from termsift.gui.filtering.bar import FilterBar
from termsift.gui.jobs.failure import Failure
from termsift.gui.screen import Screen
from termsift.gui.session import RESULT_TOPICS, Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import add_action, column, menu_button, named, panel, row, splitter
from termsift.gui.widgets.empty import OrEmpty
from termsift.gui.widgets.fields import check_box
from termsift.gui.widgets.files import ask_target, table_kinds
from termsift.gui.widgets.methods import preset_button
from termsift.language import tr
from termsift.storage.project.changes import Topic
from termsift.workflows.corpus.query import EVERYTHING, within
from termsift.workflows.features.exporting import export_class_rankings, export_ranking
from termsift.workflows.features.matrix_export import ExportedMatrix, export_matrix
from termsift.workflows.features.ranking import RankedTerms, rank, ranking_key
from termsift.workflows.features.stability import fold_shares
from termsift.workflows.lexicon.editing import set_flag

T = TypeVar("T")


class FeaturesScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.ranked: RankedTerms | None = None
        self._asked: object = None
        self._unsaved_flags = 0
        self._ranker, self._checker = session.job(self, self._fail), session.job(self, self.banner.fail)
        self._ranker.cancelled.connect(self._mark_out_of_date)
        self.controls, self.table, self.map = RankingControls(session), RankingTable(), TermMap(session)
        self.bars, self.filters = TopTerms(session), FilterBar(session)
        self.filters.changed.connect(lambda: self.refresh(frozenset()))
        self.context, self.comparison = ContextView(session), Comparison(session)
        self._checker.cancelled.connect(self.controls.stability.toggle)
        self.controls.parameters.moved.connect(self._resort)
        self.controls.view_changed.connect(lambda: self.refresh(frozenset()))
        self._connect_table()
        for view in self.bars, self.map, self.comparison:
            view.term_chosen.connect(self._show_context)

        self.tabs = QTabWidget()
        for page, title in (
            (self.table, tr("Ranking")),
            (self.bars, tr("Top terms")),
            (self.map, tr("Term map")),
            (self.comparison, tr("Compare")),
        ):
            self.tabs.addTab(page, title)
        self.tabs.setCornerWidget(finder := panel(self._finder()))
        self.tabs.currentChanged.connect(lambda at: finder.setVisible(at == 0))
        self._results = OrEmpty(splitter((self.tabs, 7), (self.context, 3), vertical=True))
        exports = [
            (tr("Selected terms…"), self.export_terms),
            (tr("Terms of each class…"), self.export_class_terms),
            (tr("Weighted matrix…"), self.export_matrix),
        ]
        self._export = menu_button(tr("Export"), exports)
        main = column(self.filters, self._results, self.banner, stretch=self._results)
        self.lay_out(
            tr("Features"), panel(row(self.controls, main, stretch=main)), preset_button(session), self._export
        )
        add_action(self, "", self.search.setFocus, QKeySequence.StandardKey.Find)
        add_action(self, "", self.export_terms, "Ctrl+E")
        self.setFocusProxy(self.table)

    def refresh(self, topics: frozenset[Topic]) -> None:
        self._export.setEnabled(self.has_labels())
        if not self._export.isEnabled():
            self._ranker.cancel()
            self._asked = None
            return
        self.body.show_content()
        session, only_class = self.session, self.controls.class_name()
        query = self.filters.query()
        self.comparison.set_query(query)
        self.context.set_query(query)
        # A filter may go by flags, by other label sets, or by the type of a column.
        topics = RESULT_TOPICS if query == EVERYTHING else RESULT_TOPICS | {Topic.NOTES}
        asked = ranking_key(session.settings), only_class, query, [session.state.revisions[topic] for topic in topics]
        if asked != self._asked:
            self._asked = asked
            self.rank()
        elif self.ranked:
            self._resort()
        self._check_folds()

    def rank(self) -> None:
        settings = self.session.settings
        if self.ranked is None:
            self._results.show_empty("", tr("Ranking terms…"))
        work = partial(rank, self.session.project, settings, settings.top, self.controls.class_name())
        self._ranker.compute(tr("Ranking terms"), self._filtered(work), self._take_ranking)

    def flag(self, place: int, polarity: int) -> None:
        """Shows the new order at once. The ranking that follows the commit also flags the term's other forms."""

        def settle(failure: Failure | None) -> None:
            self._unsaved_flags -= 1
            if failure:
                self.banner.fail(failure)
                self.rank()

        assert self.ranked
        polarities = self.ranked.polarities.copy()
        polarities[place] = polarity
        self.ranked = replace(self.ranked, polarities=polarities)
        self._ranker.cancel()
        self._asked = None
        self._unsaved_flags += 1
        self._resort()
        work = partial(set_flag, self.session.project, self.ranked.terms[place], polarity)
        self.session.change(work, lambda _: settle(None), settle)

    def pin(self) -> None:
        terms, pinned = self._selected_terms(), self.session.settings.pinned
        unpin = set(terms) <= set(pinned)
        wanted = (each for each in pinned if each not in terms) if unpin else dict.fromkeys([*pinned, *terms])
        self.session.update_settings(pinned=tuple(wanted))

    def ban(self) -> None:
        terms, settings = self._selected_terms(), self.session.settings
        self.table.choose_row(min(int(self.table.selected_rows().max(initial=0)) + 1, self.table.rows - 1))
        pinned = tuple(each for each in settings.pinned if each not in terms)
        self.session.update_settings(banned=tuple(dict.fromkeys([*settings.banned, *terms])), pinned=pinned)

    def export_terms(self) -> None:
        kinds = table_kinds() | {"json": "JSON", "txt": tr("One term a line")}
        if path := self._ask_target(tr("Export the selected terms"), tr("terms"), kinds):
            session = self.session
            work = partial(export_ranking, session.project, session.settings, self.controls.class_name(), path)
            self.export(path, self._filtered(work))

    def export_class_terms(self) -> None:
        if path := self._ask_target(
            tr("Export the terms of each class"), tr("class-terms"), {"csv": "CSV", "xlsx": "Excel"}
        ):
            self.export(
                path, self._filtered(partial(export_class_rankings, self.session.project, self.session.settings, path))
            )

    def export_matrix(self) -> None:
        def tell(exported: ExportedMatrix) -> None:
            note = tr("The matrix has every document, and the terms selected from those that the filter chose.")
            notes = [note] * is_filtered
            notes += [tr("The matrix has the terms selected for all classes, not for one.")] * (chosen != only_class)
            self.tell_saved(exported.files, [*notes, *exported.notes], can_open=False)

        is_filtered = self.filters.query() != EVERYTHING
        kinds = {"svmlight": "svmlight, LIBSVM", "arff": "Weka", "npz": "NumPy, SciPy"}
        if path := self._ask_target(tr("Export the weighted matrix"), tr("matrix"), kinds):
            session, chosen = self.session, self.controls.class_name()
            only_class = chosen * session.overview.label_set.multi
            work = partial(export_matrix, session.project, session.settings, session.settings.top, path)
            self.export(path, self._filtered(partial(work, only_class=only_class)), tell)

    def _filtered(self, work: Callable[..., T]) -> Callable[..., T]:
        return partial(within, self.session.project, self.filters.query(), work)

    def _ask_target(self, title: str, ending: str, kinds: dict[str, str]) -> Path | None:
        self.controls.save()
        return ask_target(self, title, self.beside_project(ending), kinds) if self.has_labels() else None

    def _finder(self) -> QHBoxLayout:
        self.search = named(QLineEdit(placeholderText=tr("Find a term"), clearButtonEnabled=True), tr("Find a term"))
        self.search.setFixedWidth(22 * GRID)
        only = check_box(tr("Sentiment terms only"), tr("Show only the terms that are in the lexicon."))
        for signal in self.search.textChanged, only.toggled:
            signal.connect(lambda: self.table.show_only(self.search.text(), only.isChecked()))
        layout = row(only, self.search, spacing=2 * GRID)
        layout.setContentsMargins(0, 0, 0, 2)
        return layout

    def _connect_table(self) -> None:
        table = self.table
        table.ticked.connect(self._tick)
        table.row_chosen.connect(lambda at: self._show_context(table.term_at(at) if at >= 0 else ""))
        table.row_opened.connect(self._open_documents)
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        table.customContextMenuRequested.connect(self._offer_menu)
        add_action(table, "", self.pin, "P")
        add_action(table, "", self.ban, QKeySequence.StandardKey.Delete)

    def _take_ranking(self, ranked: RankedTerms) -> None:
        if not self._unsaved_flags:
            self.banner.stand("")
            if self.banner.property("kind") == "error":
                self.banner.hide()
            self.ranked = ranked
            was_empty = self._results.is_empty
            self._results.show_content()
            self._resort()
            if was_empty and self.isVisible() and not self.filters.search.hasFocus():
                self.table.setFocus()

    def _resort(self) -> None:
        ranked, top = self.ranked, self.session.settings.top
        if ranked is None:
            return
        if ranked.raw_scores is not None:
            self.ranked = ranked = ranked.resorted(
                ranked.method.values(self.controls.parameters.values()), ranked.polarities
            )
        self.table.top, selected = top, ranked.ranking.order[:top]
        self.table.show_ranking(ranked)
        for chart in self.bars, self.map:
            chart.show_ranking(ranked, top)
        self.controls.show_vocabulary(len(ranked.terms))
        summary = tr("Terms selected: {selected:,} of {total:,}  ·  Sentiment terms among them: {sentiment:,}")
        sentiment = int((ranked.polarities[selected] != 0).sum())
        self.subtitle.setText(
            summary.format(selected=len(selected), total=len(ranked.ranking.order), sentiment=sentiment)
        )

    def _check_folds(self) -> None:
        settings, for_one_class = self.session.settings, bool(self.controls.class_name())
        self.controls.stability.setEnabled(not for_one_class)
        self._checker.cancel()
        self.table.show_shares(None)
        if self.controls.stability.isChecked() and not for_one_class:
            work = partial(fold_shares, self.session.project, settings, settings.top)
            self._checker.compute(tr("Ranking each fold"), self._filtered(work), self.table.show_shares)

    def _tick(self, place: int, ticked: bool) -> None:
        assert self.ranked
        self.flag(place, self.ranked.likely_polarity(place) if ticked else 0)

    def _selected_terms(self) -> list[str]:
        return [self.table.term_at(at) for at in self.table.selected_rows().tolist()]

    def _show_context(self, term: str) -> None:
        if term and self.ranked:
            self.context.show_term(term, is_ranked=True)

    def _open_documents(self, at: int) -> None:
        self._show_context(self.table.term_at(at))
        self.context.open_documents()

    def _offer_menu(self, at: QPoint) -> None:
        if (current := self.table.current_row) < 0:
            return
        place, menu = self.table.place_at(current), QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for title, polarity in (tr("Positive sentiment"), 1), (tr("Negative sentiment"), -1), (tr("No sentiment"), 0):
            add_action(menu, title, partial(self.flag, place, polarity))
        menu.addSeparator()
        add_action(menu, tr("Pin or unpin the term") + "\tP", self.pin)
        add_action(menu, tr("Ban the term") + "\tDel", self.ban)
        add_action(menu, tr("Open the term's documents"), partial(self._open_documents, current))
        menu.popup(self.table.viewport().mapToGlobal(at))

    def _fail(self, failure: Failure) -> None:
        self.ranked = None
        self.subtitle.clear()
        self._results.show_empty("", tr("There is no ranking."), (tr("Rank again"), self.rank))
        self.banner.fail(failure)

    def _mark_out_of_date(self) -> None:
        if self.ranked:
            self.banner.stand(tr("This ranking is out of date."), action=(tr("Rank again"), self.rank))
        else:
            self._results.show_empty("", tr("There is no ranking."), (tr("Rank again"), self.rank))
