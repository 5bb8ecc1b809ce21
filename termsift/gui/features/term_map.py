"""Each term's frequency in one class against another."""

import html
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QShowEvent
from PySide6.QtWidgets import QWidget

from termsift.engine.arrays import Floats, Ints
from termsift.gui.theme import GRID, colours, series_colour, tint
from termsift.gui.widgets.basics import Choice, label, padded, row
from termsift.gui.widgets.elided import short
from termsift.gui.widgets.plot import Plot
from termsift.language import tr
from termsift.workflows.features.ranking import RankedTerms

_MOST_SELECTED, _MOST_OTHERS, _MOST_NAMES = 1000, 1000, 150


class TermMap(QWidget):
    term_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._ranked: RankedTerms | None = None
        self._top = 0
        self.up, self.across = (
            Choice(name, tip=name) for name in (tr("Class on the vertical axis"), tr("Class on the horizontal axis"))
        )
        self.plot = _MapPlot(self)
        for choice in self.up, self.across:
            choice.setMinimumWidth(18 * GRID)
            choice.activated.connect(self._draw)
        key = label(tr("coloured: selected  ·  ▲ sentiment term"), "muted")
        self.setLayout(padded(row(self.up, label(tr("against"), "muted"), self.across, None, key), self.plot))

    def show_ranking(self, ranked: RankedTerms, top: int) -> None:
        if self._ranked is None or ranked.classes != self._ranked.classes:
            names = [(each.name, at) for at, each in enumerate(ranked.classes)]
            self.up.set_options(names)
            self.across.set_options([(tr("All other classes"), -1)] * (len(names) > 2) + names[::-1])
        self._ranked, self._top = ranked, top
        self._draw()

    def showEvent(self, event: QShowEvent) -> None:
        self._draw()

    def _draw(self) -> None:
        up, across = self.up.value(), self.across.value()
        if self._ranked and self.isVisible() and isinstance(up, int) and isinstance(across, int):
            self.plot.show_terms(self._ranked, self._top, up, across, self.across.currentText())


class _MapPlot(Plot):
    def __init__(self, owner: TermMap) -> None:
        self._ranked: RankedTerms | None = None
        super().__init__(tr("Term map"))
        self._chosen = owner.term_chosen
        ticks = [[(np.log10(share), f"{share:g}%") for share in (0.001, 0.01, 0.1, 1, 10, 100)]]
        for side in "left", "bottom":
            self.plotItem.getAxis(side).setTicks(ticks)
        self.names = _Names(self.plotItem.vb)

    def show_terms(self, ranked: RankedTerms, top: int, up: int, across: int, across_name: str) -> None:
        selected = ranked.ranking.order[: min(top, _MOST_SELECTED)]
        others = np.setdiff1d(np.arange(min(len(ranked.terms), _MOST_OTHERS)), ranked.ranking.order[:top])
        self._ranked, self._selected, self._terms = ranked, len(selected), np.concatenate([selected, others])
        counts, rest = ranked.present[self._terms].toarray(), np.arange(len(ranked.classes)) != up
        self._x, self._y = (
            _log_percent(counts[:, side], ranked.class_sizes[side]) for side in (rest if across < 0 else [across], [up])
        )
        for side, name in ("left", ranked.classes[up].name), ("bottom", across_name):
            self.plotItem.setLabel(
                side, html.escape(tr("Documents with the term: {name}").format(name=short(name, 20)))
            )
        self.redraw()

    def draw(self) -> None:
        ranked = self._ranked
        if ranked is None:
            return
        low, high = min(self._x.min(), self._y.min()), max(self._x.max(), self._y.max())
        self.plotItem.plot([low, high], [low, high], pen=self.pen(colours().border, 1, Qt.PenStyle.DashLine))
        self.plotItem.setRange(xRange=(low, high), yRange=(low, high), padding=0.05)
        is_selected = np.arange(len(self._terms)) < self._selected
        leans = np.where(is_selected, ranked.leans_to[self._terms], -1)
        for label_place in np.unique(leans).tolist():
            some = np.flatnonzero(leans == label_place)
            colour = (
                tint(colours().muted, 0.25)
                if label_place < 0
                else tint(series_colour(ranked.classes[label_place].colour), 0.75)
            )
            is_sentiment = ranked.polarities[self._terms[some]] != 0
            dots = pg.ScatterPlotItem(
                self._x[some],
                self._y[some],
                data=[ranked.terms[term] for term in self._terms[some]],
                symbol=np.where(is_sentiment, "t1", "o").tolist(),
                size=np.where(is_sentiment, 9, 5),
                pen=None,
                brush=colour,
                hoverable=True,
                tip=lambda x, y, data: f"<p>{html.escape(data)}</p>",
            )
            dots.sigClicked.connect(lambda _, points, event: self._chosen.emit(points[0].data()))
            self.plotItem.addItem(dots)
        self.names.entries = [
            (ranked.terms[term], QPointF(x, y))
            for term, x, y in zip(self._terms[: min(self._selected, _MOST_NAMES)], self._x, self._y, strict=False)
        ]
        self.names.update()


class _Names(pg.GraphicsWidget):  # type: ignore[misc]
    """The names of the best terms, laid over the plot. One that has no free side of its point is left out."""

    def __init__(self, view: Any) -> None:
        super().__init__(view)
        self._view = view
        self.entries: list[tuple[str, QPointF]] = []
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        view.sigResized.connect(lambda: self.resize(view.size()))

    def placed(self) -> list[tuple[str, QRectF]]:
        metrics, area = QFontMetricsF(self.font()), self._view.boundingRect()
        placed: dict[str, QRectF] = {}
        for term, point in self.entries:
            centre, width, height = (
                self._view.mapFromView(point),
                metrics.horizontalAdvance(term) + 10,
                metrics.height(),
            )
            for across, down in (0, 0.5), (1, 0.5), (0.5, 1.1), (0.5, -0.1):
                box = QRectF(centre.x() - across * width, centre.y() - down * height, width, height)
                if area.contains(box) and not any(map(box.intersects, placed.values())):
                    placed[term] = box
                    break
        return list(placed.items())

    def paint(self, painter: QPainter, *_: object) -> None:
        painter.setPen(QColor(colours().text))
        painter.setFont(self.font())
        for term, box in self.placed():
            painter.fillRect(box.adjusted(5, 1, -5, 0), tint(colours().surface, 0.75))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, term)


def _log_percent(counts: Ints, class_sizes: Ints) -> Floats:
    """Half a document is added, so that a term absent from a class still has a place."""
    percent: Floats = np.log10(100 * (counts.sum(axis=1) + 0.5) / (class_sizes.sum() + 1))
    return percent
