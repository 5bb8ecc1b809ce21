import csv
import json
import shutil
from itertools import count

import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from termsift.problems import Problem
from termsift.storage.project.additions import add_documents
from termsift.storage.project.changes import Topic
from termsift.storage.project.documents import LabelOrigin, NewDocument
from termsift.storage.project.file import Project
from termsift.workflows.corpus.exporting import export_documents
from termsift.workflows.corpus.importing import Source, import_files
from tests.corpora import every_document

AWKWARD = [
    "=1+1", "'=1", "''-2", "@a", "+", " a ", "a\r\nb\rc\n", "\ta\t", '"', '""', '"a"\t"b"', "NA", "5.0", "007",
    "\ufeffa", "\0", "<r>a&b</r>", "<r>\1</r>", "_x0041_", "_x0041_x0042_", "__label__a", "a\u2028b\x85",
    '{"a": 1}', "text", "sep=;", "#N/A",
]  # fmt: skip
TEXTS = (st.text(max_size=12) | st.lists(st.sampled_from(AWKWARD), max_size=2).map("".join)).filter(str.strip)
LABELS = st.none() | st.sampled_from(["好评", "very bad", "-1", "5.0", "=x", "['a', 'b']", "a#b", "None", "label"])
DOCUMENTS = st.lists(
    st.tuples(TEXTS, LABELS, st.sampled_from(LabelOrigin)).map(lambda parts: NewDocument(*parts)),
    min_size=1,
    max_size=25,
)


@pytest.fixture(scope="module")
def new_project(tmp_path_factory):
    folder, numbers = tmp_path_factory.mktemp("exports"), count()
    empty = Project.open(folder / "empty.termsift", create=True).path

    def new_project(documents=(), columns=()):
        project = Project(shutil.copy(empty, folder / f"{next(numbers)}.termsift"))
        if documents:
            with project.change("Add", Topic.DOCUMENTS) as change:
                add_documents(change, documents, name="made", columns=columns)
        return project

    return new_project


def contents(project):
    return [(each.text, each.label, each.origin) for each in every_document(project)]


def round_trip(new_project, documents, suffix):
    project, copy = new_project(documents), new_project()
    exported = export_documents(project, path := project.path.with_suffix(suffix))
    import_files(copy.path, [Source(path)])
    return contents(project), contents(copy), exported.notes


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".jsonl", ".json"])
@settings(max_examples=12)
@given(documents=DOCUMENTS)
@example(documents=[NewDocument(text, "a") for text in AWKWARD])
def test_export_then_import_changes_nothing(new_project, suffix, documents):
    before, after, _ = round_trip(new_project, documents, suffix)
    assert after == before


@settings(max_examples=10)
@given(documents=DOCUMENTS)
@example(documents=[NewDocument(text, "a") for text in AWKWARD if text not in ("<r>\1</r>", "_x0041_x0042_")])
def test_xlsx_changes_nothing_or_refuses(new_project, documents):
    try:
        before, after, _ = round_trip(new_project, documents, ".xlsx")
    except Problem as problem:
        before, after = (
            "control codes" in problem.message,
            any("_x0041_" in d.text or "<r>" in d.text for d in documents),
        )
    assert after == before


@settings(max_examples=25)
@given(documents=DOCUMENTS.filter(lambda documents: documents[0].label))
def test_fasttext_reports_each_text_that_it_changes(new_project, documents):
    documents = [each._replace(text=each.text + ".", origin=LabelOrigin.HAND) for each in documents]
    before, after, notes = round_trip(new_project, documents, ".txt")
    changed = sum(old[0] != new[0] for old, new in zip(before, after, strict=True))
    assert [note.split()[-1] for note in notes if note.startswith("Texts changed")] == [f"{changed}."] * (changed > 0)
    assert [new[1] for new in after] == [old[1] and old[1].replace(" ", "_") for old in before]
    assert any("very_bad" in note for note in notes) == any(each.label == "very bad" for each in documents)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".jsonl"])
def test_the_test_set_and_the_fields_come_back(new_project, suffix):
    fields = ("title", "Two\nlines 😀"), ("abstract", "摘要")
    given = [NewDocument("Two\nlines 😀\n摘要", "a", fields=fields), NewDocument("Plain", "b", is_test=True)]
    project, copy = new_project(given), new_project()
    export_documents(project, path := project.path.with_suffix(suffix))
    import_files(copy.path, [Source(path)])
    found = [(each.fields, each.is_test, each.columns) for each in every_document(copy)]
    assert found == [(fields, False, {}), ((), True, {})]


def test_an_edited_text_comes_back_whole_and_only_an_export_makes_a_test_set(new_project, save):
    edited = save("a.csv", 'text,label,label_source,field_lengths\n"A longer title\nBody",a,hand,title:5 body:4\n')
    import_files((project := new_project()).path, [Source(edited), Source(save("b.csv", "text,is_test\nFine,True\n"))])
    found = [(each.text, each.fields, each.is_test) for each in every_document(project)]
    assert found == [("A longer title\nBody", (), False), ("Fine", (), False)]


def test_other_programs_read_the_export(new_project):
    project = new_project(
        [
            NewDocument("=1+1 很好", "好评", LabelOrigin.PREDICTED, "007", columns={"Label": "5", "shop": "@home"}),
            NewDocument("666", is_test=True),
        ],
        ["Label", "shop"],
    )
    header = ["id", "text", "label", "label_source", "source_id", "is_test", "Label (imported)", "shop"]
    paths = {suffix: project.path.with_suffix(f".{suffix}") for suffix in ("csv", "xlsx", "jsonl")}
    for path in paths.values():
        export_documents(project, path)

    sheet = openpyxl.load_workbook(paths["xlsx"]).active
    first = [1, "=1+1 很好", "好评", "predicted", "007", False, "5", "@home"]
    assert list(map(list, sheet.values)) == [
        header,
        [*first[:6], 5, "@home"],
        [2, "666", None, None, None, True, None, None],
    ]
    assert all(cell.data_type != "f" for row in sheet for cell in row)

    assert paths["csv"].read_bytes().startswith(b"\xef\xbb\xbf")
    with paths["csv"].open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file))[1] == ["1", "'=1+1 很好", "好评", "predicted", "007", "False", "5", "'@home"]

    records = list(map(json.loads, paths["jsonl"].read_text("utf-8").splitlines()))
    assert (records[0], records[1]["label"]) == (dict(zip(header, first, strict=True)) | {"label": ["好评"]}, [])

    import_files((copy := new_project()).path, [Source(paths["csv"])])
    restored = next(every_document(copy))
    assert (restored.label, restored.origin, restored.source_id) == ("好评", LabelOrigin.PREDICTED, "007")
