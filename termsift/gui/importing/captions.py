"""Captions beside the controls of the import dialog."""

from PySide6.QtWidgets import QFormLayout, QWidget

from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import add_field


def add_captioned(layout: QFormLayout, caption: str, field: QWidget) -> None:
    """Adds a field that lines up with those of the other forms."""
    add_field(layout, caption, field)
    layout.labelForField(field).setMinimumWidth(10 * GRID)


def clear(layout: QFormLayout) -> None:
    while layout.rowCount():
        layout.removeRow(0)
