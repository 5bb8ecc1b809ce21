"""A project's settings, in parts, so that a result can say which parts it depends on."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Self

from termsift.engine.parameters import Values
from termsift.engine.selection.method import Method
from termsift.engine.selection.sizes import DEFAULT_SIZES, Size
from termsift.engine.selection.table import with_formulas
from termsift.engine.text.settings import Cutoffs
from termsift.language import tr
from termsift.storage.project.changes import Topic
from termsift.storage.project.file import Project
from termsift.storage.project.settings import read_settings, write_settings


@dataclass(frozen=True)
class TextSettings:
    """Which terms a text has."""

    segmenter: str = "rjieba"
    stop_words: bool = True
    stop_list: str = "short"
    """The bundled list that the analyst's additions and removals apply to."""
    links: bool = False
    """Whether links, @names and repost marks are terms."""
    protect_sentiment: bool = True
    """Keeps negators, degree words and lexicon words that are on a stop list."""
    forms: str = "exact"
    drop_digits: bool = False
    min_length: int = 1
    parts_of_speech: tuple[str, ...] = ()
    """If there are any, Chinese words of other parts of speech are dropped."""
    min_df: int = 2
    max_df: float = 1.0
    max_terms: int = 0
    terms: str = "words"

    @property
    def cutoffs(self) -> Cutoffs:
        return Cutoffs(self.min_df, self.max_df, self.max_terms)


@dataclass(frozen=True)
class CorpusSettings:
    """What the analyst knows about this corpus. No preset changes it."""

    added_stop_words: tuple[str, ...] = ()
    removed_stop_words: tuple[str, ...] = ()
    cut: tuple[str, ...] = ()
    """Patterns of text that is not read, such as a shop's reply."""
    pinned: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()
    group_by: str = ""
    """An imported column. Documents that share a value in it are never on both sides of a split."""
    seed: int = 0
    formulas: Mapping[str, str] = field(default_factory=dict)
    """The analyst's own methods: each name with its expression."""

    @property
    def method_table(self) -> dict[str, Method]:
        return with_formulas(self.formulas)


@dataclass(frozen=True)
class RankingSettings:
    method: str = "ig_chi"
    top: int = 500
    """Where the window cuts the ranking."""


@dataclass(frozen=True)
class EvaluationSettings:
    weighting: str = ""
    """Empty for TF-IDF, or a paper's own weighting where its method includes one."""
    methods: tuple[str, ...] = ("ig_chi",)
    classifiers: tuple[str, ...] = ("svm",)
    sizes: tuple[Size, ...] = DEFAULT_SIZES
    on: str = "folds"
    folds: int = 5
    repeats: int = 1
    measure: str = "accuracy"
    baseline: str = ""
    """One of `methods`, against which the others are tested."""


@dataclass(frozen=True)
class Settings(EvaluationSettings, RankingSettings, CorpusSettings, TextSettings):
    parameters: Values = field(default_factory=dict)
    """By `name`, or by `method.name` for one method only."""

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        known = {each.name for each in fields(cls)}
        values: dict[str, Any] = {
            key: tuple(value) if isinstance(value, list) else value for key, value in stored.items() if key in known
        }
        values["terms"] = values.get("terms") or cls.terms  # format 1 left it empty
        return cls(**values)

    def without(self, part: type) -> Self:
        """With one part at its defaults, so that a comparison ignores it."""
        return replace(self, **vars(part()))


def load_settings(project: Project) -> Settings:
    return Settings.from_json(read_settings(project))


def save_settings(project: Project, **changed: Any) -> None:
    with project.change(tr("Change settings"), Topic.SETTINGS) as change:
        write_settings(change, changed)
