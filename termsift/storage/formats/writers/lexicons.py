"""Writes a lexicon in the plain-text layouts that other tools read. They have no byte-order mark, which those keep."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path

from termsift.storage.formats.writers.files import replacing_text

Weighted = Sequence[tuple[str, float]]


def write_lists(path: Path, terms: Weighted) -> list[Path]:
    """NAME-positive and NAME-negative, beside `path`."""
    paths = {
        polarity: path.parent / f"{path.stem or 'lexicon'}-{name}{path.suffix or '.txt'}"
        for polarity, name in ((1, "positive"), (-1, "negative"))
    }
    with ExitStack() as both:
        for polarity, target in paths.items():
            file = both.enter_context(replacing_text(target))
            file.writelines(f"{term}\n" for term, strength in terms if strength * polarity > 0)
    return list(paths.values())


def write_vader(path: Path, terms: Weighted) -> list[Path]:
    """Term, mean, standard deviation and ratings. There are no raters here, so the last two are empty.

    Its readers look a word up in lower case, and NLTK fails on a line end after the last line.
    """
    with replacing_text(path) as file:
        file.write("\n".join(f"{term.lower()}\t{strength!r}\t0.0\t[]" for term, strength in terms))
    return [path]


def write_jieba(path: Path, words: Iterable[str]) -> list[Path]:
    """Without frequencies: jieba then works out one that keeps each word whole."""
    with replacing_text(path) as file:
        file.writelines(f"{word}\n" for word in words)
    return [path]
