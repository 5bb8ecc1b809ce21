"""The type of each imported column, and the question that ambiguous dates raise."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from termsift.engine.dates import Order
from termsift.gui.screen import View
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.banner import Banner
from termsift.gui.widgets.basics import Choice, button, column, label, literal, scrolling
from termsift.gui.widgets.dialog import Dialog
from termsift.gui.widgets.elided import ElidedLabel, short
from termsift.gui.widgets.fields import check_box
from termsift.language import tr
from termsift.storage.project.changes import Topic
from termsift.workflows.corpus.columns import TYPES, ColumnFacts, choose_types, describe_columns, open_questions


class ColumnsDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Columns"))
        self._session, self._grid = session, QGridLayout()
        self._facts: Sequence[ColumnFacts] = ()
        self.types: dict[str, Choice] = {}
        self.shown: dict[str, QCheckBox] = {}
        self._grid.setColumnStretch(1, 1)
        self._grid.setHorizontalSpacing(2 * GRID)
        advice = tr("Ticked columns are shown on Corpus. The type decides how a column sorts, filters and splits.")
        listing = scrolling(column(self._grid, None))
        save = button(tr("Save"), self.save, "primary")
        self.lay_out(label(advice, "muted", wrap=True), listing, confirm=save, stretch=listing)
        self.resize(88 * GRID, 48 * GRID)
        self._reader = session.job(self, self.banner.fail)
        self._reader.read(partial(describe_columns, session.project), self._show)

    def save(self) -> None:
        types = {each.name: str(self.types[each.name].value()) for each in self._facts}
        changed = {each.name: types[each.name] for each in self._facts if types[each.name] != each.choice}
        shown = [name for name, box in self.shown.items() if box.isChecked()]
        self.commit(self._session, partial(choose_types, self._session.project, changed, shown), self.accept)

    def _show(self, facts: Sequence[ColumnFacts]) -> None:
        self._facts = facts
        for at, each in enumerate(facts):
            self.shown[each.name] = box = check_box(literal(short(each.name, 24)), each.name)
            box.setChecked(each.is_shown)
            options = [(tr(title), key) for key, title in TYPES.items()]
            self.types[each.name] = choice = Choice(tr("Type"), options, tr("What the column holds."))
            choice.set_value(each.choice)
            for place, widget in enumerate([box, ElidedLabel("  ·  ".join(each.examples)), choice]):
                self._grid.addWidget(widget, at, place)


class DateQuestion(View):
    """Asks, for as long as a column's dates can be read in more than one order."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.banner, self._finder = Banner(), session.job(self)
        self._column = column(self.banner)
        self.setLayout(self._column)

    def refresh(self, topics: frozenset[Topic]) -> None:
        if topics & {Topic.DOCUMENTS, Topic.NOTES} and (self.session.overview.columns or self.banner.isVisible()):
            self._finder.compute("", partial(open_questions, self.session.project), self._ask)

    def _ask(self, questions: Mapping[str, tuple[str, Sequence[Order]]]) -> None:
        question = next((each for each, _ in questions.values()), "")
        self._column.setContentsMargins(0, 0, 0, GRID if question else 0)
        self.banner.stand(question, action=(tr("Choose…"), lambda: ColumnsDialog(self.session, self).open()))
