"""Starting the application."""

import ctypes
import gc
import os
import signal
import sys
from collections.abc import Sequence
from ctypes.util import find_library
from pathlib import Path

_MISSING_LIBRARIES = (
    "termsift: the window needs system libraries that are missing ({cause}). On Debian or Ubuntu, run: "
    "sudo apt install libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 fonts-noto-cjk "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"
)
_BROKEN_QT = "termsift: the window's library, Qt, could not be loaded ({cause}). "
_REMEDIES = {
    "win32": "It needs Windows 10 or newer, and Microsoft's Visual C++ Redistributable. Install that, and try again.",
    "darwin": "Update macOS, or install Termsift again.",
}


def launch(paths: Sequence[Path]) -> int | str:
    """The exit status, or why the window cannot open."""
    if sys.platform == "linux" and not (os.environ.get("QT_QPA_PLATFORM") or os.environ.get("WAYLAND_DISPLAY")):
        # Qt would abort in both cases, with a message about plugins.
        if not os.environ.get("DISPLAY"):
            return "termsift: there is no display to open the window on. See termsift --help for the commands."
        if not find_library("xcb-cursor"):
            return _MISSING_LIBRARIES.format(cause="libxcb-cursor")
    try:
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        return _explain_missing_qt(error)
    from PySide6.QtCore import QSettings, QTimer

    from termsift.gui.jobs.failure import Failure
    from termsift.gui.jobs.runner import Runner
    from termsift.gui.preferences import Preferences
    from termsift.gui.warm_up import compile_ahead, load_chinese, warm_up
    from termsift.gui.window import Window

    app = QApplication(sys.argv[:1])
    app.setOrganizationName("Termsift")
    app.setApplicationName("Termsift")
    share_the_interpreter()
    runner = Runner()
    sys.excepthook = lambda kind, error, trace: runner.failed.emit(Failure.of(error))
    preferences = Preferences(QSettings())
    window = Window(runner, preferences)
    signal.signal(signal.SIGINT, lambda *_: window.close())
    load_chinese(window)
    window.show()
    QTimer.singleShot(50, lambda: warm_up(window, runner))  # after the first frame
    QTimer.singleShot(60, lambda: window.open_paths(paths))
    QTimer.singleShot(1000, lambda: compile_ahead(runner, preferences))
    try:
        return app.exec()
    finally:
        runner.close()


def _explain_missing_qt(error: ImportError) -> str:
    if sys.platform not in _REMEDIES:
        return _MISSING_LIBRARIES.format(cause=error)
    message = _BROKEN_QT.format(cause=error) + _REMEDIES[sys.platform]
    if sys.platform == "win32" and sys.stderr is None:  # termsift-window has no console to print to
        ctypes.windll.user32.MessageBoxW(None, message, "Termsift", 0x10)  # with the error icon
    return message


def share_the_interpreter() -> None:
    """Makes background threads safe for, and polite to, the GUI thread."""
    from PySide6.QtCore import QCoreApplication, QTimer

    # A paint calls into Python hundreds of times, and waits this long each time another thread is running.
    sys.setswitchinterval(0.0002)

    def collect() -> None:
        due = [count > limit for count, limit in zip(gc.get_count(), gc.get_threshold(), strict=True)]
        if due[0]:
            gc.collect(due.index(False) - 1 if False in due else 2)

    # A Qt object that the collector frees on another thread crashes the program, so only a timer here collects.
    gc.disable()
    timer = QTimer(QCoreApplication.instance(), interval=500)
    timer.timeout.connect(collect)
    timer.start()
