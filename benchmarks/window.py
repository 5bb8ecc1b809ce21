"""The real window under a stopwatch: how long each action takes, and the longest that the window goes without a frame.

    xvfb-run python benchmarks/window.py DATA [--only start,actions,rerank,cancel] [--cases shopping,zh-1000000]

A case is a public corpus, or LANGUAGE-DOCUMENTS[-CLASSES] for a generated one.
"""

import shutil
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from processes import corpus_file, new_project, parser_of, print_header, print_row, python, termsift
from synthetic import parse_case, write_corpus

sys.path.insert(0, str(Path(__file__).parents[1]))  # for the tests' driver

CASES = "zh-2000,en-2000,shopping,en-47000,zh-47000-100,zh-1000000,en-1000000"
FIRST_FRAME = """
import os
from termsift.__main__ import main
from termsift.gui.start import StartPage
StartPage.paintEvent = lambda *_: os._exit(0)
main()
"""
AFTER_THE_FIRST_FRAME = f"""
import os, sys
sys.path.insert(0, {str(Path(__file__).parent)!r})
from PySide6.QtCore import QTimer
from termsift.__main__ import main
from termsift.gui.window import Window
from window import Heartbeat

def show(window):
    Window.setVisible(window, True)
    heart = Heartbeat(window)
    QTimer.singleShot(4000, lambda: (print(1000 * heart.longest, flush=True), os._exit(0)))

Window.show = show
main()
"""


class Heartbeat:
    """Asks for a frame every 10 ms, and keeps the longest wait."""

    def __init__(self, window):
        from PySide6.QtCore import Qt, QTimer

        self.window, self.last, self.longest = window, time.perf_counter(), 0
        self.timer = QTimer(interval=10, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self.beat)
        self.timer.start()

    def beat(self):
        self.window.statusBar().repaint()
        now = time.perf_counter()
        self.longest, self.last = max(self.longest, now - self.last), now


def timed(app, act, until=None):
    """Seconds until `until` holds or all work is done, and the longest gap between frames in milliseconds."""
    heart, started = Heartbeat(app.window), time.perf_counter()
    act()
    app.wait(1)
    app.until(until or (lambda: not app.runner.pending), seconds=1800)
    seconds = time.perf_counter() - started
    app.until(lambda: not app.runner.pending, seconds=1800)
    app.settle()
    heart.timer.stop()
    return seconds, 1000 * heart.longest


def actions_on(app, corpus):
    """Yields (title, act, until): a day's work, in order."""
    from PySide6.QtWidgets import QApplication, QPushButton

    from termsift.engine.dates import Unit
    from termsift.workflows.explore.view import By, Subject, View
    from termsift.workflows.settings.class_polarities import ClassPolarities, save_class_polarities

    window = app.window
    show = lambda name: window.page.show_screen(name)  # noqa: E731

    yield "Preview a dropped file", partial(window.open_paths, [corpus]), None
    yield "Import", QApplication.activeModalWidget().import_button.click, lambda: app.session
    path = app.session.project.path
    window.close_project()
    app.settle()
    yield "Open", partial(window.open_project, path, "corpus"), lambda: app.session and show("corpus").table.rows
    table, search = show("corpus").table, show("corpus").filters.search
    selection_menu = next(
        each for each in show("corpus").findChildren(QPushButton) if each.text() == "Selection"
    ).menu()
    yield "Scroll to the end", table.scrollToBottom, lambda: table.document(table.rows - 1)
    everything = table.rows
    yield "Select all, and open its menu", lambda: (table.selectAll(), selection_menu.aboutToShow.emit()), None
    yield "Unlabel all", partial(show("corpus").label_selection, None), None
    yield "Undo that", app.session.undo, None
    yield "Ask to delete all", show("corpus").delete, None
    QApplication.activeModalWidget().close()
    select_first(table, 20_000)
    yield "Copy up to 20,000 rows", table.copy, lambda: QApplication.clipboard().text()
    QApplication.clipboard().clear()
    yield "Sort by label", partial(table.header_clicked.emit, 1), None
    yield "Search", partial(search.setText, "*x1*"), lambda: table.rows < everything
    table.selectAll()
    yield "Unlabel what was found", partial(show("corpus").label_selection, None), None
    hits = table.hits
    yield "Search for a word's start", partial(search.setText, "s*"), lambda: table.hits != hits
    yield "Open Label", partial(show, "label"), lambda: show("label").navigator.card
    saves = []
    show("label").navigator.saved.connect(lambda *_: saves.append(1))
    yield "Label one", partial(app.press, "1", settle=False), lambda: saves
    yield "Undo", app.session.undo, None
    yield "Rank", partial(show, "features"), lambda: show("features").ranked
    yield "Show a term in context", partial(show("features").table.choose_row, 3), None
    yield "Change the method", partial(app.session.update_settings, method="chi"), None
    features = show("features")
    yield "Term map", partial(features.tabs.setCurrentWidget, features.map), None
    yield "Compare rankings", partial(features.tabs.setCurrentWidget, features.comparison), None
    yield "Draw curves", partial(show, "evaluate"), None
    yield "Errors", partial(show("evaluate").tabs.setCurrentIndex, 2), None
    names = [each.name for each in app.session.overview.classes]
    save_class_polarities(
        app.session.project, ClassPolarities(*([n for n in names if side in n] for side in ("positive", "negative")))
    )
    yield "Open Lexicon, with evidence", partial(show, "lexicon"), None
    yield "Suggest, and check again", show("lexicon").suggest, None
    yield "Discover", show("lexicon").discover.look, None
    yield "Open Explore", partial(show, "explore"), None
    if "shop" in app.session.overview.columns:
        days, explore = By("date", Unit.DAY), show("explore").show_view
        yield "Sentiment by day", partial(explore, View(Subject.SENTIMENT, (days,))), None
        yield "Labels by shop and day", partial(explore, View(Subject.LABELS, (By("shop"), days))), None
    yield "Train", lambda: show("predict").train(), None
    yield "Change the theme", partial(window.set_theme, "dark"), None
    yield "Go back to Features", partial(show, "features"), None
    yield "Enlarge the window", partial(window.resize, 1920, 1080), None
    yield "Change the language", partial(window.set_language, "zh_CN"), None
    yield "Open the manual", window.show_manual, None


def select_first(table, rows):
    from PySide6.QtCore import QItemSelection, QItemSelectionModel

    corners = table.model().index(0, 0), table.model().index(min(rows, table.rows) - 1, len(table.columns) - 1)
    table.selectionModel().select(QItemSelection(*corners), QItemSelectionModel.SelectionFlag.ClearAndSelect)


def actions(data, folder, cases):
    measured = {}
    for case in cases:
        with tempfile.TemporaryDirectory() as scratch, window_in(Path(scratch)) as app:
            corpus = Path(scratch) / "corpus.csv"
            if "-" in case:
                write_corpus(data, corpus, *parse_case(case), with_columns=True)
            else:
                corpus = Path(shutil.copy(corpus_file(data, case), scratch))
            measured[case] = {}
            for title, *step in actions_on(app, corpus):
                measured[case][title] = seconds, gap = timed(app, *step)
                print(f"{case} {title}: {seconds:.2f} s, {gap:.0f} ms", *app.faults, file=sys.stderr)
    print_header("Seconds (longest gap, ms)", *cases)
    for title in measured[cases[0]]:
        print_row(title, *("{:.2f} ({:.0f})".format(*each[title]) for each in measured.values()))


def rerank(data, folder, cases):
    """From the input to the painted table, on 100,000 terms."""
    from termsift.storage.project.file import Project

    with window_in(folder) as app:
        app.open(Project(new_project(data, "shopping", folder)))
        app.session.update_settings(terms="rich", max_terms=100_000)
        screen = app.go("features")
        sliders = screen.controls.parameters.controls
        inputs = {
            "α": lambda step: sliders["ig_chi.alpha"].slider.setValue(step),
            "β": lambda step: sliders["ig_chi.beta"].slider.setValue(30 + step),
            "Flag": lambda step: screen.table.ticked.emit(screen.table.place_at(step), bool(step % 2)),
        }
        print_header(f"Re-ranking {screen.table.rows:,} terms", "Median (ms)", "Slowest of 20")
        for title, give in inputs.items():
            waits = []
            for step in range(20):
                started = time.perf_counter()
                give(step)
                screen.table.viewport().repaint()
                waits.append(1000 * (time.perf_counter() - started))
                app.wait(30)
            app.settle()
            print_row(title, f"{statistics.median(waits):.0f}", f"{max(waits):.0f}")


def cancel(data, folder, cases):
    """From Cancel until the worker has stopped, in the middle of drawing each method's curves."""
    from termsift.engine.selection.table import METHODS
    from termsift.storage.project.file import Project

    waits = {}
    with window_in(folder) as app:
        app.open(Project(new_project(data, "shopping", folder)))
        screen = app.go("evaluate")
        for method in METHODS:
            app.session.update_settings(methods=(method,), folds=50)
            app.settle()
            screen.run()
            app.until(lambda: app.runner.activities[-1].fraction >= 0.25)
            app.wait(500)
            waits[method], _ = timed(app, app.window.status.cancel_job)
    slowest = max(waits, key=waits.get)
    print_header("Cancel", "Median (s)", "Slowest (s)")
    print_row(f"{len(waits)} methods", f"{statistics.median(waits.values()):.2f}", f"{waits[slowest]:.2f} ({slowest})")


def start(data, folder, cases):
    project = new_project(data, "shopping", folder)
    starts = {
        "`import sklearn.svm, PySide6.QtWidgets`": partial(python, "-c", "import sklearn.svm, PySide6.QtWidgets"),
        "The window's first frame": partial(python, "-c", FIRST_FRAME),
        "`termsift info`": partial(termsift, "info", project),
    }
    seconds = {title: statistics.median(run().seconds for _ in range(7)) for title, run in starts.items()}
    print_header("Start-up", "Seconds", "Ratio")
    for title, taken in seconds.items():
        print_row(title, f"{taken:.2f}", f"{taken / next(iter(seconds.values())):.2f}")
    gap = statistics.median(python("-c", AFTER_THE_FIRST_FRAME).result for _ in range(3))
    print(f"\nThe longest gap in the four seconds after the first frame: {gap:.0f} ms")


@contextmanager
def window_in(folder):
    from PySide6.QtWidgets import QApplication

    from termsift.gui.jobs.runner import Runner
    from termsift.gui.launch import share_the_interpreter
    from termsift.gui.warm_up import load_chinese, warm_up
    from tests.gui.driver import Driver

    if not QApplication.instance():
        QApplication([])
        share_the_interpreter()
    app = Driver(Runner(), folder)
    try:
        load_chinese(app.window)
        warm_up(app.window, app.runner)
        app.settle()
        app.wait(1000)
        yield app
    finally:
        app.close()
        app.runner.close()


if __name__ == "__main__":
    parser = parser_of(__doc__)
    parser.add_argument("--only", default="start,actions,rerank,cancel")
    parser.add_argument("--cases", default=CASES)
    options = parser.parse_args()
    for part in start, actions, rerank, cancel:
        if part.__name__ in options.only.split(","):
            with tempfile.TemporaryDirectory() as temporary:
                part(options.data, Path(temporary), options.cases.split(","))
