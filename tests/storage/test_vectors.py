import gzip
import struct
import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termsift.problems import Problem
from termsift.storage.formats.readers.vectors import read_vectors

GLOVE = "Cash 9.0 9.0\n. . . 0.5 0.5\nmoney 1.0 -2.5e-1\ncash 0.5 0.25\nCASH 7.0 7.0\nmoney market 3.0 3.0\n钱 1 2\n"
EXPECTED = {"money": [1, -0.25], "cash": [0.5, 0.25], "钱": [1, 2]}


def read(tmp_path, content, wanted=("money", "cash", "钱", "absent")):
    path = tmp_path / "vectors.txt"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return {word: vector.tolist() for word, vector in read_vectors(path, set(wanted), str.lower).items()}


@pytest.mark.parametrize(
    "content",
    [
        GLOVE,
        "7 2\n" + GLOVE.replace("\n", " \n"),
        "\ufeff\n" + GLOVE.replace("\n", "\r\n\r\n"),
        GLOVE.replace(" ", "\t").rstrip(),
        GLOVE.encode("utf-16"),
        gzip.compress(GLOVE.encode()),
    ],
    ids=["glove", "word2vec", "windows", "tabs", "utf-16", "gzip"],
)
def test_only_wanted_words_are_kept_and_the_exact_spelling_wins(tmp_path, content):
    assert read(tmp_path, content) == EXPECTED


@pytest.mark.parametrize(
    ("content", "line"),
    [
        ("text,label\ngood,positive\n", 1),
        ("the cash is gone\n", 1),
        ("a 0.1 0.2\ncash 0.1\n", 2),
        ("a 0.1 0.2\ncash 0.1 0.2 0.3\n", 2),
        ("2 3\n\ncash 0.1 0.2\n", 3),
        ("a 0.1 0.2\ncash nan 0.2\n", 2),
        ("a 0.1 0.2\ncash 0,1 0,2\n", 2),
    ],
)
def test_a_bad_line_is_named(tmp_path, content, line):
    with pytest.raises(Problem, match=f"Line {line} of vectors.txt"):
        read(tmp_path, content)


@pytest.mark.parametrize("others", [20, 30_000])
def test_a_word_cut_within_a_character_spoils_no_other(tmp_path, others):
    words = "".join(f"{chr(0x4E00 + at % 9000)}好{at} 0.123456 0.123456 \n" for at in range(others))
    assert read(tmp_path, (GLOVE + words).encode() + ("长" * 33).encode()[:-1] + b" 1 1\n") == EXPECTED


def test_an_empty_file_and_the_binary_format_are_refused(tmp_path):
    with pytest.raises(Problem, match="is empty"):
        read(tmp_path, "\n")
    rows = (b"cash " + struct.pack("50f", *row) + b"\n" for row in np.random.default_rng(0).normal(size=(20, 50)))
    with pytest.raises(Problem, match="text"):
        read(tmp_path, b"20 50\n" + b"".join(rows))


def test_memory_does_not_grow_with_the_file(tmp_path):
    read(tmp_path, GLOVE)  # the encoding detector loads its tables once
    peaks = []
    for lines in 2_000, 10_000:
        path = tmp_path / "large.txt"
        path.write_text("".join(f"w{word}{' 0.123456' * 100}\n" for word in range(lines)), encoding="utf-8")
        tracemalloc.start()
        assert list(read_vectors(path, {"w7"}, str.lower)) == ["w7"]
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < peaks[0] + 1_000_000


@settings(max_examples=30)
@given(st.dictionaries(st.text("abc'", min_size=1), st.lists(st.floats(-9, 9, width=32), min_size=3, max_size=3)))
def test_what_is_written_is_read(tmp_path, vectors):
    lines = (" ".join([word, *map(repr, vector)]) for word, vector in vectors.items())
    assert read(tmp_path, "\n".join([f"{len(vectors)} 3", *lines]), vectors) == vectors
