import csv
import io
import json
import random

import arff
import numpy as np
import openpyxl
import pytest
from scipy import sparse
from sklearn.datasets import load_svmlight_file

from termsift.problems import Problem
from termsift.storage.formats.cells import Number
from termsift.storage.formats.writers import workbooks
from termsift.storage.formats.writers.files import replacing_text
from termsift.storage.formats.writers.matrices import LabelledMatrix, write_matrix
from termsift.storage.formats.writers.tables import write_table
from termsift.storage.project.file import Project

WEIGHTS = np.array([[0.1, 0, 1 / 3, 0], [0, 0, 0, 0], [0, 2e-7, 0, 5]])
TERMS = ["好", "don't", "class", "a, {b} % \\"]
LABELLED = LabelledMatrix(
    sparse.csr_array(WEIGHTS), np.array([1, 0, -1]), ["very bad", "好评"], TERMS, np.array([4, 5, 9]), np.arange(3) == 1
)


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))[1:]


def test_numbers_stay_numbers_and_text_stays_text(tmp_path):
    row = [np.int64(-3), np.float32(0.5), Number("7"), "-3", float("nan"), 10**18]
    for suffix in "csv", "json", "xlsx":
        write_table(tmp_path / f"a.{suffix}", list("abcdef"), [row])
    assert rows_of(tmp_path / "a.csv") == [["-3", "0.5", "7", "-3", "", str(10**18)]]
    assert list(json.loads((tmp_path / "a.json").read_bytes())[0].values()) == [-3, 0.5, 7, "-3", None, 10**18]
    assert list(openpyxl.load_workbook(tmp_path / "a.xlsx").active.values)[1] == (-3, 0.5, 7, "-3", None, str(10**18))


@pytest.mark.parametrize(
    ("rows", "cause"),
    [([["a" * 32_768]], "32,767"), ([["😀" * 16_384]], "32,767"), ([["a"]] * 3, "3 rows"), ([["_x0041\1"]], "codes")],
)
def test_what_xlsx_would_cut_is_refused_and_the_old_file_stays(tmp_path, monkeypatch, rows, cause):
    monkeypatch.setattr(workbooks, "MAX_ROWS", 3)
    (path := tmp_path / "a.xlsx").write_bytes(b"old")
    with pytest.raises(Problem, match=f"{cause}.* csv or jsonl"):
        write_table(path, ["text"], rows)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_a_target_that_cannot_be_written_is_named(tmp_path):
    project = Project.open(tmp_path / "project.csv", create=True).path
    for path, cause in (project, "is a project"), (tmp_path, "is a folder"), (tmp_path / "no" / "a", "does not exist"):
        with pytest.raises(Problem, match=cause), replacing_text(path):
            pass
    with pytest.raises(Problem, match="Choose one of: csv"):
        write_table(tmp_path / "a.doc", [], [])


def test_scikit_learn_reads_svmlight(tmp_path):
    path, documents, vocabulary, classes = write_matrix(tmp_path / "a.svm", LABELLED)
    matrix, labels = load_svmlight_file(path, zero_based=False)
    assert (matrix.toarray().tolist(), labels.tolist()) == (WEIGHTS.tolist(), [1, 0, -1])
    assert rows_of(vocabulary) == [[str(number), term] for number, term in enumerate(TERMS, 1)]
    assert rows_of(classes) == [["0", "very bad"], ["1", "好评"]]
    assert rows_of(documents) == [["4", "好评", "False"], ["5", "very bad", "True"], ["9", "", "False"]]


def test_an_arff_library_reads_arff(tmp_path):
    path, _ = write_matrix(tmp_path / "a.arff", LABELLED)
    read = arff.loads(path.read_text("utf-8"))
    assert read["data"] == [[*row, label] for row, label in zip(WEIGHTS, ["好评", "very bad", None], strict=True)]
    assert [name for name, _ in read["attributes"]] == [*TERMS[:3], "a, {b} % \\\\", "@class@"]
    assert read["attributes"][-1][1] == LABELLED.classes


def test_scipy_reads_npz_without_pickles(tmp_path):
    (path,) = write_matrix(tmp_path / "a.matrix", LABELLED, "npz")
    assert sparse.load_npz(path).toarray().tolist() == WEIGHTS.tolist()
    with np.load(path, allow_pickle=False) as arrays:
        assert (arrays["vocabulary"].tolist(), arrays["classes"][arrays["labels"][0]]) == (TERMS, "好评")


@pytest.mark.parametrize(("format", "separator"), [("csv", ","), ("tsv", "\t"), ("unescaped.csv", ",")])
@pytest.mark.parametrize("width", [1, 4])
def test_delimited_files_are_those_of_the_csv_module(tmp_path, format, separator, width):
    chance, expected = random.Random(0), io.StringIO()
    texts = ["".join(chance.choices('a好 ,\t"\n\r\\;', k=chance.randrange(4))) for _ in range(200)]
    kinds = [*texts, *[None, -7, -1.5, -1e-9, True, ["a", "b"]] * 9], texts, [3, -4], [0.1, -2e20]
    rows = [[chance.choice(kind) for kind in kinds[:width]] for _ in range(450)]
    csv.writer(expected, delimiter=separator).writerows([["header"] * width, *rows])
    write_table(tmp_path / "table", ["header"] * width, rows, format)
    assert (tmp_path / "table").read_bytes().decode("utf-8-sig") == expected.getvalue()
