"""What to count, and what to split it by."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QWidget

from termsift.engine.dates import Unit
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import Choice, button, label, row
from termsift.gui.widgets.elided import short
from termsift.language import tr
from termsift.workflows.corpus.columns import ColumnType
from termsift.workflows.explore.subjects import Name
from termsift.workflows.explore.view import MEASURES, SUBJECTS, UNITS, By, Measure, Subject, View


class ViewControls(QWidget):
    """They show a view, and ask for another. The filter is not theirs."""

    view_wanted = Signal(View)

    def __init__(self) -> None:
        super().__init__()
        self._view, self._types = View(), dict[str, ColumnType]()
        tips = {
            Subject.SENTIMENT: tr("Positive, neutral and negative, as the lexicon reads them."),
            Subject.CATEGORIES: tr("The lexicon's categories, with what is said about each."),
            Subject.LABELS: tr("Your classes. A random sample speaks for unlabelled documents."),
        }
        self.subjects = {
            of: button(tr(title), partial(self._count, of), "segment", tip=tips[of]) for of, title in SUBJECTS.items()
        }
        group = QButtonGroup(self)
        for each, place in zip(self.subjects.values(), ("first", "middle", "last"), strict=True):
            each.setCheckable(True)
            each.setProperty("place", place)
            group.addButton(each)
        self.measure = Choice(tr("Measure"), tip=tr("What the chart and the table show."))
        self.name = Choice(tr("Which one"), tip=tr("Show just one class, polarity or topic."))
        tip = tr("Split the documents by a column.")
        self.columns = [Choice(tr("Split by"), tip=tip), Choice(tr("Then split by"), tip=tip)]
        units = [(tr(title), unit) for unit, title in UNITS.items()]
        self.units = [Choice(tr("Period"), units, tr("Weeks start on Monday.")) for _ in self.columns]
        self._words = [label(tr("by"), "muted"), label(tr("and"), "muted")]
        layout = row(row(*self.subjects.values(), spacing=0))
        for choice, width in (self.measure, 21), (self.name, 24):
            choice.setMaximumWidth(width * GRID)
            layout.addWidget(choice)
        for word, column, unit in zip(self._words, self.columns, self.units, strict=True):
            column.setMaximumWidth(24 * GRID)
            layout.addWidget(word)
            layout.addWidget(column)
            layout.addWidget(unit)
        layout.addStretch(1)
        self.setLayout(layout)
        self.measure.activated.connect(
            lambda: self._ask(measure=Measure(str(self.measure.value())), name=self._kept_name())
        )
        self.name.activated.connect(lambda: self._ask(name=self.name.value()))
        for choice in *self.columns, *self.units:
            choice.activated.connect(self._split)

    def set_columns(self, types: Mapping[str, ColumnType]) -> None:
        self._types = {name: kind for name, kind in types.items() if kind is not ColumnType.TEXT}
        self.show_view(self._view)

    def show_view(self, view: View) -> None:
        self._view = view
        self.subjects[view.of].setChecked(True)
        self.measure.set_options((tr(title), measure) for measure, title in MEASURES[view.of].items())
        self.measure.set_value(view.measure)
        for at, (word, column, unit) in enumerate(zip(self._words, self.columns, self.units, strict=True)):
            by = view.by[at] if at < len(view.by) else By("")
            names = dict.fromkeys([*self._types, *filter(None, [by.column])])
            others = [each.column for each in view.by[:at]]
            column.set_options([(tr("nothing"), ""), *((short(name), name) for name in names if name not in others)])
            column.set_value(by.column)
            unit.set_value(by.unit or Unit.MONTH)
            unit.setVisible(self._types.get(by.column) is ColumnType.DATE)
            for each in word, column:
                each.setVisible(at <= len(view.by) and column.count() > 1)

    def show_names(self, names: Sequence[Name], shown: int | None) -> None:
        """A table split twice has room for one name only."""
        every = [(tr("All"), "")] * (len(self._view.by) < 2)
        self.name.set_options([*every, *((short(each.title), each.key) for each in names)])
        self.name.set_value("" if shown is None else names[shown].key)
        self.name.setVisible(len(names) > 1 and bool(self._view.by))

    def _count(self, of: Subject) -> None:
        if of is not self._view.of:
            self._ask(of=of, measure=next(iter(MEASURES[of])), name="")

    def _kept_name(self) -> str:
        """Mean sentiment is of all documents, whatever their polarity."""
        return "" if self._view.of is Subject.SENTIMENT else self._view.name

    def _split(self) -> None:
        before, by = {each.column for each in self._view.by}, list[By]()
        for column, unit in zip(self.columns, self.units, strict=True):
            name = str(column.value())
            is_kept_date = name in before and unit.isVisible() and self._types.get(name) is ColumnType.DATE
            if name and name not in (each.column for each in by):
                by.append(By(name, Unit(str(unit.value())) if is_kept_date else None))
        self._ask(by=tuple(by), name=self._view.name if by else "")

    def _ask(self, **changed: object) -> None:
        self.view_wanted.emit(replace(self._view, **changed))  # type: ignore[arg-type]
