import pytest

from termsift.storage.project.file import Project
from termsift.workflows.corpus.overview import overview
from termsift.workflows.labelling.classes import add_classes, delete_class, merge_classes, rename_class
from termsift.workflows.settings.class_polarities import ClassPolarities, find_class_polarities, save_class_polarities
from tests.corpora import make_project


def sides(written):
    return ClassPolarities(*(tuple(side.split()) for side in written.split("/")))


def project_with(tmp_path, names, saved=None):
    project = make_project(tmp_path / "p.termsift", [(f"about {name}", name) for name in names.split()])
    if saved:
        save_class_polarities(project, sides(saved))
    return project


def found(project):
    return find_class_polarities(project, overview(project).classes)


@pytest.mark.parametrize(
    ("names", "saved", "edit", "arguments", "expected"),
    [
        ("a b c", "a / c", merge_classes, "a b", "b / c"),
        ("a b c d", "a b / c", merge_classes, "a b", "b / c"),
        ("a b c d", "a / c", merge_classes, "b a", "a / c"),
        ("a b c", "a b / c", merge_classes, "a c", "b / c"),
        ("a b c neutral", "a b / c", merge_classes, "a neutral", "b / c"),
        ("positive negative happy", None, merge_classes, "positive happy", "happy / negative"),
        ("好评 差评 中评", None, merge_classes, "差评 中评", "好评 /"),
        ("1 -1 angry", None, merge_classes, "-1 angry", "1 / angry"),
        ("a b c", "a / c", rename_class, "a A", "A / c"),
        ("a b", "a / b", rename_class, "b positive", "a / positive"),
        ("positive negative spam", None, rename_class, "positive happy", "happy / negative"),
        ("positive other", None, rename_class, "positive happy", "happy / other"),
        ("positive negative spam", None, rename_class, "spam bad", "positive / negative bad"),
        ("1 0 -1", None, rename_class, "-1 angry", "1 / angry"),
        ("a b c", "a b / c", delete_class, "a", "b / c"),
        ("a b c d", "a / c", delete_class, "c", "a /"),
        ("a b c", "a / c", delete_class, "c", "a /"),
        ("positive negative spam", None, delete_class, "negative", "positive /"),
        ("1 0 -1", None, delete_class, "-1", "1 /"),
    ],
)
def test_polarities_outlast_an_edit_and_its_undo(tmp_path, names, saved, edit, arguments, expected):
    project = project_with(tmp_path, names, saved)
    before = found(project)
    edit(project, *arguments.split())
    assert found(Project.open(project.path)) == sides(expected)
    project.undo()
    assert found(project) == before
    project.redo()
    assert found(project) == sides(expected)


def test_a_new_class_does_not_inherit_from_a_deleted_one_of_its_name(tmp_path):
    project = project_with(tmp_path, "a b c", "a b / c")
    delete_class(project, "a")
    add_classes(project, "a")
    assert found(project) == sides("b / c")


def test_names_still_tell_after_a_rename(tmp_path):
    project = project_with(tmp_path, "positive negative")
    for old, new in ("positive", "swap"), ("negative", "positive"), ("swap", "negative"):
        rename_class(project, old, new)
    add_classes(project, "bad")
    assert found(project) == sides("positive / negative bad")
