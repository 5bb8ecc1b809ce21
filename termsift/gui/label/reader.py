"""One document in large type, with the lexicon's hits and the seed words coloured, and what is known about it."""

from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QKeyEvent, QKeySequence, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from termsift.engine.lexicon.matcher import Hit
from termsift.gui.theme import polarity_colour, series_colour, theme, tint
from termsift.gui.widgets.basics import plain_tip
from termsift.gui.widgets.document_table import ORIGINS
from termsift.language import tr
from termsift.storage.project.annotations import LabelRecord
from termsift.workflows.labelling.state import Card, Seed

SCROLL_KEYS = {Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_Home, Qt.Key.Key_End}
_LONG = 400
"""A text of more characters is set smaller."""


class Reader(QTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self.setAccessibleName(tr("Document"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.document().setDocumentMargin(0)
        self._text = ""
        self._hits: tuple[Hit, ...] = ()
        self._seeds: tuple[Seed, ...] = ()
        theme().changed.connect(self._paint)

    def show_text(self, text: str, hits: tuple[Hit, ...], seeds: tuple[Seed, ...]) -> None:
        if (text, hits, seeds) != (self._text, self._hits, self._seeds):
            self._text, self._hits, self._seeds = text, hits, seeds
            self._paint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in SCROLL_KEYS and not event.matches(QKeySequence.StandardKey.Copy):
            event.ignore()  # the screen's keys work wherever the analyst has clicked
            return
        super().keyPressEvent(event)
        event.accept()

    def _paint(self) -> None:
        text, plain, spacing = self._text, QTextCharFormat(), QTextBlockFormat()
        plain.setProperty(QTextCharFormat.Property.FontPixelSize, 17 if len(text) > _LONG else 24)
        spacing.setLineHeight(135, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
        self.clear()
        cursor, done = QTextCursor(self.document()), 0
        cursor.beginEditBlock()
        cursor.setBlockFormat(spacing)
        # Piece by piece: Qt counts positions in UTF-16, in which an emoji or a rare character is two.
        for _, run in groupby(styles := self._styles(plain), key=id):
            end = done + len(list(run))
            cursor.insertText(text[done:end], styles[done])
            done = end
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def _styles(self, plain: QTextCharFormat) -> list[QTextCharFormat]:
        """For each character. A seed word shows its class, even if it has a polarity too."""
        styles = [plain] * len(self._text)
        spans = [(hit.opening, hit.end, _marked(plain, hit.value)) for hit in reversed(self._hits)]
        for start, end, style in spans + [(seed.start, seed.end, _seeded(plain, seed)) for seed in self._seeds]:
            styles[start:end] = [style] * (end - start)
        return styles


def _seeded(plain: QTextCharFormat, seed: Seed) -> QTextCharFormat:
    style = QTextCharFormat(plain)
    style.setFontWeight(QFont.Weight.Bold)
    style.setBackground(tint(series_colour(seed.its_class.colour), 0.28))
    style.setToolTip(plain_tip(seed.its_class.name))
    return style


def _marked(plain: QTextCharFormat, value: float) -> QTextCharFormat:
    style = QTextCharFormat(plain)
    style.setForeground(polarity_colour(value))
    style.setBackground(tint(polarity_colour(value), 0.1))
    style.setFontUnderline(value < 0)
    return style


def about(card: Card, show_prediction: bool) -> str:
    """An accepted prediction is a guess too, so it is named only with `show_prediction`."""
    document = card.document
    parts = [tr("Document {id}").format(id=document.id)]
    if card.history and (document.has_true_label or (document.label and show_prediction)):
        parts.append(history_line(card.history[-1], document.label))
    parts += [tr("test set")] * document.is_test + ["⚑ " + tr("flagged")] * document.flagged
    if card.duplicates:
        parts.append(tr("duplicates: {count:,}").format(count=card.duplicates))
    return "  ·  ".join(parts)


def history_line(record: LabelRecord, name: str | None) -> str:
    sentence = tr("{label}, {origin} on {when}, was {old}") if record.replaced else tr("{label}, {origin} on {when}")
    when = f"{record.at.astimezone():%Y-%m-%d %H:%M}"
    return sentence.format(
        label=name or tr("no label"), origin=tr(ORIGINS[record.origin]), when=when, old=record.replaced
    )
