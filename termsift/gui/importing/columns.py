"""The controls for which columns are the text and the label."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from termsift.gui.importing.captions import add_captioned, clear
from termsift.gui.importing.mapping import ValueMapping
from termsift.gui.label_sets import several_labels_box
from termsift.gui.widgets.basics import Choice, column, form, named, panel
from termsift.gui.widgets.elided import short
from termsift.gui.widgets.fields import check_box
from termsift.language import tr, tr_later
from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.storage.project.label_sets import LabelSet, find_label_set
from termsift.workflows.corpus.import_preview import Preview

ROLE_NAMES = {
    "title": tr_later("Title"),
    "keywords": tr_later("Keywords"),
    "abstract": tr_later("Abstract"),
    "body": tr_later("Text"),
    "anchor": tr_later("Link text"),
    "html": tr_later("Web page"),
}
_MOST_COLUMNS = 60
_NO_LABELS, _ONE_LABEL = range(2)


class ColumnControls(QWidget):
    changed = Signal(ColumnChoices)

    def __init__(self) -> None:
        super().__init__()
        self._choices = ColumnChoices()
        self._stem = ""
        self.roles: dict[str, Choice] = {}
        self.text = Choice(tr("Text"), tip=tr("The column that holds the documents."))
        self.label = Choice(tr("Label"), tip=tr("The column that holds each document's class."))
        self.label_all = named(QLineEdit(), tr("Class"))
        self.in_fields = check_box(
            tr("The text is in several columns"),
            tr("Such as a title, keywords and an abstract, which some methods weigh differently."),
        )
        self.label_set = Choice(tr("Label set"), tip=tr("The label set that these labels join."))
        self.multi = several_labels_box()
        self.mapping = ValueMapping()
        self._form = form()
        for field in self.text, self.label, self.label_all, self.label_set:
            add_captioned(self._form, field.accessibleName(), field)
        self._role_form = form()
        self._role_panel = panel(self._role_form)
        self.setLayout(column(self._form, self.multi, self.mapping, self.in_fields, self._role_panel))
        self.text.activated.connect(lambda: self._take_parts({str(self.text.value()): ""}))
        self.label.activated.connect(self._take_label)
        self.label_all.editingFinished.connect(self._take_class)
        self.label_set.activated.connect(lambda: self._change(label_set=self.label_set.value(), multi_labels=()))
        self.multi.clicked.connect(self._take_multi)
        self.in_fields.clicked.connect(self._switch_fields)
        self.mapping.changed.connect(lambda pairs: self._change(label=self.label.value(), label_map=pairs))

    def show_columns(self, choices: ColumnChoices, preview: Preview, stem: str) -> None:
        """`stem` is the file's name, which is the first guess at a class for all of it."""
        self._choices, self._stem = choices, stem
        names, layout = preview.columns, preview.layout
        parts = {names[place]: role for place, role in layout.parts} if layout else {}
        label = names[layout.label] if layout and layout.label is not None else choices.label
        listed = [(short(name), name) for name in names]
        self.text.set_options(listed if parts else [(tr("Choose…"), ""), *listed])
        self.text.set_value(next(reversed(parts), ""))
        self.label.set_options([*listed, (tr("No labels"), _NO_LABELS), (tr("One class for all"), _ONE_LABEL)])
        self.label.set_value(label or (_NO_LABELS if choices.label_all is None else _ONE_LABEL))
        if not self.label_all.hasFocus():
            self.label_all.setText(choices.label_all or "")
        self._form.setRowVisible(self.label_all, choices.label_all is not None)
        self._show_label_set(preview, label)
        self.mapping.show_values(preview.outcome.values if preview.outcome else None, choices.label_map, label)
        self._show_roles([name for name in names if name != label][:_MOST_COLUMNS], parts)

    def _show_label_set(self, preview: Preview, label: str | None) -> None:
        """Only those who have several sets, or a file with several labels, see these controls."""
        target, outcome = preview.plan.label_sets[0] if preview.plan else LabelSet(), preview.outcome
        options = [(short(each.name), each.name) for each in preview.label_sets]
        if label and not find_label_set(preview.label_sets, label):
            options.append((tr("New: {name}").format(name=short(label)), label))
        self.label_set.set_options(options)
        self.label_set.set_value(target.name if target in preview.label_sets else label)
        has_labels = bool(label or self._choices.label_all)
        self._form.setRowVisible(
            self.label_set, has_labels and bool(preview.label_sets) and (len(preview.label_sets) > 1 or target.multi)
        )
        self.multi.setChecked(target.multi or bool(self._choices.multi_labels))
        self.multi.setEnabled(not (target.multi and target in preview.label_sets))
        self.multi.setVisible(bool(label) and (self.multi.isChecked() or bool(outcome and outcome.looks_multi)))

    def _take_multi(self, wanted: bool) -> None:
        label = self.label.value()
        self._change(label=label, multi_labels=(label,) * wanted, label_map=(), label_set=None)

    def _show_roles(self, names: list[str], parts: dict[str, str]) -> None:
        if names != list(self.roles):
            clear(self._role_form)
            options = [(tr("Not text"), ""), *((tr(title), role) for role, title in ROLE_NAMES.items())]
            self.roles = {name: Choice(name, options, name) for name in names}
            for name, choice in self.roles.items():
                add_captioned(self._role_form, short(name, 12), choice)
                choice.activated.connect(self._take_roles)
        for name, choice in self.roles.items():
            choice.set_value(parts.get(name, ""))
        self.in_fields.setChecked(len(parts) > 1 or bool(self._choices.fields))
        self.in_fields.setVisible(len(names) > 1)
        self._role_panel.setVisible(self.in_fields.isChecked())
        self._form.setRowVisible(self.text, not self.in_fields.isChecked())

    def _switch_fields(self, wanted: bool) -> None:
        if wanted:
            self._take_roles()
        else:
            self._take_parts({str(self.text.value()): ""})

    def _take_roles(self) -> None:
        self._take_parts({name: str(choice.value()) for name, choice in self.roles.items() if choice.value()})

    def _take_parts(self, parts: dict[str, str]) -> None:
        """Naming one of the parts as the text keeps any other column from being guessed in."""
        fields = tuple((name, role) for name, role in parts.items() if role)
        choices = replace(self._choices, text=next(iter(parts), "") or None, fields=fields)
        self.changed.emit(
            replace(choices, label=None, label_map=(), multi_labels=()) if choices.label in parts else choices
        )

    def _take_label(self) -> None:
        value = self.label.value()
        self._change(
            label=value if isinstance(value, str) else None,
            no_labels=value == _NO_LABELS,
            label_all=self._stem if value == _ONE_LABEL else None,
            label_map=(),
            multi_labels=(),
        )

    def _take_class(self) -> None:
        if self._choices.label_all not in (None, self.label_all.text()):
            self._change(label_all=self.label_all.text())

    def _change(self, **choices: object) -> None:
        self._choices = replace(self._choices, **choices)  # type: ignore[arg-type]
        self.changed.emit(self._choices)
