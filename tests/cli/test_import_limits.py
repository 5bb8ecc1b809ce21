import sys

import pytest

if sys.platform != "linux":
    pytest.skip("the memory cap needs Linux", allow_module_level=True)

from benchmarks.limits import CASES, refuse
from termsift.problems import Problem
from termsift.storage import limits
from termsift.storage.formats.readers.text import open_text

QUICK = [
    "document-11MB.csv",
    "line-3GB.txt.gz",
    "string-3GB.json.gz",
    "classes-1001.csv",
    "claims-9GB.xlsx",
    "far-corner.xlsx",
]


@pytest.mark.parametrize("name", QUICK)
def test_a_file_past_a_limit_is_refused_under_a_memory_cap(tmp_path, name):
    message, _ = refuse(name, tmp_path)
    assert (CASES[name][1] in message, message.count("\n")) == (True, 1)
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_file_that_unpacks_past_the_limit_is_refused_before_any_row(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 20_000_000)
    (path := tmp_path / "a.csv.gz").write_bytes(CASES["unpacks-9GB.csv.gz"][0]())
    with pytest.raises(Problem, match="unpacks to more than"), open_text(path):
        pass
