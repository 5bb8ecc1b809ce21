"""Writes a table for a paper, with three rules and no grid, as a Word document or as LaTeX."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from termsift.storage.formats.writers.files import chosen_format, replacing, replacing_text
from termsift.storage.formats.writers.targets import FileKind

TYPESET_FORMATS = ("docx", "tex")
_ROWS_ON_A_PAGE = 36
_COMPACT = r"\footnotesize\setlength{\tabcolsep}{4pt}"
_FOR_LATEX = str.maketrans(
    {sign: "\\" + sign for sign in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "[": "{[}", "]": "{]}"}
    | {"<": "$<$", ">": "$>$", "−": "$-$", "·": r"$\cdot$", "β": r"$\beta$"}
)


@dataclass(frozen=True)
class TypesetTable:
    caption: str
    columns: Sequence[str]
    groups: Sequence[Sequence[Sequence[str]]]
    """Rows, in groups that are set apart."""
    text_column: int
    """The one column that stands to the left. The others hold numbers."""
    notes: Sequence[str]


def write_typeset(path: Path, table: TypesetTable, format: str | None = None) -> None:
    if chosen_format(path, format, TYPESET_FORMATS) == "docx":
        with replacing(path, FileKind.WORD) as draft:
            _write_word(draft, table)
    else:
        with replacing_text(path) as text:
            text.write(_latex(table))


def _latex(table: TypesetTable) -> str:
    def line(cells: Sequence[str]) -> str:
        return " & ".join(cell.translate(_FOR_LATEX) for cell in cells) + r" \\"

    alignment = "".join("l" if at == table.text_column else "r" for at in range(len(table.columns)))
    caption, head = (
        rf"\caption{{{table.caption.translate(_FOR_LATEX)}}}",
        [r"\toprule", line(table.columns), r"\midrule"],
    )
    body = "\n\\addlinespace[4pt]\n".join("\n".join(map(line, rows)) for rows in table.groups)
    notes = r"\par\smallskip{\footnotesize\raggedright " + " ".join(table.notes).translate(_FOR_LATEX) + r"\par}"
    if sum(map(len, table.groups)) <= _ROWS_ON_A_PAGE:
        packages, opening = (
            "booktabs",
            [r"\begin{table}", r"\centering" + _COMPACT, caption, rf"\begin{{tabular}}{{{alignment}}}"],
        )
        lines = [*opening, *head, body, r"\bottomrule", r"\end{tabular}", notes, r"\end{table}"]
    else:
        packages, opening = (
            "booktabs,longtable",
            ["{" + _COMPACT, rf"\begin{{longtable}}{{{alignment}}}", caption + r" \\"],
        )
        heads = [*head, r"\endfirsthead", *head, r"\endhead"]
        lines = [*opening, *heads, body, r"\bottomrule", r"\end{longtable}}", notes]
    text = "\n".join(lines)
    return rf"% \usepackage{{{packages}{'' if text.isascii() else ',ctex'}}}" + f"\n{text}\n"


def _write_word(file: IO[bytes], table: TypesetTable) -> None:
    from docx import Document
    from docx.enum.text import WD_ALIGN_PARAGRAPH
    from docx.shared import Pt

    def write(paragraph: Any, text: str, space_above: int = 0) -> None:
        paragraph.add_run(text).font.size = Pt(9)
        paragraph.paragraph_format.space_before, paragraph.paragraph_format.space_after = Pt(space_above), Pt(2)

    document = Document()
    document.core_properties.author = document.core_properties.comments = ""
    document.styles["Normal"].font.name = "Times New Roman"
    document.add_paragraph(table.caption).paragraph_format.keep_with_next = True
    rows = [(table.columns, 2), *((row, 0 if at else 5) for group in table.groups for at, row in enumerate(group))]
    lengths = [max(len(texts[at].encode()) for texts, _ in rows) + 3 for at in range(len(table.columns))]
    grid = document.add_table(len(rows), len(table.columns))
    page_width = sum(column.width for column in grid.columns)
    for column, length in zip(grid.columns, lengths, strict=True):
        column.width = page_width * length // sum(lengths)
    widths = [column.width for column in grid.columns]
    for row, (texts, space_above) in zip(grid.rows, rows, strict=True):
        for at, (cell, text) in enumerate(zip(row.cells, texts, strict=True)):
            cell.width, (paragraph,) = widths[at], cell.paragraphs
            paragraph.alignment = WD_ALIGN_PARAGRAPH.LEFT if at == table.text_column else WD_ALIGN_PARAGRAPH.RIGHT
            write(paragraph, text, space_above)
    _rule(grid.rows[0], top=12, bottom=6)
    _rule(grid.rows[-1], bottom=12)
    write(document.add_paragraph(), " ".join(table.notes), 6)
    document.save(file)


def _rule(row: Any, **eighths_of_a_point: int) -> None:
    """python-docx has no call for borders, so they are given as Word's own markup."""
    from docx.oxml import parse_xml
    from docx.oxml.ns import nsdecls

    sides = "".join(f'<w:{side} w:val="single" w:sz="{width}"/>' for side, width in eighths_of_a_point.items())
    for cell in row.cells:
        properties = cell._tc.get_or_add_tcPr()
        properties.append(parse_xml(f"<w:tcBorders {nsdecls('w')}>{sides}</w:tcBorders>"))
