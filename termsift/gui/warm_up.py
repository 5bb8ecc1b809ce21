"""Getting slow first uses out of the way once the window is up, so that neither the launch nor a first click waits."""

import ctypes
import gc
import os
import sys
import threading
from contextlib import closing, suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from termsift import workflows
from termsift.gui.jobs.failure import Failed
from termsift.gui.jobs.job import Job
from termsift.gui.jobs.runner import Runner
from termsift.gui.jobs.worker import Worker, warm_worker
from termsift.gui.preferences import Preferences
from termsift.gui.workspace import PLACES
from termsift.progress import SILENT, Progress

_loading = threading.Lock()


def load_chinese(window: QWidget) -> None:
    """The font and the dictionary, before the window is shown: loading either would stall it from any thread."""
    window.fontMetrics().horizontalAdvance("词😀")
    import_module("rjieba")  # Label finds the lexicon's hits in this process


def warm_up(window: QWidget, runner: Runner) -> None:
    """Starts a worker, loads the engine in a thread, and then each screen and the manual."""

    def load_in_turns(modules: list[str]) -> None:
        if modules:
            import_module(f"termsift.gui.{modules[0]}")
            QTimer.singleShot(20, window, partial(load_in_turns, modules[1:]))
        gc.freeze()  # modules need no collecting, and are slow to scan

    Job(runner, window).compute("", warm_worker, lambda _: None)
    import_module("termsift.gui.importing.dialog")  # a file may be dropped before the engine is loaded
    gc.freeze()
    screens = [f"{place.name}.screen" for place in PLACES]
    Job(runner, window).read(load_engine, lambda _: load_in_turns([*screens, "manual"]))


def compile_ahead(runner: Runner, preferences: Preferences) -> None:
    """Once for each installation. It has a process to itself, which no job and no quitting waits for."""
    installation = f"{sys.version} {Path(__file__).stat().st_mtime}"

    def watch() -> None:
        with suppress(Failed), closing(Worker()) as worker:  # if it fails, each job compiles for itself
            worker.run(_rehearse_when_idle, SILENT)
            runner.post(lambda: preferences.set("compiled_for", installation))

    if preferences.compiled_for != installation:
        threading.Thread(target=watch, daemon=True).start()


def _rehearse_when_idle(progress: Progress) -> None:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), 0x40)  # this process, to the idle class
    else:
        os.nice(19)
    from termsift.workflows.start.rehearsal import rehearse

    rehearse(progress)


def load_engine() -> None:
    with _loading:
        for module in walk_packages(workflows.__path__, f"{workflows.__name__}."):
            import_module(module.name)
        import_module("scipy.special")  # the tests of differences run on the GUI thread
