"""The real entry point, in a process of its own."""

import os
import subprocess
import sys

import psutil
import pytest

from tests.corpora import make_project, reviews

SCRIPT = """
import sys
from PySide6.QtCore import QStandardPaths, QTimer
from termsift.__main__ import main
from termsift.gui.window import Window
from tests.gui import slow_jobs

def start_a_job(window):
    if not window.session:
        return QTimer.singleShot(20, lambda: start_a_job(window))
    def running(pid):
        print(pid, flush=True)
        if input() == "close":
            window.close()
    window.session.job(window).compute("Working", slow_jobs.deaf, print, running)

QStandardPaths.setTestModeEnabled(True)
show = Window.show
Window.show = lambda window: (show(window), start_a_job(window))
main()
"""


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
        env=os.environ | {"XDG_CONFIG_HOME": str(tmp_path)},
    ) as window:
        worker = int(window.stdout.readline())
        children = psutil.Process(window.pid).children(recursive=True)
        assert worker in [child.pid for child in children]
        if ending == "kill":
            window.kill()
        _, errors = window.communicate("close\n", timeout=120)  # returns when every child has let go of the pipes
    assert "Traceback" not in errors
    assert ending == "kill" or window.returncode == 0
    _, alive = psutil.wait_procs(children, timeout=3)
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in alive)
