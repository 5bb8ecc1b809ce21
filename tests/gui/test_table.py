"""What every table does."""

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QStyleOptionViewItem

from termsift.gui.widgets.table import Column, Table


@pytest.fixture
def table(qtbot):
    qtbot.addWidget(made := Table("Rows"))
    return made


def test_a_long_copy_goes_in_turns_and_never_mixes_old_rows_with_new(table, qtbot, monkeypatch):
    monkeypatch.setattr("termsift.gui.widgets.copying._TURN_SECONDS", -1)  # a row a turn
    texts, clipboard = ["a", "b", "c"], QGuiApplication.clipboard()
    clipboard.setText("before")
    table.set_columns([Column("#", str, numeric=True), Column("Text", texts.__getitem__)], 3)
    table.selectAll()
    table.copy()
    assert clipboard.text() == "before"

    del texts[1:]
    table.set_rows(1)  # which also ends the selection
    qtbot.wait(20)
    assert clipboard.text() == "before"

    texts[:] = "x\ty", "=1"
    table.set_rows(2)
    table.selectAll()
    table.copy()
    qtbot.waitUntil(lambda: clipboard.text() != "before", timeout=60_000)
    assert clipboard.text() == '#\tText\n0\t"x\ty"\n1\t\'=1\n'


def test_a_list_of_names_is_cut_between_names(table):
    names = ["late delivery", "damaged parcel", "wrong size"]
    table.set_columns([Column("Classes", lambda row: ", ".join(names), names=lambda row: names)], 1)

    def shown_in(room_for):
        option = QStyleOptionViewItem()
        option.initFrom(table)
        option.rect.setWidth(table.fontMetrics().horizontalAdvance(room_for) + 48)
        table.itemDelegateForColumn(0).initStyleOption(option, table.model().index(0, 0))
        return option.text

    assert shown_in("late") == shown_in("late delivery, damaged") == "late delivery  +2"
    assert shown_in("late delivery, damaged parcel, wrong") == "late delivery, damaged parcel  +1"
    assert shown_in(table.cell(0, 0)) == "late delivery, damaged parcel, wrong size"
