"""The document on show, with everything that can be done to it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from termsift.gui.curating import CHORDS, CuratingBar
from termsift.gui.label.adviser import Adviser
from termsift.gui.label.controls import CLASS_KEYS, ClassBar, ClassField, Field, QuestionBar, key_button
from termsift.gui.label.navigator import Navigator
from termsift.gui.label.panels import AnswersBar, Definitions
from termsift.gui.label.reader import SCROLL_KEYS, Reader, about, history_line
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import column, label, panel, plain_tip, row
from termsift.gui.widgets.elided import ElidedLabel, short
from termsift.gui.widgets.highlights import highlight
from termsift.language import captioned, joined, tr
from termsift.storage.project.classes import find_class
from termsift.workflows.labelling.classes import add_classes
from termsift.workflows.labelling.editing import flag_documents, write_note
from termsift.workflows.labelling.queues import Queue
from termsift.workflows.labelling.state import Card

Key = Qt.Key


class Sheet(QWidget):
    def __init__(self, navigator: Navigator, adviser: Adviser, home: QWidget) -> None:
        """`home` is where the focus rests. It hands its keys to `press`."""
        super().__init__()
        self._navigator, self._adviser, self._home = navigator, adviser, home
        self._revealed: int | None = None
        self._noted: int | None = None
        self._other_label: str | None = None
        self._ticked: set[str] = set()
        """With several labels: the classes that Enter will save."""
        self._ticked_on: object = None
        self.questions = QuestionBar()
        self._save = self._button("", self._keep_label, "primary")
        self.about, self.reader, self.opinion = ElidedLabel(), Reader(), label(wrap=True)
        self.answers = AnswersBar(lambda answer: self._click(partial(navigator.decide, answer)))
        self.definitions, self.columns = Definitions(), label(wrap=True)
        self.curating = CuratingBar(navigator.session, self.reader, self)
        self.classes, self.name, self.note = ClassBar(), ClassField(home), Field(tr("Note"), home)
        self.name.setFixedWidth(22 * GRID)
        self._accept = self._button(tr("Accept (A)"), self._accept_other)
        self._keep = self._button(tr("Keep the label (Enter)"), self._keep_label)
        self._opinions = panel(row(self.opinion, self._keep, self._accept, stretch=self.opinion))
        advice = label(tr("There are no classes yet. Press / and type this document's class, or:"), wrap=True)
        self._usual = usual = self._button(tr("Use positive and negative"), self._add_usual_classes, "primary")
        self._no_classes = panel(row(advice, usual, stretch=advice))
        self._back = self._button(tr("Back (←)"), navigator.back, "link")
        commands = row(
            self._back,
            self._button(tr("Skip (Space)"), navigator.skip, "link"),
            self._button(tr("Flag (F)"), self._flag, "link"),
            self._button(tr("Note (N)"), self._edit_note, "link"),
            self._button(tr("Guess (G)"), self._reveal, "link"),
            None,
            self.name,
            self._save,
        )
        parts = (
            self.about,
            self.columns,
            self.reader,
            self.note,
            self.answers,
            self._opinions,
            self.questions,
            self.definitions,
            self._no_classes,
            self.classes,
            commands,
        )
        self.setLayout(column(*parts, stretch=self.reader))
        self._keys: dict[int, Callable[[], object]] = {
            **dict.fromkeys([Key.Key_Space, Key.Key_Right], navigator.skip),
            **dict.fromkeys([Key.Key_Left, Key.Key_Backspace], navigator.back),
            **dict.fromkeys([Key.Key_Return, Key.Key_Enter], self._keep_label),
            Key.Key_A: self._accept_other,
            Key.Key_F: self._flag,
            Key.Key_G: self._reveal,
            Key.Key_N: self._edit_note,
            Key.Key_Slash: self._edit_name,
        }
        self.classes.chosen.connect(lambda name: self._click(partial(self._choose, name)))
        self.questions.tabBarClicked.connect(lambda place: self._click(partial(self._ask, place)))
        self.name.entered.connect(self._label_by_name)
        self.note.editingFinished.connect(self._save_note)
        self.note.escaped.connect(self._drop_note)
        self.note.entered.connect(lambda _: self._save_note())

    def press(self, event: QKeyEvent) -> None:
        if event.key() in SCROLL_KEYS:
            self.reader.keyPressEvent(event)
        elif event.modifiers() & CHORDS or not (event.text() or event.key() in self._keys):
            event.ignore()
        elif not event.isAutoRepeat():  # a key that is held down must not label documents that nobody has read
            self._act(partial(self._obey, event.key(), event.modifiers(), event.text()))

    def show_card(self, card: Card) -> None:
        document, classes = card.document, self._navigator.state.classes
        revealed = self._revealed == document.id or self._navigator.place.queue is Queue.MISTAKES
        self.about.setText(about(card, revealed))
        history = card.history if document.has_true_label or revealed else ()
        self.about.setToolTip(plain_tip("\n".join(history_line(record, record.label) for record in history[-20:])))
        self.reader.show_text(card.text, card.hits, card.seeds)
        self.columns.setText(
            "   ·   ".join(captioned(short(name, 30), short(cell, 120)) for name, cell in card.columns)
        )
        self.columns.setVisible(bool(card.columns))
        self.answers.show_answers(card.opinions.labels if card.opinions else {})
        self.definitions.show_classes(classes)
        self._show_answer(card)
        self.name.set_names([each.name for each in classes])
        self._no_classes.setVisible(not classes)
        self._back.setEnabled(self._navigator.place.at + self._navigator.place.question > 0)
        if self._noted != document.id or not self.note.isModified():
            self._save_note()
            self._noted = document.id
            self.note.setText(document.note)
            is_blind = self._navigator.place.queue is Queue.TEAM  # a colleague's note may give their answer away
            self.note.setVisible((bool(document.note) and not is_blind) or self.note.hasFocus())
        opinion, self._other_label = self._opinion_on(card, revealed)
        self.opinion.setText(opinion)
        guess = self._adviser.guesses.get(document.id) if revealed else None
        highlight(self.reader, card.text, guess.spans if guess else ())
        self._accept.setVisible(self._other_label not in (None, document.label if document.has_true_label else None))
        self._keep.setVisible(document.has_true_label and not self._navigator.state.asked.multi)
        self._opinions.setVisible(bool(opinion))

    def _show_answer(self, card: Card) -> None:
        state, document = self._navigator.state, card.document
        asked, given = state.asked, state.questions[state.place.question].label
        if self._ticked_on != (document.id, asked, given):
            self._ticked_on, self._ticked = (document.id, asked, given), set(asked.names_in(given) if given else ())
        self.questions.show_questions(state.questions, state.place.question)
        self.classes.show_classes(state.classes, self._ticked, asked.multi)
        self._save.setText(tr("Save (Enter)") if self._ticked_names() else tr("None of these (Enter)"))
        self._save.setVisible(asked.multi and bool(state.classes))
        self._usual.setVisible(not asked.multi)

    def _ticked_names(self) -> list[str]:
        return [each.name for each in self._navigator.state.classes if each.name in self._ticked]

    def _choose(self, name: str) -> None:
        """A class's key gives the label, or with several labels ticks it on or off."""
        if not self._navigator.state.asked.multi:
            self._navigator.decide(name)
        elif card := self._navigator.card:
            self._ticked ^= {name}
            self._show_answer(card)

    def _ask(self, question: int) -> None:
        if question >= 0:
            self._navigator.step(question - self._navigator.place.question)

    def _opinion_on(self, card: Card, revealed: bool) -> tuple[str, str | None]:
        """What colleagues or the model say, and the label that they would give."""
        if (opinions := card.opinions) and not revealed:
            if opinions.majority:
                return tr("The majority says {label}.").format(label=short(opinions.majority, 60)), opinions.majority
            if opinions.rival:
                message = tr("There is no majority. A takes {label}.")
                return message.format(label=short(opinions.rival, 60)), opinions.rival
        if not revealed:
            return "", None
        if card.document.is_test:
            return tr("Test documents get no guess: it would sway the labels that measure the model."), None
        if (guess := self._adviser.guesses.get(card.document.id)) is None:
            self._adviser.want_guess()
            return self._adviser.guess_problem or tr("Guessing…"), None
        said = tr("The model says {label} ({confidence:.0%} sure).")
        said = said.format(label=short(guess.label, 60), confidence=min(guess.confidence, 0.99))
        because = tr("Because of: {terms}").format(terms="  ·  ".join(guess.terms))
        return joined([said, because * bool(guess.terms)]), guess.label

    def _button(self, text: str, act: Callable[[], object], role: str = "") -> QPushButton:
        return key_button(text, partial(self._click, act), role)

    def _click(self, act: Callable[[], object]) -> None:
        self._home.setFocus()
        self._act(act)

    def _act(self, act: Callable[[], object]) -> None:
        if self._navigator.is_stalled:
            self._navigator.session.notified.emit(tr("Still saving, so that key was ignored."))
        else:
            self._navigator.in_turn(act)

    def _obey(self, key: int, modifiers: Qt.KeyboardModifier, text: str) -> None:
        if (field := self._home.focusWidget()) in (self.note, self.name):  # typed ahead of the key that opened it
            QApplication.sendEvent(field, QKeyEvent(QKeyEvent.Type.KeyPress, key, modifiers, text))
        elif key in self._keys:
            self._keys[key]()
        elif found := dict(zip(CLASS_KEYS, self._navigator.state.classes, strict=False)).get(text.upper()):
            self._choose(found.name)

    def _label_by_name(self, name: str) -> None:
        self.name.clear()
        if name:
            self._act(partial(self._take_typed, name))

    def _take_typed(self, typed: str) -> None:
        navigator, asked = self._navigator, self._navigator.state.asked
        if not asked.multi:
            navigator.decide(typed)
            return
        found = {name: find_class(navigator.state.classes, name) for name in asked.names_in(typed)}
        self._ticked ^= {each.name if each else name for name, each in found.items()}
        if new := [name for name, each in found.items() if not each]:
            navigator.change_here(partial(add_classes, navigator.project, *new))
        elif navigator.card:
            self._show_answer(navigator.card)

    def _keep_label(self) -> None:
        state = self._navigator.state
        is_answer = state.asked.multi and state.classes
        self._navigator.decide(state.asked.label_of(self._ticked_names()) if is_answer else None)

    def _accept_other(self) -> None:
        if self._other_label:
            self._navigator.decide(self._other_label)

    def _add_usual_classes(self) -> None:
        self._navigator.change_here(partial(add_classes, self._navigator.project, tr("positive"), tr("negative")))

    def _flag(self) -> None:
        if card := self._navigator.card:
            project, document = self._navigator.session.project, card.document
            self._navigator.change_here(partial(flag_documents, project, [document.id], not document.flagged))

    def _reveal(self) -> None:
        if card := self._navigator.card:
            self._revealed = None if self._revealed == card.document.id else card.document.id
            self.show_card(card)

    def _edit_name(self) -> None:
        if self._navigator.card:
            self.name.setFocus()

    def _edit_note(self) -> None:
        if self._navigator.card:
            self.note.show()
            self.note.setFocus()

    def _save_note(self) -> None:
        if self.note.isModified() and self._noted:
            self.note.setModified(False)
            work = partial(write_note, self._navigator.session.project, self._noted, self.note.text())
            self._navigator.in_turn(partial(self._navigator.change_here, work))

    def _drop_note(self) -> None:
        self.note.setModified(False)
        self._home.setFocus()
        self._navigator.look_again()
