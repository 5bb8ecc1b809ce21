"""Choosing documents by one column: a range of numbers or dates, or some of its values."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from PySide6.QtWidgets import QLineEdit, QWidget

from termsift.engine.dates import read_period
from termsift.engine.numbers import read_number
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import button, column, form, label, named, panel
from termsift.gui.widgets.dialog import Dialog
from termsift.gui.widgets.elided import short
from termsift.gui.widgets.fields import check_box
from termsift.gui.widgets.table import Column, Table
from termsift.language import tr
from termsift.storage.label_names import class_key
from termsift.workflows.corpus.columns import ColumnType
from termsift.workflows.corpus.conditions import Condition
from termsift.workflows.corpus.filters import ColumnSummary, listed_values, summarise_column


class ConditionDialog(Dialog):
    def __init__(
        self,
        session: Session,
        parent: QWidget,
        name: str,
        conditions: Sequence[Condition],
        chosen: Callable[[Sequence[Condition]], object],
    ) -> None:
        super().__init__(parent, tr("Filter by {name}").format(name=short(name)))
        self._name, self._chosen, self._summary = name, chosen, ColumnSummary(ColumnType.TEXT)
        limits = {each.sign: each.values[0] for each in conditions}
        self.low, self.high = QLineEdit(limits.get(">=", "")), QLineEdit(limits.get("<=", ""))
        self._advice = label(role="muted", wrap=True)
        self._range = panel(column(form((tr("From"), self.low), (tr("Up to and including"), self.high)), self._advice))

        listing = [each for each in conditions if each.sign in ("=", "!=")]
        self._ticked = {class_key(value): value for each in listing for value in listed_values(each)}
        self._shown: Sequence[tuple[str, int]] = ()
        self.finder = named(QLineEdit(placeholderText=tr("Find a value"), clearButtonEnabled=True), tr("Find a value"))
        self.finder.textChanged.connect(self._list_values)
        value = Column(
            tr("Value"),
            lambda at: self._shown[at][0] or tr("(empty)"),
            ticked=lambda at: class_key(self._shown[at][0]) in self._ticked,
            tick=self._tick,
        )
        count = Column(tr("Documents"), lambda at: f"{self._shown[at][1]:,}", 96, True, tr("In the whole project."))
        self.values = Table(tr("Values"), [value, count], multiple=False)
        tip = tr("Choose all the other documents, also those with values that a later file brings.")
        self.leave_out = check_box(tr("Leave these out"), tip)
        self.leave_out.setChecked("!=" in limits)
        self._list = panel(column(self.finder, self.values, self.leave_out, stretch=self.values))

        self._apply = button(tr("Apply"), self.apply, "primary")
        self._apply.setEnabled(False)
        self.lay_out(self._range, self._list, confirm=self._apply, stretch=self._list)
        self._range.hide()
        self.resize(52 * GRID, 56 * GRID)
        self._reader = session.job(self, self.banner.fail)
        self._reader.compute("", partial(summarise_column, session.project, name), self._show)

    def apply(self) -> None:
        if self._range.isHidden():
            sign = "!=" if self.leave_out.isChecked() else "="
            conditions = [Condition(self._name, sign, tuple(self._ticked.values()))] * bool(self._ticked)
        else:
            limits = {">=": self.low.text().strip(), "<=": self.high.text().strip()}
            conditions = [Condition(self._name, sign, (limit,)) for sign, limit in limits.items() if limit]
            if faulty := next((each.values[0] for each in conditions if not self._can_read(each.values[0])), None):
                self.banner.tell(tr("“{value}” cannot be read.").format(value=faulty), "error")
                return
        self.accept()
        self._chosen(conditions)

    def _can_read(self, limit: str) -> bool:
        return bool(read_period(limit)) if self._summary.type is ColumnType.DATE else not np.isnan(read_number(limit))

    def _show(self, summary: ColumnSummary) -> None:
        self._summary = summary
        self._apply.setEnabled(True)
        self._list_values()
        if summary.type in (ColumnType.DATE, ColumnType.NUMBER):
            for box, end in zip((self.low, self.high), summary.span, strict=True):
                box.setPlaceholderText(end)
            dates = tr("A day, a month such as 2026-09, a quarter such as 2026-Q3, or a year. One end is enough.")
            advice = dates if summary.type is ColumnType.DATE else tr("One end is enough.")
            self._advice.setText(f"{advice}\n{summary.caution}".strip())
            self._list.hide()
            self._range.show()
            self.low.setFocus()
            self.fit_height(52 * GRID)

    def _list_values(self) -> None:
        sought = class_key(self.finder.text())
        self._shown = [each for each in self._summary.values if sought in class_key(each[0])]
        self.values.set_rows(len(self._shown))

    def _tick(self, at: int, ticked: bool) -> None:
        value = self._shown[at][0]
        if ticked:
            self._ticked[class_key(value)] = value
        else:
            self._ticked.pop(class_key(value), None)
        self.values.viewport().update()
