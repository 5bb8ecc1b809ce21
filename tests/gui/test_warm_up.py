"""The compiling that the first launch does in the background."""

import os
import threading
from functools import partial

import psutil

from termsift.gui import warm_up
from tests.gui import slow_jobs


def test_loops_are_compiled_ahead_until_that_has_once_succeeded(app, tmp_path, monkeypatch):
    preferences, log = app.window.preferences, tmp_path / "processes.txt"

    def launch(rehearsal):
        monkeypatch.setattr(warm_up, "_rehearse_when_idle", rehearsal)  # the real one is tested with the engine
        before = set(threading.enumerate())
        warm_up.compile_ahead(app.runner, preferences)
        assert not app.runner.pending  # so nothing waits for it
        for thread in set(threading.enumerate()) - before:
            if thread.daemon:
                thread.join()
        app.settle()

    launch(slow_jobs.faulty)
    assert (preferences.compiled_for, app.messages()) == ("", [])

    for _ in range(2):
        launch(partial(slow_jobs.note_process, log))
    (process,) = map(int, log.read_text().split())
    assert preferences.compiled_for
    assert process not in [os.getpid(), *(child.pid for child in psutil.Process().children(recursive=True))]
