"""The shortcut sheet and the About box."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import button, column, form, label, row
from termsift.language import tr, tr_later

SHORTCUTS = {
    tr_later("Everywhere"): [
        ("Ctrl+1 … Ctrl+6", tr_later("Go to a screen")),
        ("Ctrl+I", tr_later("Import")),
        ("Ctrl+O", tr_later("Open a project")),
        ("Ctrl+Z", tr_later("Undo")),
        ("Ctrl+Shift+Z", tr_later("Redo")),
        ("Ctrl+F", tr_later("Search")),
        ("Ctrl+C", tr_later("Copy the selected rows")),
        ("Ctrl+E", tr_later("Export")),
        ("Ctrl+.", tr_later("Cancel the running job")),
    ],
    tr_later("Corpus"): [("Return", tr_later("Edit the text")), ("Del", tr_later("Delete the selected documents"))],
    tr_later("Label"): [
        ("1 … 0", tr_later("Give a label and move on")),
        ("/", tr_later("Type a class")),
        ("Space", tr_later("Skip")),
        ("Left", tr_later("Go back")),
        ("F", tr_later("Flag")),
        ("N", tr_later("Write a note")),
        ("G", tr_later("Show the model's guess")),
        ("A", tr_later("Accept the guess, or the colleague's label")),
        ("Return", tr_later("Keep the label")),
    ],
    tr_later("Lexicon"): [
        ("P", tr_later("Make positive")),
        ("N", tr_later("Make negative")),
        ("0", tr_later("Make neutral")),
        ("1 … 4", tr_later("Set the strength")),
        ("A", tr_later("Accept")),
        ("R", tr_later("Reject")),
        ("W", tr_later("Keep whole")),
        ("F2", tr_later("Edit the cell")),
        ("Ctrl+R", tr_later("Suggest entries")),
    ],
    tr_later("Features"): [
        ("Space", tr_later("Tick or clear the sentiment flag")),
        ("P", tr_later("Pin or unpin the term")),
        ("Del", tr_later("Ban the term")),
        ("Return", tr_later("Open the term's documents")),
    ],
    tr_later("Evaluate"): [("Ctrl+R", tr_later("Draw curves"))],
    tr_later("Predict"): [("Ctrl+R", tr_later("Train")), ("Ctrl+E", tr_later("Save the model"))],
}


def show_shortcuts(parent: QWidget) -> None:
    sides = [column(), column(), column()]
    heights = [0] * len(sides)
    for place, keys in SHORTCUTS.items():
        side = heights.index(min(heights))
        heights[side] += len(keys) + 2
        sides[side].addWidget(label(tr(place), "heading"))
        sides[side].addLayout(form(*((_native(key), label(tr(meaning))) for key, meaning in keys)))
        sides[side].addSpacing(2 * GRID)
    for each in sides:
        each.addStretch(1)
    _show(parent, tr("Keyboard shortcuts"), row(*sides, spacing=4 * GRID))


def show_about(parent: QWidget) -> None:
    from importlib.metadata import version

    about = tr(
        "Termsift works offline: your texts never leave this computer. It is free software under the MIT licence."
    )
    credit = tr(
        "The English lexicon is VADER, by Hutto and Gilbert. The Chinese lexicon and the samples are model-written."
    )
    lines = (
        label(f"Termsift {version('termsift')}", "title"),
        label(about, wrap=True),
        label(credit, "muted", wrap=True),
    )
    _show(parent, tr("About Termsift"), column(*lines))


def _native(keys: str) -> str:
    """⌘ on a Mac."""
    parts = (QKeySequence(part).toString(QKeySequence.SequenceFormat.NativeText) or part for part in keys.split(" … "))
    return " … ".join(parts)


def _show(parent: QWidget, title: str, content: QLayout) -> None:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setLayout(column(content, row(None, button(tr("Close"), dialog.accept)), margin=3 * GRID))
    dialog.open()
