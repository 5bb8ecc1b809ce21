"""Whether β helps: accuracy over size and β, beside the same boost given to random terms."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from termsift.engine.validation.measures import measure_title
from termsift.gui.figure_dialog import save_figure_button
from termsift.gui.session import Session
from termsift.gui.widgets.banner import Banner
from termsift.gui.widgets.basics import Choice, button, column, label, padded, panel, row, splitter
from termsift.gui.widgets.chart_view import ChartView
from termsift.gui.widgets.empty import OrEmpty
from termsift.gui.widgets.table import Column, Table
from termsift.language import tr
from termsift.storage.project.changes import Topic
from termsift.workflows.lexicon.charts import boost_chart, boost_table
from termsift.workflows.lexicon.findings import BetaVerdict
from termsift.workflows.lexicon.verdict import judge_beta
from termsift.workflows.settings.schema import Settings


class VerdictPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.banner = Banner()
        self._session, self._judge = session, session.job(self, self.banner.fail)
        self._verdict: BetaVerdict | None = None
        self._basis: tuple[Mapping[Topic, int], Settings] | None = None
        self.sentence = label(role="heading", wrap=True)
        self.beta = Choice(
            tr("The β to draw"), tip=tr("β multiplies the score of every sentiment term. 1 means no boost.")
        )
        self.beta.activated.connect(self._draw)
        self.plot, self.table = (
            ChartView(tr("Accuracy with and without the boost")),
            Table(tr("Accuracy over size and β")),
        )
        use = button(tr("Use this β"), self._use_beta, "link", tip=tr("Rank the terms with the β that is drawn"))
        save = save_figure_button(session, self.plot)
        header = row(self.sentence, use, save, self.beta, button(tr("Run again"), self.judge), stretch=self.sentence)
        results = splitter((self.plot, 3), (self.table, 2), vertical=True)
        self.body = OrEmpty(panel(column(header, results, stretch=results)))
        advice = tr(
            "β moves sentiment terms up the ranking. This compares it with no boost, and with a boost for random terms."
        )
        self.body.show_empty(tr("Does the β boost help here?"), advice, (tr("Find out"), self.judge))
        self.setLayout(padded(self.banner, self.body, stretch=self.body))
        session.changed.connect(self._mark_if_stale)

    def judge(self) -> None:
        session = self._session
        self.banner.hide()
        work = partial(judge_beta, session.project, session.settings)
        self._judge.compute(tr("Trying β"), work, partial(self._show, (session.state.revisions, session.settings)))

    def _show(self, basis: tuple[Mapping[Topic, int], Settings], verdict: BetaVerdict) -> None:
        self._basis, self._verdict = basis, verdict
        self.sentence.setText(verdict.sentence)
        self.beta.set_options((f"β = {beta:g}", beta) for beta in verdict.boosted)
        self.beta.set_value(verdict.beta)
        rows = boost_table(verdict)

        def cell(place: int, at: int) -> str:
            return rows[at][place]

        tip = tr("{measure} with this many terms, and its 95% interval.").format(measure=measure_title(verdict.measure))
        sizes = (Column(f"{size:,}", partial(cell, at), 124, True, tip) for at, size in enumerate(verdict.sizes, 1))
        self.table.set_columns([Column(tr("Number of terms") + " →", partial(cell, 0)), *sizes], len(rows))
        self._draw()
        self._mark_if_stale()
        self.body.show_content()

    def _draw(self) -> None:
        verdict, beta = self._verdict, self.beta.value()
        if verdict and isinstance(beta, float):
            self.plot.show_chart(boost_chart(verdict, beta))

    def _use_beta(self) -> None:
        self._session.update_parameters({f"{self._session.settings.method}.beta": self.beta.value()})
        self._session.screen_wanted.emit("features")

    def _mark_if_stale(self) -> None:
        if self._basis:
            (revisions, then), now = self._basis, self._session.settings
            is_current = self._session.is_current(revisions) and now == replace(then, top=now.top, methods=now.methods)
            self.banner.stand(
                "" if is_current else tr("This answer is out of date."), action=(tr("Try β again"), self.judge)
            )
