"""A pyqtgraph plot in the window's colours."""

from pathlib import Path
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QSizePolicy

from termsift.gui.theme import GRID, colours, theme
from termsift.storage.formats.writers.files import replacing
from termsift.storage.formats.writers.targets import KIND_OF_SUFFIX

pg.setConfigOptions(antialias=True)

SYMBOLS = ("o", "s", "t", "d", "t1", "star", "p")
"""So that colour is never the only signal."""


class Plot(pg.PlotWidget):  # type: ignore[misc]
    """Subclasses override `draw`, which `redraw` and a change of theme call on a cleared plot.

    pyqtgraph reads axis titles and legend names as HTML: pass users' text through `html.escape`.
    """

    def __init__(self, name: str) -> None:
        super().__init__(enableMenu=False)
        self.setAccessibleName(name)
        self.plotItem.setMouseEnabled(False, False)
        self.plotItem.hideButtons()
        self.plotItem.showGrid(True, True, 0.12)
        self.plotItem.layout.setContentsMargins(0, GRID, 2 * GRID, GRID)
        for side in "left", "bottom":
            self.plotItem.getAxis(side).enableAutoSIPrefix(False)
            self.plotItem.getAxis(side).setStyle(maxTickLevel=0)
            self.plotItem.getAxis(side).setTickDensity(2)
        self._colour()
        theme().changed.connect(self.redraw)

    def draw(self) -> None:
        pass

    def pen(self, colour: QColor | str, width: float = 2, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> Any:
        """pyqtgraph measures a pen in the screen's own pixels, which would halve every line at 200%."""
        return pg.mkPen(colour, width=width * self.devicePixelRatio(), style=style)

    def add_legend(self) -> Any:
        """Beside the plot, where it cannot cover a curve. A click on a name hides its line."""
        legend = pg.LegendItem(verSpacing=-6, frame=False)
        self.plotItem.layout.addItem(legend, 2, 3)
        self.plotItem.layout.setAlignment(legend, Qt.AlignmentFlag.AlignTop)
        legend.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        return legend

    def redraw(self) -> None:
        self.plotItem.clear()
        self._colour()
        self.draw()

    def save_picture(self, path: Path) -> None:
        """As SVG or PNG, by the extension. The scene is painted directly: pyqtgraph's own SVG exporter crashes."""
        size = QSize(self.viewport().size())
        content = QBuffer()
        if path.suffix.lower() == ".svg":
            drawing = QSvgGenerator()
            drawing.setOutputDevice(content)
            drawing.setSize(size)
            drawing.setViewBox(QRectF(0, 0, size.width(), size.height()))
            self._paint_on(QPainter(drawing), size)
        else:
            image = QImage(size * 2, QImage.Format.Format_RGB32)
            image.setDevicePixelRatio(2)
            self._paint_on(QPainter(image), size)
            image.save(content, "PNG")  # type: ignore[call-overload]
        with replacing(path, KIND_OF_SUFFIX[path.suffix.lower()]) as draft:
            draft.write(content.data().data())

    def _paint_on(self, painter: QPainter, size: QSize) -> None:
        with painter:
            area = QRectF(0, 0, size.width(), size.height())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(area, QColor(colours().surface))
            self.scene().render(painter, area, area)

    def _colour(self) -> None:
        self.setBackground(colours().surface)
        for side in "left", "bottom":
            axis = self.plotItem.getAxis(side)
            axis.setPen(colours().border)
            axis.setTickPen(colours().muted)
            axis.setTextPen(colours().muted)
