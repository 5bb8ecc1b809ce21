"""The curves as numbers, and the differences between them."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QWidget

from termsift.engine.selection.sizes import Size
from termsift.engine.selection.table import method_title
from termsift.engine.validation.curves import Point
from termsift.engine.validation.measures import MEASURES, measure_title
from termsift.gui.session import Session
from termsift.gui.theme import colours
from termsift.gui.widgets.basics import Choice, label, padded, row, widest
from termsift.gui.widgets.methods import method_colour
from termsift.gui.widgets.table import Column, Table, muted
from termsift.language import tr
from termsift.workflows.evaluation.curves import Evaluation, curve_title, size_title
from termsift.workflows.evaluation.paper_table import difference_cells, percent, span


class CurveTable(Table):
    point_chosen = Signal(Point)

    def __init__(self) -> None:
        super().__init__(tr("Results"))
        self._rows: list[dict[Size, Point]] = []
        self._sizes: list[Size] = []
        self._enough: list[Point] = []
        self.row_opened.connect(self._open)

    def show_evaluation(self, evaluation: Evaluation) -> None:
        curves = list(evaluation.curves().values())
        self._rows = [{point.size: point for point in points} for points in curves]
        self._sizes = list(self._rows[0])
        self._enough = enough = [evaluation.enough(points) for points in curves]

        def value(size: Size, at: int) -> str:
            low, high = evaluation.interval(point := self._rows[at][size])
            return f"{100 * evaluation.score(point):.1f} ±{50 * (high - low):.1f}"

        def colour(size: Size, at: int) -> QColor | None:
            return QColor(colours().accent) if enough[at].size == size else None

        tip = tr("The fewest terms that do about as well as the best: within one standard error. Ringed on the chart.")
        self.set_columns(
            [
                _curve_column(self, evaluation, [points[0] for points in curves]),
                Column(
                    tr("Enough"), lambda at: f"{enough[at].terms:,}", 64, True, tip, lambda at: QColor(colours().accent)
                ),
                *(
                    Column(
                        size_title(size),
                        partial(value, size),
                        widest(self, (value(size, at) for at in range(len(curves)))) + 20,
                        True,
                        tr("In percent, with half of the 95% interval. Double-click a figure to see its errors."),
                        partial(colour, size),
                    )
                    for size in self._sizes
                ),
            ],
            len(curves),
        )

    def _open(self, at: int) -> None:
        place, points = self.currentIndex().column() - 2, self._rows[at]
        self.point_chosen.emit(points[self._sizes[place]] if place >= 0 else self._enough[at])


class Differences(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._evaluation: Evaluation | None = None
        self.size_choice = Choice(tr("Number of terms"), tip=tr("The size at which the curves are compared."))
        self.size_choice.activated.connect(self._compare)
        self.baseline = Choice(tr("Baseline"), tip=tr("The method that the others are tested against."))
        self.baseline.activated.connect(lambda: session.update_settings(baseline=self.baseline.value()))
        self.table, self.note = Table(tr("Differences")), label(role="muted", wrap=True)
        sizes, baselines = label(tr("Number of terms"), "muted"), label(tr("Baseline"), "muted")
        self.setLayout(
            padded(row(sizes, self.size_choice, baselines, self.baseline, None), self.table, self.note, spacing=2)
        )

    def show_evaluation(self, evaluation: Evaluation) -> None:
        """The size stays where only the measure or the baseline has changed."""
        if self._evaluation is None or evaluation.points is not self._evaluation.points:
            self.size_choice.set_options((size_title(size), size) for size in evaluation.settings.sizes)
            self.size_choice.set_value(evaluation.recommended().size)
        self._evaluation = evaluation
        methods = dict.fromkeys(point.method for point in evaluation.points)
        self.baseline.set_options([(tr("The best"), ""), *((method_title(name), name) for name in methods)])
        self.baseline.set_value(evaluation.baseline)
        self._compare()

    def showEvent(self, event: QShowEvent) -> None:
        self._compare()

    def _compare(self) -> None:
        evaluation, size = self._evaluation, self.size_choice.value()
        if evaluation is None or not isinstance(size, int | str) or not self.isVisible():
            return
        points, measure = evaluation.at(size), evaluation.measure
        gaps = [evaluation.comparison.of(point) for point in points]
        means, spans, p_values = zip(*map(difference_cells, gaps), strict=True)

        def verdict(at: int) -> str:
            if not (gap := gaps[at]):
                return tr("Baseline") if evaluation.baseline else tr("The best")
            if not gap.is_real:
                return tr("Could be chance")
            return tr("Really better") if gap.mean > 0 else tr("Really worse")

        likely = tr("Where the true figure probably lies.")
        chance = tr("How often chance alone would give a difference this large. Below 0.05 counts as real.")
        columns = [
            _curve_column(self.table, evaluation, points),
            Column(
                measure_title(measure),
                lambda at: percent(evaluation.score(points[at])),
                72,
                True,
                tr(MEASURES[measure][1]),
            ),
            Column(tr("95% CI"), lambda at: span(*evaluation.interval(points[at])), 120, True, likely, muted),
            Column(tr("Difference"), means.__getitem__, 88, True, tr("In points, from the baseline.")),
            Column(tr("95% CI"), spans.__getitem__, 132, True, likely, muted),
            Column("p", p_values.__getitem__, 68, True, chance),
            Column(tr("Verdict"), verdict),
        ]
        self.table.set_columns(columns, len(points))
        self.note.setText(evaluation.test_description() if any(gaps) else tr("Tick another method to compare"))


def _curve_column(table: Table, evaluation: Evaluation, points: list[Point]) -> Column:
    titles = [curve_title(point, len(evaluation.settings.classifiers) > 1) for point in points]
    return Column(
        tr("Method"),
        titles.__getitem__,
        widest(table, titles) + 44,
        dot=lambda at: method_colour(points[at].method, evaluation.settings),
    )
