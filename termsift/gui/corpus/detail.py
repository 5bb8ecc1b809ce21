"""The selected document, beside its terms."""

import re
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QResizeEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from termsift.gui.curating import CuratingBar
from termsift.gui.screen import View
from termsift.gui.session import Session
from termsift.gui.theme import GRID, colours, hit_colour, polarity_colour, theme, tint
from termsift.gui.widgets.basics import column, label, named, panel, row
from termsift.gui.widgets.document_table import ORIGINS
from termsift.gui.widgets.elided import ElidedLabel
from termsift.language import captioned, shortened, tr
from termsift.storage.project.changes import Topic
from termsift.storage.project.documents import Document
from termsift.workflows.corpus.editing import fetch_documents
from termsift.workflows.corpus.token_preview import Piece, preview_tokens

_MOST_CHARACTERS = 20_000
_GAP = "   "


class Detail(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.document: Document | None = None
        self.pieces: list[Piece] = []
        self.hits: re.Pattern[str] | None = None
        self._id: int | None = None
        self._reader, self._tokenizing = session.job(self), session.job(self)
        self._heading = ElidedLabel(role="heading")
        self.text = named(QPlainTextEdit(readOnly=True), tr("Document"))
        self.terms = named(QPlainTextEdit(readOnly=True), tr("Terms"))
        self.curating = [CuratingBar(session, box, self) for box in (self.text, self.terms)]
        key = ElidedLabel(tr("struck out: dropped  ·  coloured: sentiment"))
        for box in self.text, self.terms:
            box.document().setDocumentMargin(0)
            box.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        terms = column(row(label(tr("Terms"), "heading"), key, stretch=key), self.terms, spacing=4)
        layout = row(spacing=3 * GRID)
        layout.addWidget(panel(column(self._heading, self.text, spacing=4)), 1)
        layout.addWidget(panel(terms), 1)
        layout.setContentsMargins(0, GRID, 0, 0)
        self.setLayout(layout)
        theme().changed.connect(self._paint)

    def show_document(self, document_id: int | None) -> None:
        self._id = document_id
        self._reader.read(partial(fetch_documents, self.session.project, [document_id or 0]), self._take_document)

    def refresh(self, topics: frozenset[Topic]) -> None:
        self.show_document(self._id)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._paint_terms()

    def _take_document(self, found: list[Document]) -> None:
        self.document = document = found[0] if found else None
        if document:
            text = document.text[:_MOST_CHARACTERS], [(role, part[:_MOST_CHARACTERS]) for role, part in document.fields]
            work = partial(preview_tokens, self.session.project, self.session.settings, text)
            self._tokenizing.compute("", work, self._take_pieces)
        else:
            self._tokenizing.cancel()
            self.pieces = []
        self._paint()

    def _take_pieces(self, pieces: list[Piece]) -> None:
        self.pieces = pieces
        self._paint_terms()

    def _paint(self) -> None:
        self._paint_terms()
        self.text.clear()
        document = self.document
        if document is None:
            self._heading.setText(tr("No document is selected"))
            return
        about = [
            tr("Document {id}").format(id=document.id),
            document.label,
            document.origin and tr(ORIGINS[document.origin]),
        ]
        self._heading.setText("  ·  ".join(filter(None, about)))
        others = {"id": document.source_id, **document.columns, tr("Note"): document.note}
        listed = "  ·  ".join(
            captioned(name, value[:200]) for name, value in others.items() if value and value not in document.text
        )
        muted, cursor = QTextCharFormat(), QTextCursor(self.text.document())
        muted.setForeground(QColor(colours().muted))
        text, marked, end = shortened(document.text, _MOST_CHARACTERS), QTextCharFormat(), 0
        marked.setBackground(hit_colour())
        for hit in self.hits.finditer(text) if self.hits else ():
            cursor.insertText(text[end : hit.start()], QTextCharFormat())
            cursor.insertText(hit[0], marked)
            end = hit.end()
        cursor.insertText(text[end:], QTextCharFormat())
        cursor.insertText(listed and f"\n{listed}", muted)
        self.text.moveCursor(QTextCursor.MoveOperation.Start)

    def _paint_terms(self) -> None:
        self.terms.clear()
        cursor = QTextCursor(self.terms.document())
        cursor.beginEditBlock()
        # Qt would break a line inside a Chinese word, which would then read as two.
        measure, room, used = self.fontMetrics().horizontalAdvance, self.terms.width() - 3 * GRID, 0
        for piece in self.pieces:
            width = measure(piece.text + _GAP)
            if used and used + width > room:
                cursor.insertBlock()
                used = 0
            used += width
            style = QTextCharFormat()
            if not piece.kept:
                style.setFontStrikeOut(True)
                style.setForeground(QColor(colours().muted))
            elif piece.polarity:
                style.setFontWeight(QFont.Weight.DemiBold)
                style.setForeground(polarity_colour(piece.polarity))
                style.setBackground(tint(polarity_colour(piece.polarity), 0.12))
            cursor.insertText(piece.text, style)
            cursor.insertText(_GAP, QTextCharFormat())
        cursor.endEditBlock()
        self.terms.moveCursor(QTextCursor.MoveOperation.Start)
