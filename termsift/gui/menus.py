"""The menu bar."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from termsift.gui.help import show_about, show_shortcuts
from termsift.gui.session import Session
from termsift.gui.translation import LANGUAGES
from termsift.gui.widgets.basics import add_action, literal
from termsift.gui.workspace import PLACES
from termsift.language import tr

if TYPE_CHECKING:
    from termsift.gui.window import Window

Key = QKeySequence.StandardKey


class Menus(QMenuBar):
    def __init__(self, window: "Window") -> None:
        super().__init__()
        self._window = window
        file = self.addMenu(tr("&File"))
        add_action(file, tr("New project…"), window.ask_new, Key.New)
        add_action(file, tr("Open a project…"), window.ask_open, Key.Open)
        self._recent = file.addMenu(tr("Recent projects"))
        self._recent.aboutToShow.connect(self._list_recent)
        file.addSeparator()
        add_action(file, tr("Import…"), window.ask_import, "Ctrl+I")
        add_action(file, tr("Import a folder…"), window.ask_import_folder)
        file.addSeparator()
        close = add_action(file, tr("Close the project"), window.ask_close, Key.Close)
        add_action(file, tr("Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

        edit = self.addMenu(tr("&Edit"))
        self.undo = add_action(edit, "", partial(self._in_session, Session.undo), Key.Undo)
        self.redo = add_action(edit, "", partial(self._in_session, Session.redo), Key.Redo)
        edit.addSeparator()
        add_action(edit, tr("Cancel the running job"), lambda: window.status.cancel_job(), "Ctrl+.")

        view = self.addMenu(tr("&View"))
        self._need_project = [close, self.undo, self.redo] + [
            add_action(view, tr(place.title), partial(window.show_screen, place.name), f"Ctrl+{number}")
            for number, place in enumerate(PLACES, 1)
        ]
        view.addSeparator()
        system = {"system": tr("As the system")}
        themes = system | {"light": tr("Light"), "dark": tr("Dark")}
        _add_choices(view.addMenu(tr("Theme")), themes, window.preferences.theme, window.set_theme)
        # In both languages, so that it can be found from the wrong one.
        _add_choices(
            view.addMenu("Language / 语言"), system | LANGUAGES, window.preferences.language, window.set_language
        )

        about = self.addMenu(tr("&Help"))
        add_action(about, tr("Keyboard shortcuts"), partial(show_shortcuts, window), "F1")
        add_action(about, tr("About Termsift"), partial(show_about, window)).setMenuRole(QAction.MenuRole.AboutRole)
        self.follow_project()

    def follow_project(self) -> None:
        session = self._window.session
        undo, redo = (session.state.undo, session.state.redo) if session else (None, None)
        self.undo.setText(literal(tr("Undo: {step}").format(step=undo.description)) if undo else tr("Undo"))
        self.redo.setText(literal(tr("Redo: {step}").format(step=redo.description)) if redo else tr("Redo"))
        # Undo and redo stay enabled with nothing to do: a key may come before the news of the step that it is for.
        for action in self._need_project:
            action.setEnabled(session is not None)

    def _in_session(self, act: Callable[[Session], None]) -> None:
        if self._window.session:
            act(self._window.session)

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in self._window.preferences.recent:
            add_action(self._recent, literal(str(path)), partial(self._window.open_project, path))
        if self._recent.isEmpty():
            self._recent.addAction(tr("None yet.")).setEnabled(False)


def _add_choices(menu: QMenu, titles: Mapping[str, str], current: str, choose: Callable[[str], None]) -> None:
    group = QActionGroup(menu)
    for value, title in titles.items():
        action = group.addAction(add_action(menu, title, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == current)
