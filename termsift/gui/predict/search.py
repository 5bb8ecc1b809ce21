"""What the search for the best settings has tried."""

from collections.abc import Sequence

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.selection.table import METHODS, method_title
from termsift.engine.statistics.intervals import with_margin
from termsift.engine.validation.curves import Point
from termsift.engine.weighting.table import WEIGHTINGS
from termsift.gui.session import Session
from termsift.gui.theme import GRID, colours
from termsift.gui.widgets.basics import row
from termsift.gui.widgets.table import Column, Table
from termsift.language import captioned, joined, tr
from termsift.workflows.models.search import Trial
from termsift.workflows.models.summary import TrialLine, trial_lines, winning_settings
from termsift.workflows.models.training import SearchResult


class SearchView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._lines: list[TrialLine] = []
        self._curve: Sequence[Point] = ()
        self._chosen, self._measure = -1, "accuracy"
        tip = tr("In the measure chosen on Evaluate, on the folds that the search tuned on, so it reads a little high.")
        tip = joined([tip, tr("± is the 95% interval.")])
        self.trials = Table(
            tr("Trials"),
            [
                Column(tr("Method"), lambda at: method_title(self._lines[at].method), 80, colour=self._ink),
                Column(
                    tr("Classifier"),
                    lambda at: tr(CLASSIFIERS[self._lines[at].classifier].title),
                    100,
                    colour=self._ink,
                ),
                Column(tr("What was changed"), lambda at: _what_is_new(self._lines[: at + 1]), colour=self._ink),
                Column(tr("On folds"), self._trial_score, 124, True, tip, self._ink),
                Column(tr("Outcome"), lambda at: self._lines[at].reason, 304, colour=self._ink),
            ],
        )
        self.sizes = Table(
            tr("Sizes"),
            [
                Column(
                    tr("Terms kept"), lambda at: f"{self._curve[at].terms:,}", numeric=True, tip=tr("Number of terms")
                ),
                Column(tr("On folds"), self._size_score, 124, True, tip),
                Column("", lambda at: tr("chosen") if at == self._chosen else "", 64),
            ],
        )
        self.sizes.setFixedWidth(36 * GRID)
        self.sizes.hide()
        self.setLayout(row(self.trials, self.sizes, spacing=2 * GRID, stretch=self.trials))

    def show_trials(self, trials: Sequence[Trial]) -> None:
        self._lines = list(trial_lines(trials))
        self.trials.set_rows(len(self._lines))
        self.sizes.hide()

    def show_choice(self, choice: SearchResult) -> None:
        self.show_trials(choice.trials)
        self._curve, self._measure = choice.curve, choice.trials[0].measure
        self._chosen = next((at for at, point in enumerate(choice.curve) if point.size == choice.size), -1)
        self.sizes.set_rows(len(choice.curve))
        self.sizes.setVisible(bool(choice.curve))

    def _trial_score(self, at: int) -> str:
        line = self._lines[at]
        return with_margin(line.score, (line.low, line.high))

    def _size_score(self, at: int) -> str:
        return with_margin(self._curve[at].score(self._measure), self._curve[at].interval(self._measure))

    def _ink(self, at: int) -> QColor | None:
        return None if self._lines[at].kept else QColor(colours().muted)


def _what_is_new(lines: Sequence[TrialLine]) -> str:
    """How the last trial differs from the best before it, under the titles that the settings have in the window."""
    *before, line = lines
    best = next((each.settings for each in reversed(before) if each.kept), {})
    new = {name: value for name, value in line.settings.items() if best.get(name) != value}
    parameters = (
        each for table in (WEIGHTINGS, METHODS, CLASSIFIERS) for owner in table.values() for each in owner.parameters
    )
    titles = {each.name: tr(each.title) for each in parameters}
    titles["min_df"] = tr("Fewest documents")
    parts = [tr("Stems") if name == "forms" else captioned(titles[name], f"{value:g}") for name, value in new.items()]
    return " · ".join([*parts, *[tr("with unlabelled documents")] * line.lent])


def use_winner(session: Session, choice: SearchResult) -> None:
    session.update_settings(**winning_settings(choice, session.settings))
    session.notified.emit(tr("The project now uses the best settings."))
