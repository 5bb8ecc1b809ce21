"""What people say, who, and when."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QLineEdit

from termsift.charts.description import Mark
from termsift.gui.curating import CuratingBar
from termsift.gui.explore.controls import ViewControls
from termsift.gui.explore.headlines import Headlines
from termsift.gui.explore.reasons import ReasonsPanel
from termsift.gui.explore.table import CellTable
from termsift.gui.figure_dialog import offer_figure
from termsift.gui.filtering.bar import FilterBar
from termsift.gui.filtering.columns_dialog import DateQuestion
from termsift.gui.jobs.failure import Failure
from termsift.gui.screen import Screen
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.banner import Action, Banner
from termsift.gui.widgets.basics import (
    add_action,
    button,
    column,
    label,
    literal,
    menu_button,
    named,
    panel,
    row,
    splitter,
)
from termsift.gui.widgets.chart_view import ChartView
from termsift.gui.widgets.dialog import Question
from termsift.gui.widgets.elided import short
from termsift.gui.widgets.empty import OrEmpty
from termsift.gui.widgets.files import ask_target
from termsift.language import joined, tr
from termsift.storage.project.changes import Topic
from termsift.storage.project.queries import Filter
from termsift.workflows.explore import saved
from termsift.workflows.explore.breakdown import Cell, Spot
from termsift.workflows.explore.exploring import Explored, Offer, explore_on_screen, what_is_offered
from termsift.workflows.explore.exporting import export_quotes, export_table
from termsift.workflows.explore.view import Measure, Subject, View
from termsift.workflows.labelling.queues import Queue
from termsift.workflows.report.page import write_report

_TABLES = {"xlsx": "Excel", "csv": "CSV"}


class ExploreScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.view: View | None = None
        self.explored: Explored | None = None
        self._spot: Spot | None = None
        self._saved: Mapping[str, View] = {}
        self._counter, self._lister = session.job(self, self._fail), session.job(self, self.banner.fail)
        self._counter.cancelled.connect(lambda: self._fail(Failure(tr("The count was cancelled."))))
        self._rememberer = session.job(self, lambda failure: None)  # a read-only project can still be explored
        self.controls, self.filters = ViewControls(), FilterBar(session)
        self.headlines, self.chart, self.table = Headlines(), ChartView(tr("Chart"), session.job(self)), CellTable()
        self.reasons, self.coverage, self._notes = ReasonsPanel(session), Banner(), label(role="muted", wrap=True)
        self.curating = CuratingBar(session, self.reasons.quotes, self)
        self.controls.view_wanted.connect(lambda view: self.show_view(replace(view, query=self.filters.query())))
        self.filters.changed.connect(self._filter)
        self.chart.mark_chosen.connect(self._choose_mark)
        self.table.cell_chosen.connect(self._choose_cell)
        self.headlines.chosen.connect(self.choose)
        self.table.row_opened.connect(lambda _: self.reasons.open_documents())

        self._plot = OrEmpty(self.chart)
        self._labelled_only = button(tr("Count only the labelled documents"), self._count_labelled, "link")
        footing = row(self._notes, self._labelled_only, stretch=self._notes)
        top = panel(column(self.headlines, self.coverage, self._plot, footing, spacing=4, stretch=self._plot))
        self._result = OrEmpty(splitter((top, 8), (self.table, 3), vertical=True))
        left = column(self.filters, self._result, stretch=self._result)
        left.setContentsMargins(0, 0, 2 * GRID, 0)
        parts = splitter((panel(left), 2), (self.reasons, 1))
        self._views = menu_button(tr("Views"))
        self._views.menu().aboutToShow.connect(self._list_views)
        exports = [
            (tr("Figure…"), self.export_figure),
            (tr("Table…"), self.export_table),
            (tr("Quotes…"), self.export_quotes),
            (tr("Report…"), self.export_report),
            (tr("Copy the sentences"), self.copy_sentences),
        ]
        self._export = menu_button(tr("Export"), exports)
        heading = column(DateQuestion(session), self.controls, spacing=0)
        self.lay_out(tr("Explore"), panel(column(heading, parts, stretch=parts)), self._views, self._export)
        add_action(self, "", self.filters.search.setFocus, QKeySequence.StandardKey.Find)
        add_action(self, "", self.export_table, "Ctrl+E")
        self.chart.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFocusProxy(self.chart)
        self._show_nothing("", tr("Counting…"))

    def refresh(self, topics: frozenset[Topic]) -> None:
        self._views.setEnabled(self.has_documents())
        if self._views.isEnabled() and topics - {Topic.RUNS}:
            self.body.show_content()
            self._lister.read(partial(what_is_offered, self.session.project), self._take_offer)
            self._count()

    def show_view(self, view: View) -> None:
        self.view = view
        self.controls.show_view(view)
        if view.query != self.filters.query():
            self.filters.set_query(view.query)
        self._count()

    def choose(self, spot: Spot) -> None:
        if explored := self.explored:
            self._spot, cell = spot, explored.table.cell_of(spot)
            self.chart.select(next((mark for mark, each in explored.figure.cells.items() if each == cell), None))
            if self.table.current_row < 0 or self.table.cell_at(self.table.current_row) != cell:
                self.table.point_to(cell)
            if cell is None:
                self.table.bring_up(explored.table.first_cell_of(spot))
            self.reasons.explain(explored.table.view, spot)

    def save_view(self) -> None:
        def save() -> None:
            notice = partial(self.session.notified.emit, tr("Saved the view {name}").format(name=short(name.text())))
            work = partial(saved.save_view, self.session.project, name.text(), view)
            self.session.change(work, lambda _: notice(), self.banner.fail)

        if self.explored:
            view = self.explored.table.view
            name = named(QLineEdit(self._saved_name() or self.explored.figure.chart.title), tr("Name"))
            name.selectAll()
            sentence = tr("A saved view is counted afresh each time it is opened, and goes into the report.")
            question = Question(self, tr("Save the view"), sentence, tr("Save"), name)
            question.accepted.connect(save)
            question.open()

    def export_figure(self) -> None:
        offer_figure(self.session, self.chart)

    def export_table(self) -> None:
        if self.explored and (
            path := ask_target(self, tr("Export the table"), self.beside_project(tr("table")), _TABLES)
        ):
            self.export(path, partial(export_table, self.explored, path))

    def export_quotes(self) -> None:
        if not (self.explored and self._spot):
            return
        if path := ask_target(self, tr("Export the quotes"), self.beside_project(tr("quotes")), _TABLES):
            self.export(path, partial(export_quotes, self.session.project, self.explored.table.view, self._spot, path))

    def export_report(self) -> None:
        if path := ask_target(self, tr("Export a report"), self.beside_project(tr("report")), {"html": tr("Web page")}):
            shown = self.explored.table.view if self.explored else None
            self.export(path, partial(write_report, self.session.project, self.session.settings, path, shown=shown))

    def copy_sentences(self) -> None:
        if self.explored:
            QGuiApplication.clipboard().setText("\n".join(each.text for each in self.explored.sentences))
            self.session.notified.emit(tr("The sentences are copied."))

    def _count(self) -> None:
        self._counter.compute(tr("Counting"), partial(explore_on_screen, self.session.project, self.view), self._show)

    def _filter(self) -> None:
        self.show_view(replace(self.view or View(), query=self.filters.query()))

    def _take_offer(self, offer: Offer) -> None:
        self._saved = offer.saved
        self.controls.set_columns(offer.columns)
        self._name_the_view()

    def _show(self, explored: Explored | Subject) -> None:
        if isinstance(explored, Subject):
            self._show_lack(explored)
            return
        table, is_first = explored.table, self.view is None
        is_same_question = self.explored is not None and self.explored.table.view == table.view
        self.explored, self.view = explored, table.view
        if is_first:
            self.filters.set_query(table.view.query)
        if not is_same_question:
            self._rememberer.read(partial(saved.remember_view, self.session.project, table.view), lambda _: None)
        self.controls.show_view(table.view)
        self.controls.show_names(table.names, explored.figure.name)
        if not len(table.places):
            self._show_nothing(
                "", tr("No document matches."), (tr("Show all"), partial(self.filters.show_kind, Filter()))
            )
            return
        self._export.setEnabled(True)
        self._result.show_content()
        self.reasons.show()
        self._name_the_view()
        self.headlines.show_sentences(explored.sentences)
        self.chart.show_chart(explored.figure.chart)
        self.table.show_table(explored)
        self._show_coverage(explored)
        spot = self._spot if is_same_question and self._spot and table.cell_of(self._spot) else explored.first_spot
        if spot:
            self.choose(spot)
        else:
            self.reasons.show_nothing()

    def _show_coverage(self, explored: Explored) -> None:
        """Says what the estimates rest on, and offers to label a sample where there is none."""
        table = explored.table
        coverage = table.coverage if table.view.measure is not Measure.SCORE else None
        self._notes.setText(joined([*table.notes, *explored.figure.notes]))
        self._notes.setVisible(bool(self._notes.text()))
        is_missing = np.isnan(table.estimates[Measure.SHARE].values) & bool(coverage)
        self._labelled_only.setVisible(bool(is_missing.any()) and not self.session.overview.predicted)
        queue = Queue.TEST if coverage and coverage.only_tests_unreached else Queue.RANDOM
        title = tr("Label the test set") if queue is Queue.TEST else tr("Label a random sample")
        action = title, partial(self.session.queue_wanted.emit, queue)
        self._plot.show_content()
        self.coverage.stand("")
        if is_missing.all():
            advice = tr("The labelled documents alone could mislead. About 300, drawn at random, speak for the rest.")
            self._plot.show_empty(tr("Shares need a random sample"), advice, action)
        elif is_missing.any():
            self.coverage.stand(
                tr("Some groups have no estimate, as the random sample has too few of their documents."), action=action
            )

    def _show_lack(self, of: Subject) -> None:
        if of is Subject.LABELS:
            advice = tr("Label a random sample, and its shares are estimated for all documents.")
            action = tr("Label a random sample"), partial(self.session.queue_wanted.emit, Queue.RANDOM)
            self._show_nothing(tr("No labels yet"), advice, action)
        else:
            advice = tr("A topic is a category of the lexicon: a name such as noise, with the words that mention it.")
            action = tr("Open the lexicon"), partial(self.session.screen_wanted.emit, "lexicon")
            self._show_nothing(tr("No topics yet"), advice, action)

    def _fail(self, failure: Failure) -> None:
        if self.view and self.view.name and not failure.log:  # its class may have been renamed
            self.view = replace(self.view, name="")
        if failure.log:
            self.banner.fail(failure)
        self._show_nothing("", failure.message, (tr("Count again"), self._count))

    def _show_nothing(self, title: str, advice: str, action: Action | None = None) -> None:
        self.explored = self._spot = None
        self.subtitle.clear()
        self._export.setEnabled(False)
        self.controls.name.hide()
        self.reasons.show_nothing()
        self.reasons.hide()
        self._result.show_empty(title, advice, action)

    def _choose_mark(self, mark: Mark) -> None:
        if self.explored and (cell := self.explored.figure.cells.get(mark)):
            self._choose_cell(cell)

    def _choose_cell(self, cell: Cell) -> None:
        if self.explored:
            self.choose(self.explored.table.spot_of(cell))

    def _count_labelled(self) -> None:
        self.filters.kind.set_value(Filter(labelled=True))
        self._filter()

    def _saved_name(self) -> str:
        return next((name for name, view in self._saved.items() if view == self.view), "")

    def _name_the_view(self) -> None:
        if self.explored:
            count, total = self.explored.table.total, self.session.overview.documents
            counted = tr("Documents: {count:,}") if count == total else tr("Documents: {count:,} of {total:,}")
            title = self._saved_name() or self.explored.figure.chart.title
            self.subtitle.setText(f"{title}  ·  {counted.format(count=count, total=total)}")

    def _list_views(self) -> None:
        menu, current = self._views.menu(), self._saved_name()
        menu.clear()
        for name, view in self._saved.items():
            action = add_action(menu, literal(short(name, 60)), partial(self.show_view, view))
            action.setCheckable(True)
            action.setChecked(name == current)
        menu.addSeparator()
        add_action(menu, tr("Save this view…"), self.save_view).setEnabled(self.explored is not None)
        deleting = menu.addMenu(tr("Delete"))
        deleting.setEnabled(bool(self._saved))
        for name in self._saved:
            work = partial(saved.delete_view, self.session.project, name)
            add_action(deleting, literal(short(name, 60)), partial(self.session.change, work))
