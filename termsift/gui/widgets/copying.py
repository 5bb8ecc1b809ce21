"""Copying the rows of a table to the clipboard."""

import csv
import io
import time
from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

_TURN_SECONDS = 0.02


class Copier(QObject):
    """Only the GUI thread may read a table's cells, so many rows are read in turns, with frames in between."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._lines: Iterator[Sequence[str]] = iter(())
        self._pieces: list[str] = []
        self._next_turn = QTimer(self, singleShot=True, interval=1)
        self._next_turn.timeout.connect(self._take_turn)

    @property
    def busy(self) -> bool:
        return self._next_turn.isActive()

    def start(self, lines: Iterable[Sequence[str]]) -> None:
        """As tab-separated text, in place of any copy under way."""
        self.stop()
        self._lines = iter(lines)
        self._take_turn()

    def stop(self) -> None:
        self._next_turn.stop()
        self._lines, self._pieces = iter(()), []

    def _take_turn(self) -> None:
        text, deadline = io.StringIO(), time.monotonic() + _TURN_SECONDS
        writer = csv.writer(text, "excel-tab", lineterminator="\n")
        for line in self._lines:
            writer.writerow(line)
            if time.monotonic() > deadline:
                self._pieces.append(text.getvalue())
                self._next_turn.start()
                return
        QGuiApplication.clipboard().setText("".join([*self._pieces, text.getvalue()]))
        self.stop()
