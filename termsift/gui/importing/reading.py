"""The controls for how a file is read."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from termsift.gui.importing.captions import add_captioned
from termsift.gui.widgets.basics import Choice, form, named
from termsift.language import tr, tr_later
from termsift.storage.formats.readers.dialects import SEPARATORS
from termsift.storage.formats.readers.table import FORMATS, ReadOptions
from termsift.workflows.corpus.import_preview import Preview

_ENCODINGS = {
    "utf-8": "UTF-8",
    "gb18030": tr_later("GB18030, GBK (Simplified Chinese)"),
    "big5hkscs": tr_later("Big5 (Traditional Chinese)"),
    "utf-16": "UTF-16",
    "cp1252": tr_later("Windows-1252 (Western)"),
    "cp1250": tr_later("Windows-1250 (Central European)"),
    "cp1251": tr_later("Windows-1251 (Cyrillic)"),
    "cp932": tr_later("Shift JIS (Japanese)"),
    "cp949": tr_later("Windows-949 (Korean)"),
    "mac-roman": tr_later("Mac Roman (Western)"),
}
_FIXED_FORMATS = ("workbook", "folder")


class ReadingControls(QWidget):
    changed = Signal(ReadOptions)

    def __init__(self) -> None:
        super().__init__()
        self._asked = ReadOptions()
        self.format = Choice(tr("Format"), tip=tr("How the file is laid out. Change it if the rows look wrong."))
        self.encoding = Choice(tr("Encoding"), tip=tr("Change it if the text looks garbled."))
        self.separator = Choice(tr("Separator"), tip=tr("The character between the columns."))
        self.sheet = Choice(tr("Sheet"), tip=tr("The sheet that holds the documents."))
        self.header_row = header_row_field()
        self._form = form()
        for field in self.format, self.encoding, self.separator, self.sheet, self.header_row:
            add_captioned(self._form, field.accessibleName(), field)
        self.setLayout(self._form)
        self.format.activated.connect(lambda: self._change(format=self.format.value(), separator=None, header_row=None))
        self.encoding.activated.connect(lambda: self._change(encoding=self.encoding.value()))
        self.separator.activated.connect(lambda: self._change(separator=self.separator.value(), format="csv"))
        self.sheet.activated.connect(lambda: self._change(sheet=self.sheet.value(), header_row=None))
        self.header_row.valueChanged.connect(lambda row: self._change(header_row=row))

    def show_reading(self, asked: ReadOptions, preview: Preview) -> None:
        self._asked, used = asked, preview.used
        fixed = used.format in _FIXED_FORMATS
        formats = [used.format or ""] if fixed else [name for name in FORMATS if name not in _FIXED_FORMATS]
        _offer(self.format, {name: FORMATS[name] for name in formats}, used.format)
        self.format.setEnabled(not fixed)
        offer_encodings(self.encoding, used.encoding)
        _offer(self.separator, SEPARATORS, used.separator)
        together = [(tr("All with the same columns"), None)] * (len(preview.sheets) > 1)
        self.sheet.set_options([*together, *((name, name) for name in preview.sheets)])
        self.sheet.set_value(used.sheet)
        with QSignalBlocker(self.header_row):
            self.header_row.setValue(used.header_row or 0)
        self._form.setRowVisible(self.encoding, used.format != "workbook")
        self._form.setRowVisible(self.separator, used.format in ("csv", "tsv"))
        self._form.setRowVisible(self.sheet, bool(preview.sheets))
        self._form.setRowVisible(self.header_row, used.header_row is not None)

    def _change(self, **options: object) -> None:
        self.changed.emit(replace(self._asked, **options))  # type: ignore[arg-type]


def header_row_field() -> QSpinBox:
    field = named(
        QSpinBox(maximum=999),
        tr("Header row"),
        tr("The row that names the columns. The rows above it are left out."),
    )
    field.setSpecialValueText(tr("None"))
    field.setKeyboardTracking(False)
    return field


def offer_encodings(choice: Choice, used: str | None) -> None:
    # The byte-order mark is no concern of the analyst's.
    _offer(choice, _ENCODINGS, used and used.removesuffix("-sig"))


def _offer(choice: Choice, names: dict[str, str], current: str | None) -> None:
    unlisted = [] if current in names else [(current or tr("Automatic"), current)]
    choice.set_options([*unlisted, *((tr(name), value) for value, name in names.items())])
    choice.set_value(current)
