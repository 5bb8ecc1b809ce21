"""The real entry point, in a process of its own."""

import subprocess
import sys
import time

import psutil
import pytest

from tests.corpora import make_project, reviews

SCRIPT = """
import os, sys
from PySide6.QtCore import QSettings, QStandardPaths, QTimer
from termsift.__main__ import main
from termsift.gui.window import Window
from tests.gui import slow_jobs
import termsift.gui.warm_up

def start_a_job(window):
    if not window.session or window.runner.pending:
        return QTimer.singleShot(20, lambda: start_a_job(window))
    def running(pid):
        print(pid, flush=True)
        if input() == "close":
            window.close()
    window.session.job(window).compute("Working", slow_jobs.deaf, print, running)

QStandardPaths.setTestModeEnabled(True)
QSettings.setDefaultFormat(QSettings.Format.IniFormat)  # or Windows and macOS would use the analyst's own preferences
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, os.path.dirname(sys.argv[1]))
# A process that is being spawned just as the window ends would print a traceback, so none may start by the clock.
termsift.gui.warm_up.compile_ahead = lambda *_: None
show = Window.show
Window.show = lambda window: (show(window), start_a_job(window))
main()
"""


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("ending", ["close", "kill"])
def test_ending_the_window_during_a_job_leaves_no_process(tmp_path, ending, pytestconfig):
    project = make_project(tmp_path / "p.termsift", reviews(20))
    with subprocess.Popen(
        [sys.executable, "-c", SCRIPT, project.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        cwd=pytestconfig.rootpath,
    ) as window:
        worker = int(window.stdout.readline())
        children = psutil.Process(window.pid).children(recursive=True)
        assert worker in [child.pid for child in children]
        if ending == "kill":
            window.kill()
        _, errors = window.communicate("close\n", timeout=120)  # returns when every child has let go of the pipes
    assert "Traceback" not in errors
    assert ending == "kill" or window.returncode == 0
    deadline = time.monotonic() + 60
    while any(map(is_alive, children)):
        assert time.monotonic() < deadline
        time.sleep(0.02)
