"""Typing a method of one's own, with its first terms in view."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPushButton, QWidget

from termsift.engine.selection.formula import VARIABLES
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import Choice, add_field, button, form, label, named
from termsift.gui.widgets.dialog import Dialog
from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.workflows.features.comparison import Shortlist, shortlists
from termsift.workflows.settings.formulas import LONGEST_NAME, formula_name, removing_formula, setting_formula
from termsift.workflows.settings.schema import Settings

Adopt = Callable[[Settings, str], dict[str, Any]]
"""Given the settings and a formula's name: the changes that put it to use on a screen."""
_TERMS_SHOWN = 20
_PAUSE_MILLISECONDS = 300


def formula_button(session: Session, parent: QWidget, adopt: Adopt) -> QPushButton:
    tip = tr("Type a formula, and use it like any other method")
    return button(tr("Your own formula…"), lambda: FormulaDialog(session, parent, adopt).open(), "link", tip=tip)


class FormulaDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget, adopt: Adopt) -> None:
        super().__init__(parent, tr("Your own formula"))
        self._session, self._adopt = session, adopt
        formulas = session.settings.formulas
        self.which = Choice("", [(tr("New formula"), ""), *((name, name) for name in formulas)])
        self.which.set_value(session.settings.method)
        self.which.activated.connect(self._open_chosen)
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.expression = QLineEdit(placeholderText="N * (A*D - B*C)**2 / ((A+B) * (C+D) * (A+C) * (B+D))")
        fields = form(*[(tr("Edit"), self.which)] * bool(formulas))
        add_field(fields, tr("Name"), self.name)
        add_field(fields, tr("Formula"), self.expression)
        self.outcome = named(label(wrap=True), tr("First terms"))
        self.outcome.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        rules = tr(
            "Use + - * / **, log, sqrt, abs, min and max. Each class is set against the rest, and a term gets its "
            "highest score. Dividing by 0 gives 0, and so does the log of 0."
        )
        self.save = button(tr("Save and use"), self._save, "primary")
        self.remove = button(tr("Remove"), self._remove)
        parts = fields, self.outcome, _legend(), label(rules, "muted", wrap=True)
        self.lay_out(*parts, confirm=self.save, extras=[self.remove])
        self.fit_height(80 * GRID)

        self._job = session.job(self, lambda failure: self._refuse(failure.message))
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._preview)
        self.finished.connect(self._job.cancel)
        for field in self.name, self.expression:
            field.textChanged.connect(self._wait)
        self._open_chosen()

    def _open_chosen(self) -> None:
        chosen, formulas = str(self.which.value()), self._session.settings.formulas
        self.name.setText(chosen or next(name for at in count(1) if (name := f"mine{at}") not in formulas))
        self.expression.setText(formulas.get(chosen, ""))
        self.expression.setFocus()
        self.remove.setVisible(bool(chosen))
        self._wait()

    def _wait(self) -> None:
        self._job.cancel()
        self.save.setEnabled(bool(self.expression.text().strip()))
        self._pause.start()

    def _typed(self) -> tuple[str, dict[str, Any]] | None:
        """The name, and the changes that save the formula; or None, with the reason on view."""
        settings = self._session.settings
        try:
            name = formula_name(settings, self.name.text())
            if name in settings.formulas and name != self.which.value():
                raise Problem(tr("Another formula is called {name}. Choose it above to change it.").format(name=name))
            return name, setting_formula(settings, name, self.expression.text())
        except Problem as problem:
            self._refuse(problem.message)
            return None

    def _preview(self) -> None:
        if not self.expression.text().strip():
            self.outcome.setText(tr("Its first terms will show here as you type."))
        elif typed := self._typed():
            name, changes = typed
            settings = replace(self._session.settings, top=_TERMS_SHOWN, **changes)
            self._job.compute("", partial(shortlists, self._session.project, settings, [name]), self._show_terms)

    def _show_terms(self, found: list[Shortlist]) -> None:
        self.outcome.setText(tr("First terms: {terms}").format(terms=listed(found[0].terms, _TERMS_SHOWN)))

    def _refuse(self, reason: str) -> None:
        self.outcome.setText(f"⚠ {reason}")
        self.save.setEnabled(False)

    def _save(self) -> None:
        if typed := self._typed():
            name, changes = typed
            self._session.update_settings(**changes | self._adopt(self._session.settings, name))
            self.accept()

    def _remove(self) -> None:
        name = str(self.which.value())
        self._session.update_settings(**removing_formula(self._session.settings, name))
        self._session.notified.emit(tr("Removed {name}. Undo brings it back.").format(name=name))
        self.accept()


def _legend() -> QGridLayout:
    """The four counts down the left, and what is made of them down the right."""
    grid = QGridLayout()
    grid.setVerticalSpacing(2)
    for at, (name, meaning) in enumerate(VARIABLES.items()):
        side, line = divmod(at, 4)
        grid.addWidget(label(name), line, 2 * side)
        grid.addWidget(label(tr(meaning), "muted"), line, 2 * side + 1)
        grid.setColumnStretch(2 * side + 1, 2 - side)
    return grid
