"""A ranking as bars, and as a map of each term's frequency in one class against another."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from termsift.charts.description import Chart, Mark
from termsift.gui.figure_dialog import save_figure_button
from termsift.gui.session import Session
from termsift.gui.widgets.basics import Choice, Item, label, named, padded, row
from termsift.gui.widgets.chart_view import ChartView
from termsift.gui.widgets.wheel import SpinBox
from termsift.language import tr
from termsift.workflows.features.charts import MOST_BARS, term_map, top_terms_chart
from termsift.workflows.features.ranking import RankedTerms


class _RankingChart(QWidget):
    """It is drawn only while it is on view."""

    term_chosen = Signal(str)

    def __init__(self, session: Session, name: str, *controls: Item) -> None:
        super().__init__()
        self._ranked: RankedTerms | None = None
        self._top = 0
        self.view = ChartView(name)
        self.view.mark_chosen.connect(self._choose)
        self.setLayout(padded(row(*controls, None, save_figure_button(session, self.view)), self.view, spacing=0))

    def show_ranking(self, ranked: RankedTerms, top: int) -> None:
        self._ranked, self._top = ranked, top
        self._draw()

    def showEvent(self, event: QShowEvent) -> None:
        self._draw()

    def _chart_of(self, ranked: RankedTerms) -> Chart:
        raise NotImplementedError

    def _draw(self) -> None:
        if self._ranked and self.isVisible():
            self.view.show_chart(self._chart_of(self._ranked))

    def _choose(self, mark: Mark) -> None:
        if chart := self.view.chart:
            self.term_chosen.emit((chart.categories or chart.series[mark.series].labels)[mark.place])


class TopTerms(_RankingChart):
    def __init__(self, session: Session) -> None:
        count = SpinBox(minimum=1, maximum=MOST_BARS, value=15, singleStep=5)
        named(count, tr("Terms shown"), tr("How many of the best terms to draw."))
        super().__init__(session, tr("Top terms"), label(tr("Terms shown"), "muted"), count)
        self.count = count
        count.valueChanged.connect(self._draw)

    def _chart_of(self, ranked: RankedTerms) -> Chart:
        return top_terms_chart(ranked, self.count.value())


class TermMap(_RankingChart):
    def __init__(self, session: Session) -> None:
        up, across = (
            Choice(name, tip=name) for name in (tr("Class on the vertical axis"), tr("Class on the horizontal axis"))
        )
        super().__init__(session, tr("Term map"), up, label(tr("against"), "muted"), across)
        self.up, self.across = up, across
        for choice in up, across:
            choice.activated.connect(self._draw)

    def _chart_of(self, ranked: RankedTerms) -> Chart:
        names = [(each.name, at) for at, each in enumerate(ranked.classes) if ranked.class_sizes[at]]
        self.up.set_options(names)
        others = [each for each in names if each[1] != self.up.value()]
        self.across.set_options([(tr("All other classes"), -1)] * (len(others) != 1) + others)
        up, across = self.up.value(), self.across.value()
        assert isinstance(up, int)
        assert isinstance(across, int)
        return term_map(ranked, self._top, up, None if across < 0 else across)
