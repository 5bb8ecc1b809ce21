"""What must hold on every screen, tab and dialog, whatever the analyst's classes and texts are."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QProgressBar,
    QScrollArea,
    QSlider,
    QTabBar,
    QTextEdit,
    QToolButton,
    QWidget,
)

from termsift.gui.filtering.columns_dialog import ColumnsDialog
from termsift.gui.help import SHORTCUTS, show_about, show_shortcuts
from termsift.gui.label.merge_dialog import MergeDialog
from termsift.gui.widgets.chart_view import ChartView
from termsift.gui.widgets.table import Table
from termsift.gui.workspace import PLACES
from termsift.storage.project.documents import NewDocument
from tests.corpora import make_project, reviews, write_csv

SETTINGS = QAbstractSpinBox, QComboBox, QSlider, QCheckBox
CONTROLS = *SETTINGS, QAbstractButton, QAbstractItemView, QLineEdit, QTextEdit, QPlainTextEdit, QProgressBar, ChartView
ROOM = 1280, 688
"""A 1280×720 screen, less a title bar."""
COLUMNS = "shop", "price", "date"
AWKWARD = ["W" * 300, "<b>x</b>", "a&b", "很长的类别名称" * 30, *(f"class {number}" for number in range(96))]


def faults_in(window):
    needed = window.size() if isinstance(window, QDialog) else window.minimumSizeHint()
    if needed.width() > ROOM[0] or needed.height() > ROOM[1]:
        yield f"needs {needed.width()}×{needed.height()}"
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        is_part = isinstance(widget.parent(), (QAbstractSpinBox, QLineEdit, QTabBar)) or isinstance(widget, QHeaderView)
        text = widget.text() if isinstance(widget, QAbstractButton) else ""
        name = widget.accessibleName() or text
        if isinstance(widget, CONTROLS) and not is_part and not any(map(str.isalpha, name)):
            yield f"a {type(widget).__name__} in {type(widget.parent()).__name__} has no accessible name"
        if isinstance(widget, SETTINGS) and not widget.toolTip():
            yield f"{name} has no tooltip"
        if isinstance(widget, QLabel) and widget.textFormat() != Qt.TextFormat.PlainText:
            yield f"{widget.text()} is not plain text"
        if isinstance(widget, Table):
            measures = (each for each in widget.columns if each.numeric and each.title not in ("#", "Row", "行"))
            yield from (f"the column {each.title} has no tooltip" for each in measures if not each.tip)
        if isinstance(widget, QScrollArea) and widget.widget().width() > widget.viewport().width():
            yield f"a panel in {type(widget.parent()).__name__} is clipped"
        if isinstance(widget, QToolButton) and text and widget.fontMetrics().horizontalAdvance(text) > widget.width():
            yield f"{text} is clipped"


def tour(app, project):
    """Brings each screen, tab and dialog into view in turn, and yields its name."""
    window = app.window
    yield "start"
    app.open(project)
    for place in PLACES:
        screen = app.go(place.name)
        yield place.name
        if place.name == "lexicon":
            screen.verdict.judge()
        if place.name == "predict":
            screen.train()
            app.settle()
            screen.typed.editor.setPlainText("a great phone")
            app.answer_file_dialog(app.folder / "rest.csv")
            screen.predict_the_rest()
        for tabs in screen.findChildren(QTabBar):
            for at in range(tabs.count()):
                tabs.setCurrentIndex(at)
                yield f"{place.name} {at}"
    source = write_csv(app.folder / f"{'long name ' * 20}.csv", [("text", name) for name in AWKWARD[:4]])
    dialogs = {
        "import": ("corpus", lambda _: app.drop(source)),
        "edit": ("corpus", lambda screen: screen.edit()),
        "stop words": ("corpus", lambda screen: screen.sidebar.edit_stop_words()),
        "classes": ("corpus", lambda screen: screen.sidebar.edit_classes()),
        "label filter": ("corpus", lambda screen: screen.filters.edit("label")),
        **{f"{name} filter": ("corpus", lambda screen, name=name: screen.filters.edit(name)) for name in COLUMNS},
        "columns": ("corpus", lambda screen: ColumnsDialog(app.session, screen).open()),
        "accept": ("label", lambda screen: screen.accept_guesses()),
        "merge": ("label", lambda screen: MergeDialog(app.session, screen, source).open()),
        "hand out": ("label", lambda screen: (screen.hand_out(), app.settle())),
        "agreement": ("label", lambda screen: screen.show_agreement()),
        "polarities": ("lexicon", lambda screen: screen.choose_class_polarities()),
        "word list": ("lexicon", lambda screen: screen.files.preview([source])),
        "sources": ("lexicon", lambda screen: screen.files.show_sources()),
        "lexicon format": ("lexicon", lambda screen: screen.files.export()),
        "best settings": ("evaluate", lambda screen: screen.find_best()),
        "shortcuts": ("corpus", lambda _: show_shortcuts(window)),
        "about": ("corpus", lambda _: show_about(window)),
    }
    for name, (place, show) in dialogs.items():
        show(app.go(place))
        yield name
        QApplication.activeModalWidget().close()


def project_with(folder, classes):
    texts = [text for text, _ in reviews(max(3 * len(classes), 60))]
    cells = [{"shop": AWKWARD[at % 4], "price": f"{at},5", "date": f"2026-08-{at % 3 + 1}"} for at in range(len(texts))]
    rows = [NewDocument(text, classes[at % len(classes)], columns=cells[at]) for at, text in enumerate(texts)]
    return make_project(folder / "p.termsift", [("long" * 2000, classes[0]), *rows, ("<i>great</i> & good", None)])


@pytest.mark.parametrize("classes", [AWKWARD[:2], AWKWARD], ids=["two classes", "a hundred classes"])
def test_everything_fits_has_a_name_and_is_explained(app, tmp_path, classes):
    faults = {}
    for name in tour(app, project_with(tmp_path, classes)):
        app.settle()
        for fault in faults_in(QApplication.activeModalWidget() or app.window):
            faults.setdefault(fault, name)
    assert faults == {}


def test_every_shortcut_is_on_the_sheet(app, tmp_path):
    app.open(project_with(tmp_path, ["a", "b"]))

    def on_sheet(*titles):
        named = [keys for title in titles for keys, _ in SHORTCUTS.get(title, ())]
        spelt = {"Ctrl+1 … Ctrl+7": [f"Ctrl+{number}" for number in range(1, 8)], "1 … 4": "1234"}
        return [QKeySequence(key) for keys in named for key in spelt.get(keys, [keys])]

    owners = {"Everywhere": app.window.menus} | {place.title: app.go(place.name) for place in PLACES}
    for title, owner in owners.items():
        listed = on_sheet("Everywhere", title)
        actions = [each for each in owner.findChildren(QAction) if not each.shortcut().isEmpty()]
        assert [
            each.shortcut().toString() for each in actions if not any(key in listed for key in each.shortcuts())
        ] == []
