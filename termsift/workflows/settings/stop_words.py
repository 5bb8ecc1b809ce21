"""The stop list: the bundled words, with the analyst's own additions and removals."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from termsift.engine.text.characters import normalise
from termsift.storage.formats.readers.text import open_text
from termsift.storage.project.file import Project
from termsift.workflows.settings.schema import Settings, save_settings


@cache
def bundled_stop_words() -> frozenset[str]:
    import stopwordsiso

    return tidy_words(stopwordsiso.stopwords(["en", "zh"]))


def stop_list(settings: Settings) -> frozenset[str]:
    return (bundled_stop_words() | tidy_words(settings.added_stop_words)) - tidy_words(settings.removed_stop_words)


def save_stop_list(project: Project, words: Iterable[str]) -> None:
    """Makes the stop list exactly these words."""
    wanted, bundled = tidy_words(words), bundled_stop_words()
    save_settings(project, added_stop_words=sorted(wanted - bundled), removed_stop_words=sorted(bundled - wanted))


def read_stop_lists(paths: Sequence[Path]) -> frozenset[str]:
    """The words of several files, each with one word a line."""
    words: set[str] = set()
    for path in paths:
        with open_text(path) as text:
            words |= tidy_words(text.lines())
    return frozenset(words)


def tidy_words(words: Iterable[str]) -> frozenset[str]:
    return frozenset(normalise(word).strip() for word in words) - {""}
