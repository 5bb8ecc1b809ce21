"""How well the annotators agree, and the ways to settle where they do not."""

from functools import partial

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit

from termsift.gui.screen import Screen
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import Choice, button, column, form, label, literal, named, panel, row
from termsift.gui.widgets.dialog import Dialog, Question
from termsift.gui.widgets.elided import short
from termsift.gui.widgets.fields import check_box
from termsift.gui.widgets.files import ask_target, saved_notice, table_kinds
from termsift.gui.widgets.table import Column, Table
from termsift.language import captioned, joined, tr
from termsift.workflows.labelling.agreement import Agreement, measure_agreement
from termsift.workflows.labelling.agreement_page import Section, export_agreement, sections, sentences
from termsift.workflows.labelling.annotators import LONGEST_NAME, accept_majority, rename_annotator

_MOST_CONFUSIONS = 1000


class AgreementDialog(Dialog):
    settling_wanted = Signal()

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen, tr("Agreement"))
        self._screen, self._session = screen, screen.session
        self._found: Agreement | None = None
        self._job = screen.session.job(self, self.banner.fail)
        self.headline, self.detail = label(tr("Measuring…"), "heading", wrap=True), label(role="muted", wrap=True)
        self.people: dict[str, QCheckBox] = {}
        self._people = row(None, spacing=2 * GRID)
        titles = tr("Each pair"), tr("Each class"), tr("Who confuses what")
        self.pairs, self.classes, self.confusions = self._tables = [Table(title) for title in titles]
        self.confusions.row_opened.connect(self._open_documents)
        pairs, classes, confusions = (
            column(label(title, "heading"), table, stretch=table)
            for title, table in zip(titles, self._tables, strict=True)
        )
        confusions.addWidget(label(tr("Double-click a row to read its documents."), "muted"))
        self._body = panel(
            row(panel(column(pairs, classes, spacing=2 * GRID, stretch=classes)), panel(confusions), spacing=2 * GRID)
        )
        self._export = button(tr("Export…"), self._save)
        tip = tr("Where more than half gave one answer, it becomes the label. Everyone's answers are kept.")
        self.majority, self.settle = button("", self._accept_majority, tip=tip), button("", self._settle)
        self._rename = button(tr("Rename a colleague…"), self._ask_name)
        actions = self._export, self._rename, self.majority, self.settle
        parts = self.headline, self.detail, self._people, self._body
        self.lay_out(*parts, extras=actions, stretch=self._body)
        for each in actions:
            each.hide()
        self.resize(124 * GRID, 74 * GRID)
        self._measure()

    def _measure(self) -> None:
        among = [name for name, box in self.people.items() if box.isChecked()] if self.people else None
        self._job.compute("", partial(measure_agreement, self._session.project, among), self._show)

    def _show(self, found: Agreement) -> None:
        self._found = found
        headline, *rest = sentences(found)
        self.headline.setText(headline)
        self.detail.setText(joined(rest))
        for name in found.everyone if len(found.everyone) > 2 and not self.people else ():
            self.people[name] = box = check_box(literal(short(name, 20)), tr("Count this person's answers"))
            box.setChecked(True)
            box.clicked.connect(self._measure)
            self._people.insertWidget(len(self.people) - 1, box)
        for table, section in zip(self._tables, sections(found, _MOST_CONFUSIONS), strict=True):
            table.set_columns([_column(section, place) for place in range(len(section.columns))], len(section.rows))
        self.pairs.setFixedHeight(self.pairs.height_for(min(max(len(found.pairs), 1), 6)))
        self.majority.setText(tr("Accept the majority ({count:,})").format(count=found.with_majority))
        self.settle.setText(tr("Settle one by one ({count:,})").format(count=found.disputed))
        self._export.setVisible(bool(found.documents))
        self._rename.setVisible(bool(found.colleagues))
        self.majority.setVisible(bool(found.with_majority))
        self.settle.setVisible(bool(found.disputed))

    def _accept_majority(self) -> None:
        def done() -> None:
            message = tr("Settled by the majority: {count:,}").format(count=count)
            self.banner.tell(message, action=(tr("Undo"), undo))
            self._measure()

        def undo() -> None:
            self.banner.hide()
            self.commit(self._session, self._session.project.undo, self._measure)

        assert self._found
        count = self._found.with_majority
        self.majority.hide()
        self.commit(self._session, partial(accept_majority, self._session.project), done)

    def _ask_name(self) -> None:
        def rename() -> None:
            work = partial(rename_annotator, self._session.project, str(old.value()), new.text())
            self._session.job(self, self.banner.fail).compute("", work, measure_everyone)

        def measure_everyone(_: None) -> None:
            while self.people:
                self.people.popitem()[1].deleteLater()
            self.banner.hide()
            self._measure()

        assert self._found
        old = Choice(tr("Colleague"), [(short(name), name) for name in self._found.colleagues])
        new = named(QLineEdit(maxLength=LONGEST_NAME), tr("New name"))
        sentence = tr("Given the name of another, the two become one person, whose later answers stand.")
        fields = form((tr("Colleague"), old), (tr("New name"), new))
        question = Question(self, tr("Rename a colleague"), sentence, tr("Rename"), fields)
        question.accepted.connect(rename)
        question.confirm.setEnabled(False)
        new.textChanged.connect(lambda text: question.confirm.setEnabled(bool(text.strip())))
        question.open()

    def _settle(self) -> None:
        self.accept()
        self.settling_wanted.emit()

    def _open_documents(self, place: int) -> None:
        assert self._found
        each = self._found.confusions[place]
        sides = (each.a, each.a_said), (each.b, each.b_said)
        title = "  ·  ".join(captioned(name, short(said or "–")) for name, said in sides)
        self.accept()
        self._session.documents_wanted.emit(title, np.array(each.ids))

    def _save(self) -> None:
        def saved(_: None) -> None:
            self.banner.tell(saved_notice(path))

        assert self._found
        kinds = {"html": tr("Web page"), **table_kinds()}
        if chosen := ask_target(self, tr("Export the agreement"), self._screen.beside_project(tr("agreement")), kinds):
            path = chosen
            work = self._screen.sparing_sources(
                partial(export_agreement, self._found, self._session.project.name, path)
            )
            self._session.job(self, self.banner.fail).compute("", work, saved)


def _column(section: Section, place: int) -> Column:
    is_number = place >= section.words
    tip = section.measures[place - section.words] if is_number else ""
    return Column(section.columns[place], lambda at: section.rows[at][place], 9 * GRID * is_number, is_number, tip)
