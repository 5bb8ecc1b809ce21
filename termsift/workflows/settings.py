"""A project's settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from termsift.engine.evaluation.sizes import DEFAULT_SIZES, Size
from termsift.engine.parameters import Values
from termsift.engine.text.settings import Cutoffs
from termsift.language import tr
from termsift.storage.changes import Topic
from termsift.storage.project import Project
from termsift.storage.settings import read_settings, write_settings


@dataclass(frozen=True)
class Settings:
    segmenter: str = "rjieba"
    stop_words: bool = True
    added_stop_words: tuple[str, ...] = ()
    """From the analyst's own lists."""
    removed_stop_words: tuple[str, ...] = ()
    protect_sentiment: bool = True
    """Keeps negators, degree words and lexicon words that are on a stop list."""
    forms: str = "exact"
    drop_digits: bool = False
    min_length: int = 1
    min_df: int = 2
    max_df: float = 1.0
    max_terms: int = 0

    terms: str = ""
    """Empty for each method's own kind of term."""
    weighting: str = ""
    """Empty for each method's own weighting."""
    parameters: Values = field(default_factory=dict)
    """By `name`, or by `method.name` for one method only."""
    pinned: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()
    method: str = "ig_chi"
    top: int = 500
    """Where the window cuts the ranking."""

    methods: tuple[str, ...] = ("ig_chi",)
    classifiers: tuple[str, ...] = ("svm",)
    sizes: tuple[Size, ...] = DEFAULT_SIZES
    on: str = "folds"
    folds: int = 5
    group_by: str = ""
    """An imported column whose equal values stay within one fold."""
    seed: int = 0

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Settings":
        known = {each.name for each in fields(cls)}
        values: dict[str, Any] = {
            key: tuple(value) if isinstance(value, list) else value for key, value in stored.items() if key in known
        }
        return cls(**values)

    @property
    def cutoffs(self) -> Cutoffs:
        return Cutoffs(self.min_df, self.max_df, self.max_terms)


def load_settings(project: Project) -> Settings:
    return Settings.from_json(read_settings(project))


def save_settings(project: Project, **changed: Any) -> None:
    with project.change(tr("Change settings"), Topic.SETTINGS) as change:
        write_settings(change, changed)
