"""The saved runs."""

import time
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import add_action, button, column, named, row
from termsift.gui.widgets.table import Column, Table
from termsift.language import tr
from termsift.storage.project.runs import Run
from termsift.workflows.evaluation.runs import delete_run, rename_run


class RunsView(QWidget):
    run_chosen = Signal(int)
    overlays_changed = Signal()
    rerun_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.runs: Sequence[Run] = ()
        self.overlaid: set[int] = set()
        self.table = Table(
            tr("Saved runs"),
            [
                Column(
                    tr("Overlay"),
                    lambda at: "",
                    72,
                    tip=tr("Draw this run's curves over the chosen run's."),
                    ticked=lambda at: self.runs[at].id in self.overlaid,
                    tick=self._overlay,
                ),
                Column(
                    tr("Name"),
                    lambda at: self.runs[at].name,
                    edit=self._rename,
                    tip=tr("Double-click a name to change it."),
                ),
                Column(tr("Saved"), lambda at: time.strftime("%Y-%m-%d %H:%M", time.localtime(self.runs[at].at)), 144),
            ],
            multiple=False,
        )
        self.table.row_chosen.connect(self._choose)
        add_action(self.table, "", self._delete, QKeySequence.StandardKey.Delete)
        self.command = named(
            QLineEdit(readOnly=True), tr("Command"), tr("The command that repeats this run in a terminal.")
        )
        actions = row(
            self.command,
            button(tr("Copy"), lambda: QGuiApplication.clipboard().setText(self.command.text())),
            button(
                tr("Run again"),
                self.rerun_wanted.emit,
                tip=tr("Take this run's settings, and run it on the project as it is now"),
            ),
            button(tr("Delete"), self._delete),
        )
        self.setLayout(column(self.table, actions, spacing=GRID // 2))

    def show_runs(self, runs: Sequence[Run], chosen: int | None) -> None:
        self.runs = runs
        self.overlaid &= {run.id for run in runs}
        self.table.set_rows(len(runs))
        for at, run in enumerate(runs):
            if run.id == chosen:
                self.table.choose_row(at)

    def show_command(self, command: str) -> None:
        self.command.setText(command)
        self.command.setCursorPosition(0)

    def _choose(self, at: int) -> None:
        if at >= 0:
            self.run_chosen.emit(self.runs[at].id)

    def _overlay(self, at: int, ticked: bool) -> None:
        (self.overlaid.add if ticked else self.overlaid.discard)(self.runs[at].id)
        self.table.viewport().update()
        self.overlays_changed.emit()

    def _rename(self, at: int, name: str) -> None:
        self._session.change(partial(rename_run, self._session.project, self.runs[at].id, name))

    def _delete(self) -> None:
        if self.table.current_row >= 0:
            self._session.change(partial(delete_run, self._session.project, self.runs[self.table.current_row].id))
