"""An open project: the rail, and the screens that it leads to."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QSizePolicy, QStackedWidget, QToolButton, QWidget

from termsift.gui.screen import Screen
from termsift.gui.session import Session
from termsift.gui.theme import GRID, colours, icon, keep_styled, theme
from termsift.gui.widgets.basics import column, plain_tip, row
from termsift.language import tr, tr_later
from termsift.workflows.corpus.overview import Overview
from termsift.workflows.labelling.queues import Queue
from termsift.workflows.models.card import MODEL_SUFFIX


@dataclass(frozen=True)
class Destination:
    """The screen called `name` is the class `NameScreen` in `gui/name/screen.py`. It is built when first shown."""

    name: str
    title: str
    question: str


PLACES = (
    Destination("corpus", tr_later("Corpus"), tr_later("What do I have?")),
    Destination("label", tr_later("Label (verb)"), tr_later("What is this one?")),
    Destination("lexicon", tr_later("Lexicon"), tr_later("Which words carry feeling here?")),
    Destination("features", tr_later("Features"), tr_later("Which terms matter?")),
    Destination("evaluate", tr_later("Evaluate"), tr_later("How few terms are enough?")),
    Destination("predict", tr_later("Predict"), tr_later("What about new text?")),
    Destination("explore", tr_later("Explore"), tr_later("What are people saying, who, and when?")),
)


class Workspace(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.current = ""
        session.setParent(self)
        self._screens: dict[str, Screen] = {}
        self._stack = QStackedWidget()
        self.buttons = {place.name: self._button(place, number) for number, place in enumerate(PLACES, 1)}
        rail = QFrame()
        rail.setObjectName("rail")
        rail.setFixedWidth(10 * GRID)
        rail.setLayout(column(*self.buttons.values(), None, margin=GRID - 2, spacing=4))
        self.setLayout(row(rail, self._stack, spacing=0, stretch=self._stack))
        keep_styled(rail)
        session.screen_wanted.connect(self.show_screen)
        session.queue_wanted.connect(self._open_queue)
        session.documents_wanted.connect(self._show_documents)
        theme().changed.connect(self._follow_theme)

    @property
    def has_unfinished_work(self) -> bool:
        return any(screen.has_unfinished_work for screen in self._screens.values())

    def show_screen(self, name: str) -> Screen:
        if name not in self._screens:
            make = getattr(import_module(f"termsift.gui.{name}.screen"), f"{name.title()}Screen")
            self._screens[name] = make(self.session)
            self._stack.addWidget(self._screens[name])
        self.current = name
        self.buttons[name].setChecked(True)
        self._follow_theme()
        self._stack.setCurrentWidget(self._screens[name])
        self._screens[name].setFocus()
        return self._screens[name]

    def take_files(self, paths: Sequence[Path]) -> bool:
        """Whether a screen has a use for dropped files. If not, they are documents."""
        name = "predict" if paths[0].suffix.lower() == MODEL_SUFFIX else self.current
        return self.show_screen(name).take_files(paths)

    def import_lexicons(self, paths: Sequence[Path]) -> None:
        from termsift.gui.lexicon.screen import LexiconScreen

        screen = self.show_screen("lexicon")
        assert isinstance(screen, LexiconScreen)
        screen.files.preview(paths)

    def tell_imported(self, summary: str, counts: Overview) -> None:
        """Shows the documents, and the next step."""
        onwards = None
        if counts.trainable_classes >= 2:
            onwards = tr("Rank the terms"), partial(self.show_screen, "features")
        elif counts.unlabelled:
            onwards = tr("Label documents"), partial(self.show_screen, "label")
        banner = self.show_screen("corpus").banner
        banner.dismiss()
        banner.tell(summary, action=onwards)

    def _button(self, place: Destination, number: int) -> QToolButton:
        made = QToolButton()
        made.setText(tr(place.title))
        made.setCheckable(True)
        made.setAutoExclusive(True)
        made.setIconSize(QSize(22, 22))
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        made.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        made.setToolTip(plain_tip(f"{tr(place.question)} (Ctrl+{number})"))
        made.clicked.connect(lambda: self.show_screen(place.name))
        return made

    def _follow_theme(self) -> None:
        """A screen that is out of sight catches up when it is next shown."""
        if (screen := self._screens.get(self.current)) and screen.styleSheet() != theme().sheet:
            screen.setStyleSheet(theme().sheet)
        for name, each in self.buttons.items():
            each.setIcon(icon(name, colours().accent if name == self.current else colours().muted))

    def _open_queue(self, queue: Queue) -> None:
        from termsift.gui.label.screen import LabelScreen

        screen = self.show_screen("label")
        assert isinstance(screen, LabelScreen)
        screen.open_queue(queue)

    def _show_documents(self, description: str, which: object) -> None:
        from termsift.gui.corpus.screen import CorpusScreen

        came_from = self.current
        screen = self.show_screen("corpus")
        assert isinstance(screen, CorpusScreen)
        screen.show_only(description, which, came_from)
