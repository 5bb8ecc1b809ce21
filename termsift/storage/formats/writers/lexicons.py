"""Writes a lexicon in the plain-text layouts that other tools read. They have no byte-order mark, which those keep."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path

from termsift.storage.formats.writers.files import replacing

Weighted = Sequence[tuple[str, float]]


def write_lists(path: Path, terms: Weighted) -> list[Path]:
    """NAME-positive and NAME-negative, beside `path`."""
    paths = {
        polarity: path.parent / f"{path.stem or 'lexicon'}-{name}{path.suffix or '.txt'}"
        for polarity, name in ((1, "positive"), (-1, "negative"))
    }
    with ExitStack() as both:
        for polarity, target in paths.items():
            draft = both.enter_context(replacing(target))
            _write_lines(draft, (term for term, strength in terms if strength * polarity > 0))
    return list(paths.values())


def write_vader(path: Path, terms: Weighted) -> list[Path]:
    """Term, mean, standard deviation and ratings. There are no raters here, so the last two are empty."""
    with replacing(path) as draft:
        _write_lines(draft, (f"{term}\t{strength!r}\t0.0\t[]" for term, strength in terms))
    return [path]


def write_jieba(path: Path, words: Iterable[str]) -> list[Path]:
    """Without frequencies: jieba then works out one that keeps each word whole."""
    with replacing(path) as draft:
        _write_lines(draft, words)
    return [path]


def _write_lines(path: Path, lines: Iterable[str]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        file.writelines(line + "\n" for line in lines)
