"""Workbooks of several sheets, with merged cells, dates and long numbers."""

from datetime import date, datetime
from zipfile import ZipFile

import openpyxl

from termsift.storage.formats.readers.table import ReadOptions
from tests.storage.reading import pairs, read


def workbook_of(**sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return workbook


def test_sheets_with_the_same_columns_are_read_together_and_the_others_named(tmp_path):
    workbook = workbook_of(
        About=[["Made by the shop"]],
        June=[["text", "label"], ["Fine", "a"], ["Poor", "b"]],
        Empty=[],
        July=[["July's reviews"], [], ["Label", "Text"], ["b", "Late"], ["a", None], ["a", "Quick"], ["a", "Neat"]],
        Old=[["text", "label"], ["Stale", "a"]],
    )
    workbook["Old"].sheet_state = "hidden"
    workbook.save(path := tmp_path / "a.xlsx")
    documents, table = read(path)
    assert [(each.text, each.label, each.columns["sheet"]) for each in documents[1:3]] == [
        ("Poor", "b", "June"),
        ("Late", "b", "July"),
    ]
    assert (len(documents), table.skipped) == (5, [(5, "July: It has no text.")])
    assert [note.rpartition(": ")[2] for note in table.notes] == ["June, July.", "1.", "About.", "Old."]
    assert pairs(path, ReadOptions(sheet="Old")) == [("Stale", "a")]


def test_an_ods_has_merged_cells_too(tmp_path):
    cell = '<table:table-cell office:value-type="string"{}><text:p>{}</text:p></table:table-cell>'.format
    rows = [
        cell("", "text") + cell("", "label"),
        cell("", "a fine lamp") + cell(' table:number-rows-spanned="2"', "good"),
        cell("", "a fine mixer") + "<table:covered-table-cell/>",
        cell("", "a clock"),
    ]
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    table = '<table:table-row table:number-rows-repeated="2"><table:table-cell/></table:table-row>'
    table += "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    with ZipFile(tmp_path / "a.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        body = f'<office:spreadsheet><table:table table:name="S">{table}</table:table></office:spreadsheet>'
        archive.writestr("content.xml", f"<office:document-content {spaces}>{body}</office:document-content>")
    assert pairs(tmp_path / "a.ods") == [("a fine lamp", "good"), ("a fine mixer", "good"), ("a clock", None)]


def test_a_merged_cell_holds_for_each_of_its_rows(tmp_path):
    rows = [["label", "text", "buyer"], [None, None, "city"], ["a", "Fine"], [None, "Good"], [None, "Hm"], ["b", "Bad"]]
    workbook = workbook_of(Reviews=[[None, *row] for row in rows])
    for cells in "B1:B2", "C1:C2", "B3:B4":
        workbook.active.merge_cells(cells)
    workbook.save(path := tmp_path / "a.xlsx")
    assert pairs(path) == [("Fine", "a"), ("Good", "a"), ("Hm", None), ("Bad", "b")]


def test_dates_numbers_and_long_ids_arrive_whole(tmp_path):
    cells = {
        "day": (date(2026, 8, 10), "2026-08-10"),
        "time": (datetime(2026, 8, 10, 14, 30, 5), "2026-08-10 14:30:05"),
        "price": (-1234.5678, "-1234.5678"),
        "phone": (138001380001234, "138001380001234"),
        "order": ("0012345678901234567890", "0012345678901234567890"),
        "rounded": (1.23456789012346e18, "1234567890123460000"),
    }
    workbook_of(A=[["text", *cells], ["Fine", *(cell for cell, _ in cells.values())]]).save(path := tmp_path / "a.xlsx")
    (document,), table = read(path)
    assert document.columns == {name: text for name, (_, text) in cells.items()}
    assert table.notes == ["A spreadsheet keeps 15 digits of a number, so ids may have lost their ends in: rounded."]
