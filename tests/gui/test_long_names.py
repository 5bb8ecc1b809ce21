"""Ten long class names stay readable at 1280×720, and controls show only where they apply."""

from PySide6.QtCore import Qt

from termsift.gui.label.controls import ClassBar
from termsift.storage.project.file import Project
from termsift.workflows.labelling.editing import flag_documents
from tests.corpora import make_project, reviews

NAMES = [f"Delivery and packing {letter}" for letter in "ABCDEFGHIJ"]


def shows_whole(table, place):
    needed = table.sizeHintForColumn(place)
    return table.columnWidth(place) >= needed > table.fontMetrics().horizontalAdvance(NAMES[0])


def test_ten_long_names_are_not_clipped(app, tmp_path):
    rows = [(text, NAMES[at % 10]) for at, (text, _) in enumerate(reviews(80))]
    corpus = app.open(make_project(tmp_path / "p.termsift", [*rows, ("not read yet", None)]))
    assert shows_whole(corpus.table, 1)
    assert corpus.table.isColumnHidden(4)  # that of flags, until there is one
    app.session.change(lambda: flag_documents(app.session.project, [1], True))
    app.until(lambda: corpus.table.cell(0, 4) == "⚑")
    assert not corpus.table.isColumnHidden(4)
    buttons = app.go("label").findChild(ClassBar).buttons
    assert [each.text()[3:] for each in buttons] == NAMES
    app.session.update_settings(methods=("chi", "ig", "df", "dfs", "ig_chi"), sizes=(10,))
    features = app.go("features")
    ranking = features.table
    assert (len(features.comparison.sides), app.window.width()) == (5, 1280)
    assert ranking.columnWidth(3) > 2 * ranking.columnWidth(1) > 0
    assert ranking.columnWidth(3) > ranking.fontMetrics().horizontalAdvance(NAMES[0]) + 44

    screen = app.go("evaluate")
    screen.tabs.setCurrentIndex(2)
    app.settle()
    matrix = screen.errors.matrix
    assert shows_whole(matrix, 0)
    assert matrix.horizontalScrollBar().maximum() == 0
    assert NAMES[9] in matrix.model().headerData(10, Qt.Orientation.Horizontal, Qt.ItemDataRole.ToolTipRole)


def test_many_classes_have_their_measures_in_view(app, tmp_path):
    rows = [(text, f"class {at % 12}") for at, (text, _) in enumerate(reviews(72))]
    app.open(make_project(tmp_path / "p.termsift", rows)).session.update_settings(sizes=(10,))
    screen = app.go("evaluate")
    screen.show_page(screen.errors)
    app.settle()
    matrix = screen.errors.matrix
    assert [each.title for each in matrix.columns[1:5]] == ["F1", "Precision", "Recall", "1"]
    for guess in range(12):
        matrix.setCurrentIndex(matrix.model().index(0, 4 + guess))
        assert screen.errors.documents.rows == int(matrix.cell(0, 4 + guess))


def test_field_weights_show_only_where_there_are_fields(app, terminal, tmp_path):
    rows = reviews(30)
    plain = make_project(tmp_path / "plain.termsift", rows)
    papers = tmp_path / "papers.csv"
    papers.write_text("title,abstract,label\n" + "".join(f'Note,"{text}",{label}\n' for text, label in rows), "utf-8")
    terminal.json("import", tmp_path / "papers.termsift", papers)
    for project, is_shown in (plain, False), (Project.open(tmp_path / "papers.termsift"), True):
        controls = app.open(project, "features").controls
        app.choose(controls.method, "ntfidf")
        assert ("ntfidf.title_weight" in controls.parameters.controls) is is_shown
