"""The curves as numbers, and the differences between them."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from termsift.engine.selection.sizes import Size
from termsift.engine.validation.adequate import smallest_adequate
from termsift.engine.validation.curves import Point
from termsift.engine.validation.differences import Difference
from termsift.engine.validation.measures import MEASURES
from termsift.gui.theme import colours
from termsift.gui.widgets.basics import Choice, label, padded, row
from termsift.gui.widgets.methods import method_colour
from termsift.gui.widgets.table import Column, Table
from termsift.language import tr
from termsift.workflows.evaluation.curves import Evaluation, curve_title, size_title


class CurveTable(Table):
    point_chosen = Signal(Point)

    def __init__(self) -> None:
        super().__init__(tr("Results"))
        self._rows: list[dict[Size, Point]] = []
        self._sizes: list[Size] = []
        self.row_opened.connect(self._open)

    def show_evaluation(self, evaluation: Evaluation, measure: str) -> None:
        curves = list(evaluation.curves().values())
        self._rows = [{point.size: point for point in points} for points in curves]
        self._sizes = list(self._rows[0])
        enough = [smallest_adequate(points) for points in curves]

        def value(size: Size, at: int) -> str:
            return f"{100 * self._rows[at][size].outcomes.measure(measure).mean():.2f}"

        def colour(size: Size, at: int) -> QColor | None:
            return QColor(colours().accent) if enough[at].size == size else None

        tip = tr("The fewest terms that do about as well as the best: within one standard error. Ringed on the chart.")
        self.set_columns(
            [
                Column(
                    tr("Method"),
                    lambda at: curve_title(curves[at][0]),
                    248,
                    dot=lambda at: method_colour(curves[at][0].method),
                ),
                Column(
                    tr("Enough"), lambda at: f"{enough[at].terms:,}", 72, True, tip, lambda at: QColor(colours().accent)
                ),
                *(
                    Column(
                        size_title(size),
                        partial(value, size),
                        68,
                        True,
                        tr("In percent, with this many terms. Double-click a figure to see its errors."),
                        partial(colour, size),
                    )
                    for size in self._sizes
                ),
            ],
            len(curves),
        )

    def _open(self, at: int) -> None:
        place, points = self.currentIndex().column() - 2, self._rows[at]
        self.point_chosen.emit(points[self._sizes[place]] if place >= 0 else smallest_adequate(list(points.values())))


class Differences(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._evaluation: Evaluation | None = None
        self._rows: list[tuple[Point, Difference | None]] = []
        self.size_choice = Choice(tr("Number of terms"), tip=tr("The size at which the curves are compared."))
        self.size_choice.activated.connect(self._compare)
        self.table = Table(
            tr("Differences"),
            [
                Column(
                    tr("Method"),
                    lambda at: curve_title(self._rows[at][0]),
                    248,
                    dot=lambda at: method_colour(self._rows[at][0].method),
                ),
                Column(
                    tr("Accuracy"),
                    lambda at: f"{100 * self._rows[at][0].outcomes.accuracy.mean():.2f}",
                    88,
                    True,
                    tr(MEASURES["accuracy"][1]),
                ),
                Column(tr("From the best"), partial(self._gap, "{mean:+.2f}"), 104, True, tr("In points of accuracy.")),
                Column(
                    tr("95% interval"),
                    partial(self._gap, "{low:+.2f} … {high:+.2f}"),
                    144,
                    True,
                    tr("Where the true difference probably lies. If it takes in 0, the difference may be chance."),
                ),
                Column(tr("Verdict"), self._verdict),
            ],
        )
        note = label(tr("Each curve against the best one, on the same documents."), "muted")
        self.setLayout(
            padded(row(label(tr("Number of terms"), "muted"), self.size_choice, note, None), self.table, spacing=0)
        )

    def show_evaluation(self, evaluation: Evaluation) -> None:
        self._evaluation = evaluation
        self.size_choice.set_options((size_title(size), size) for size in evaluation.settings.sizes)
        self.size_choice.set_value(evaluation.recommended().size)
        self._compare()

    def _compare(self) -> None:
        size = self.size_choice.value()
        if self._evaluation and isinstance(size, int | str):
            self._rows = self._evaluation.against_best(size)
            self.table.set_rows(len(self._rows))

    def _gap(self, pattern: str, at: int) -> str:
        gap = self._rows[at][1]
        return pattern.format(**{name: 100 * value for name, value in vars(gap).items()}) if gap else ""

    def _verdict(self, at: int) -> str:
        if gap := self._rows[at][1]:
            return tr("Really worse") if gap.is_real else tr("Could be chance")
        return tr("The best") if len(self._rows) > 1 else tr("Tick another method or classifier to compare")
