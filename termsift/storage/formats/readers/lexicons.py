"""Reads a lexicon file, whose format is told by its content."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TypeVar

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.formats.readers.lexicon_tables import Word, WordList, number_in, read_word_table
from termsift.storage.formats.readers.table import ReadOptions
from termsift.storage.formats.readers.tables import FORMAT_ALIASES, open_table
from termsift.storage.formats.readers.text import open_text
from termsift.storage.polarity_names import polarity_named, polarity_of_file

MAX_ROWS = 1_000_000

T = TypeVar("T")
Line = tuple[int, str]

# Bing Liu's header lines start with a semicolon, and so do the emoticons ;) and ;D.
_COMMENT = re.compile(r"(?:;+|#+)(?:\s|$)")
_HOWNET_TITLE = re.compile(r"(?:中文|英文)?(正面|负面|程度级别|主张)\S*词语\s+\d+")
_HOWNET_SECTION = re.compile(r"(\d)\.\s*[“\"{].*")
_HOWNET_DEGREES = {"1": 2.0, "2": 1.5, "3": 1.2, "4": 0.7, "5": 0.5, "6": 1.7}
_MPQA_FIELD = re.compile(r"(\w+)=(\S+)")
_MPQA_SIZES = {"strongsubj": 2.5, "weaksubj": 1.5}
_SEPARATORS = {"\t": re.compile("\t")} | {each: re.compile(rf'[\w"]{re.escape(each)}') for each in ";|,"}


def read_lexicon(path: Path, polarity: int | None = None, encoding: str | None = None) -> WordList:
    """`polarity` is for words that have none of their own. Without it, the file's name is asked."""
    plain = Path(path.name[:-3] if path.name.lower().endswith(".gz") else path.name)
    given = polarity or polarity_of_file(plain.stem)
    suffix = plain.suffix.lower().lstrip(".")
    if FORMAT_ALIASES.get(suffix) in ("workbook", "json"):
        return _read_table(path, ReadOptions(encoding=encoding), given)
    lines = _lines(path, encoding)
    if lines and (title := _HOWNET_TITLE.match(lines[0][1])):
        return _read_hownet(lines[1:], title[1], polarity)
    if _most(lines, lambda line: "word1=" in line):
        return _read_mpqa(lines)
    separator = _separator(lines)
    if suffix in ("csv", "tsv") or separator not in (None, "\t"):
        return _read_table(path, ReadOptions(encoding=encoding, separator=separator), given)
    if separator:
        rows = [(number, [_unquoted(cell) for cell in line.split("\t")]) for number, line in lines]
        return read_word_table(path.name, rows, given)
    is_paired = _most(lines, _ends_with_polarity)
    rows = [(number, line.rsplit(None, 1) if is_paired else [line]) for number, line in lines]
    return read_word_table(path.name, rows, given)


def _lines(path: Path, encoding: str | None) -> list[Line]:
    with open_text(path, encoding) as text:
        numbered = enumerate(_limited(path, text.lines()), 1)
    # Tabs stay, as one at either end stands for an empty cell.
    return [(number, line.strip(" \r\n")) for number, line in numbered if line.strip() and not _COMMENT.match(line)]


def _read_table(path: Path, options: ReadOptions, given: int | None) -> WordList:
    # The header is left among the rows, as the headings of a lexicon are not those of a corpus.
    with open_table(path, replace(options, header_row=0)) as table:
        rows = [row for row in _limited(path, table.rows) if not _COMMENT.match(row[1][0])]
    header = [(0, list(table.columns))] if table.used.format == "json" else []
    found = read_word_table(path.name, header + rows, given)
    return WordList(found.words, sorted(table.skipped + found.skipped))


def _limited(path: Path, items: Iterator[T]) -> list[T]:
    taken = list(islice(items, MAX_ROWS + 1))
    if len(taken) > MAX_ROWS:
        message = tr("{name} has more than {limit:,} rows, which is the limit for a lexicon. Split the file.")
        raise Problem(message.format(name=path.name, limit=MAX_ROWS))
    return taken


def _read_hownet(lines: Sequence[Line], subject: str, polarity: int | None) -> WordList:
    found, degree = WordList(), None
    polarity = polarity or polarity_named(subject)
    for number, line in lines:
        if section := _HOWNET_SECTION.match(line):
            degree = _HOWNET_DEGREES.get(section[1])
        elif subject == "程度级别":
            found.words.append(Word(number, line, size=degree, kind="degree"))
        else:
            found.add_if_polar(number, line, polarity)
    return found


def _read_mpqa(lines: Sequence[Line]) -> WordList:
    found = WordList()
    for number, line in lines:
        fields = dict(_MPQA_FIELD.findall(line))
        polarity = polarity_named(fields.get("priorpolarity", "")) if "word1" in fields else None
        found.add_if_polar(number, fields.get("word1", ""), polarity, _MPQA_SIZES.get(fields.get("type", "")))
    return found


def _separator(lines: Sequence[Line]) -> str | None:
    """The one in most lines. The comma loses a tie, as it is also in decimals and in VADER's ratings."""
    best = max(_SEPARATORS, key=lambda each: sum(bool(_SEPARATORS[each].search(line)) for _, line in lines))
    return best if _most(lines, _SEPARATORS[best].search) else None


def _most(lines: Sequence[Line], holds: Callable[[str], object]) -> bool:
    return sum(bool(holds(line)) for _, line in lines) * 2 > len(lines)


def _ends_with_polarity(line: str) -> bool:
    *term, last = line.split()
    is_name = polarity_named(last) is not None and (not last.isascii() or last[:3].lower() in ("pos", "neg", "neu"))
    return bool(term) and (is_name or number_in(last) is not None)  # "not bad" is a phrase, and not a pair


def _unquoted(cell: str) -> str:
    """Excel puts quotes around a cell of a text file that holds a comma or a quote."""
    return cell[1:-1].replace('""', '"') if len(cell) > 2 and cell[0] == cell[-1] == '"' else cell
