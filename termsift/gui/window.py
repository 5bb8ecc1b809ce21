"""The one window: the start page or an open project, under the menus and over the status bar."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths, QTimer
from PySide6.QtGui import QAction, QActionGroup, QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar, QWidget

from termsift.gui.deletes import Deletes
from termsift.gui.help import show_about, show_shortcuts
from termsift.gui.jobs.failure import Failure
from termsift.gui.jobs.job import Job
from termsift.gui.jobs.runner import Runner
from termsift.gui.label_sets import LabelSetDialog, NewLabelSetDialog
from termsift.gui.preferences import Preferences
from termsift.gui.session import Session, State, read_state
from termsift.gui.start import StartPage
from termsift.gui.status import StatusBar
from termsift.gui.theme import apply_theme, icon, keep_styled
from termsift.gui.translation import LANGUAGES, translate_qt, use_language
from termsift.gui.warm_up import load_engine
from termsift.gui.widgets.banner import Banner
from termsift.gui.widgets.basics import add_action, column, literal, panel
from termsift.gui.widgets.dialog import Dialog, Question
from termsift.gui.widgets.files import ask_file, ask_files, ask_folder
from termsift.gui.workspace import PLACES, Workspace
from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.project.file import SUFFIX, Project
from termsift.workflows.corpus.label_sets import on_remembered_set, remember_label_set
from termsift.workflows.models.card import MODEL_SUFFIX

Key = QKeySequence.StandardKey
_FRAME = QSize(0, 32)
"""Room for the title bar."""


class Window(QMainWindow):
    def __init__(self, runner: Runner, preferences: Preferences) -> None:
        apply_theme(preferences.theme)  # first, since the window hands its font down
        super().__init__()
        self.setAcceptDrops(True)
        self.setWindowIcon(icon("termsift"))
        self.runner, self.preferences = runner, preferences
        self.page = QWidget()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system_theme)
        self._opener = Job(runner, self)
        self._deletes: Deletes | None = None
        self._build()
        self.resize(QSize(1280, 720).boundedTo(self.screen().availableSize() - _FRAME))
        self.restoreGeometry(preferences.geometry)

    @property
    def workspace(self) -> Workspace | None:
        return self.page if isinstance(self.page, Workspace) else None

    @property
    def session(self) -> Session | None:
        return self.workspace.session if self.workspace else None

    def open_paths(self, paths: Sequence[Path]) -> None:
        """Opens a project, or imports files: into the open project, or into a new one beside them."""
        if paths and paths[0].suffix.lower() == SUFFIX:
            self.open_project(paths[0])
        elif paths and paths[0].suffix.lower() == MODEL_SUFFIX:
            if not (self.workspace and self.workspace.take_files(paths)):
                self.banner.tell(tr("A model is used on the Predict screen. Open any project or a sample first."))
        elif paths:
            self._import(paths, self.session)

    def open_project(self, path: Path, screen: str = "", imported: str = "") -> None:
        """`imported` is a line on an import that has just ended."""
        self._opener.read(partial(_opened, path), lambda opened: self._take_project(*opened, screen, imported))

    def open_sample(self, language: str) -> None:
        """On Explore, which shows at a glance what the tool is for, and is where the tutorial starts."""
        self._opener.read(partial(_sample, language), lambda path: self.open_project(path, "explore"))

    def ask_close(self) -> None:
        self._leave(self.close_project)

    def close_project(self) -> None:
        self._end_deletes()
        self._show_start()

    def _show_start(self) -> None:
        start = StartPage(self.preferences.recent)
        start.import_wanted.connect(self.ask_import)
        start.open_wanted.connect(self.ask_open)
        start.project_wanted.connect(self.open_project)
        start.sample_wanted.connect(self.open_sample)
        self._show_page(start, "Termsift")
        keep_styled(start)

    def show_screen(self, name: str) -> None:
        if self.workspace:
            self.workspace.show_screen(name)

    def show_manual(self) -> None:
        from termsift.gui.manual import Manual

        Manual(self).show()

    def ask_open(self) -> None:
        if path := ask_file(self, tr("Open a project"), self._folder(), f"{tr('Termsift projects')} (*{SUFFIX})"):
            self.open_project(path)

    def ask_new(self) -> None:
        if paths := ask_files(self, tr("Choose the texts for a new project"), self._folder()):
            self._import(paths, None)

    def ask_import(self) -> None:
        self.open_paths(ask_files(self, tr("Import"), self._folder()))

    def ask_import_folder(self) -> None:
        if folder := ask_folder(self, tr("Import a folder…"), self._folder()):
            self._import([folder], self.session)

    def set_theme(self, choice: str) -> None:
        self.preferences.set("theme", choice)
        apply_theme(choice)

    def set_language(self, choice: str) -> None:
        def rebuild() -> None:
            path = self.session.project.path if self.session else None
            self._build()
            if path:
                self.open_project(path)

        self.preferences.set("language", choice)
        self._leave(rebuild)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        may_be_taken = paths and paths[0].suffix.lower() != SUFFIX
        if not (may_be_taken and self.workspace and self.workspace.take_files(paths)):
            self.open_paths(paths)

    def closeEvent(self, event: QCloseEvent) -> None:
        def stop_and_close() -> None:
            self.close_project()
            QTimer.singleShot(0, self, self.close)

        if self.workspace and self.workspace.has_unfinished_work:
            event.ignore()
            self._leave(stop_and_close)
            return
        self.preferences.set("geometry", self.saveGeometry())
        self._remember_screen()
        self._end_deletes()
        super().closeEvent(event)

    def _build(self) -> None:
        """Everything that has words in it, so that the language can change while the window is open."""
        language = self.preferences.language_in_use
        use_language(language)
        translate_qt(language)
        self._remember_screen()
        self.page, self.banner = QWidget(), Banner()
        self.runner.failed.connect(self.banner.fail)
        self._pages = column(self.banner, self.page, spacing=0)
        self.setCentralWidget(panel(self._pages))
        self.status = StatusBar(self.runner)
        self.menus = self._build_menus()
        self.setStatusBar(self.status)
        self.setMenuBar(self.menus)
        keep_styled(self.menus, self.banner, self.status)
        self._show_start()

    def _build_menus(self) -> QMenuBar:
        menus = QMenuBar()
        file = menus.addMenu(tr("&File"))
        add_action(file, tr("New project…"), self.ask_new, Key.New)
        add_action(file, tr("Open a project…"), self.ask_open, Key.Open)
        self._recent = file.addMenu(tr("Recent projects"))
        self._recent.aboutToShow.connect(self._list_recent)
        file.addSeparator()
        add_action(file, tr("Import…"), self.ask_import, "Ctrl+I")
        add_action(file, tr("Import a folder…"), self.ask_import_folder)
        file.addSeparator()
        close = add_action(file, tr("Close the project"), self.ask_close, Key.Close)
        add_action(file, tr("Quit"), self.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

        edit = menus.addMenu(tr("&Edit"))
        self._undo = add_action(edit, "", partial(self._in_session, Session.undo), Key.Undo)
        self._redo = add_action(edit, "", partial(self._in_session, Session.redo), Key.Redo)
        edit.addSeparator()
        label_sets = [
            add_action(edit, title, partial(self._in_session, partial(self._ask, dialog)))
            for title, dialog in (
                (tr("New label set…"), NewLabelSetDialog),
                (tr("Rename or delete the label set…"), LabelSetDialog),
            )
        ]
        edit.addSeparator()
        add_action(edit, tr("Cancel the running job"), self.status.cancel_job, "Ctrl+.")

        view = menus.addMenu(tr("&View"))
        self._need_project = [close, self._undo, self._redo, *label_sets] + [
            add_action(view, tr(place.title), partial(self.show_screen, place.name), f"Ctrl+{number}")
            for number, place in enumerate(PLACES, 1)
        ]
        view.addSeparator()
        system = {"system": tr("As the system")}
        themes = system | {"light": tr("Light"), "dark": tr("Dark")}
        _add_choices(view.addMenu(tr("Theme")), themes, self.preferences.theme, self.set_theme)
        # In both languages, so that it can be found from the wrong one.
        _add_choices(view.addMenu("Language / 语言"), system | LANGUAGES, self.preferences.language, self.set_language)

        about = menus.addMenu(tr("&Help"))
        add_action(about, tr("Manual"), self.show_manual, "Shift+F1")
        add_action(about, tr("Keyboard shortcuts"), partial(show_shortcuts, self), "F1")
        add_action(about, tr("About Termsift"), partial(show_about, self)).setMenuRole(QAction.MenuRole.AboutRole)
        return menus

    def _update_menus(self) -> None:
        session = self.session
        undo, redo = (session.state.undo, session.state.redo) if session else (None, None)
        self._undo.setText(literal(tr("Undo: {step}").format(step=undo.description)) if undo else tr("Undo"))
        self._redo.setText(literal(tr("Redo: {step}").format(step=redo.description)) if redo else tr("Redo"))
        # Undo and redo stay enabled with nothing to do: a key may come before the news of the step that it is for.
        for action in self._need_project:
            action.setEnabled(session is not None)

    def _in_session(self, act: Callable[[Session], None]) -> None:
        if self.session:
            act(self.session)

    def _ask(self, dialog: Callable[[Session, QWidget], Dialog], session: Session) -> None:
        dialog(session, self).open()

    def _switch_label_set(self, project: Project, label_set: int) -> None:
        """Every screen starts afresh, so that none can show a result of the other set."""

        def read() -> tuple[Project, State]:
            with suppress(Problem):  # a project that is read-only can still be looked at
                remember_label_set(project.on(label_set))
            return project, read_state(project.on(label_set))

        def show(opened: tuple[Project, State]) -> None:
            screen = self.workspace.current if self.workspace else ""
            self._new_workspace(*opened).show_screen(screen or PLACES[0].name)

        self._leave(lambda: self._opener.read(read, show))

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in self.preferences.recent:
            add_action(self._recent, literal(str(path)), partial(self.open_project, path))
        if self._recent.isEmpty():
            self._recent.addAction(tr("None yet.")).setEnabled(False)

    def _show_page(self, page: QWidget, title: str) -> None:
        self._remember_screen()
        self.page.hide()
        self.page.deleteLater()
        self.page = page
        self._pages.addWidget(page, 1)
        self.banner.hide()
        self.setWindowTitle(title)
        self._update_menus()

    def _leave(self, act: Callable[[], object]) -> None:
        """Does something that closes the project, but asks first if that would stop an export or a training."""
        if not (self.workspace and self.workspace.has_unfinished_work):
            act()
            return
        sentence = tr("Termsift is still writing a file or training a model. If you stop it, that work is lost.")
        question = Question(self, tr("Still working"), sentence, tr("Stop the work"))
        question.accepted.connect(act)
        question.open()

    def _take_project(self, project: Project, state: State, screen: str, imported: str) -> None:
        def show(workspace: Workspace) -> None:
            if imported:
                workspace.tell_imported(imported, state.overview)
            else:
                name = screen or workspace.current or self.preferences.screen
                workspace.show_screen(name if name in workspace.buttons else PLACES[0].name)

        if self.workspace and self.workspace.session.project.path.resolve() == project.path.resolve():
            self.workspace.session.refresh()  # the screens keep their results
            show(self.workspace)
        else:
            self._leave(lambda: show(self._new_workspace(project, state)))

    def _new_workspace(self, project: Project, state: State) -> Workspace:
        if self._deletes is None or self._deletes.project.path != project.path.resolve():
            self._end_deletes()
            self._deletes = Deletes(project)
        session = Session(project, state, self.runner, self._deletes, self)
        # A project that is read-only or busy is purged at a later opening.
        session.change(self._deletes.purge_closed, partial(self._offer_purge, session), lambda failure: None)
        session.notified.connect(self.status.notify)
        session.import_wanted.connect(self.ask_import)
        session.label_set_wanted.connect(partial(self._switch_label_set, project))
        session.steps_changed.connect(self._update_menus)
        self._show_page(workspace := Workspace(session), f"{project.name} – Termsift")
        self.preferences.add_recent(project.path)
        return workspace

    def _end_deletes(self) -> None:
        def finish(result: object) -> None:
            if isinstance(result, Exception):
                self.runner.failed.emit(Failure.of(result))

        if self._deletes:
            self.runner.submit(self._deletes.close, finish, in_order=True)
        self._deletes = None

    def _offer_purge(self, session: Session, ids: list[int]) -> None:
        def ask() -> None:
            from termsift.gui.corpus.deleting import PurgeDialog

            dialog = PurgeDialog(session, self, ids)
            dialog.accepted.connect(self.banner.hide)
            dialog.open()

        if ids:
            message = tr("Documents deleted with an earlier Termsift are still in this file, for undo: {count:,}.")
            self.banner.tell(message.format(count=len(ids)), action=(tr("Purge…"), ask))

    def _import(self, paths: Sequence[Path], into: Session | None) -> None:
        from termsift.gui.importing.dialog import ImportDialog

        dialog = ImportDialog(self.runner, paths, into.project.path if into else None, self)
        dialog.imported.connect(lambda path, summary: self.open_project(path, imported=summary))
        if self.workspace:
            dialog.lexicon_wanted.connect(partial(self.workspace.import_lexicons, paths))
        dialog.open()

    def _folder(self) -> Path:
        return next((path.parent for path in self.preferences.recent if path.parent != _samples_folder()), Path.home())

    def _remember_screen(self) -> None:
        if self.workspace:
            self.preferences.set("screen", self.workspace.current)

    def _follow_system_theme(self) -> None:
        apply_theme(self.preferences.theme)


def _add_choices(menu: QMenu, titles: Mapping[str, str], current: str, choose: Callable[[str], None]) -> None:
    group = QActionGroup(menu)
    for value, title in titles.items():
        action = group.addAction(add_action(menu, title, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == current)


def _samples_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)).resolve()


def _sample(language: str) -> Path:
    load_engine()
    from termsift.workflows.start.samples import sample_project

    return sample_project(language, _samples_folder())


def _opened(path: Path) -> tuple[Project, State]:
    project = on_remembered_set(Project.open(path))
    load_engine()
    return project, read_state(project)
