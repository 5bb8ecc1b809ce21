"""Opens a file, packed with gzip or not, as text. Bytes that the encoding cannot read are never replaced."""

import codecs
import gzip
import io
import re
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import IO, cast

from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage import limits
from termsift.storage.databases import is_connected
from termsift.storage.formats.readers.foreign import not_read

# No decoder gives half a surrogate pair, so it can stand for bytes that were not understood until their line is known.
NEVER_IN_TEXT = "\udfff"
NO_SEPARATOR = "\udffe"
codecs.register_error("termsift.mark", lambda error: (NEVER_IN_TEXT, cast(UnicodeDecodeError, error).end))

_BLOCK = 1 << 18
_SAMPLE_BYTES = 1 << 20
_EVIDENCE_BYTES = 1 << 16
"""How much of a sample chardet is shown. More takes longer than the rest of a small import."""
# Plain ASCII says nothing of the encoding, and would drown what does: chardet is shown only the ends of each run.
_PLAIN_RUN = re.compile(rb"(?<=[\x01-\x7f]{4})[\x01-\x7f]{8,}(?=[\x01-\x7f]{4})")
# On reviews and posts in a dozen code pages, most wrong guesses scored less than this, and few right ones.
_LEAST_CONFIDENCE = 0.03
# The punctuation of English saved as GBK can pass for a little of these, but their own languages score far higher.
_SELDOM_MET = dict.fromkeys(["big5hkscs", "cp932", "euc_jis_2004", "cp949"], 0.1)
_GZIP_MARK = b"\x1f\x8b"
# Among all the code pages that chardet knows, a short or damaged file would find a wrong one that fits.
ENCODINGS = ("utf-8", "utf-8-sig", "gb18030", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", *_SELDOM_MET)


class Undecodable(Problem):
    """The file is not text in the encoding that was used."""


class TextFile:
    """An open file of text, without its byte-order mark. Read it once, by `lines` or by `blocks`."""

    def __init__(self, path: Path, stored: IO[bytes], encoding: str | None, progress: Progress, marks: bool) -> None:
        self._marks, self._damaged = marks, 0
        self.name = path.name
        self._path = path
        self._stored = stored
        self._size = path.stat().st_size
        self._progress = progress
        packed = stored.read(len(_GZIP_MARK)) == _GZIP_MARK
        stored.seek(0)
        self._bytes = cast(IO[bytes], gzip.GzipFile(fileobj=stored)) if packed else stored
        self._may_be_too_large = packed
        limits.check_file_size(self.name, self._size)
        self.encoding = encoding or self._guessed_encoding()
        self._stream = self._decoding()
        self._line = 1
        self.head = self._read_block().removeprefix("\ufeff")
        """The start of the text, from which to guess what it holds. It may end within a line."""

    @property
    def fraction_read(self) -> float:
        return self._stored.tell() / max(self._size, 1)

    def blocks(self) -> Iterator[str]:
        """The text in pieces of any length."""
        return chain([self.head] if self.head else [], iter(self._read_block, ""))

    def lines(self) -> Iterator[str]:
        """The lines with their ends as written, which may be those of Windows, Unix or the old Mac."""
        return chain.from_iterable(io.StringIO(block, newline="") for block in self._whole_lines())

    def _whole_lines(self) -> Iterator[str]:
        unfinished: list[str] = []
        for block in self.blocks():
            # A carriage return at the very end may be half of a Windows line end.
            end = max(block.rfind("\n"), block.rfind("\r", 0, -1)) + 1
            if end:
                yield "".join([*unfinished, block[:end]])
                unfinished.clear()
            unfinished.append(block[end:])
            if len(unfinished) * _BLOCK > limits.RECORD_CHARACTERS:
                raise limits.document_too_large(self.name, self._line)
        yield "".join(unfinished)

    def _guessed_encoding(self) -> str:
        import chardet

        evidence = b""
        with reading(self._path):
            while len(evidence) <= _EVIDENCE_BYTES and self._bytes.tell() < _SAMPLE_BYTES:
                if not (block := self._bytes.read(1 << 14)):
                    break
                evidence += _PLAIN_RUN.sub(b" ", block)
            self._bytes.seek(0)
        guess = chardet.detect(
            evidence,
            max_bytes=_EVIDENCE_BYTES,
            include_encodings=(*ENCODINGS, "ascii"),
            no_match_encoding="utf-8",
            compat_names=False,
        )
        if guess["confidence"] < _SELDOM_MET.get(str(guess["encoding"]), _LEAST_CONFIDENCE):
            message = tr(
                "The encoding of {name} cannot be told for sure. Choose the one that it was saved in, such as gb18030 "
                "for Simplified Chinese or cp1252 for English."
            )
            raise Undecodable(message.format(name=self.name), choice="encoding")
        # ASCII is read as UTF-8, in case the rest of the file needs more than its start did.
        return "utf-8" if guess["encoding"] in (None, "ascii") else str(guess["encoding"])

    def _decoding(self) -> IO[str]:
        try:
            return io.TextIOWrapper(self._bytes, self.encoding, errors="termsift.mark", newline="\n")
        except (LookupError, ValueError) as error:
            message = tr("There is no encoding called {encoding}. Try utf-8, gb18030, big5, utf-16 or cp1252.")
            raise Problem(message.format(encoding=self.encoding), choice="encoding") from error

    def _read_block(self) -> str:
        with reading(self._path):
            try:
                block = self._stream.read(_BLOCK)
            except UnicodeError as error:
                raise self._undecodable(self._line) from error
            self._check_unpacked_size()
        if (mark := block.find(NEVER_IN_TEXT)) >= 0:
            self._damaged += sum(NEVER_IN_TEXT in line for line in io.StringIO(block, newline=""))
            # So many are no damage: the encoding is the wrong one.
            if not self._marks or 5 * self._damaged > self._line + _line_ends(block):
                raise self._undecodable(self._line + _line_ends(block[:mark]))
        self._line += _line_ends(block)
        self._progress.report(self.fraction_read)
        return block

    def _undecodable(self, line: int) -> Problem:
        message = tr("Line {line} of {name} is not {encoding} text. Choose the encoding that the file was saved in.")
        return Undecodable(message.format(line=line, name=self.name, encoding=self.encoding), choice="encoding")

    def _check_unpacked_size(self) -> None:
        """gzip does not record sizes past 4 GB, so a file that is on course for the limit is measured, once."""
        if not self._may_be_too_large or self._bytes.tell() <= limits.FILE_BYTES / 2 * self.fraction_read:
            return
        self._may_be_too_large = False
        with gzip.open(self._path) as again:
            while again.read(_SAMPLE_BYTES):
                self._progress.check()
                limits.check_file_size(self.name, again.tell())


@contextmanager
def open_text(
    path: Path, encoding: str | None = None, progress: Progress = SILENT, marks: bool = False
) -> Iterator[TextFile]:
    """Opens `path` in the given encoding, or else in the one that chardet sees.

    Bytes that it cannot read are refused. With `marks`, those in a few lines are given as `NEVER_IN_TEXT`.
    """
    with open_bytes(path) as stored:
        with reading(path):
            text = TextFile(path, stored, encoding, progress, marks)
        yield text


def open_bytes(path: Path) -> IO[bytes]:
    with reading(path):
        # A pipe or a device could keep the reader waiting for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise Problem(tr("{name} is not a file. Choose a file that is saved on disk.").format(name=path))
        if is_connected(path):
            raise not_read(path.name, "SQLite")
        return path.open("rb")


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Tells the failures of a read in the analyst's words."""
    try:
        yield
    except FileNotFoundError as error:
        raise Problem(tr("There is no file {name}. Check its name and folder.").format(name=path)) from error
    except (gzip.BadGzipFile, zlib.error, EOFError) as error:
        message = tr("{name} is damaged or cut short. Copy or download it again.")
        raise Problem(message.format(name=path.name)) from error
    except OSError as error:
        message = tr("{name} cannot be read ({cause}). Check that you may read it, and that no program has locked it.")
        raise Problem(message.format(name=path.name, cause=error.strerror)) from error


def _line_ends(text: str) -> int:
    return text.count("\n") or text.count("\r")
