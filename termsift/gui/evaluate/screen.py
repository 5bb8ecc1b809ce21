"""Accuracy curves, with their numbers, differences, errors and history."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from termsift.charts.description import Mark
from termsift.engine.validation.curves import Point
from termsift.engine.validation.measures import MEASURES, measure_title, measures_for
from termsift.gui.evaluate.controls import EvaluationControls
from termsift.gui.evaluate.errors import ErrorsView
from termsift.gui.evaluate.runs import RunsView
from termsift.gui.evaluate.tables import CurveTable, Differences
from termsift.gui.figure_dialog import offer_figure
from termsift.gui.headline import Headline
from termsift.gui.jobs.failure import Failure
from termsift.gui.screen import Screen
from termsift.gui.session import Session
from termsift.gui.widgets.basics import (
    Choice,
    add_action,
    button,
    column,
    label,
    menu_button,
    named,
    padded,
    panel,
    row,
    splitter,
)
from termsift.gui.widgets.chart_view import ChartView
from termsift.gui.widgets.empty import OrEmpty
from termsift.gui.widgets.files import ask_target, table_kinds
from termsift.gui.widgets.methods import preset_button
from termsift.language import joined, tr
from termsift.storage.project.changes import Topic
from termsift.storage.project.file import Project
from termsift.storage.project.runs import Run, list_runs
from termsift.workflows.evaluation.charts import curves_chart
from termsift.workflows.evaluation.curves import Evaluation
from termsift.workflows.evaluation.exporting import evaluate_with_predictions, export_curves
from termsift.workflows.evaluation.runs import command_for, evaluate_and_save, load_run, restoring
from termsift.workflows.report.page import write_report
from termsift.workflows.settings.schema import RankingSettings, Settings


class EvaluateScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.evaluation: Evaluation | None = None
        self._run_id: int | None = None
        """None while the curves on view are not, or not yet, saved."""
        self._overlays: list[tuple[str, Evaluation]] = []
        self._has_started = False
        self._evaluator, self._loader = session.job(self, self._fail), session.job(self, self.banner.fail)
        self._evaluator.cancelled.connect(self._judge_freshness)
        self._evaluator.cancelled.connect(self._load_runs)
        self.controls, self.chart, self.table = (
            EvaluationControls(session),
            ChartView(tr("Accuracy curves")),
            CurveTable(),
        )
        self.differences, self.errors, self.runs = Differences(session), ErrorsView(session), RunsView(session)
        self.controls.failed.connect(self.banner.fail)
        self.chart.mark_opened.connect(self._open_point)
        self.table.point_chosen.connect(self.show_errors)
        self.runs.run_chosen.connect(self._choose_run)
        self.runs.overlays_changed.connect(self._load_runs)
        self.runs.rerun_wanted.connect(self.rerun)

        self.measure = Choice(tr("Measure"), tip=tr("How the guesses are scored."))
        self.measure.activated.connect(lambda: session.update_settings(measure=self.measure.value()))
        self.verdict = label(wrap=True)
        use = button(
            tr("Select these terms"), self.use_recommended, "link", tip=tr("Open this method and size in Features")
        )
        self._curves = panel(padded(row(self.verdict, use, self.measure, stretch=self.verdict), self.chart, spacing=0))
        self.tabs, self._pages = named(QTabBar(expanding=False, drawBase=False), tr("Results")), QStackedWidget()
        pages = {
            self.table: tr("Results"),
            self.differences: tr("Differences"),
            self.errors: tr("Errors"),
            self.runs: tr("Saved runs"),
        }
        for page, title in pages.items():
            self.tabs.addTab(title)
            self._pages.addWidget(page)
        self.tabs.currentChanged.connect(self._turn_page)
        parts = splitter((self._curves, 5), (self._pages, 3), vertical=True)
        self._results = OrEmpty(panel(column(self.tabs, parts, spacing=0, stretch=parts)))
        self.headline = Headline(session)
        main = column(self.headline, self._results, self.banner, stretch=self._results)
        exports = [
            (tr("Figure…"), self.export_figure),
            (tr("Curves…"), self.export_curves),
            (tr("Table for a paper…"), self.export_paper_table),
            (tr("Each document's prediction…"), self.export_predictions),
            (tr("Report…"), self.export_report),
        ]
        self._export = menu_button(tr("Export"), exports)
        self.lay_out(
            tr("Evaluate"),
            panel(row(self.controls, main, stretch=main)),
            preset_button(session),
            button(tr("Find the best settings…"), self.find_best, tip=tr("Try methods, parameters and sizes on folds")),
            self._export,
            button(tr("Draw curves"), self.run, "primary"),
        )
        add_action(self, "", self.run, "Ctrl+R")
        add_action(self, "", self.export_curves, "Ctrl+E")
        self._results.show_empty("")

    def refresh(self, topics: frozenset[Topic]) -> None:
        self._export.setEnabled(self.has_labels())
        if self._export.isEnabled():
            self.body.show_content()
            if (Topic.RUNS in topics or self.evaluation is None) and not self._evaluator.busy:
                self._load_runs()
            if self.evaluation and self.evaluation.read_by(self.session.settings).settings != self.evaluation.settings:
                self._draw()
            self._judge_freshness()

    def run(self) -> None:
        if not self.has_labels() or not self.controls.save():
            return
        self._has_started = True
        self._loader.cancel()
        self.banner.hide()
        if self.evaluation is None:
            self._results.show_empty("", tr("Drawing curves…"))
        work = partial(evaluate_and_save, self.session.project, self.session.settings)
        self._evaluator.compute(tr("Drawing curves"), work, self._take_run, partial(self._show, None))

    def rerun(self) -> None:
        if self.evaluation:
            names = vars(Settings()).keys() - vars(RankingSettings()).keys()
            self.session.update_settings(**restoring(self.evaluation.settings, self.session.settings, *names))
            self.run()

    def use_recommended(self) -> None:
        if self.evaluation:
            point = self.evaluation.recommended()
            formulas = restoring(self.evaluation.settings, self.session.settings)
            top = point.terms * (len(self.evaluation.classes) if self.evaluation.multi else 1)
            self.session.update_settings(method=point.method, top=top, terms=point.term_kind, **formulas)
            self.session.screen_wanted.emit("features")

    def show_errors(self, point: Point) -> None:
        if self.evaluation:
            self.errors.show_point(self.evaluation, point)
            self.show_page(self.errors)

    def show_page(self, page: QWidget) -> None:
        self.tabs.setCurrentIndex(self._pages.indexOf(page))

    def find_best(self) -> None:
        from termsift.gui.predict.best_settings import BestSettingsDialog

        if self.has_labels():
            BestSettingsDialog(self.session, self).open()

    def export_figure(self) -> None:
        if self._has_curves():
            offer_figure(self.session, self.chart)

    def export_curves(self) -> None:
        self._export_table(tr("Export the curves"), tr("curves"), table_kinds())

    def export_paper_table(self) -> None:
        self._export_table(tr("Export a table for a paper"), tr("table"), {"docx": "Word", "tex": "LaTeX"})

    def export_predictions(self) -> None:
        """A saved run does not hold them, so they are worked out again."""
        kinds = {"csv": "CSV", "xlsx": "Excel"}
        if self.evaluation is None or self._staleness():
            self.banner.tell(
                tr("Draw the curves first, so that the file agrees with them."), action=(tr("Draw curves"), self.run)
            )
        elif path := ask_target(self, tr("Export the predictions"), self.beside_project(tr("predictions")), kinds):
            self.export(path, partial(evaluate_with_predictions, self.session.project, self.evaluation.settings, path))

    def export_report(self) -> None:
        if path := ask_target(self, tr("Export a report"), self.beside_project(tr("report")), {"html": tr("Web page")}):
            work = partial(write_report, self.session.project, self.session.settings, path)
            drawn = self.evaluation if self._run_id and not self._staleness() else None
            self.export(path, partial(work, evaluation=drawn))

    def _has_curves(self) -> bool:
        """If not, says so."""
        if self.evaluation is None:
            self.banner.tell(tr("There are no curves yet."), action=(tr("Draw curves"), self.run))
        return self.evaluation is not None

    def _export_table(self, title: str, ending: str, kinds: dict[str, str]) -> None:
        if (
            self._has_curves()
            and self.evaluation
            and (path := ask_target(self, title, self.beside_project(ending), kinds))
        ):
            self.export(path, partial(export_curves, self.evaluation, path))

    def _open_point(self, mark: Mark) -> None:
        curves = list(self.evaluation.curves().values()) if self.evaluation else []
        if mark.series < len(curves):  # the rest are overlays
            self.show_errors(curves[mark.series][mark.place])

    def _turn_page(self, at: int) -> None:
        self._pages.setCurrentIndex(at)
        self._curves.setVisible(self._pages.currentWidget() is not self.errors)

    def _take_run(self, saved: tuple[int, Evaluation]) -> None:
        self._show(*saved)
        self._load_runs()

    def _choose_run(self, run_id: int) -> None:
        if run_id != self._run_id:
            self._load_runs(run_id)

    def _load_runs(self, chosen: int | None = None) -> None:
        work = partial(_read_runs, self.session.project, chosen or self._run_id, frozenset(self.runs.overlaid))
        self._loader.read(work, lambda found: self._show_runs(*found))

    def _show_runs(self, runs: list[Run], chosen: int | None, loaded: dict[int, Evaluation]) -> None:
        self._overlays = [(run.name, loaded[run.id]) for run in runs if run.id in loaded and run.id != chosen]
        if chosen is None:
            self.evaluation = self._run_id = None
            advice = tr("Tick the methods to compare, and see how accuracy grows with the number of terms.")
            self._results.show_empty(tr("No curves yet"), advice, (tr("Draw curves"), self.run))
            if not self._has_started:
                self.run()
        elif chosen != self._run_id:
            self._show(chosen, loaded[chosen])
        else:
            self._draw()
        self.runs.show_runs(runs, chosen)

    def _show(self, run_id: int | None, evaluation: Evaluation) -> None:
        self._run_id, self.evaluation, self._has_started = run_id, evaluation, True
        self._results.show_content()
        self._draw()
        self.subtitle.setText(evaluation.basis())
        if run_id:
            self.errors.show_point(evaluation, evaluation.read_by(self.session.settings).recommended())
            self.banner.hide()
            self._judge_freshness()

    def _draw(self) -> None:
        if self.evaluation:
            self.evaluation = evaluation = self.evaluation.read_by(self.session.settings)
            overlays = [(name, each.read_by(self.session.settings)) for name, each in self._overlays]
            measures = measures_for(evaluation.multi)
            self.measure.set_options((measure_title(name), name) for name in measures)
            self.measure.set_tips(tr(MEASURES[name][1]) for name in measures)
            self.measure.set_value(evaluation.measure)
            self.chart.show_chart(curves_chart(evaluation, overlays))
            self.table.show_evaluation(evaluation)
            self.differences.show_evaluation(evaluation)
            self.verdict.setText(evaluation.verdict())

    def _judge_freshness(self) -> None:
        session, evaluation = self.session, self.evaluation
        if evaluation is None or self._evaluator.busy:
            return
        self.runs.show_command(
            command_for(session.project.path, evaluation.settings, session.settings, session.overview.set_name)
        )
        if stale := self._staleness():
            self.banner.stand(stale, action=(tr("Draw again"), self.run))
        else:
            self.banner.stand(joined(evaluation.notes), "note")

    def _staleness(self) -> str:
        """Why the curves on view are not the project's, if they are not."""
        if self.evaluation and not self.session.is_current(self.evaluation.revisions):
            return tr("These curves are out of date: the documents, labels or lexicon have changed.")
        if self.evaluation and not self.evaluation.matches(self.session.settings):
            return tr("These curves were drawn with other settings.")
        return ""

    def _fail(self, failure: Failure) -> None:
        if self.evaluation is None:
            self._results.show_empty("", tr("There are no curves yet."), (tr("Draw curves"), self.run))
        self.banner.fail(failure)


def _read_runs(
    project: Project, wanted: int | None, overlaid: frozenset[int]
) -> tuple[list[Run], int | None, dict[int, Evaluation]]:
    """All runs; the one to show, which is the newest if `wanted` is gone; and that one and the overlaid, loaded."""
    runs = list_runs(project)
    ids = [run.id for run in runs]
    chosen = wanted if wanted in ids else next(iter(ids), None)
    return runs, chosen, {each: load_run(project, each) for each in ids if each == chosen or each in overlaid}
