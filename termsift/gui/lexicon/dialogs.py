"""The questions that the Lexicon screen has to ask."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from termsift.engine.lexicon.entries import Entry
from termsift.gui.session import Session
from termsift.gui.widgets.basics import Choice, button, form, label, named, scrolling
from termsift.gui.widgets.dialog import Dialog, Question
from termsift.gui.widgets.elided import short
from termsift.language import tr
from termsift.workflows.lexicon import editing
from termsift.workflows.lexicon.categories import add_to_category
from termsift.workflows.settings.class_polarities import ClassPolarities, save_class_polarities


class ClassPolaritiesDialog(Question):
    def __init__(self, session: Session, parent: QWidget, class_polarities: ClassPolarities) -> None:
        options = (tr("Neither"), 0), (tr("Positive"), 1), (tr("Negative"), -1)
        choices = {each.name: Choice(each.name, options, each.name) for each in session.overview.classes}
        advice = tr("Say which classes are positive and which negative. The others take no part in suggestions.")
        fields = scrolling(form(*((short(name, 16), choice) for name, choice in choices.items())))
        super().__init__(parent, tr("Class polarities"), advice, tr("Save"), fields)
        self.choices = choices
        for name, choice in choices.items():
            choice.set_value(class_polarities.of_class(name))
            choice.activated.connect(self._check)
        self.accepted.connect(
            lambda: session.change(partial(save_class_polarities, session.project, self._class_polarities()))
        )
        self._check()

    def _class_polarities(self) -> ClassPolarities:
        return ClassPolarities(
            *(tuple(name for name, each in self.choices.items() if each.value() == side) for side in (1, -1))
        )

    def _check(self) -> None:
        self.confirm.setEnabled(bool(self._class_polarities()))


class BesideDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget, entry: Entry) -> None:
        super().__init__(parent, tr("Polarity beside a word"))
        self._session, self._term = session, entry.term
        self.word = named(
            QLineEdit(entry.beside, placeholderText=tr("One or more words, parted by commas")), tr("Beside")
        )
        options = (tr("Positive"), 1), (tr("Negative"), -1), (tr("Neutral"), 0)
        self.polarity = Choice(tr("Polarity"), options, tr("Whether the term is praise or blame."))
        self.polarity.set_value(entry.polarity if entry.beside else -entry.polarity or 1)
        advice = tr("“{term}” takes this polarity just before these words, and a little after them in their clause.")
        fields = form((tr("Beside"), self.word), (tr("Polarity"), self.polarity))
        save = button(tr("Save"), self._save, "primary")
        self.lay_out(label(advice.format(term=short(entry.term)), wrap=True), fields, confirm=save)
        self.fit_height()
        self.word.setFocus()

    def _save(self) -> None:
        words, polarity, project = editing.terms_in(self.word.text()), self.polarity.value(), self._session.project
        assert isinstance(polarity, int)

        def save() -> None:
            editing.set_polarity(project, [editing.beside(self._term, word) for word in words], polarity)

        if words:
            self.commit(self._session, save, self.accept)
        else:
            self.word.setFocus()


class NewCategoryDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget, made: Callable[[str], object]) -> None:
        super().__init__(parent, tr("New category"))
        self._session, self._made = session, made
        self.name = named(QLineEdit(), tr("Name of the category"))
        self.words = named(QLineEdit(placeholderText=tr("One or more words, parted by commas")), tr("Words"))
        advice = label(
            tr("Give a few of its words, and Termsift proposes more. A final * matches any ending."), wrap=True
        )
        fields = form((tr("Name"), self.name), (tr("Words"), self.words))
        self.lay_out(advice, fields, confirm=button(tr("Save"), self._save, "primary"))
        self.fit_height()
        self.name.setFocus()

    def _save(self) -> None:
        name, words = self.name.text(), editing.terms_in(self.words.text())

        def done() -> None:
            self._made(name)
            self.accept()

        if words:
            self.commit(self._session, partial(add_to_category, self._session.project, words, name), done)
        else:
            self.words.setFocus()
