"""Reads the table of a web page, which is what many back offices save under the name of a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage import limits
from termsift.storage.formats.readers.headers import table_under_header
from termsift.storage.formats.readers.table import FileTable, ReadOptions, Row
from termsift.storage.formats.readers.text import NEVER_IN_TEXT, TextFile

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

_MOST_CHARACTERS = 200_000_000
# Only the tags of tables reach the parser, whose time grows with the square of the depth of others.
_OTHER_TAG = re.compile(r"<(?!/?(?:t(?:able|head|body|foot|[rdh])|style|script|title)\b)/?[a-z][^<>]*>", re.IGNORECASE)
_BREAK = re.compile(r"<br\b[^<>]*>|</(?:p|div|li)>", re.IGNORECASE)
_DAMAGE = "\U0010ffff"


def read_web_table(text: TextFile, options: ReadOptions) -> FileTable:
    from selectolax.lexbor import LexborHTMLParser

    blocks, size = [], 0
    for block in text.blocks():
        blocks.append(block.replace(NEVER_IN_TEXT, _DAMAGE))
        if (size := size + len(block)) > _MOST_CHARACTERS:
            raise Problem(tr("{name} is too large for a web page. Save it as CSV.").format(name=text.name))
    page = LexborHTMLParser(_OTHER_TAG.sub("", _BREAK.sub("\n", "".join(blocks))))
    tables = [[row for part in each.iter() for row in part.iter() if row.tag == "tr"] for each in page.css("table")]
    if not tables:
        raise Problem(tr("{name} is a web page without a table. Save it as CSV or xlsx.").format(name=text.name))
    table = table_under_header(text.name, _rows(text.name, max(tables, key=len)), options)
    if len(tables) > 1:
        table.notes.append(tr("Only the longest of its {count:,} tables was read.").format(count=len(tables)))
    return table


def _rows(name: str, rows: Sequence["LexborNode"]) -> Iterator[Row]:
    hanging: dict[int, tuple[int, list[str]]] = {}  # by column, the last row that a cell spans, and its cells
    for number, row in enumerate(rows, 1):
        cells: list[str] = []
        nodes = (node for node in row.iter() if node.tag in ("td", "th"))
        while True:
            last, spanned = hanging.get(len(cells), (0, []))
            if last < number:
                if (node := next(nodes, None)) is None:
                    break
                spanned = [node.text().strip().replace(_DAMAGE, NEVER_IN_TEXT)] + [""] * (_span(node, "colspan") - 1)
                hanging[len(cells)] = number + _span(node, "rowspan") - 1, spanned
            cells += spanned
            limits.check_columns(name, len(cells))
        yield number, cells


def _span(node: "LexborNode", attribute: str) -> int:
    value = (node.attrs.get(attribute) or "").strip()
    return max(int(value), 1) if value.isdecimal() and len(value) < 7 else 1
