import gzip

import pytest

from termsift.problems import Problem
from termsift.progress import Cancelled, Progress
from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.storage.project import additions as stored
from termsift.storage.project.file import Project
from termsift.workflows.corpus import importing
from termsift.workflows.corpus.import_preview import preview_import
from termsift.workflows.corpus.importing import Source, import_files
from termsift.workflows.corpus.overview import overview
from tests.corpora import every_document

STARS = "序号,评分,评论内容,店铺\n7,5,很好,甲\n8,1,很差,乙\n9,3,一般,甲\n10,4.0,很好,乙\n11,2,,甲\n"
STAR_MAP = ColumnChoices(label_map=(("1", "negative"), ("2", "negative"), ("4", "positive"), ("5", "positive")))


@pytest.fixture
def project(tmp_path):
    return tmp_path / "我的 项目.termsift"


def documents(path):
    return list(every_document(Project.open(path)))


def test_stars_map_to_classes_and_the_other_columns_are_kept(project, save):
    imported = import_files(project, [Source(save("a.csv", STARS), columns=STAR_MAP)])
    assert (imported.added, imported.duplicates, imported.files[0].skipped[0].row) == (4, 1, 6)
    assert [(each.source_id, each.label, each.origin, each.columns) for each in documents(project)] == [
        ("7", "positive", "mapped", {"评分": "5", "店铺": "甲"}),
        ("8", "negative", "mapped", {"评分": "1", "店铺": "乙"}),
        ("9", None, None, {"评分": "3", "店铺": "甲"}),
        ("10", "positive", "mapped", {"评分": "4.0", "店铺": "乙"}),
    ]


def test_the_preview_counts_what_the_import_then_does(project, save):
    source = Source(save("a.csv", STARS), columns=STAR_MAP)
    early = []
    preview = preview_import(project, source, Progress(publish=early.append))
    assert not project.exists()
    assert [row.label or row.skipped_because for row in early[0].rows] == [
        "positive", "negative", "", "positive", "It has no text."
    ]  # fmt: skip
    outcome = preview.outcome
    assert (outcome.documents, outcome.unlabelled, outcome.duplicates, outcome.skipped) == (4, 1, 1, 1)
    assert outcome.values == dict.fromkeys("51342", 1)
    import_files(project, [source])
    assert outcome.labels == overview(Project(project)).labels == {"positive": 2, "negative": 1}
    assert (preview.already_imported, preview_import(project, source).already_imported) == (False, True)


def test_a_preview_with_a_problem_still_shows_the_columns(project, save):
    preview = preview_import(project, Source(save("a.csv", STARS), columns=ColumnChoices(text="body")))
    assert "no column called body" in preview.problem
    assert (preview.columns[2], len(preview.rows)) == ("评论内容", 5)


def test_spellings_of_a_label_are_one_class(project, save):
    import_files(project, [Source(save("a.csv", "text,label\na,Good \nb,good\nc,ｇｏｏｄ\nd,good\ne, \n"))])
    counts = overview(Project(project))
    assert (counts.labels, counts.unlabelled) == ({"good": 4}, 1)


def test_the_commonest_spelling_is_counted_over_all_the_files(project, save):
    files = save("a.csv", "text,label\na,GOOD\n"), save("b.csv", "text,label\nb,good\nc,good\n")
    import_files(project, [Source(path) for path in files])
    assert overview(Project(project)).labels == {"good": 3}
    Project(project).undo()
    Project(project).redo()
    assert overview(Project(project)).labels == {"good": 3}


def test_several_files_are_one_step_of_undo(project, save):
    import_files(project, [Source(save("a.txt", "Fine\n"), columns=ColumnChoices(label_all="good"))])
    import_files(project, [Source(save("b.csv", STARS)), Source(save("c.txt", "__label__bad Poor\n"), is_test=True)])
    assert [each.is_test for each in documents(project)] == [False] * 5 + [True]
    Project(project).undo()
    assert overview(Project(project)).labels == {"good": 1}


def test_one_refused_file_stops_them_all(project, save):
    sources = [Source(save("a.csv", STARS)), Source(save("b.csv", 'text,label\n"Open,a\n'))]
    with pytest.raises(Problem, match=r"Line 2 of b\.csv"):
        import_files(project, sources)
    assert not project.exists()
    import_files(project, [Source(save("c.txt", "Fine\n"))])
    before = project.read_bytes()
    with pytest.raises(Problem):
        import_files(project, sources)
    with pytest.raises(Cancelled):
        import_files(project, sources[:1], progress=Progress(cancelled=lambda: True))
    assert project.read_bytes() == before


def test_a_file_is_imported_once_unless_asked_again(project, save):
    source = Source(save("a.csv", STARS))
    assert import_files(project, [source, Source(save("renamed.csv", STARS))]).added == 4
    assert import_files(project, [source]).files[0].already_imported
    assert import_files(project, [Source(source.path, again=True)]).added == 4
    Project(project).undo()
    Project(project).undo()
    assert import_files(project, [source]).added == 4


def test_a_share_of_each_class_is_held_out(project, save):
    rows = "".join(f"review {number},{'ab'[number % 2]}\n" for number in range(40))
    import_files(project, [Source(save("a.csv", "text,label\n" + rows))], hold_out=0.25)
    assert sorted(each.label for each in documents(project) if each.is_test) == ["a"] * 5 + ["b"] * 5


def test_too_many_documents_are_refused_before_they_are_stored(project, save, monkeypatch):
    """The file is so well packed that the reader is at its end from the start."""
    monkeypatch.setattr(importing, "_FORECAST_EVERY", 1000)
    monkeypatch.setattr(stored, "MAX_DOCUMENTS", 15_000)
    batches = []
    monkeypatch.setattr(stored, "_insert", lambda connection, batch, *_: batches.append(len(batch)))
    with pytest.raises(Problem, match="at most 15,000 documents"):
        import_files(project, [Source(save("a.txt.gz", gzip.compress(b"a short review\n" * 15_001)))])
    assert sum(batches) <= 2000


def test_the_command(project, save, terminal):
    path = save("a.csv", STARS)
    mapping = "--label", "评分", "--map", "1,2=negative", "--map", "4,5=positive"
    assert terminal.json("import", project, path, *mapping) == {
        "documents": 4,
        "labels": {"positive": 2, "negative": 1},
        "unlabelled": 1,
        "test": 0,
        "label_sets": {"label": {"multi": False, "labels": {"positive": 2, "negative": 1}, "unlabelled": 1}},
        "added": 4,
        "skipped": [{"row": 6, "reason": "It has no text.", "file": "a.csv"}],
        "duplicates": 1,
        "already_imported": [],
        "files": [
            {
                "name": "a.csv",
                "format": "csv",
                "encoding": "utf-8",
                "text": ["评论内容"],
                "label": "评分",
                "notes": ["Left unlabelled, as the mapping has no class for them: 3 (1)."],
            }
        ],
    }
    status, _, notes = terminal.run("import", project, path)
    assert (status, "already imported" in notes) == (0, True)
    assert "(--field)" in terminal.refusal("import", project, path, "--field", "店铺=shop")
    assert terminal.json("export", project, "documents", "-o", "out.txt") == {"documents": 4, "notes": []}
    assert path.with_name("out.txt").read_text("utf-8").splitlines()[1:3] == ["__label__negative 很差", "一般"]
