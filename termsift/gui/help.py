"""The shortcut sheet and the About box."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import column, form, label, row
from termsift.gui.widgets.dialog import Dialog
from termsift.language import tr, tr_later

SHORTCUTS = {
    tr_later("Everywhere"): [
        ("Ctrl+1 … Ctrl+7", tr_later("Go to a screen")),
        ("Ctrl+N", tr_later("New project")),
        ("Ctrl+O", tr_later("Open a project")),
        ("Ctrl+I", tr_later("Import")),
        ("Ctrl+Z", tr_later("Undo")),
        ("Ctrl+Shift+Z", tr_later("Redo")),
        ("Ctrl+F", tr_later("Search")),
        ("Ctrl+A", tr_later("Select all rows")),
        ("Ctrl+C", tr_later("Copy the selected rows")),
        ("Ctrl+E", tr_later("Export")),
        ("Ctrl+.", tr_later("Cancel the running job")),
        ("Ctrl+W", tr_later("Close the project")),
        ("Ctrl+Q", tr_later("Quit")),
        ("Shift+F1", tr_later("Manual")),
        ("F1", tr_later("Keyboard shortcuts")),
    ],
    tr_later("Corpus"): [("Return", tr_later("Edit the text")), ("Del", tr_later("Delete the selected documents"))],
    tr_later("Label (verb)"): [
        ("1 … 0", tr_later("Give a label and move on")),
        ("Q … B", tr_later("The same, for classes 11 to 25")),
        ("/", tr_later("Type a class")),
        ("Space", tr_later("Skip")),
        ("←", tr_later("Go back")),
        ("F", tr_later("Flag")),
        ("N", tr_later("Write a note")),
        ("G", tr_later("Show the model's guess")),
        ("A", tr_later("Accept the label on offer")),
        ("Return", tr_later("Keep the label, or save several labels")),
    ],
    tr_later("Lexicon"): [
        ("P", tr_later("Make positive")),
        ("N", tr_later("Make negative")),
        ("0", tr_later("Make neutral")),
        ("1 … 4", tr_later("Set the strength")),
        ("A", tr_later("Accept")),
        ("R", tr_later("Reject")),
        ("C", tr_later("Add to a category")),
        ("B", tr_later("Set the polarity beside a word")),
        ("W", tr_later("Keep whole")),
        ("Return", tr_later("Edit the cell")),
        ("Ctrl+R", tr_later("Suggest, or try β")),
    ],
    tr_later("Selected words in a document"): [
        ("P", tr_later("Make positive")),
        ("N", tr_later("Make negative")),
        ("0", tr_later("Make neutral")),
        ("C", tr_later("Add to a category")),
        ("W", tr_later("Keep whole")),
    ],
    tr_later("Features"): [
        ("Space", tr_later("Tick or clear the sentiment flag")),
        ("P", tr_later("Pin or unpin the term")),
        ("Del", tr_later("Ban the term")),
        ("Return", tr_later("Open the term's documents")),
    ],
    tr_later("Evaluate"): [
        ("Ctrl+R", tr_later("Draw curves")),
        ("Return", tr_later("Open the errors")),
        ("Del", tr_later("Delete the saved run")),
    ],
    tr_later("Predict"): [("Ctrl+R", tr_later("Train")), ("Ctrl+E", tr_later("Save the model"))],
}
_SHEET = slice(0, 2), slice(2, 4), slice(4, None)
"""Which groups stand in each column."""


def show_shortcuts(parent: QWidget) -> None:
    sides = [column() for _ in _SHEET]
    for side, places in zip(sides, _SHEET, strict=True):
        for place, keys in list(SHORTCUTS.items())[places]:
            side.addWidget(label(tr(place), "heading"))
            side.addLayout(lines := form(*((_native(key), label(tr(meaning))) for key, meaning in keys)))
            lines.setVerticalSpacing(4)
            side.addSpacing(GRID)
        side.addStretch(1)
    dialog = Dialog(parent, tr("Keyboard shortcuts"))
    dialog.lay_out(row(*sides, spacing=4 * GRID))
    dialog.open()


def show_about(parent: QWidget) -> None:
    from importlib.metadata import version

    about = tr(
        "Termsift works offline: your texts never leave this computer. It is free software under the MIT licence."
    )
    credit = tr(
        "The English lexicon is VADER, by Hutto and Gilbert, plus model-written entries. "
        "The Chinese lexicon and the samples are model-written."
    )
    lines = (
        label(f"Termsift {version('termsift')}", "title"),
        label(about, wrap=True),
        label(credit, "muted", wrap=True),
    )
    dialog = Dialog(parent, tr("About Termsift"))
    dialog.lay_out(*lines)
    dialog.fit_height()
    dialog.open()


def _native(keys: str) -> str:
    """⌘ on a Mac."""
    parts = (QKeySequence(part).toString(QKeySequence.SequenceFormat.NativeText) or part for part in keys.split(" … "))
    return " … ".join(parts)
