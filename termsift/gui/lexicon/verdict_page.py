"""Whether β helps: accuracy over size and β, beside the same boost given to random terms."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from termsift.gui.session import Session
from termsift.gui.theme import colours
from termsift.gui.widgets.banner import Banner
from termsift.gui.widgets.basics import Choice, button, column, label, padded, panel, row, splitter
from termsift.gui.widgets.empty import OrEmpty
from termsift.gui.widgets.plot import SYMBOLS, Plot
from termsift.gui.widgets.table import Column, Table
from termsift.language import tr
from termsift.storage.project.changes import Topic
from termsift.workflows.lexicon.findings import BetaVerdict
from termsift.workflows.lexicon.verdict import judge_beta
from termsift.workflows.settings.schema import Settings

Curve = tuple[str, tuple[float, ...]]


def _curves_of(verdict: BetaVerdict, beta: float) -> list[Curve]:
    return [
        (tr("β = {beta:g}, lexicon terms").format(beta=beta), verdict.boosted[beta]),
        (tr("β = {beta:g}, random terms").format(beta=beta), verdict.random[beta]),
    ]


class _VerdictPlot(Plot):
    def __init__(self) -> None:
        super().__init__(tr("Accuracy with and without the boost"))
        self.sizes: tuple[int, ...] = ()
        self.curves: list[Curve] = []
        self._legend = self.add_legend()

    def draw(self) -> None:
        places = [math.log10(size) for size in self.sizes]
        self.plotItem.getAxis("bottom").setTicks(
            [[(at, f"{size:,}") for at, size in zip(places, self.sizes, strict=True)]]
        )
        self.plotItem.setLabel("bottom", tr("Number of terms"))
        self.plotItem.setLabel("left", f"{tr('Accuracy')} (%)")
        self._legend.clear()
        self._legend.setLabelTextColor(colours().text)
        inks = colours().text, colours().accent, colours().muted
        styles = Qt.PenStyle.SolidLine, Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine
        for (name, accuracies), ink, style, symbol in zip(self.curves, inks, styles, SYMBOLS, strict=False):
            marks = {"symbol": symbol, "symbolBrush": ink, "symbolPen": None, "symbolSize": 8}
            pen = self.pen(ink, style=style)
            self._legend.addItem(
                self.plotItem.plot(places, [100 * each for each in accuracies], pen=pen, **marks), name
            )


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
        self.plot, self.table = _VerdictPlot(), Table(tr("Accuracy over size and β"))
        use = button(tr("Use this β"), self._use_beta, "link", tip=tr("Rank the terms with the β that is drawn"))
        header = row(self.sentence, use, self.beta, button(tr("Run again"), self.judge), stretch=self.sentence)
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
        curves = [(tr("No boost"), verdict.unboosted)]
        curves += (curve for beta in verdict.boosted for curve in _curves_of(verdict, beta))

        def accuracy(place: int, at: int) -> str:
            return f"{curves[at][1][place]:.2%}"

        tip = tr("Accuracy with this many terms.")
        sizes = (Column(f"{size:,}", partial(accuracy, at), 96, True, tip) for at, size in enumerate(verdict.sizes))
        self.table.set_columns([Column(tr("Number of terms") + " →", lambda at: curves[at][0]), *sizes], len(curves))
        self._draw()
        self._mark_if_stale()
        self.body.show_content()

    def _draw(self) -> None:
        verdict, beta = self._verdict, self.beta.value()
        if verdict and isinstance(beta, float):
            self.plot.sizes = verdict.sizes
            self.plot.curves = [(tr("No boost"), verdict.unboosted), *_curves_of(verdict, beta)]
            self.plot.redraw()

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
