"""Reads a lexicon that is a table: word and polarity or score, DUTIR, NRC, VADER, AFINN, and Termsift's own."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.formats.readers.table import Row, Skip
from termsift.storage.polarity_names import polarity_named

_HEADINGS = {
    "term": "terms?|words?|tokens?|entry|phrase|lemma|text|english.*"
    "|词语|詞語|词|詞|词汇|詞彙|单词|词条|情感词语?|情感詞",
    "polarity": "(prior ?)?polarity|sentiment|label|class|orientation"
    "|极性|極性|情感极性|情感倾向|倾向|情感|类别|标签|褒贬",
    "strength": "(sentiment |polarity )?(strength|score|weight|valence|value|intensity)|mean|rating"
    "|(情感)?(强度|強度|分值|得分|分数|分數|权重|權重)|情感值",
    "category": "category|categories|topics?|aspects?|themes?|主题|主題|话题|話題|方面|维度|維度|分类|分類",
    "beside": "beside|搭配词?",
    "note": "notes?|comments?|备注|備註",
    "kind": "kind",
    "origin": "origin",
    "source": "source",
    "status": "status",
    "emotion code": "情感分类|情感分類",
}
_HEADER_DEPTH = 10
_LEDGER_MINUS = re.compile(r"^(?:\(([\d.]+)\)|([\d.]+)-)$")
_NRC_EMOTIONS = frozenset({"anger", "anticipation", "disgust", "fear", "joy", "sadness", "surprise", "trust"})
_DUTIR_POLARITIES = {1.0: 1, 2.0: -1}
_DUTIR_SCALE = 4 / 9
_LONG_LIST = 20
_CATEGORY = re.compile(r"[^;；、|\s](?:[^;；、|]*[^;；、|\s])?")


@dataclass(frozen=True, slots=True)
class Word:
    line: int
    term: str
    polarity: int | None = None
    size: float | None = None
    """The strength without its sign, or a degree word's multiplier."""
    note: str = ""
    kind: str = ""
    origin: str = ""
    source: str = ""
    status: str = ""
    """These four are set only by Termsift's own tables, and `kind` by a list of degree words or categories."""
    category: str = ""
    beside: str = ""


@dataclass(frozen=True)
class WordList:
    words: list[Word] = field(default_factory=list)
    skipped: list[Skip] = field(default_factory=list)

    def add_if_polar(self, line: int, term: str, polarity: int | None, size: float | None = None) -> None:
        if polarity:
            self.words.append(Word(line, term, polarity, size))
        else:
            self.skip_without_polarity(line)

    def skip_without_polarity(self, line: int) -> None:
        self.skipped.append(Skip(line, tr("It is neither positive nor negative.")))


def read_word_table(name: str, rows: Sequence[Row], given: int | None) -> WordList:
    """`given` is the polarity of the file as a whole, if it has one."""
    rows = [(line, [cell.strip() for cell in cells]) for line, cells in rows]
    if _is_nrc(rows):
        return _read_nrc(rows)
    for depth, (_, cells) in enumerate(rows[:_HEADER_DEPTH]):
        places = _places(cells)
        sides = {place: side for place, cell in enumerate(cells) if len(cell) > 1 and (side := polarity_named(cell))}
        below = rows[depth + 1 :]
        # A list may well hold "text" or "good, negative", so a header with less to show for it must come first.
        if {*sides.values()} == {1, -1} and ("term" in places or (not depth and _holds_only_words(below))):
            return _read_sides(below, places.get("term"), sides)
        if "term" in places and (len(places) > 1 or not (depth or any(map(_says_polarity, cells)))):
            return _read_columns(name, below, _completed(places, below), given)
    return _read_columns(name, rows, _completed({}, rows), given)


def number_in(cell: str) -> float | None:
    plain = unicodedata.normalize("NFKC", cell).replace("−", "-").replace("–", "-").replace(",", ".")
    try:
        number = float(_LEDGER_MINUS.sub(r"-\1\2", plain))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def _places(header: Sequence[str]) -> dict[str, int]:
    """Where a heading is repeated, as in DUTIR, the first counts."""
    places: dict[str, int] = {}
    for place, cell in enumerate(header):
        plain = re.sub(r"[\s_]+", " ", unicodedata.normalize("NFKC", cell)).casefold()
        if role := next((role for role, names in _HEADINGS.items() if re.fullmatch(names, plain)), None):
            places.setdefault(role, place)
    return places


def _completed(places: dict[str, int], rows: Sequence[Row]) -> dict[str, int]:
    """Finds by their values the columns that no heading names."""
    places = dict(places)
    if "category" in places and "polarity" not in places:
        cells = [cell for _, row in rows if (cell := _cell(row, places["category"]))]
        if cells and all(polarity_named(cell) is not None for cell in cells):
            places["polarity"] = places.pop("category")
    free = {place: cells for place, cells in enumerate(_columns(rows)) if cells and place not in places.values()}
    if "term" not in places:
        wordy = [place for place, cells in free.items() if not _mostly(cells, _says_polarity)]
        places["term"] = wordy[0] if wordy else min(free, default=0)
    after = {place: cells for place, cells in free.items() if place != places["term"]}
    named = [place for place, cells in after.items() if _mostly(cells, lambda cell: polarity_named(cell) is not None)]
    if named and "polarity" not in places:
        places["polarity"] = named[0]
    numeric = [place for place, cells in after.items() if _mostly(cells, lambda cell: number_in(cell) is not None)]
    numeric = [place for place in numeric if place > places["term"] or len(free) == 2]
    if numeric and len(places.keys() - {"term"}) == len(named[:1]):
        places["strength"] = numeric[0]
    return places


def _read_columns(name: str, rows: Sequence[Row], places: dict[str, int], given: int | None) -> WordList:
    records = [(line, {role: _cell(cells, place) for role, place in places.items()}) for line, cells in rows]
    codes = {number for _, record in records if (number := number_in(record.get("polarity", ""))) is not None}
    if "emotion code" in places:
        return _read_dutir(records)
    if not codes and "polarity" not in places:
        codes = {number for _, record in records if (number := number_in(record.get("strength", ""))) is not None}
    is_unsigned = bool(codes) and min(codes) >= 0
    if is_unsigned and given is None and len(codes) > 1 and (codes <= {0, 1, 2} or len(records) > _LONG_LIST):
        message = tr(
            "No number in {name} is below zero, so it does not show which words are negative. "
            "Give its polarity, or write positive and negative beside its words."
        )
        raise Problem(message.format(name=name), choice="polarity")
    found, is_own = WordList(), "origin" in places and "kind" in places
    for line, record in records:
        said, score = record.pop("polarity", ""), record.pop("strength", "")
        size, code = number_in(score), number_in(said)
        if size is None and code is not None and not codes <= {-1, 0, 1}:
            size = code
        signed = code if said else size
        polarity = polarity_named(said) if signed is None else (signed > 0) - (signed < 0)
        if given and polarity and is_unsigned and signed is not None:
            polarity = given
        categories = [] if is_own else _CATEGORY.findall(record.pop("category", ""))
        if record["term"]:
            found.words.extend(Word(line, record["term"], kind="category", category=name) for name in categories)
        if not record["term"]:
            found.skipped.append(Skip(line, tr("It has no term.")))
        elif categories and not (said or score or given):
            continue
        elif "category" in places and not (said or score or given or is_own):
            found.skipped.append(Skip(line, tr("It has no category.")))
        elif score and size is None:
            found.skipped.append(Skip(line, tr("Its strength is not a number.")))
        elif polarity is None and (
            said or ({"polarity", "strength"} & places.keys() and not given and "kind" not in places)
        ):
            found.skip_without_polarity(line)
        else:
            own = record if is_own else {role: record.get(role, "") for role in ("note", "beside")}
            details = {role: cell for role, cell in own.items() if role != "term"}
            polarity = given if polarity is None else polarity
            found.words.append(Word(line, record["term"], polarity, None if size is None else abs(size), **details))
    return found


def _read_dutir(records: Sequence[tuple[int, dict[str, str]]]) -> WordList:
    found = WordList()
    for line, record in records:
        said = record.get("polarity", "")
        polarity = _DUTIR_POLARITIES.get(number_in(said) or 0) or polarity_named(said)
        size = number_in(record.get("strength", ""))
        found.add_if_polar(line, record["term"], polarity, round(size * _DUTIR_SCALE, 1) if size else None)
    return found


def _is_nrc(rows: Sequence[Row]) -> bool:
    """Rows of word, emotion or polarity, and 0 or 1."""
    triples = [cells for _, cells in rows if _cell(cells, 2) in ("0", "1") and not any(cells[3:])]
    if len(triples) * 2 <= len(rows):
        return False
    categories = {cells[1].lower() for cells in triples}
    is_flagged = bool(categories & _NRC_EMOTIONS) or any(cells[2] == "0" for cells in triples)
    return is_flagged and categories <= _NRC_EMOTIONS | {"positive", "negative"}


def _read_nrc(rows: Sequence[Row]) -> WordList:
    found = WordList()
    for line, cells in rows:
        found.add_if_polar(line, _cell(cells, 0), polarity_named(cells[1]) if _cell(cells, 2) == "1" else None)
    return found


def _read_sides(rows: Sequence[Row], term_place: int | None, sides: dict[int, int]) -> WordList:
    """A column for each polarity, holding either the words themselves or a mark beside a column of words."""
    found = WordList()
    for line, cells in rows:
        marked = [(cell, side) for place, side in sides.items() if (cell := _cell(cells, place))]
        if term_place is not None:
            marked = [(cells[term_place], side) for cell, side in marked if _is_yes(cell)]
        found.words.extend(Word(line, term, side) for term, side in marked)
        if not marked:
            found.skip_without_polarity(line)
    return found


def _holds_only_words(rows: Sequence[Row]) -> bool:
    return bool(rows) and not all(any(map(_says_polarity, cells[1:])) for _, cells in rows)


def _is_yes(cell: str) -> bool:
    number = number_in(cell)
    return cell.lower() not in ("false", "no", "n", "-") if number is None else number > 0


def _says_polarity(cell: str) -> bool:
    return polarity_named(cell) is not None or number_in(cell) is not None


def _cell(cells: Sequence[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""


def _columns(rows: Sequence[Row]) -> Iterator[list[str]]:
    """The filled cells of each column of the first rows."""
    sample = [cells for _, cells in rows[:1000]]
    for place in range(max(map(len, sample), default=0)):
        yield [cell for cells in sample if (cell := _cell(cells, place))]


def _mostly(cells: Sequence[str], holds: Callable[[str], bool]) -> bool:
    return sum(map(holds, cells)) * 2 > len(cells)
