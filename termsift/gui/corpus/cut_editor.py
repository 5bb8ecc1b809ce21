"""Editing the patterns of text to cut, beside what they would cut."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from termsift.engine.text.cuts import checked_patterns
from termsift.gui.session import Session
from termsift.gui.theme import GRID, colours, polarity_colour, tint
from termsift.gui.widgets.basics import button, column, label, named, row
from termsift.gui.widgets.dialog import Dialog
from termsift.language import tr
from termsift.problems import Problem
from termsift.workflows.corpus.cut_preview import CutPreview, Excerpt, preview_cuts
from termsift.workflows.settings.schema import save_settings

_PAUSE_MILLISECONDS = 250


class CutEditor(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Cut text"))
        self.session = session
        self._job = session.job(self, self.banner.fail)
        self.patterns = named(QPlainTextEdit("\n".join(session.settings.cut), tabChangesFocus=True), tr("Patterns"))
        self.patterns.setFixedHeight(12 * GRID)
        self.outcome = label(role="heading", wrap=True)
        self.examples = named(QTextEdit(readOnly=True, tabChangesFocus=True), tr("What is cut"))
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._preview)
        self.patterns.textChanged.connect(self._pause.start)
        advice = tr(
            "One pattern a line. A * stands for any text. What is cut is not analysed, but stays in the document."
        )
        samples = (
            (tr("Reply from*"), tr("These words and all that follows")),
            (tr("*Message:"), tr("All up to these words")),
            (tr("[*]"), tr("Each pair of brackets and what it holds")),
        )
        key = column(*(row(label(pattern), label(meaning, "muted"), None) for pattern, meaning in samples), None)
        self._save = button(tr("Save"), self.save, "primary")
        typing = row(self.patterns, key, spacing=2 * GRID, stretch=self.patterns)
        parts = label(advice, "muted", wrap=True), typing, self.outcome, self.examples
        self.lay_out(*parts, confirm=self._save, stretch=self.examples)
        self.resize(96 * GRID, 68 * GRID)
        self._preview()

    def save(self) -> None:
        if (patterns := self._typed()) is not None:
            self.commit(self.session, partial(save_settings, self.session.project, cut=patterns), self.accept)

    def _typed(self) -> tuple[str, ...] | None:
        """None if they are refused, which it then says."""
        try:
            return checked_patterns(self.patterns.toPlainText().splitlines())
        except Problem as problem:
            self._show(problem.message)
            return None

    def _preview(self) -> None:
        self._job.cancel()
        patterns = self._typed()
        self._save.setEnabled(patterns is not None)
        if patterns:
            self.outcome.setText(tr("Counting…"))
            self._job.compute("", partial(preview_cuts, self.session.project, patterns), self._take, self._take)
        elif patterns is not None:
            self._show(tr("Type a pattern to see what it would cut."))

    def _take(self, preview: CutPreview) -> None:
        self._show(preview.sentence, preview.examples)

    def _show(self, sentence: str, examples: tuple[Excerpt, ...] = ()) -> None:
        self.outcome.setText(sentence)
        kept, cut, spacing = QTextCharFormat(), QTextCharFormat(), QTextBlockFormat()
        cut.setFontStrikeOut(True)
        cut.setForeground(QColor(colours().muted))
        cut.setBackground(tint(polarity_colour(-1), 0.12))
        spacing.setBottomMargin(GRID + 2)
        self.examples.clear()
        cursor = QTextCursor(self.examples.document())
        cursor.beginEditBlock()
        cursor.setBlockFormat(spacing)
        for excerpt in examples:
            for stretch, is_cut in excerpt:
                cursor.insertText(stretch, cut if is_cut else kept)
            cursor.insertBlock(spacing, kept)
        cursor.endEditBlock()
        self.examples.moveCursor(QTextCursor.MoveOperation.Start)
