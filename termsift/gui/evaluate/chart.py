"""Accuracy against the number of terms."""

import html
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QToolTip

from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.validation.curves import Point
from termsift.engine.validation.measures import MEASURES
from termsift.gui.theme import colours, tint
from termsift.gui.widgets.basics import plain_tip
from termsift.gui.widgets.methods import method_colour
from termsift.gui.widgets.plot import SYMBOLS, Plot
from termsift.language import tr
from termsift.workflows.evaluation.curves import Evaluation, curve_title

_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)
_REACH = 14
"""How near, in pixels, the pointer must be to a point."""
_LEGEND_ROWS = 12


@dataclass(frozen=True)
class _Line:
    title: str
    points: list[Point]
    item: Any
    is_overlay: bool


class CurveChart(Plot):
    point_chosen = Signal(Point)

    def __init__(self) -> None:
        super().__init__(tr("Accuracy curves"))
        self.lines: list[_Line] = []
        self._runs: Sequence[tuple[str, Evaluation]] = ()
        self._measure = "accuracy"
        self.legend = self.add_legend()
        self.plotItem.setLabel("bottom", tr("Number of terms"))
        self.scene().sigMouseMoved.connect(self._hover)
        self.scene().sigMouseClicked.connect(self._click)

    def show_runs(self, runs: Sequence[tuple[str, Evaluation]], measure: str) -> None:
        """The run with no name is the main one; the others are laid over it, fainter."""
        self._runs, self._measure = runs, measure
        self.redraw()

    def draw(self) -> None:
        self.legend.clear()
        self.legend.setLabelTextColor(colours().text)
        self.lines = [
            self._draw_line(points, name, evaluation)
            for name, evaluation in self._runs
            for points in evaluation.curves().values()
        ]
        self.legend.setColumnCount(1 + max(len(self.lines) - 1, 0) // _LEGEND_ROWS)
        for line in self.lines:
            self.legend.addItem(line.item, html.escape(line.title))
        self.plotItem.setLabel("left", f"{tr(MEASURES[self._measure][0])} (%)")
        if self.lines:
            self._frame([point for line in self.lines for point in line.points])

    def _draw_line(self, points: list[Point], run: str, evaluation: Evaluation) -> _Line:
        first = points[0]
        colour = tint(method_colour(first.method, evaluation.settings), 0.5 if run else 1)
        x = np.log10([point.terms for point in points])
        folds = 100 * np.array([point.outcomes.measure(self._measure) for point in points])
        y, spread = folds.mean(axis=1), folds.std(axis=1)
        pen = self.pen(colour, width=1.2 if run else 2, style=_DASHES[list(CLASSIFIERS).index(first.classifier)])
        symbol = SYMBOLS[list(evaluation.settings.method_table).index(first.method) % len(SYMBOLS)]
        fill = colours().surface if run else colour
        item = self.plotItem.plot(x, y, pen=pen, symbol=symbol, symbolSize=7, symbolPen=colour, symbolBrush=fill)
        # Children of the line, so that the legend hides them with it.
        if not run and spread.any():
            opacity = 0.14 / math.sqrt(len(self._runs[0][1].curves()))  # or many bands would turn to mud
            band = pg.FillBetweenItem(
                pg.PlotCurveItem(x, y - spread), pg.PlotCurveItem(x, y + spread), tint(colour, opacity)
            )
            band.setParentItem(item)
        enough = next(at for at, point in enumerate(points) if point is evaluation.enough(points))
        pg.ScatterPlotItem(
            [x[enough]], [y[enough]], size=17, pen=self.pen(colour, width=1.5), brush=None
        ).setParentItem(item)
        title = curve_title(first, len(evaluation.settings.classifiers) > 1)
        return _Line(f"{title} ({run[:24]})" if run else title, points, item, bool(run))

    def _frame(self, points: list[Point]) -> None:
        sizes = sorted({point.terms for point in points})
        width, ticks = math.log10(sizes[-1] / sizes[0]), [(math.log10(sizes[0]), f"{sizes[0]:,}")]
        for size in sizes:
            if math.log10(size) - ticks[-1][0] > width / 13:
                ticks.append((math.log10(size), f"{size:,}"))
        self.plotItem.getAxis("bottom").setTicks([ticks])
        folds = [100 * point.outcomes.measure(self._measure) for point in points]
        low, high = min(each.mean() - each.std() for each in folds), max(each.mean() + each.std() for each in folds)
        self.plotItem.setXRange(ticks[0][0] - 0.02, ticks[0][0] + width + 0.02, padding=0.03)
        self.plotItem.setYRange(low - 0.3, min(high, 100) + 0.3, padding=0.04)

    def _nearest(self, position: QPointF) -> tuple[_Line, Point] | None:
        def distance(pair: tuple[_Line, Point]) -> float:
            point = pair[1]
            place = QPointF(math.log10(point.terms), 100 * point.outcomes.measure(self._measure).mean())
            return float((self.plotItem.vb.mapViewToScene(place) - position).manhattanLength())

        shown = [(line, point) for line in self.lines if line.item.isVisible() for point in line.points]
        nearest = min(shown, key=distance, default=None)
        return nearest if nearest and distance(nearest) <= _REACH else None

    def _hover(self, position: QPointF) -> None:
        text = ""
        if found := self._nearest(position):
            line, point = found
            values = point.outcomes.measure(self._measure)
            spread = f" ± {100 * values.std():.2f}" if len(values) > 1 else ""
            figure = tr("Terms: {terms:,}  ·  {value}").format(terms=point.terms, value=f"{values.mean():.2%}{spread}")
            text = f"{line.title}\n{figure}"
        QToolTip.showText(QCursor.pos(), plain_tip(text), self)

    def _click(self, event: Any) -> None:
        if (found := self._nearest(event.scenePos())) and not found[0].is_overlay:
            self.point_chosen.emit(found[1])
