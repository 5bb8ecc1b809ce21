"""Labels in the real window until it is killed, printing each label that the screen confirms."""

import sys
from itertools import cycle
from pathlib import Path

if __name__ == "__main__":
    from PySide6.QtWidgets import QApplication

    from termsift.gui.jobs.runner import Runner
    from tests.gui.driver import Driver

    qt, path = QApplication([]), Path(sys.argv[1])
    app = Driver(Runner(), path.parent)
    app.window.open_project(path, "label")
    app.until(lambda: app.session)
    screen = app.window.page.show_screen("label")
    screen.navigator.saved.connect(lambda key, name: print(key, name, flush=True))
    for key in cycle("122"):
        app.press(key, settle=False)
        app.wait(2)
