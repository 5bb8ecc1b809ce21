"""Labels, buttons and layouts on the grid. Text given to these is never read as markup."""

import html
import sys
from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from termsift.gui.theme import GRID
from termsift.gui.widgets.wheel import ComboBox

Item = QWidget | QLayout | None
"""None is a stretch."""
L = TypeVar("L", bound=QBoxLayout)
W = TypeVar("W", bound=QWidget)
_WIDEST_CHOICE = 40 * GRID


def named(widget: W, name: str, tip: str = "") -> W:
    """Gives a widget its name for screen readers, and a tooltip."""
    widget.setAccessibleName(name)
    if tip:
        widget.setToolTip(plain_tip(tip))
    return widget


def label(text: str = "", role: str = "", *, wrap: bool = False, tip: str = "") -> QLabel:
    """`role` is display, title, heading, muted or figure."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    made.setToolTip(plain_tip(tip))
    if wrap:
        made.setMinimumWidth(1)  # or one long word would widen the window
    return made


def button(text: str, clicked: Callable[[], object] | None = None, role: str = "", *, tip: str = "") -> QPushButton:
    """`role` is primary or link."""
    made = QPushButton(literal(text), autoDefault=False)
    made.setProperty("role", role)
    made.setToolTip(plain_tip(tip))
    if clicked:
        made.clicked.connect(lambda: clicked())
    return made


def menu_button(text: str, actions: Iterable[tuple[str, Callable[[], object]]] = ()) -> QPushButton:
    made = button(text)
    made.setProperty("menu", True)
    made.setMenu(menu := QMenu(made))
    for title, triggered in actions:
        add_action(menu, literal(title), triggered)
    return made


def shortcuts(keys: str | QKeySequence.StandardKey) -> list[QKeySequence]:
    """The key that a Mac calls Delete is Qt's Backspace."""
    found = [QKeySequence(keys)] if isinstance(keys, str) else QKeySequence.keyBindings(keys)
    return found + [QKeySequence("Backspace")] * (sys.platform == "darwin" and QKeySequence("Del") in found)


def add_action(
    owner: QWidget, text: str, triggered: Callable[[], object], keys: str | QKeySequence.StandardKey = ""
) -> QAction:
    """An action on a menu, or a shortcut that works while the focus is within a widget."""
    action = QAction(text, owner)
    action.setShortcuts(shortcuts(keys))
    if not isinstance(owner, QMenu):
        action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    action.triggered.connect(lambda: triggered())
    owner.addAction(action)
    return action


class Choice(ComboBox):
    """A list of (text, value) pairs, which asks for the width of the longest. `activated` is the analyst's choice."""

    def __init__(self, name: str, options: Iterable[tuple[str, object]] = (), tip: str = "") -> None:
        super().__init__(maxVisibleItems=24, minimumContentsLength=8)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        named(self, name, tip)
        self._values: list[object] = []
        self.set_options(options)

    def set_options(self, options: Iterable[tuple[str, object]]) -> None:
        """Keeps the current value if it is still on offer."""
        before, listed = self.value(), list(options)
        with QSignalBlocker(self):
            self.clear()
            self._values = [value for _, value in listed]
            self.addItems([text for text, _ in listed])
            self.set_value(before)
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 3 * GRID, 60 * GRID))

    def set_tips(self, tips: Iterable[str]) -> None:
        for index, tip in enumerate(tips):
            self.setItemData(index, plain_tip(tip), Qt.ItemDataRole.ToolTipRole)

    def value(self) -> object:
        return self._values[self.currentIndex()] if self._values else None

    def set_value(self, value: object) -> None:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))

    def sizeHint(self) -> QSize:
        size = super().sizeHint()
        return QSize(min(size.width(), _WIDEST_CHOICE), size.height())


def widest(widget: QWidget, texts: Iterable[str]) -> int:
    """In pixels, in the widget's font."""
    metrics = widget.fontMetrics()
    return max((metrics.horizontalAdvance(text[:60]) for text in texts), default=0)


def plain_tip(text: str) -> str:
    """Qt reads a tooltip as markup if it looks like any. This one wraps, and shows exactly the text."""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>' if text else ""


def literal(text: str) -> str:
    """For buttons, tabs and menus, where & would otherwise mark a shortcut."""
    return text.replace("&", "&&")


def row(*items: Item, margin: int = 0, spacing: int = GRID, stretch: Item = None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, margin, spacing, stretch)


def column(*items: Item, margin: int = 0, spacing: int = GRID, stretch: Item = None) -> QVBoxLayout:
    """`stretch` is the item that takes the spare room."""
    return _filled(QVBoxLayout(), items, margin, spacing, stretch)


def form(*fields: tuple[str, QWidget]) -> QFormLayout:
    layout = QFormLayout(fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(GRID)
    for title, field in fields:
        add_field(layout, title, field)
    return layout


def add_field(layout: QFormLayout, title: str, field: QWidget) -> None:
    caption = label(title, "muted")
    caption.setToolTip(field.toolTip())
    field.setAccessibleName(field.accessibleName() or title)
    layout.addRow(caption, field)


def panel(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(layout: QLayout, width: int = 0) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(panel(layout))
    if width:
        area.setFixedWidth(width)
    return area


def side_panel(*items: Item, spacing: int = GRID) -> QVBoxLayout:
    """The layout of the controls to the left of a result."""
    content = column(*items, None, spacing=spacing)
    content.setContentsMargins(0, GRID, GRID, 0)
    return column(scrolling(content, 30 * GRID))


def padded(*items: Item, spacing: int = GRID, stretch: Item = None) -> QVBoxLayout:
    """A column that stands clear of the tab or the divider above it."""
    layout = column(*items, spacing=spacing, stretch=stretch)
    layout.setContentsMargins(0, GRID, 0, 0)
    return layout


def splitter(*parts: tuple[QWidget, int], vertical: bool = False) -> QSplitter:
    """Each part with its share of the room."""
    made = QSplitter(Qt.Orientation.Vertical if vertical else Qt.Orientation.Horizontal)
    made.setHandleWidth(1)
    made.setChildrenCollapsible(False)
    for index, (widget, share) in enumerate(parts):
        made.addWidget(widget)
        made.setStretchFactor(index, share)
    made.setSizes([1000 * share for _, share in parts])
    return made


def _filled(layout: L, items: Iterable[Item], margin: int, spacing: int, stretch: Item) -> L:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item, int(item is stretch))
        else:
            layout.addLayout(item, int(item is stretch))
    return layout
