"""The chosen cell's terms, sentiment words and quotes. Each opens exactly its documents."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QColor, QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPushButton, QTextBrowser, QWidget

from termsift.engine.arrays import Ints
from termsift.gui.session import Session
from termsift.gui.theme import GRID, colours, polarity_colour, theme
from termsift.gui.widgets.basics import button, column, label, named, panel, row
from termsift.gui.widgets.chips import Chips, chip
from termsift.gui.widgets.elided import ElidedLabel, short
from termsift.gui.widgets.empty import OrEmpty
from termsift.language import tr
from termsift.workflows.explore.breakdown import Spot
from termsift.workflows.explore.quotes import Quote
from termsift.workflows.explore.reasons import Reasons, Term, find_reasons
from termsift.workflows.explore.view import View

_TONES = {1: "positive", -1: "negative", 0: ""}


class ReasonsPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.reasons: Reasons | None = None
        self._finder = session.job(self, lambda failure: self.show_nothing(failure.message))
        self._finder.cancelled.connect(self.show_nothing)
        self._is_current = self._then_open = False
        self.title = label(role="lead", wrap=True)
        self.open_all = button("", self.open_documents, "link")
        self.terms, self.words, self._compared_with = Chips(), Chips(), ElidedLabel()
        self.quotes = named(QTextBrowser(openLinks=False), tr("Quotes"))
        self.quotes.document().setDocumentMargin(0)
        self.quotes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.quotes.anchorClicked.connect(self._open_quote)
        self._heading = label(role="heading")
        heading = row(self._heading, self._compared_with, stretch=self._compared_with)
        self._terms = panel(column(heading, self.terms, spacing=6))
        self._words = panel(column(label(tr("Sentiment words"), "heading"), self.words, spacing=6))
        quoted = column(label(tr("Typical quotes"), "heading"), self.quotes, spacing=6)
        self._body = OrEmpty(panel(column(self._terms, self._words, quoted, spacing=GRID + 4, stretch=quoted)))
        top = column(self.title, row(self.open_all, None), spacing=0)
        self.setLayout(layout := column(top, self._body, stretch=self._body))
        layout.setContentsMargins(2 * GRID, 0, 0, 0)
        theme().changed.connect(self._write_quotes)
        self.show_nothing()

    def explain(self, view: View, spot: Spot) -> None:
        self._is_current = self._then_open = False
        if self.reasons is None:
            self.show_nothing(tr("Reading the documents…"))
        self._finder.compute("", partial(find_reasons, self.session.project, view, spot), self._show, self._begin)

    def show_nothing(self, advice: str = "") -> None:
        self._finder.cancel()
        self.reasons = None
        self.title.clear()
        self.open_all.hide()
        self._body.show_empty("", advice or tr("Choose a bar, a point or a row to see what is behind it."))

    def open_documents(self) -> None:
        """As soon as they are known."""
        self._then_open = self._finder.busy and not self._is_current
        if self.reasons and not self._then_open:
            self._open(self.reasons.title, self.reasons.ids)

    def _begin(self, reasons: Reasons) -> None:
        """The documents are known long before a large corpus has been cut into terms."""
        is_another = self.reasons is None or self.reasons.spot != reasons.spot
        self.reasons, self._is_current = reasons, True
        self.title.setText(short(reasons.title, 120))
        self.open_all.setText(tr("Open the documents ({count:,})").format(count=len(reasons.ids)))
        self.open_all.setVisible(bool(len(reasons.ids)))
        self._body.setEnabled(not is_another)
        if self._then_open:
            self.open_documents()

    def _show(self, reasons: Reasons) -> None:
        self._begin(reasons)
        self._body.setEnabled(True)
        if not len(reasons.ids):
            self._body.show_empty("", tr("No document was counted here."))
            return
        self._body.show_content()
        self._heading.setText(reasons.heading)
        self._compared_with.setText(reasons.compared_with)
        for section, chips, terms in (self._terms, self.terms, reasons.terms), (self._words, self.words, reasons.words):
            section.setVisible(bool(terms))
            chips.show_items([self._chip(reasons, term) for term in terms])
        self._write_quotes()

    def _chip(self, reasons: Reasons, term: Term) -> QPushButton:
        tip = tr("In {here:.1%} of these documents.").format(here=len(term.ids) / len(reasons.ids))
        if term.elsewhere is not None:
            tip = tr("In {here:.1%} of these documents, and in {there:.1%} of the others.")
            tip = tip.format(here=len(term.ids) / len(reasons.ids), there=term.elsewhere)
        open_them = partial(self._open, f"{reasons.title} · {term.text}", term.ids)
        return chip(f"{short(term.text, 24)}  {len(term.ids):,}", open_them, _TONES[term.polarity], tip)

    def _write_quotes(self) -> None:
        self.quotes.clear()
        cursor, source = QTextCursor(self.quotes.document()), QTextCharFormat()
        source.setForeground(QColor(colours().muted))
        source.setAnchor(True)
        cursor.beginEditBlock()
        for at, quote in enumerate(self.reasons.quotes if self.reasons else ()):
            block = QTextBlockFormat()
            block.setTopMargin(GRID + 2 if at else 0)
            (cursor.insertBlock if at else cursor.setBlockFormat)(block)
            for stretch, style in _styled(quote):
                cursor.insertText(stretch, style)
            source.setAnchorHref(f"document:{quote.id}")
            source.setToolTip(tr("Open the document"))
            cursor.insertBlock(QTextBlockFormat())
            cursor.insertText(quote.source, source)
        cursor.endEditBlock()
        self.quotes.moveCursor(QTextCursor.MoveOperation.Start)

    def _open_quote(self, link: QUrl) -> None:
        self._open(tr("Document {id}").format(id=link.path()), np.array([int(link.path())]))

    def _open(self, description: str, ids: Ints) -> None:
        self.session.documents_wanted.emit(description, ids)


def _styled(quote: Quote) -> Sequence[tuple[str, QTextCharFormat]]:
    """Sentiment words are coloured, and distinctive terms are bold."""
    stretches = []
    for text, stress in quote.stretches():
        style = QTextCharFormat()
        if stress is not None:
            style.setFontWeight(QFont.Weight.DemiBold)
        if stress:
            style.setForeground(polarity_colour(stress))
        stretches.append((text, style))
    return stretches
