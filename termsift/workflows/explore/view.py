"""What the analyst asks of Explore: what to count, how to split it, and among which documents."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from termsift.engine.dates import Unit
from termsift.language import tr, tr_later
from termsift.storage.project.queries import Filter
from termsift.workflows.corpus.conditions import Condition
from termsift.workflows.corpus.query import EVERYTHING, Query


class Subject(StrEnum):
    LABELS = "labels"
    SENTIMENT = "sentiment"
    CATEGORIES = "categories"


class Measure(StrEnum):
    SHARE = "share"
    COUNT = "count"
    SCORE = "score"
    NEGATIVE = "negative"
    """The share of documents that speak ill of a category."""
    POSITIVE = "positive"


SUBJECTS = {
    Subject.SENTIMENT: tr_later("Sentiment"),
    Subject.CATEGORIES: tr_later("Topics"),
    Subject.LABELS: tr_later("Labels"),
}
_PLAIN = {
    Measure.SHARE: tr_later("Share of documents"),
    Measure.COUNT: tr_later("Number of documents"),
    Measure.SCORE: tr_later("Mean sentiment"),
}
MEASURES = {
    Subject.LABELS: _PLAIN,
    Subject.SENTIMENT: _PLAIN,
    Subject.CATEGORIES: {Measure.NEGATIVE: tr_later("Complaints"), Measure.POSITIVE: tr_later("Praise"), **_PLAIN},
}
"""What can be shown of each subject, with the usual one first."""
UNITS = {
    Unit.DAY: tr_later("day"),
    Unit.WEEK: tr_later("week"),
    Unit.MONTH: tr_later("month"),
    Unit.QUARTER: tr_later("quarter"),
    Unit.YEAR: tr_later("year"),
}


class By(NamedTuple):
    column: str
    """An imported column, or a label set."""
    unit: Unit | None = None
    """For dates. None is a month."""

    @classmethod
    def parse(cls, text: str) -> "By":
        column, _, unit = text.replace("：", ":").rpartition(":")
        return cls(column, Unit(unit.strip().lower())) if column and unit.strip().lower() in UNITS else cls(text)


@dataclass(frozen=True)
class View:
    of: Subject = Subject.SENTIMENT
    by: tuple[By, ...] = ()
    measure: Measure = Measure.SHARE
    name: str = ""
    """The one class, polarity or category to chart. Without it, all that the chart has room for."""
    query: Query = EVERYTHING

    @property
    def measure_title(self) -> str:
        return tr(MEASURES[self.of][self.measure])

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "View":
        query = stored["query"]
        where = tuple(Condition(each["column"], each["sign"], tuple(each["values"])) for each in query["where"])
        by = tuple(By(column, unit and Unit(unit)) for column, unit in stored["by"])
        chosen = Query(query["search"], where, Filter(**query["among"]))
        return cls(Subject(stored["of"]), by, Measure(stored["measure"]), stored["name"], chosen)
