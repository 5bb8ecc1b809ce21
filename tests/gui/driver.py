"""Drives the real window as an analyst would."""

import time

from PySide6 import __version_info__ as qt_version
from PySide6.QtCore import QEvent, QEventLoop, QMimeData, QPointF, QSettings, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QPushButton

from termsift.gui.preferences import Preferences
from termsift.gui.translation import use_language
from termsift.gui.widgets.banner import Banner
from termsift.gui.window import Window


def listed(table, title):
    place = [column.title for column in table.columns].index(title)
    return [table.cell(row, place) for row in range(table.rows)]


def choose_term(table, term):
    table.choose_row(listed(table, "Term").index(term))


class Driver:
    def __init__(self, runner, folder, language="en", theme="light"):
        self.runner, self.folder, self.faults = runner, folder, []
        preferences = Preferences(QSettings(str(folder / "preferences.ini"), QSettings.Format.IniFormat))
        preferences.set("language", language)
        preferences.set("theme", theme)
        self.window = Window(runner, preferences)
        self.window.resize(1280, 720)
        self.window.show()
        self.window.activateWindow()

    @property
    def session(self):
        return self.window.session

    def open(self, project, screen="corpus"):
        """Opens a project and returns the screen, once all its work is done."""
        self.window.open_project(project.path, screen)
        self.settle()
        return self.go(screen)

    def go(self, screen):
        shown = self.window.page.show_screen(screen)
        self.settle()
        return shown

    def wait(self, milliseconds):
        # QTest.qWait would hold the GIL, and so starve the threads that it waits for.
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def until(self, condition, seconds=180):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, "the window never got there"
            self.wait(5)

    def settle(self):
        """Waits until no job runs and no pause for typing is under way."""

        def is_quiet():
            self.wait(10)
            timers = self.window.findChildren(QTimer)
            return not self.runner.pending and not any(
                each.isActive() and each.isSingleShot() and each.interval() <= 1000 for each in timers
            )

        self.until(lambda: is_quiet() and is_quiet())
        self.faults += [each.log for each in self._banners() if "Traceback" in each.log]

    def messages(self):
        return [each.message.text() for each in self._banners()]

    def click(self, text, within=None, settle=True):
        """Clicks the one visible button with this text."""
        within = within or QApplication.activeModalWidget() or self.window
        (button,) = (each for each in within.findChildren(QAbstractButton) if each.isVisible() and each.text() == text)
        assert button.isEnabled()
        button.click()
        if settle:
            self.settle()

    def pick(self, menu, text):
        """Chooses from the menu of the one visible button called `menu`."""
        (button,) = (each for each in self.window.findChildren(QPushButton) if each.isVisible() and each.text() == menu)
        (action,) = (each for each in button.menu().actions() if each.text() == text)
        assert button.isEnabled()
        action.trigger()
        self.settle()

    def press(self, keys, settle=True):
        """Sends a key such as "Ctrl+Z" or "Space" to whatever has the focus."""
        if not QApplication.activeWindow():
            self.window.activateWindow()
            self.until(QApplication.activeWindow)
        QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(keys))
        if settle:
            self.settle()

    def choose(self, choice, value):
        choice.set_value(value)
        assert choice.value() == value
        choice.activated.emit(choice.currentIndex())
        self.settle()

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        centre = QPointF(self.window.rect().center())
        # Qt 6.12 is the first to take a QPointF here, and deprecates the QPoint.
        entry = centre if qt_version >= (6, 12) else centre.toPoint()
        QApplication.sendEvent(self.window, QDragEnterEvent(entry, *how))
        QApplication.sendEvent(self.window, QDropEvent(centre, *how))
        self.settle()

    def answer_file_dialog(self, path):
        """Picks `path` in the next file dialog that opens."""

        def answer():
            dialog = QApplication.activeModalWidget()
            if not isinstance(dialog, QFileDialog):
                QTimer.singleShot(10, self.window, answer)  # it must not outlive a test that fails
                return
            dialog.focusWidget().setText(str(path))
            dialog.accept()

        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        QTimer.singleShot(0, self.window, answer)

    def screenshot(self, path):
        (QApplication.activeModalWidget() or self.window).grab().save(str(path))

    def close(self):
        while dialog := QApplication.activeModalWidget():
            dialog.close()
        self.window.close()
        self.window.deleteLater()
        self.wait(0)
        self.until(lambda: not self.runner.pending)
        use_language("en")

    def _banners(self):
        return [each for each in self.window.findChildren(Banner) if each.isVisible()]
