"""Reads a list of words: one or several to a line, under titles or not."""

import re
from collections.abc import Iterator, Sequence

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.formats.readers.lexicons.grids import most
from termsift.storage.formats.readers.lexicons.words import Word, WordList
from termsift.storage.formats.readers.table import Row, Skip
from termsift.storage.polarity_names import polarity_named

_TITLE = re.compile(
    r"(?:[\[【]|=+ ?|-+ ?)?(?:中文|英文)?"
    r"(?P<side>positive|negative|pos|neg|正面|负面|負面|正向|负向|积极|消极|褒义|贬义)"
    r"(?P<sign>(?:情感|评价|評價|[ _](?:opinion|sentiment))?(?:[ _](?:words?|terms?|list)|[词詞][语語汇典表]?))?"
    r"(?P<end>[:：\]】]| ?=+| ?-+)?(?:\s+\d+)?",
    re.IGNORECASE,
)
_HOWNET_COUNT = re.compile(r"\d+")
_BETWEEN = re.compile(r"[,，、;；|\t]")
_SAYING = re.compile(r"[一-鿿]{3,}(?:[,，][一-鿿]{3,})+")
_SPACED_CHINESE = re.compile(r"[一-鿿]{2,}(?:\s+[一-鿿]{2,})+")
_WORD = re.compile(r"\w.*\w|[一-鿿]")
_REMARK = re.compile(r"\s(?:#|//)\s.*")
_NUMBERING = re.compile(r"(?:\d{1,6}(?:[.)]\s+|、|\.(?=[一-鿿]))|[-*•]\s+)(?=\w)")
_JIEBA_DETAILS = re.compile(r"\s\d+(?:\s[a-z]{1,4})?$|(?<=[一-鿿])\s[a-z]{1,4}$")


def title_polarity(cells: Sequence[str], is_first: bool) -> int | None:
    """If the row is a title such as "Negative words", its polarity. A bare "negative" may be a word of the list."""
    has_only_count = all(map(_HOWNET_COUNT.fullmatch, filter(None, cells[1:])))
    title = _TITLE.fullmatch(cells[0]) if has_only_count else None
    is_bare_title = is_first and cells[0].isascii()
    return polarity_named(title["side"]) if title and (title["sign"] or title["end"] or is_bare_title) else None


def read_list(name: str, rows: Sequence[Row], kind: str, said: int | None, hinted: int | None) -> WordList:
    """`said` is the analyst's polarity, and `hinted` that of the name of the file or sheet."""
    found = WordList(tr("A list of words"))
    titles = {line: side for line, cells in rows if (side := title_polarity(cells, line == rows[0][0]))}
    if hinted and not said and {*titles.values()} == {-hinted}:
        message = tr("The name of {name} says one polarity, and its title the other. Say which is right.")
        raise Problem(message.format(name=name), choice="polarity")
    polarity, has_sections = said or hinted, len({*titles.values()}) > 1
    is_one_a_line = most(rows, lambda row: len(row[1]) == 1 and not _BETWEEN.search(row[1][0]))
    has_hashtags = most(rows, lambda row: row[1][0].startswith("#"))
    for line, cells in rows:
        if line in titles:
            polarity = titles[line] if has_sections else said or titles[line]
        elif re.match(r"#\w[^#]*$", cells[0]) and not has_hashtags:
            found.skipped.append(Skip(line, tr("It starts with #, so it was taken for a comment.")))
        else:
            terms = (term for cell in cells for term in _terms(cell, kind, is_one_a_line))
            found.words += (Word(line, term, polarity, kind=kind) for term in terms)
    return found


def _terms(cell: str, kind: str, is_one_a_line: bool) -> Iterator[str]:
    cell = _REMARK.sub("", cell).strip()
    if numbering := _NUMBERING.match(cell):
        cell = cell[numbering.end() :]
    if kind == "whole":
        cell = _JIEBA_DETAILS.sub("", cell)
    parts = [part.strip() for part in _BETWEEN.split(cell) if part.strip()]
    # An emoticon may hold a separator, and so may a saying: 一朝被蛇咬，十年怕井绳.
    if not all(map(_WORD.search, parts)) or not parts or (is_one_a_line and _SAYING.fullmatch(cell)):
        parts = [cell] * bool(cell)
    for part in parts:
        yield from part.split() if _SPACED_CHINESE.fullmatch(part) else [part]
