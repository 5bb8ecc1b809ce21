"""The sentences above the chart. A click on one shows its reasons."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import column, label, row
from termsift.workflows.explore.breakdown import Spot
from termsift.workflows.explore.sentences import ARROWS, Sentence


class _Headline(QWidget):
    chosen = Signal(Spot)

    def __init__(self, sentence: Sentence, role: str) -> None:
        super().__init__()
        self.sentence = sentence
        arrow, text = label(ARROWS[sentence.direction], "arrow"), label(sentence.text, role, wrap=True)
        arrow.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(row(arrow, text, spacing=6, stretch=text))
        arrow.setVisible(bool(sentence.direction))
        if sentence.spot:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.sentence.spot:
            self.chosen.emit(self.sentence.spot)


class Headlines(QWidget):
    chosen = Signal(Spot)

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[_Headline] = []
        self._column = column(spacing=3)
        self._column.setContentsMargins(0, GRID // 2, 0, 0)
        self.setLayout(self._column)

    def show_sentences(self, sentences: Sequence[Sentence]) -> None:
        for line in self.lines:
            line.hide()
            line.deleteLater()
        roles = ("lead" if at == 0 else "" if each.spot else "muted" for at, each in enumerate(sentences))
        self.lines = list(map(_Headline, sentences, roles))
        for line in self.lines:
            line.chosen.connect(self.chosen)
            self._column.addWidget(line)
