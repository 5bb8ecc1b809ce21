"""Reads a table whose columns are told by their headings or by the analyst. Where neither tells, it asks."""

import re
from collections.abc import Sequence
from dataclasses import replace

from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.storage.formats.own_words import english_cell
from termsift.storage.formats.readers.lexicons.header import Headed
from termsift.storage.formats.readers.lexicons.marks import unread_columns
from termsift.storage.formats.readers.lexicons.words import (
    TOP_OF_SCALE,
    LexiconOptions,
    Word,
    WordList,
    cell_at,
    is_number,
    is_polarity,
    number_in,
)
from termsift.storage.formats.readers.table import Skip
from termsift.storage.polarity_names import polarity_named

_CATEGORY = re.compile(r"[^;；、|\s](?:[^;；、|]*[^;；、|\s])?")
_RATINGS = re.compile(r"\[[-\d, ]*\]")
_TOTAL = re.compile("(?:Grand )?Total:?|TOTAL|合计|总计|合計|總計")
_OWN_ROLES = "kind", "origin", "source", "status"
_LARGEST_STRENGTH = 10
_FEW_ROWS = 3

Record = tuple[int, dict[str, str]]


def find_places(table: Headed, options: LexiconOptions, given: int | None) -> dict[str, int]:
    """The column of each role. Empty if every cell is a word, as in a list."""
    places = table.places(options)
    if not {"kind", "origin"} <= places.keys():
        places = {role: place for role, place in places.items() if role not in _OWN_ROLES}
    _settle_labels(table, places, options)
    free = [at for at in range(len(table.columns)) if at not in places.values() and table.values(at)]
    numbers = [at for at in free if table.holds(at, is_number)]
    # The first column of a list may be mostly "good" and "bad".
    names = [at for at in free if table.holds(at, is_polarity) and (at != free[0] or len(free) > 1 or "term" in places)]
    wordy = [at for at in free if at not in numbers and at not in names] or names[:1]
    is_vader = not table.header and len(free) == 4 and table.holds(3, lambda cell: bool(_RATINGS.fullmatch(cell)))
    if is_vader:
        return {"term": 0, "score": 1} | places
    if "term" not in places:
        if not (places or numbers or names) and _is_list(table, wordy):
            return {}
        if len(wordy) != 1 and (wordy or not numbers or len(free) > 1):
            raise _unclear(
                table, tr("It is not clear which column of {name} holds the terms. Choose from: {columns}."), "term"
            )
        places["term"] = (wordy or numbers)[0]
    if options.score:
        return places
    names = [at for at in names if at != places["term"]]
    if names and "polarity" not in places:
        places["polarity"] = names[0]
    numbers = [at for at in numbers if at != places["term"] and not _are_row_numbers(table, at, places["term"])]
    if numbers and not {"score", "category"} & places.keys():
        if len(numbers) == 1 and _are_scores(table, numbers[0], bool(given) or "polarity" in places, options):
            places["score"] = numbers[0]
        elif not given and "polarity" not in places and options.kind in (None, "sentiment"):
            raise _unclear(
                table, tr("It is not clear which column of {name} holds the scores. Choose from: {columns}."), "score"
            )
    return places


def read_columns(table: Headed, places: dict[str, int], options: LexiconOptions, given: int | None) -> WordList:
    """`given` is the polarity of the table as a whole, if it has one."""
    records = [(line, {role: cell_at(cells, at) for role, at in places.items()}) for line, cells in table.rows]
    total = records.pop()[0] if len(records) > 1 and _TOTAL.fullmatch(records[-1][1]["term"]) else None
    if "origin" in places:
        found = _read_own(records)
    elif options.kind not in (None, "sentiment"):
        found = _read_words(records, str(options.kind))
    else:
        found = _read_scored(table.name, records, options.neutral_at, given)
    if total:
        found.skipped.append(Skip(total, tr("It is a row of totals.")))
    if table.header:
        found.notes += unread_columns(table, {*places.values()})
    elif len(places) == 1 < len(table.columns):
        found.notes.append(tr("Only column {number} was read.").format(number=places["term"] + 1))
    return found


def _settle_labels(table: Headed, places: dict[str, int], options: LexiconOptions) -> None:
    """A heading such as 类别 or "category" may stand over polarities or over categories. The cells tell which."""
    if options.score:
        places.pop("polarity", None)
        if table.holds(places["score"], is_polarity):
            places["polarity"] = places.pop("score")
    elif "polarity" in places:
        cells = table.values(places["polarity"])
        if cells and "category" not in places and not any(is_polarity(cell) or is_number(cell) for cell in cells):
            places["category"] = places.pop("polarity")
    elif "category" in places and not options.category:
        cells = table.values(places["category"])
        if cells and all(map(is_polarity, cells)):
            places["polarity"] = places.pop("category")


def _is_list(table: Headed, wordy: Sequence[int]) -> bool:
    """Beside a column of words, two full columns may be translations, and one that repeats itself parts of speech."""
    if len(wordy) < 2 or len(table.rows) < 2:
        return True
    columns = [table.values(place) for place in wordy]
    is_full = len({len(cells) for _, cells in table.rows}) == 1 and len(wordy) == 2
    return not is_full and not any(2 * len({*cells}) <= len(cells) for cells in columns)


def _are_row_numbers(table: Headed, place: int, term_place: int) -> bool:
    """They count upwards. After the terms, a few such numbers may yet be scores."""
    cells = [cell_at(row, place) for _, row in table.rows]
    if not all(cell.isdecimal() and len(cell) < 10 for cell in cells):
        return False
    numbers = list(map(int, cells))
    if place < term_place:
        return numbers == sorted({*numbers})
    return len(numbers) > _FEW_ROWS and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _are_scores(table: Headed, place: int, has_polarity: bool, options: LexiconOptions) -> bool:
    """For a table's only numbers, under no known heading. Counts are never negative, and are often large."""
    numbers = [number for cell in table.values(place) if (number := number_in(cell)) is not None]
    if min(numbers) < 0 or options.neutral_at is not None:
        return True
    is_unnamed = not cell_at(table.header, place).strip("0123456789")
    return is_unnamed and (max(numbers) <= _LARGEST_STRENGTH or not has_polarity)


def _unclear(table: Headed, message: str, choice: str) -> Problem:
    columns = table.columns if table.header else range(1, len(table.columns) + 1)
    return Problem(message.format(name=table.name, columns=listed(columns, 30)), choice=choice)


def _read_words(records: Sequence[Record], kind: str) -> WordList:
    found = WordList(tr("A table of words"))
    for line, record in records:
        score = record.get("score", "") if kind == "degree" else ""
        if score and not 0 < (number_in(score) or 0) <= _LARGEST_STRENGTH:
            found.skipped.append(Skip(line, tr("Its multiplier is not a number above 0 and up to 10.")))
        else:
            found.words.append(Word(line, record["term"], None, number_in(score), record.get("note", ""), kind))
    return found


def _read_own(records: Sequence[Record]) -> WordList:
    """Termsift's own table, which may have been edited in a spreadsheet."""
    found = WordList(tr("Termsift's own table"))
    for line, written in records:
        record = {role: english_cell(role, cell) for role, cell in written.items()}
        said, score = record.pop("polarity", ""), record.pop("score", "")
        number, kind = number_in(score), record.pop("kind") or "sentiment"
        polarity = polarity_named(said) if said else _sign(number)
        if score and (number is None or abs(number) > _LARGEST_STRENGTH):
            found.skipped.append(Skip(line, tr("Its strength is not a number from -10 to 10.")))
        elif polarity is None and kind == "sentiment":
            found.skip_without_polarity(line)
        else:
            found.words.append(Word(line, polarity=polarity, size=number and abs(number), kind=kind, **record))
    return found


def _read_scored(name: str, records: Sequence[Record], neutral_at: float | None, given: int | None) -> WordList:
    found, roles = WordList(tr("A table of words")), records[0][1].keys() if records else set()
    signing = "polarity" if "polarity" in roles else "score"
    codes = {code for _, record in records if (code := number_in(record.get(signing, ""))) is not None}
    is_unsigned = neutral_at is None and bool(codes) and min(codes) >= 0
    if is_unsigned and not given and len(codes) > 1:
        message = tr(
            "The numbers in {name} run from {low:g} to {high:g}, and none is below zero to show which words are "
            "negative. Give the number that is neutral, or the polarity of the whole list."
        )
        raise Problem(message.format(name=name, low=min(codes), high=max(codes)), choice="neutral_at polarity")
    if neutral_at and codes and not min(codes) <= neutral_at <= max(codes):
        found.notes.append(tr("All the scores are on one side of the neutral point."))
    are_only_signs = neutral_at is None and codes <= {-1, 0, 1}
    for line, record in records:
        term, said, score = record["term"], record.get(signing, ""), record.get("score", "")
        categories = _CATEGORY.findall(record.get("category", ""))
        signed = None if (code := number_in(said)) is None else code - (neutral_at or 0)
        polarity = polarity_named(said) if signed is None else _sign(signed)
        if given and (not said or (is_unsigned and signed)):
            polarity = given
        size = number_in(score) if score and signing != "score" else None if are_only_signs else signed
        if not term:
            found.skipped.append(Skip(line, tr("It has no term.")))
            continue
        found.add_categories(line, term, categories)
        if score and not is_number(score) and (signing != "score" or polarity is None):
            found.skipped.append(Skip(line, tr("Its strength is not a number.")))
        elif polarity is not None or not roles & {"polarity", "score", "category"}:
            note, beside = record.get("note", ""), record.get("beside", "")
            found.words.append(Word(line, term, polarity, size and abs(size), note, beside=beside))
        elif said or (signing in roles and not categories):
            found.skip_without_polarity(line)
        elif not categories:
            found.skipped.append(Skip(line, tr("It has no category.")))
    _rescale(found)
    return found


def _rescale(found: WordList) -> None:
    """Strengths on another scale, such as up to 1 or up to 100, are brought to Termsift's."""
    largest = max((word.size or 0 for word in found.words), default=0)
    if largest > _LARGEST_STRENGTH or 0 < largest <= 1:
        factor = TOP_OF_SCALE / max(largest, 1)
        found.words = [replace(word, size=word.size and word.size * factor) for word in found.words]
        message = tr("Strengths were multiplied by {factor:.3g}, as Termsift's run from -4 to 4.")
        found.notes.append(message.format(factor=factor))


def _sign(number: float | None) -> int | None:
    return None if number is None else (number > 0) - (number < 0)
