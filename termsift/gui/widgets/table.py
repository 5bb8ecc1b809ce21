"""A virtual table: columns are functions of a row number, so a million rows cost what the visible ones do."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, TypeAlias

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QItemSelectionModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QToolTip, QWidget

from termsift.engine.arrays import Ints
from termsift.gui.theme import colours, dot, tint
from termsift.gui.widgets.basics import plain_tip, widest
from termsift.gui.widgets.copying import Copier
from termsift.language import listed, tr
from termsift.storage.formats.cells import guarded

Index: TypeAlias = QModelIndex | QPersistentModelIndex
ROW_HEIGHT = 26
_MOST_ROWS_COPIED = 20_000
_BESIDE_A_NAME, _WIDEST_NAMES = 44, 232
_NO_PARENT = QModelIndex()
_PLAIN = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDIT_KEYS = Qt.Key.Key_F2, Qt.Key.Key_Return, Qt.Key.Key_Enter
"""The same on every system. Qt's own edit key is F2 on some and Return on a Mac."""


@dataclass(frozen=True)
class Column:
    title: str
    text: Callable[[int], str]
    width: int = 0
    """In pixels, widened if the title needs it. 0 shares the spare room."""
    numeric: bool = False
    tip: str = ""
    colour: Callable[[int], QColor | None] | None = None
    dot: Callable[[int], QColor | None] | None = None
    bar: Callable[[int], float] | None = None
    """The share of the cell that a bar behind the text fills."""
    ticked: Callable[[int], bool] | None = None
    tick: Callable[[int, bool], object] | None = None
    edit: Callable[[int, str], object] | None = None
    align: Qt.AlignmentFlag | None = None
    elide: Qt.TextElideMode | None = None
    """Where a text that does not fit is cut, if not at its end."""
    names: Callable[[int], Sequence[str]] | None = None
    """Those that the text lists, after a dot. The cell shows as many as fit whole, and counts the rest."""

    @property
    def alignment(self) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignRight if self.numeric else Qt.AlignmentFlag.AlignLeft
        return (self.align or side) | Qt.AlignmentFlag.AlignVCenter


def class_column(
    title: str, name: Callable[[int], str], width: int, dot: Callable[[int], QColor | None] | None
) -> Column:
    """A name that does not fit loses its middle, since related classes often differ only in how they end."""
    return Column(title, name, width, dot=dot, elide=Qt.TextElideMode.ElideMiddle)


def muted(row: int) -> QColor:
    """The `colour` of a column that matters less."""
    return QColor(colours().muted)


class _Model(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.columns: Sequence[Column] = ()
        self.rows = 0

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return self.rows

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self.columns)

    def data(self, index: Index, role: int = 0) -> Any:
        read = _CELL_ROLES.get(role)
        return read(self.columns[index.column()], index.row()) if read else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        read = _HEADER_ROLES.get(role)
        return read(self.columns[section]) if read and orientation == Qt.Orientation.Horizontal else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        column = self.columns[index.column()]
        if column.tick:
            return _PLAIN | Qt.ItemFlag.ItemIsUserCheckable
        return _PLAIN | Qt.ItemFlag.ItemIsEditable if column.edit else _PLAIN

    def setData(self, index: Index, value: Any, role: int = 0) -> bool:
        column = self.columns[index.column()]
        if role == Qt.ItemDataRole.CheckStateRole and column.tick:
            column.tick(index.row(), Qt.CheckState(value) == Qt.CheckState.Checked)
        elif role == Qt.ItemDataRole.EditRole and column.edit and value != column.text(index.row()):
            column.edit(index.row(), value)
        return True


_CELL_ROLES: dict[int, Callable[[Column, int], Any]] = {
    Qt.ItemDataRole.DisplayRole: lambda column, row: column.text(row),
    Qt.ItemDataRole.EditRole: lambda column, row: column.text(row),
    Qt.ItemDataRole.ToolTipRole: lambda column, row: (
        plain_tip(text[:600]) if len(text := column.text(row)) > 12 else None
    ),
    Qt.ItemDataRole.TextAlignmentRole: lambda column, row: column.alignment,
    Qt.ItemDataRole.ForegroundRole: lambda column, row: column.colour(row) if column.colour else None,
    Qt.ItemDataRole.DecorationRole: lambda column, row: dot(ink) if column.dot and (ink := column.dot(row)) else None,
    Qt.ItemDataRole.CheckStateRole: lambda column, row: (
        column.ticked and (Qt.CheckState.Checked if column.ticked(row) else Qt.CheckState.Unchecked)
    ),
}
_HEADER_ROLES: dict[int, Callable[[Column], Any]] = {
    Qt.ItemDataRole.DisplayRole: lambda column: column.title,
    Qt.ItemDataRole.ToolTipRole: lambda column: plain_tip(column.tip or column.title),
    Qt.ItemDataRole.TextAlignmentRole: lambda column: column.alignment,
}


class _Cells(QStyledItemDelegate):
    """For the columns that need it only, since it calls into Python for every cell."""

    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        column = self._model.columns[index.column()]
        if column.elide is not None:
            option.textElideMode = column.elide
        if column.names:
            option.text = _fitting(column.names(index.row()), option.fontMetrics, option.rect.width() - _BESIDE_A_NAME)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if share := self._model.columns[index.column()].bar:
            bar = option.rect.adjusted(4, 5, -4, -6)
            bar.setWidth(round(bar.width() * min(max(share(index.row()), 0), 1)))
            painter.fillRect(bar, tint(colours().accent, 0.22))


def _fitting(names: Sequence[str], metrics: QFontMetrics, room: int) -> str:
    """The first is always there, even if it must be cut."""

    def first(count: int) -> str:
        return listed(names[:count], count) + f"  +{len(names) - count}" * (count < len(names))

    count = 1
    while count < len(names) and metrics.horizontalAdvance(first(count + 1)) <= room:
        count += 1
    return first(count)


class Table(QTableView):
    row_chosen = Signal(int)
    """The current row changed; -1 if there is none."""
    row_opened = Signal(int)
    """By a double click or Enter."""
    header_clicked = Signal(int)

    def __init__(self, name: str, columns: Sequence[Column] = (), *, multiple: bool = True) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.setAccessibleName(name)
        self._model = _Model(self)
        self._delegate = _Cells(self._model)
        self._copier = Copier(self)
        self.setModel(self._model)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        mode = QTableView.SelectionMode
        self.setSelectionMode(mode.ExtendedSelection if multiple else mode.SingleSelection)
        self.setEditTriggers(QTableView.EditTrigger.DoubleClicked)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        rows, header = self.verticalHeader(), self.horizontalHeader()
        rows.hide()
        rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        rows.setDefaultSectionSize(ROW_HEIGHT)
        # Given the table's selection, the header would ask about every selected row each time it paints.
        header.setSelectionModel(QItemSelectionModel(self._model, self))
        header.setMinimumSectionSize(40)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.sectionPressed.disconnect()
        header.sectionClicked.connect(self.header_clicked)
        self.selectionModel().currentRowChanged.connect(lambda index, _: self.row_chosen.emit(index.row()))
        self.doubleClicked.connect(lambda index: self.row_opened.emit(index.row()))
        self.set_columns(columns)

    @property
    def rows(self) -> int:
        return self._model.rows

    @property
    def columns(self) -> Sequence[Column]:
        return self._model.columns

    @property
    def current_row(self) -> int:
        return self.currentIndex().row()

    def set_columns(self, columns: Sequence[Column], rows: int = 0) -> None:
        self._model.beginResetModel()
        self._model.columns, self._model.rows = columns, rows
        self._model.endResetModel()
        header = self.horizontalHeader()
        for at, column in enumerate(columns):
            mode = header.ResizeMode.Interactive if column.width else header.ResizeMode.Stretch
            title_width = min(header.fontMetrics().horizontalAdvance(column.title) + 20, 160)
            header.setSectionResizeMode(at, mode)
            header.resizeSection(at, max(column.width, title_width))
            is_plain = column.bar is None and column.elide is None and column.names is None
            self.setItemDelegateForColumn(at, None if is_plain else self._delegate)  # type: ignore[arg-type]
        self._copy_afresh()

    def set_rows(self, count: int) -> None:
        """Shows new content. The selection and the scroll position stay if the number of rows does."""
        if count == self.rows:
            self.viewport().update()
        else:
            self._model.beginResetModel()
            self._model.rows = count
            self._model.endResetModel()
        self._copy_afresh()

    def choose_row(self, row: int) -> None:
        index = self._model.index(row, max(self.currentIndex().column(), 0))
        flag = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(index, flag.ClearAndSelect | flag.Rows)
        self.scrollTo(index)

    def selected_rows(self) -> Ints:
        spans, is_selected = self.selectionModel().selection(), np.zeros(self.rows, bool)
        for span in map(spans.at, range(spans.count())):
            is_selected[span.top() : span.bottom() + 1] = True
        return np.flatnonzero(is_selected)

    def height_for(self, rows: int) -> int:
        return self.horizontalHeader().sizeHint().height() + ROW_HEIGHT * rows + 2 * self.frameWidth()

    def width_for(self, names: Iterable[str], least: int) -> int:
        """Of a column that shows these whole, each after a dot, as far as the other columns can spare the room."""
        return max(min(widest(self, names) + _BESIDE_A_NAME, _WIDEST_NAMES), least)

    def cell(self, row: int, column: int) -> str:
        return self._model.columns[column].text(row)

    def _rows_to_copy(self) -> list[int]:
        """For too many, the analyst is sent to Export instead."""
        rows: list[int] = self.selected_rows().tolist()
        if len(rows) <= _MOST_ROWS_COPIED:
            return rows
        message = tr("Up to {limit:,} rows can be copied. Use Export for more.").format(limit=_MOST_ROWS_COPIED)
        QToolTip.showText(self.mapToGlobal(self.rect().center()), message, self)
        return []

    def copy(self) -> None:
        self._copy_rows(self._rows_to_copy(), self._cells_to_copy)

    def _copy_rows(self, rows: Sequence[int], cells_of: Callable[[int], list[str]]) -> None:
        if rows:
            self._copier.start(chain([[guarded(column.title) for column in self.columns]], map(cells_of, rows)))

    def _cells_to_copy(self, row: int) -> list[str]:
        """No text can become a spreadsheet formula."""
        return [each.text(row) if each.numeric else guarded(each.text(row)) for each in self.columns]

    def _copy_afresh(self) -> None:
        """A copy that is under way must not mix the old content with the new."""
        if self._copier.busy:
            self._copier.stop()
            self.copy()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ticks = [column for column in self._model.columns if column.tick]
        editable = [at for at, column in enumerate(self._model.columns) if column.edit]
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif self.current_row < 0 or self.state() == QTableView.State.EditingState:
            super().keyPressEvent(event)
        elif event.key() in _EDIT_KEYS and editable:
            self.setCurrentIndex(index := self.currentIndex().siblingAtColumn(min(editable, key=self._steps_to)))
            self.edit(index)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.row_opened.emit(self.current_row)
        elif event.key() == Qt.Key.Key_Space and ticks and ticks[0].tick and ticks[0].ticked:
            ticks[0].tick(self.current_row, not ticks[0].ticked(self.current_row))
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Off: it would read every row, and letters are shortcuts here."""

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> Any:
        """Qt turns the input method on over an editable cell, where it would take the letters for Pinyin."""
        return False if query == Qt.InputMethodQuery.ImEnabled else super().inputMethodQuery(query)

    def _steps_to(self, column: int) -> int:
        return abs(column - self.currentIndex().column())
