"""Streams the values of a JSON file: the items of one array, or values that follow each other as in JSON Lines."""

import json
import re
from collections.abc import Iterator

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage import limits
from termsift.storage.formats.readers.table import Skip
from termsift.storage.formats.readers.text import TextFile

_NOT_SPACE = re.compile(r"[^\s\ufeff]")
_ARRAY_PER_LINE = re.compile(r"\s*\[[^\r\n]*\][ \t]*[\r\n]\s*\[")
_OBJECT_PER_LINE = re.compile(r"\s*+(?!\[)[^\r\n]*[^\s{\[,:][ \t]*[\r\n]\s*\{[^\r\n]")
_DECODER = json.JSONDecoder(strict=False)


def json_values(text: TextFile, skipped: list[Skip]) -> Iterator[tuple[int, object]]:
    """Each value with its number: its place in the array, or else its line."""
    if _OBJECT_PER_LINE.match(text.head):
        yield from _lines(text, skipped)
        return
    cursor = _Cursor(text)
    if cursor.next_character() == "[" and not _ARRAY_PER_LINE.match(text.head):
        yield from enumerate(cursor.items(), 1)
        if cursor.next_character():
            raise cursor.malformed()
    while cursor.next_character():
        yield cursor.line(), cursor.value()


def _lines(text: TextFile, skipped: list[Skip]) -> Iterator[tuple[int, object]]:
    """With a record to a line, one that is damaged costs no other."""
    for number, line in enumerate(text.lines(), 1):
        try:
            if _NOT_SPACE.search(line):
                yield number, _DECODER.decode(line.lstrip("\ufeff"))
        except RecursionError as error:
            raise limits.nested_too_deep(text.name, number) from error
        except ValueError:
            skipped.append(Skip(number, tr("It is not valid JSON.")))


class _Cursor:
    """A place in a text of which only a window is in memory."""

    def __init__(self, text: TextFile) -> None:
        self._name = text.name
        self._blocks = text.blocks()
        self._line_end = "\r" if "\r" in text.head and "\n" not in text.head else "\n"
        self._window = ""
        self._at = 0
        self._line = 1
        self._counted = 0

    def line(self) -> int:
        self._line += self._window.count(self._line_end, self._counted, self._at)
        self._counted = self._at
        return self._line

    def next_character(self) -> str:
        """Moves past spaces to the next character, which is empty at the end."""
        while not (found := _NOT_SPACE.search(self._window, self._at)):
            self._at = len(self._window)
            if not self._widen():
                return ""
        self._at = found.start()
        return found[0]

    def items(self) -> Iterator[object]:
        self._at += 1
        while self.next_character() != "]":
            yield self.value()
            if self.next_character() == ",":
                self._at += 1
            elif self.next_character() != "]":
                raise self.malformed()
        self._at += 1

    def value(self) -> object:
        while True:
            try:
                value, end = _DECODER.raw_decode(self._window, self._at)
            except json.JSONDecodeError as error:
                # The window may only have cut the value short.
                cut_short = error.msg.startswith("Unterminated") or error.pos > len(self._window) - 16
                if cut_short and self._widen():
                    continue
                self._at = min(error.pos, len(self._window.rstrip()))
                raise self.malformed() from error
            except RecursionError as error:
                raise limits.nested_too_deep(self._name, self.line()) from error
            except ValueError as error:
                raise self.malformed() from error
            if end < len(self._window) - 16 or not self._widen():
                self._at = end
                return value

    def malformed(self) -> Problem:
        message = tr(
            "Line {line} of {name} is not valid JSON. Look there for a stray or missing quote, comma or bracket."
        )
        return Problem(message.format(line=self.line(), name=self._name))

    def _widen(self) -> bool:
        """Reads on, at least doubling what is ahead so that a long value is not parsed again and again."""
        ahead = len(self._window) - self._at
        if ahead > limits.RECORD_CHARACTERS:
            message = tr(
                "The record at line {line} of {name} is over the limit of {limit} MB for one document. "
                "If it holds many documents, save them as an array or as JSON Lines."
            )
            raise Problem(message.format(line=self.line(), name=self._name, limit=limits.DOCUMENT_BYTES // 10**6))
        more: list[str] = []
        for block in self._blocks:
            more.append(block)
            if (ahead := ahead - len(block)) < 0:
                break
        if more:
            self.line()
            self._window = "".join([self._window[self._at :], *more])
            self._at = self._counted = 0
        return bool(more)
