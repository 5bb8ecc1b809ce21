import docx
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from termsift.workflows.settings.schema import load_settings
from tests.corpora import make_project, reviews
from tests.engine.test_formula import CHI
from tests.gui.driver import listed


@pytest.fixture
def project(tmp_path):
    return make_project(tmp_path / "p.termsift", reviews())


def test_a_formula_is_typed_previewed_used_and_removed(app, project):
    screen = app.open(project, "features")
    app.choose(screen.controls.method, "chi")
    terms = listed(screen.table, "Term")
    app.click("Your own formula…")
    dialog = QApplication.activeModalWidget()
    dialog.expression.setText("A*E")
    app.settle()
    assert ("cannot have E" in dialog.outcome.text(), dialog.save.isEnabled()) == (True, False)
    dialog.expression.setText(CHI)
    app.settle()
    assert dialog.outcome.text() == "First terms: " + ", ".join(terms[:20])
    app.click("Save and use")
    assert (screen.controls.method.currentText().strip(), listed(screen.table, "Term")) == ("mine1", terms)
    assert load_settings(project).formulas == {"mine1": CHI}
    screen.controls.parameters.controls["mine1.beta"].slider.setValue(0)
    assert listed(screen.table, "Term") != terms
    app.settle()
    app.click("Your own formula…")
    app.click("Remove")
    assert screen.controls.method.value() == "ig_chi"
    app.session.undo()
    app.settle()
    assert screen.controls.method.value() == "mine1"


def test_the_baseline_and_the_measure_are_read_off_the_same_curves(app, project, tmp_path):
    app.open(project).session.update_settings(sizes=(6,), formulas={"mine": "p - q"}, methods=("df",), repeats=2)
    screen = app.go("evaluate")
    screen.controls.methods["mine"].setCheckState(Qt.CheckState.Checked)
    app.click("Draw curves")
    screen.show_page(screen.differences)
    table = screen.differences.table
    assert listed(table, "Verdict") == ["The best", "Really worse"]
    app.choose(screen.differences.baseline, "df")
    app.choose(screen.measure, "macro_f1")
    assert (listed(table, "Verdict"), app.messages()) == (["Really better", "Baseline"], [])
    assert "Macro F1" in screen.verdict.text()
    app.answer_file_dialog(tmp_path / "table.docx")
    app.pick("Export", "Table for a paper…")
    _, first, _ = docx.Document(tmp_path / "table.docx").tables[0].rows
    assert [cell.text for cell in first.cells][1:] == [table.cell(0, column) for column in range(6)]
    app.answer_file_dialog(tmp_path / "each.csv")
    app.pick("Export", "Each document's prediction…")
    assert len((tmp_path / "each.csv").read_text().splitlines()) == 1 + 2 * 2 * 200


def test_a_model_is_trained_with_a_formula(app, project):
    screen = app.open(project, "predict")
    assert not screen.method_choice.isVisible()
    app.session.update_settings(formulas={"mine": "p - q"})
    app.settle()
    app.choose(screen.method_choice, "mine")
    app.choose(screen.size_choice, "all")
    screen.train()
    app.settle()
    assert screen.trained.card.method == "mine"
