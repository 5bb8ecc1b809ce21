"""The controls that turn the values of the label column, such as star ratings, into classes."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from termsift.gui.importing.captions import add_captioned, clear
from termsift.gui.widgets.basics import column, form, named, panel
from termsift.gui.widgets.elided import short
from termsift.gui.widgets.fields import check_box
from termsift.language import tr
from termsift.storage.formats.readers.label_cells import is_missing
from termsift.storage.project.classes import class_key
from termsift.workflows.corpus.star_ratings import in_order, polarities_of_stars

Pairs = tuple[tuple[str, str], ...]
_MOST_VALUES = 40


class ValueMapping(QWidget):
    changed = Signal(object)
    """The (value, class) pairs, or none for no mapping."""

    def __init__(self) -> None:
        super().__init__()
        self.classes: dict[str, QLineEdit] = {}
        self._label: str | None = None
        self._pairs: Pairs = ()
        self.wanted = check_box("", tr("Choose the class that each value of the label column becomes."))
        self._form = form()
        self._panel = panel(self._form)
        self.setLayout(column(self.wanted, self._panel))
        self.wanted.clicked.connect(self._switch)

    def show_values(self, values: Iterable[str] | None, pairs: Pairs, label: str | None) -> None:
        """`values` is None while the file is still being counted; those known for the same column then stay."""
        if values is not None or label != self._label:
            self._offer(in_order(values or ()))
        self._label, self._pairs = label, pairs
        mapped = {class_key(value): name for value, name in pairs}
        for value, box in self.classes.items():
            if not box.isModified():
                box.setText(mapped.get(class_key(value), ""))
        stars = bool(polarities_of_stars(list(self.classes)))
        self.wanted.setText(
            tr("Turn ratings into negative and positive") if stars else tr("Rename or merge the values")
        )
        self.wanted.setChecked(bool(pairs))
        self._panel.setVisible(bool(pairs))
        self.setVisible(bool(self.classes))

    def _offer(self, values: list[str]) -> None:
        values = values if len(values) <= _MOST_VALUES else []
        if values == list(self.classes):
            return
        self.classes = {}
        clear(self._form)
        for value in values:
            self.classes[value] = box = named(QLineEdit(placeholderText=tr("Unlabelled")), value, value)
            add_captioned(self._form, short(value, 12), box)
            box.editingFinished.connect(self._take_classes)

    def _switch(self, wanted: bool) -> None:
        values = list(self.classes)
        unchanged = tuple((value, "" if is_missing(value) else value) for value in values)
        self.changed.emit((polarities_of_stars(values) or unchanged) if wanted else ())

    def _take_classes(self) -> None:
        # A recalled mapping may name values that this file lacks, and the next one has.
        pairs = tuple((dict(self._pairs) | {value: box.text().strip() for value, box in self.classes.items()}).items())
        edited = any(box.isModified() for box in self.classes.values())
        for box in self.classes.values():
            box.setModified(False)
        if edited:
            self.changed.emit(pairs)
