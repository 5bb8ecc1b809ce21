"""Reads a lexicon file, whose layout is told by its content."""

import re
from dataclasses import replace
from pathlib import Path

from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.storage.formats.readers.foreign import stem_of
from termsift.storage.formats.readers.lexicons.columns import find_places, read_columns
from termsift.storage.formats.readers.lexicons.grids import Contents, Grid, open_lexicon
from termsift.storage.formats.readers.lexicons.header import find_header
from termsift.storage.formats.readers.lexicons.lists import read_list, title_polarity
from termsift.storage.formats.readers.lexicons.marks import FINANCE_CATEGORY, read_marked
from termsift.storage.formats.readers.lexicons.published import read_published
from termsift.storage.formats.readers.lexicons.words import LexiconOptions, WordList
from termsift.storage.formats.readers.table import Skip
from termsift.storage.polarity_names import polarity_of_file

_GUESSED = LexiconOptions()
_KINDS_IN_NAMES = {
    "stop": r"(?<![a-z])stop[ _-]?(words?|list)|停用[词詞]|停止[词詞]",
    "degree": r"(?<![a-z])(degree|intensifier|booster)s?(words)?(?![a-z])|程度",
    "negator": r"(?<![a-z])negat(or|ion)s?(words)?(?![a-z])|否定",
    "whole": r"(?<![a-z])user[ _-]?dict|(自定义|用户|分词)词典",
}


def read_lexicon(path: Path, options: LexiconOptions = _GUESSED) -> WordList:
    return read_contents(open_lexicon(path, options), options)


def read_contents(contents: Contents, options: LexiconOptions) -> WordList:
    stem = stem_of(contents.name)
    found = None if options.named else read_published(contents.lines)
    if not found and len(contents.grids) > 1:
        found = _read_sheets(contents, stem, options)
    found = found or _read_grid(contents.name, contents.grids[0], stem, options)
    if not found.words and not found.skipped:
        raise Problem(tr("{name} holds no words. Choose a lexicon file.").format(name=contents.name))
    found.notes += contents.notes
    return found


def _read_sheets(contents: Contents, stem: str, options: LexiconOptions) -> WordList:
    """Those that tell what they hold. If none does, the first, which the file's name or the analyst may explain."""
    read: dict[str, WordList] = {}
    for grid in contents.grids:
        try:
            read[grid.sheet] = _read_grid(contents.name, grid, "", replace(options, polarity=None))
        except Problem as problem:
            if "neutral_at" in problem.choice:
                raise
    if not read or (options.kind or "sentiment") != "sentiment":
        first = contents.grids[0]
        read = {first.sheet: _read_grid(contents.name, first, stem, options)}
    found = WordList(", ".join(dict.fromkeys(each.layout for each in read.values())))
    for sheet, each in read.items():
        found.words += each.words
        found.skipped += (Skip(row, f"{sheet}: {reason}") for row, reason in each.skipped)
        found.notes += (f"{sheet}: {note}" for note in each.notes)
    if unread := [grid.sheet for grid in contents.grids if grid.sheet not in read]:
        message = tr("Sheets that were not read: {names}. Choose a sheet to import it alone.")
        found.notes.append(message.format(names=listed(unread, 30)))
    return found


def _read_grid(name: str, grid: Grid, stem: str, options: LexiconOptions) -> WordList:
    hinted = polarity_of_file(grid.sheet) or polarity_of_file(stem)
    table = find_header(name, grid.rows, options)
    title = next((title_polarity(cells, is_first=True) for _, cells in table.titles), None)
    if not (options.kind or options.polarity or options.category or hinted or title or table.rates_words):
        options = replace(options, kind=_kind_in(grid.sheet) or _kind_in(stem))
    kind = options.kind or "sentiment"
    found = read_marked(table, options) if kind == "sentiment" else None
    if not found:
        given = options.polarity or (None if title and hinted == -title else hinted or title)
        places = find_places(table, options, given)
        if places and len(table.columns) > 1:
            found = read_columns(table, places, options, given)
        else:
            found = read_list(name, [*table.titles, *table.rows], kind, options.polarity, hinted)
    if FINANCE_CATEGORY.fullmatch(grid.sheet) and not options.polarity:
        found.words = [replace(word, kind="category", category=grid.sheet) for word in found.words]
    if any(word.polarity is None and word.kind == "sentiment" for word in found.words):
        message = tr("Nothing in {name} or its name tells whether its words are positive or negative. Say which.")
        raise Problem(message.format(name=name), choice="polarity kind")
    # A lone heading such as "text" may have been meant as a word.
    if above := [number for number, _ in table.above] + [table.header_row] * (len(table.header) == 1):
        found.notes.append(tr("Rows left out as titles or further headers: {rows}.").format(rows=listed(above, 10)))
    found.skipped = sorted(grid.skipped + found.skipped)
    return found


def _kind_in(name: str) -> str | None:
    plain = re.sub("(?<=[a-z])(?=[A-Z])", " ", name).casefold()
    return next((kind for kind, pattern in _KINDS_IN_NAMES.items() if re.search(pattern, plain)), None)
