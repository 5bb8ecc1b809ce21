"""Highlighting stretches of a text that is on show, without touching the text."""

from collections.abc import Iterable

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from termsift.gui.theme import colours, tint


def highlight(box: QTextEdit | QPlainTextEdit, text: str, spans: Iterable[tuple[int, int]]) -> None:
    """`spans` are in order, and count the characters of `text`, which the box holds."""
    style, selections = QTextCharFormat(), []
    style.setBackground(tint(colours().accent, 0.25))
    style.setFontUnderline(True)
    style.setUnderlineColor(QColor(colours().accent))
    cursor, done, position = QTextCursor(box.document()), 0, 0
    for start, end in spans:
        cursor.setPosition(position := position + _length(text[done:start]))
        cursor.setPosition(position := position + _length(text[start:end]), QTextCursor.MoveMode.KeepAnchor)
        selection, done = QTextEdit.ExtraSelection(), end
        selection.cursor, selection.format = QTextCursor(cursor), style
        selections.append(selection)
    box.setExtraSelections(selections)


def _length(text: str) -> int:
    """As Qt counts: an emoji or a rare character is two, and a line break of Windows is one."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2 - text.count("\r\n")
