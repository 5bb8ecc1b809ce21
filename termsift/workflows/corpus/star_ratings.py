"""Recognises star ratings among the values of a label column, and proposes classes for them."""

import re
from collections.abc import Iterable, Sequence

from termsift.language import tr

_RATING = re.compile(r"(\d{1,2}(?:\.\d)?) ?(?:stars?|星|分)?", re.IGNORECASE)


def in_order(values: Iterable[str]) -> list[str]:
    """Ratings from low to high, then any other values as they came."""
    return sorted(values, key=lambda value: ((stars := _stars(value)) is None, stars or 0))


def polarities_of_stars(values: Sequence[str]) -> tuple[tuple[str, str], ...]:
    """(value, class) for ratings out of 5 or 10, leaving out those in the middle. Nothing for other values."""
    ratings = {value: stars for value in values if (stars := _stars(value)) is not None}
    # Numbers that start from 0, or stop below 4, are more likely to be those of classes.
    if len(ratings) < max(2, 0.8 * len(values)) or min(ratings.values()) == 0 or not 4 <= max(ratings.values()) <= 10:
        return ()
    low, high = (2, 4) if max(ratings.values()) <= 5 else (4, 7)
    sides = ((value, stars) for value, stars in ratings.items() if not low < stars < high)
    return tuple((value, tr("negative") if stars <= low else tr("positive")) for value, stars in sides)


def _stars(value: str) -> float | None:
    found = _RATING.fullmatch(value)
    return float(found[1]) if found else None
