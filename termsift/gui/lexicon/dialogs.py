"""The questions that the Lexicon screen has to ask."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from termsift.engine.lexicon.entries import Entry, Kind
from termsift.gui.session import Session
from termsift.gui.widgets.basics import Choice, button, form, label, named, scrolling
from termsift.gui.widgets.dialog import Dialog, Question
from termsift.gui.widgets.elided import short
from termsift.language import tr
from termsift.workflows.lexicon import editing
from termsift.workflows.lexicon.categories import add_to_category
from termsift.workflows.lexicon.exporting import LEXICON_FORMATS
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


class ListDialog(Question):
    """For a plain list of words whose name does not say what they are."""

    def __init__(self, parent: QWidget, name: str, chosen: Callable[[int | None, Kind], object]) -> None:
        meanings = [
            (tr("Positive words"), 1, Kind.SENTIMENT),
            (tr("Negative words"), -1, Kind.SENTIMENT),
            (tr("Negators"), None, Kind.NEGATOR),
            (tr("Degree words"), None, Kind.DEGREE),
            (tr("Words to keep whole"), None, Kind.WHOLE),
        ]
        meaning = Choice(
            tr("What the list holds"),
            ((title, at) for at, (title, _, _) in enumerate(meanings)),
            tr("Negators, such as “not”, turn a word round. Degree words, such as “very”, scale it."),
        )
        advice = tr("What does {name} hold?").format(name=name)
        super().__init__(parent, tr("Import lexicon"), advice, tr("Import"), meaning)
        self.meaning = meaning
        self.accepted.connect(lambda: chosen(*meanings[meaning.currentIndex()][1:]))


class FormatDialog(Question):
    def __init__(self, parent: QWidget, chosen: Callable[[str], object]) -> None:
        formats = Choice(
            tr("Format"),
            ((tr(title), name) for name, title in LEXICON_FORMATS.items()),
            tr("The kind of file to write."),
        )
        advice = tr("A table carries everything to another project: notes, rejections, negators and degree words too.")
        super().__init__(parent, tr("Export lexicon"), advice, tr("Export…"), formats)
        self.formats = formats
        self.accepted.connect(lambda: chosen(str(formats.value())))
