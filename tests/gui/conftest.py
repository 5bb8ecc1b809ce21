import gc

import pytest
from PySide6.QtCore import QEvent

from tests.gui.driver import Driver


@pytest.fixture(scope="session")
def runner(qapp):
    from termsift.gui.jobs.runner import Runner

    runner = Runner()
    yield runner
    runner.close()


@pytest.fixture
def app(qapp, qtbot, runner, tmp_path, monkeypatch):
    """The real window, with real workers. A test fails if a fault of ours is shown, or if a window is left over."""
    gc.disable()  # as in the product, only the GUI thread collects
    # A slow disk must not make a test's keys look like an analyst's repeats.
    monkeypatch.setattr("termsift.gui.label.navigator._STALLED_SECONDS", 60)
    driver = Driver(runner, tmp_path)
    yield driver
    driver.close()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(1)
    gc.enable()
    assert not [widget for widget in qapp.topLevelWidgets() if widget.isVisible()]
    assert not driver.faults
