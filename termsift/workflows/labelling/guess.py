"""A prediction as the analyst sees it. It is apart from the work, which is slow to import."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Guess:
    """By a model that has not seen this text's label."""

    label: str
    confidence: float
    terms: tuple[str, ...]
    """The words and phrases that count most for it."""
    spans: tuple[tuple[int, int], ...] = ()
    """Where they are in the text as it is shown."""
