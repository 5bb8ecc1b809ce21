"""The stop list: the bundled words, with the analyst's own additions and removals."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from termsift.debris import visible
from termsift.engine.text.characters import normalise
from termsift.engine.text.function_words import FUNCTION_WORDS
from termsift.language import tr_later
from termsift.storage.project.file import Project
from termsift.workflows.settings.schema import Settings, save_settings

STOP_LISTS = {"short": tr_later("Function words"), "long": tr_later("Long (Stopwords ISO)")}
"""The long list is of the kind that the papers use. It also drops words such as web, call and 一般."""


@cache
def bundled_stop_words(name: str) -> frozenset[str]:
    if name == "short":
        return FUNCTION_WORDS
    import stopwordsiso

    return tidy_words(stopwordsiso.stopwords(["en", "zh"]))


def stop_list(settings: Settings) -> frozenset[str]:
    added, removed = tidy_words(settings.added_stop_words), tidy_words(settings.removed_stop_words)
    return (bundled_stop_words(settings.stop_list) | added) - removed


def save_stop_list(project: Project, words: Iterable[str], upon: str = "short") -> None:
    """Makes the stop list exactly these words."""
    wanted, bundled = tidy_words(words), bundled_stop_words(upon)
    added, removed = sorted(wanted - bundled), sorted(bundled - wanted)
    save_settings(project, stop_list=upon, added_stop_words=added, removed_stop_words=removed)


def read_stop_lists(paths: Sequence[Path]) -> frozenset[str]:
    # Every job needs the stop list, and few need the readers.
    from termsift.storage.formats.readers.lexicons.reading import read_lexicon
    from termsift.storage.formats.readers.lexicons.words import LexiconOptions

    return tidy_words(word.term for path in paths for word in read_lexicon(path, LexiconOptions(kind="stop")).words)


def tidy_words(words: Iterable[str]) -> frozenset[str]:
    return frozenset(normalise(visible(word)).strip() for word in words) - {""}
