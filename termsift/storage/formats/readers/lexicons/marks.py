"""The published layouts that are tables: DUTIR, NRC, Loughran-McDonald, the General Inquirer and LIWC-22."""

import re
from collections import defaultdict

from termsift.language import listed, tr
from termsift.storage.formats.readers.lexicons.grids import most
from termsift.storage.formats.readers.lexicons.header import Headed, side_of
from termsift.storage.formats.readers.lexicons.published import side_of_category
from termsift.storage.formats.readers.lexicons.words import (
    TOP_OF_SCALE,
    LexiconOptions,
    WordList,
    cell_at,
    is_number,
    number_in,
)
from termsift.storage.formats.readers.names import plain_name
from termsift.storage.formats.readers.table import Skip
from termsift.storage.polarity_names import polarity_named

FINANCE_CATEGORY = re.compile(
    "uncertainty|litigious|constraining|superfluous|interesting|complexity"
    "|(strong|weak|moderate)[ _]?modal|modal[ _]?(strong|weak|moderate)",
    re.IGNORECASE,
)
_MODALS = {"1": "Strong_Modal", "2": "Moderate_Modal", "3": "Weak_Modal"}
_NRC_EMOTIONS = frozenset({"anger", "anticipation", "disgust", "fear", "joy", "sadness", "surprise", "trust"})
_DUTIR_CODES = {
    "乐": "PA PE",
    "好": "PD PH PG PB PK",
    "怒": "NA NAU",
    "哀": "NB NJ NH PF",
    "惧": "NI NC NG",
    "恶": "NE ND NN NK NL",
    "惊": "PC",
}
_DUTIR_EMOTIONS = {code: emotion for emotion, codes in _DUTIR_CODES.items() for code in codes.split()}
_DUTIR_POLARITIES = {1.0: 1, 2.0: -1}
_DUTIR_FAINTEST = 0.5
_SENSE = re.compile(r"(?<=\w)#\d+$")


def read_marked(table: Headed, options: LexiconOptions) -> WordList | None:
    """None if the table is in no such layout."""
    places, names = table.places(options), list(map(plain_name, table.header))
    if options.score:
        return None
    if {"情感分类", "情感分類"} & {*names} and {"term", "polarity"} <= places.keys():
        return _read_dutir(table, places, as_coded=bool(options.category))
    if options.category:
        return None
    if not options.term and _is_nrc(table):
        return _read_nrc(table)
    sides = _sides(names)
    if names[:1] == ["dicterm"]:
        return _read_marks(table, "LIWC", 0, {}, list(range(1, len(names))))
    if not sides:
        return None
    if "term" not in places:
        return None if any(table.holds(place, is_number) for place in sides) else _read_sides(table, sides)
    emotions = [place for place, name in enumerate(names) if name in _NRC_EMOTIONS]
    finance = [place for place, name in enumerate(names) if FINANCE_CATEGORY.fullmatch(name) or name == "modal"]
    translations = [place for place, name in enumerate(names) if name.endswith(" word") and place != places["term"]]
    term = translations[-1] if emotions and translations and not options.term else places["term"]
    layout = "NRC" if emotions else "Loughran-McDonald" if finance else tr("A column of marks for each polarity")
    return _read_marks(table, "General Inquirer" if "positiv" in names else layout, term, sides, emotions + finance)


def _sides(names: list[str]) -> dict[int, int]:
    """A column for each polarity. The longest names win, as POS is more often a part of speech."""
    found: dict[int, int] = {}
    for place, name in sorted(enumerate(names), key=lambda each: -len(each[1])):
        if side := side_of(name):
            found.setdefault(side, place)
    return {place: side for side, place in found.items()} if len(found) == 2 else {}


def _read_dutir(table: Headed, places: dict[str, int], as_coded: bool) -> WordList:
    found = WordList("DUTIR")
    coded = [place for place, name in enumerate(table.header) if name.endswith(("情感分类", "情感分類"))]
    for line, cells in table.rows:
        said, size = cell_at(cells, places["polarity"]), number_in(cell_at(cells, places.get("score")))
        if as_coded:
            emotions = [cell_at(cells, places["category"])]
        else:
            emotions = [_DUTIR_EMOTIONS.get((code := cell_at(cells, place)).upper(), code) for place in coded]
        if any(map(is_number, emotions)) or not emotions[0]:
            found.skipped.append(Skip(line, tr("Its emotion is missing, or its cells have slipped.")))
            continue
        polarity = _DUTIR_POLARITIES.get(number_in(said) or 0) or polarity_named(said)
        size = max(round(min(size, 9) * TOP_OF_SCALE / 9, 1), _DUTIR_FAINTEST) if size else None
        found.add(line, cell_at(cells, places["term"]), polarity, size, list(filter(None, emotions)))
    return found


def _is_nrc(table: Headed) -> bool:
    """Rows of a word, an emotion or a polarity, and how far it holds, from 0 to 1."""
    if len(table.columns) != 3 or not most(table.values(2), lambda cell: 0 <= (number_in(cell) or 0) <= 1):
        return False
    names, flags = {cell.lower() for cell in table.values(1)}, {*table.values(2)}
    is_flagged = bool(names & _NRC_EMOTIONS) or flags == {"0", "1"}
    return is_flagged and table.holds(2, is_number) and names <= _NRC_EMOTIONS | {"positive", "negative"}


def _read_nrc(table: Headed) -> WordList:
    found = WordList("NRC")
    lines: dict[str, int] = {}
    flags: dict[str, list[str]] = defaultdict(list)
    for line, cells in table.rows:
        lines.setdefault(cells[0], line)
        if number_in(cell_at(cells, 2)):
            flags[cells[0]].append(cells[1].lower())
    for term, line in lines.items():
        sides = [side for name in flags[term] if (side := polarity_named(name))]
        found.add_sides(line, term, sides, [name for name in flags[term] if name in _NRC_EMOTIONS])
    return found


def _read_sides(table: Headed, sides: dict[int, int]) -> WordList:
    found = WordList(tr("A column of words for each polarity"))
    for line, cells in table.rows:
        for place, side in sides.items():
            if term := cell_at(cells, place):
                found.add(line, term, side)
    found.notes += unread_columns(table, {*sides})
    return found


def _read_marks(table: Headed, layout: str, term_place: int, sides: dict[int, int], categories: list[int]) -> WordList:
    found = WordList(layout)
    own_sides = {place: side_of_category(table.header[place]) for place in categories}
    marking = sides | {place: side for place, side in own_sides.items() if side}
    are_scores = any((number_in(cell) or 0) % 1 for place in sides for cell in table.values(place))
    for line, cells in table.rows:
        term = _SENSE.sub("", cell_at(cells, term_place))
        names = [_category(table.header[at], cell) for at in categories if _is_yes(cell := cell_at(cells, at))]
        if term == "NO TRANSLATION":
            found.skipped.append(Skip(line, tr("It has no term.")))
        elif are_scores:
            lead = sum(side * abs(number_in(cell_at(cells, place)) or 0) for place, side in sides.items())
            found.add(line, term, (lead > 0) - (lead < 0), None, names)
        else:
            found.add_sides(line, term, [side for at, side in marking.items() if _is_yes(cell_at(cells, at))], names)
    found.notes += unread_columns(table, {term_place, *sides, *categories})
    return found


def unread_columns(table: Headed, read: set[int]) -> list[str]:
    names = [name for place, name in enumerate(table.columns) if place not in read and table.values(place)]
    return [tr("Columns that were not read: {names}.").format(names=listed(names, 12))] * bool(names)


def _category(heading: str, mark: str) -> str:
    return _MODALS.get(mark, heading) if heading.lower() == "modal" else heading


def _is_yes(cell: str) -> bool:
    """Loughran and McDonald give the year in which a word joined a list, with a minus if it has left."""
    if cell in ("", "0"):
        return False
    number = number_in(cell)
    return cell.lower() not in ("false", "no", "n", "-", "否") if number is None else number > 0
