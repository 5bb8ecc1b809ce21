import re
from string import Formatter

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QFileDialog, QLabel, QTabBar, QWidget

from scripts.translate import sentences, translations
from termsift.gui.translation import use_language
from termsift.gui.widgets.table import Table
from termsift.language import tr
from tests.corpora import make_project, reviews
from tests.gui.test_every_screen import faults_in, tour

ENGLISH = re.compile(r"\b[A-Za-z]*[a-z]{2} [a-z]{2,}\b")
NOT_OURS = "long name", "great phone", "termsift evaluate"


@pytest.fixture
def chinese():
    use_language("zh_CN")
    yield
    use_language("en")


def slots(sentence):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(sentence) if name is not None}


def test_every_sentence_is_translated_compiled_and_keeps_its_slots(chinese):
    catalogue = translations()
    assert set(catalogue) == set(sentences()), "run python scripts/translate.py"
    assert [source for source, translated in catalogue.items() if tr(source) != translated] == []
    assert [source for source, translated in catalogue.items() if slots(source) != slots(translated)] == []


def test_a_verb_is_translated_apart_from_its_noun(chinese):
    assert (tr("Label"), tr("Label (verb)")) == ("标签", "标注")
    use_language("en")
    assert tr("Label (verb)") == "Label"


def words_in(window):
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        yield from (re.sub("<.*?>", "", widget.toolTip()), widget.accessibleName())
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
        elif isinstance(widget, QTabBar):
            yield from map(widget.tabText, range(widget.count()))
        elif isinstance(widget, Table):
            yield from (text for column in widget.columns for text in (column.title, column.tip))


def test_the_chinese_window_fits_and_shows_no_english(app, tmp_path):
    app.window.set_language("zh_CN")
    project = make_project(tmp_path / "评论.termsift", [*reviews(60, "zh"), ("还没看", None)])
    faults = {}
    for name in tour(app, project):
        app.settle()
        shown = QApplication.activeModalWidget() or app.window
        english = (text for text in words_in(shown) if ENGLISH.search(text) and not any(x in text for x in NOT_OURS))
        faults |= dict.fromkeys([*faults_in(shown), *english], name)
    assert faults == {}
    assert app.go("evaluate").verdict.text().count("推荐词数") == 1


def test_qts_file_dialog_is_in_chinese(app):
    app.window.set_language("zh_CN")
    dialog = QFileDialog(app.window, options=QFileDialog.Option.DontUseNativeDialog)
    captions = [each.text().partition("(")[0].rstrip("：") for each in dialog.findChildren(QLabel)]
    assert sorted(captions) == sorted(["查找范围", "文件名称", "文件类型"])


def test_switching_language_keeps_the_project_and_reaches_the_workers(app, tmp_path):
    app.open(make_project(tmp_path / "p.termsift", [("cat", "a"), ("dog", "b")]), "features")
    assert app.messages()[0].startswith("No term is left")
    app.window.set_language("zh_CN")
    app.settle()
    assert app.messages()[0].startswith("按当前的文本设置，没有剩下任何词语")
