"""Finds a lexicon table's header, and the roles of the columns that it names."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from termsift.storage.formats.readers.lexicons.grids import most
from termsift.storage.formats.readers.lexicons.lists import title_polarity
from termsift.storage.formats.readers.lexicons.words import LexiconOptions, cell_at, is_number, is_polarity, number_in
from termsift.storage.formats.readers.names import plain_name
from termsift.storage.formats.readers.table import SAMPLE_ROWS, Row, distinct_names, place_among
from termsift.storage.polarity_names import polarity_named

_HEADINGS = {
    "term": r"terms?|words?|tokens?|entry|phrases?|lemma|text|keywords?|concept|dicterm|english( word| \(en\))?"
    "|词语|詞語|词|詞|词汇|詞彙|单词|词条|关键词|情感词语?|情感詞",
    "polarity": "(prior ?)?polarity|sentiment|label|class|orientation"
    "|极性|極性|情感极性|情感倾向|倾向|情感|类别|标签|褒贬",
    "score": "(sentiment |polarity )?(strength|score|weight|valence|value|intensity)|senti|mean|rating|multiplier"
    "|(情感)?(强度|強度|分值|得分|分数|分數|权重|權重|权值)|情感值",
    "category": "category|categories|topics?|aspects?|themes?|emotions?"
    "|类目|主题|主題|话题|話題|方面|维度|維度|分类|分類|情绪|情緒|情感分类|情感分類",
    "beside": "beside|搭配词?",
    "note": "notes?|comments?|备注|備註",
    "kind": "kind|词条种类",
    "origin": "origin|来源类型",
    "source": "source|来源",
    "status": "status|状态",
}
_DEEPEST = 10


@dataclass(frozen=True)
class Headed:
    """A grid, parted into its header and the rows under it."""

    name: str
    header: Sequence[str]
    """Empty if it has none."""
    rows: Sequence[Row]
    above: Sequence[Row] = ()
    header_row: int = 0
    titles: Sequence[Row] = ()
    """A first row such as "Negative words", if there is one."""

    @cached_property
    def columns(self) -> tuple[str, ...]:
        width = max((len(cells) for _, cells in self.rows[:SAMPLE_ROWS]), default=0)
        return distinct_names([*self.header, *[""] * (width - len(self.header))])

    def values(self, place: int) -> list[str]:
        """The filled cells of a column, in rows from all through the table."""
        sample = self.rows[:: len(self.rows) // SAMPLE_ROWS + 1]
        return [cell for _, cells in sample if (cell := cell_at(cells, place))]

    def holds(self, place: int, is_such: Callable[[str], bool]) -> bool:
        return most(self.values(place), is_such)

    @property
    def rates_words(self) -> bool:
        """Whether it gives polarities or categories, as a list of negators or degree words would not."""
        if {"polarity", "category"} & roles_in(self.header).keys() or any(map(side_of, self.header)):
            return True
        cells = (cell for place in range(1, len(self.columns)) for cell in self.values(place))
        return any(is_polarity(cell) or (number_in(cell) or 0) < 0 for cell in cells)

    def places(self, options: LexiconOptions) -> dict[str, int]:
        """The roles that the analyst gave, and those that the headings of the other columns tell."""
        named = {role: place_among(self.name, self.columns, column, role) for role, column in options.named.items()}
        headed = {role: place for role, place in roles_in(self.header).items() if place not in named.values()}
        return headed | named


def role_of(heading: str) -> str | None:
    plain = plain_name(heading.replace("_", " "))
    return next((role for role, names in _HEADINGS.items() if re.fullmatch(names, plain)), None)


def side_of(heading: str) -> int | None:
    """The polarity that a heading names. The General Inquirer cuts its headings to seven letters."""
    return polarity_named(re.sub("(?i)(?<=tiv)$", "e", heading)) if len(heading) > 1 else None


def roles_in(header: Sequence[str]) -> dict[str, int]:
    """Where a heading is repeated, as in DUTIR, the first counts."""
    places: dict[str, int] = {}
    for place, cell in enumerate(header):
        if role := role_of(cell):
            places.setdefault(role, place)
    return places


def find_header(name: str, rows: Sequence[Row], options: LexiconOptions) -> Headed:
    titles = [row for row in rows[:1] if title_polarity(row[1], is_first=True)]
    rows = rows[len(titles) :]
    if options.header_row is None:
        first = range(min(len(rows), _DEEPEST))
        plain = (at for at in first if _is_plainly_header(rows[at][1], options))
        depth = next(chain(plain, (at for at in first if _may_be_header(rows, at))), None)
    else:
        depth = next((at for at, row in enumerate(rows) if row[0] == options.header_row > 0), None)
    if depth is None:
        return Headed(name, (), rows, titles=titles)
    number, header = rows[depth]
    below = [row for row in rows[depth + 1 :] if len(header) < 2 or row[1] != header]
    return Headed(name, header, below, rows[:depth], number, titles)


def _is_plainly_header(cells: Sequence[str], options: LexiconOptions) -> bool:
    asked = {plain_name(column) for column in options.named.values() if not column.isdigit()}
    if asked and asked <= {*map(plain_name, cells)}:
        return True
    roles, sides = roles_in(cells), [cell for cell in cells if side_of(cell)]
    return "term" in roles and (len(roles) > 1 or len(sides) > 1)


def _may_be_header(rows: Sequence[Row], depth: int) -> bool:
    """A list may well hold "text" or "good, negative", so a header with less to show for it must come first."""
    cells, below = rows[depth][1], Headed("", (), rows[depth + 1 :])
    roles, sides = roles_in(cells), [cell for cell in cells if side_of(cell)]
    if any(len(above) > 1 for _, above in rows[:depth]) or (depth and len(cells) < 2):
        return False
    if len(cells) < 2:
        return "term" in roles and all(len(row) < 2 for _, row in below.rows[:_DEEPEST])
    if len(sides) > 1 and not any(below.holds(place, _is_value) for place in range(1, len(cells))):
        return True
    if cells[0] == "" and all(cell == str(place) for place, cell in enumerate(cells[1:])):
        return True  # pandas numbers the columns that have no names
    over_values = [cell for place, cell in enumerate(cells) if below.holds(place, _is_value)]
    is_above_values = any(over_values) and not any(map(_is_value, over_values))
    return is_above_values or ("term" in roles and not any(map(_is_value, cells)))


def _is_value(cell: str) -> bool:
    return is_number(cell) or is_polarity(cell)
