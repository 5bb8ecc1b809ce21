"""A table in a few plain sentences. Each gives the numbers that it rests on, and claims no more than they show."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from termsift.engine.dates import Unit
from termsift.language import shortened, tr, tr_later
from termsift.workflows.explore.breakdown import Breakdown, Cell, Spot
from termsift.workflows.explore.findings import Against, Differences, Finding, Grid
from termsift.workflows.explore.grouping import Dimension
from termsift.workflows.explore.subjects import SIDES, Name
from termsift.workflows.explore.view import MEASURES, Measure, Subject

ARROWS = {1: "▲", -1: "▼", 0: ""}
_MONTHS = tr_later("January February March April May June July August September October November December")
_LISTED = 3
_LONGEST_NAME = 80


@dataclass(frozen=True)
class Sentence:
    text: str
    spot: Spot | None = None
    """What it speaks of."""
    direction: int = 0
    """1 for more or a rise, and -1 for less or a fall."""


def tell(table: Breakdown, differences: Differences) -> list[Sentence]:
    """What differs by more than chance, and then the whole."""
    told = [
        Sentence(_finding(table, each), _spot(table, each), 1 if each.ours > each.theirs else -1)
        for each in differences.findings
    ]
    if whole := _whole(table):
        told.append(Sentence(whole))
    if differences.comparisons and not differences.findings and not any(map(np.any, differences.marks.values())):
        told.append(Sentence(tr("The differences between these groups are small enough to be chance.")))
    return told


def subject_of(table: Breakdown, measure: Measure, name: int) -> str:
    """What is measured, as it stands inside a sentence."""
    of, key = table.view.of, table.names[name].key
    if of is Subject.SENTIMENT:
        return {
            "all": tr("mean sentiment"),
            "positive": tr("the share of positive documents"),
            "neutral": tr("the share of neutral documents"),
            "negative": tr("the share of negative documents"),
        }[key]
    if of is Subject.LABELS:
        phrase = tr("the mean sentiment of “{name}”") if measure is Measure.SCORE else tr("the share of “{name}”")
    else:
        phrase = {
            Measure.NEGATIVE: tr("complaints about “{name}”"),
            Measure.POSITIVE: tr("praise for “{name}”"),
            Measure.SCORE: tr("mean sentiment about “{name}”"),
        }.get(measure, tr("mentions of “{name}”"))
    return phrase.format(name=shortened(key, _LONGEST_NAME))


def written(value: float, measure: Measure, decimals: int = 0) -> str:
    """A share that is not all or nothing is never rounded to either."""
    if measure is Measure.SCORE:
        return f"{value:+z.{decimals + 1}f}".replace("-", "−")
    if measure is Measure.COUNT:
        return f"{value:,.0f}"
    while decimals < 4 and 0 < min(value, 1 - value) <= 0.005 / 10**decimals:
        decimals += 1
    return f"{value:.{decimals}%}"


def title_of(dimensions: Sequence[Dimension], name: Name, spot: Spot) -> str:
    parts = [name.title, *([tr(MEASURES[Subject.CATEGORIES][spot.measure])] if spot.measure in SIDES else [])]
    for axis, place in spot.places_in(dimensions).items():
        period = dimensions[axis].name_of(place)
        parts.append(tr("from {period} on").format(period=period) if axis == spot.onwards else period)
    return " · ".join(parts)


def marked_value_of(table: Breakdown, differences: Differences, cell: Cell) -> str:
    value, mark = table.estimates[cell.measure].values[cell[1:]], differences.marks[cell.measure][cell[1:]]
    return "–" if np.isnan(value) else f"{ARROWS[mark]} {written(value, cell.measure, 1)}".strip()


def interval_of(table: Breakdown, cell: Cell) -> str:
    found = table.estimates[cell.measure]
    low, high = (written(each[cell[1:]], cell.measure, 1) for each in (found.low, found.high))
    return "" if np.isnan(found.low[cell[1:]]) else tr("{low} to {high}").format(low=low, high=high)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _spot(table: Breakdown, finding: Finding) -> Spot:
    where, dimensions = finding.where, table.dimensions
    group = tuple(each.values[where[axis]] if axis in where else None for axis, each in enumerate(dimensions))
    time = _time_of(table, finding)
    goes_on = time is not None and finding.against is Against.BEFORE and any(dimensions[time].values[where[time] + 1 :])
    return Spot(finding.measure, group, table.names[finding.name].key, time if goes_on else None)


def _time_of(table: Breakdown, finding: Finding) -> int | None:
    return None if finding.against is Against.THE_REST else Grid.of(table).columns


def _finding(table: Breakdown, finding: Finding) -> str:
    measure, dimensions, where = finding.measure, table.dimensions, dict(finding.where)
    decimals = next(
        (n for n in range(3) if written(finding.ours, measure, n) != written(finding.theirs, measure, n)), 3
    )
    slots = {
        "subject": subject_of(table, measure, finding.name),
        "ours": _figure(table, finding.ours, measure, decimals),
        "theirs": _figure(table, finding.theirs, measure, decimals),
    }
    message = tr("{subject} stood at {ours}, against {theirs} for the rest.")
    if (axis := _time_of(table, finding)) is not None:
        time, place = dimensions[axis], where.pop(axis)
        slots["period"] = _period(time.values[place], time.unit)
        during = tr("on {period}") if time.unit is Unit.DAY else tr("in {period}")
        slots["during"], rose = during.format(period=slots["period"]), finding.ours > finding.theirs
        if finding.against is Against.OTHER_TIMES:
            message = tr("{subject} stood at {ours} {during}, against {theirs} at other times.")
        elif _spot(table, finding).onwards is None:
            message = tr("{subject} rose to {ours} {during}, from {theirs} before.")
            message = message if rose else tr("{subject} fell to {ours} {during}, from {theirs} before.")
        else:
            message = tr("{subject} rose from {theirs} before {period} to {ours} from then on.")
            message = message if rose else tr("{subject} fell from {theirs} before {period} to {ours} from then on.")
    place_name = " · ".join(shortened(dimensions[axis].name_of(at), _LONGEST_NAME) for axis, at in where.items())
    sentence = message.format(**slots)
    return tr("{place}: {sentence}").format(place=place_name, sentence=sentence) if where else capitalised(sentence)


def _whole(table: Breakdown) -> str:
    view, values = table.view, table.overall.values[0]
    measure = Measure.SHARE if view.measure is Measure.COUNT else view.measure
    count = table.total
    if np.isnan(values).all():
        return ""
    if (name := table.chosen_name) is not None:
        if np.isnan(values[name]):
            return ""
        message = tr("Over all {count:,} documents, {subject} stood at {value}.")
        if view.of is Subject.SENTIMENT:
            message = tr("By the lexicon, over all {count:,} documents, {subject} stood at {value}.")
        value = _figure(table, values[name], measure)
        return message.format(count=count, subject=subject_of(table, measure, name), value=value)
    order = np.argsort(values if measure is Measure.SCORE else -values, kind="stable")[:_LISTED]
    order = order[~np.isnan(values[order]) & ((values[order] > 0) | (measure is Measure.SCORE))]
    titles = [each.title.lower() if view.of is Subject.SENTIMENT else each.title for each in table.names]
    items = (
        tr("{name} ({value})").format(
            name=shortened(titles[at], _LONGEST_NAME), value=_figure(table, values[at], measure)
        )
        for at in order
    )
    is_whole = len(table.names) <= _LISTED
    if measure is Measure.SCORE and is_whole:
        message = tr("Mean sentiment, in {count:,} documents: {items}.")
    elif measure is Measure.SCORE:
        message = tr("Lowest mean sentiment, in {count:,} documents: {items}.")
    elif view.of is Subject.CATEGORIES:
        message = {
            Measure.NEGATIVE: tr("Most complained about, in {count:,} documents: {items}."),
            Measure.POSITIVE: tr("Most praised, in {count:,} documents: {items}."),
        }.get(measure, tr("Most mentioned, in {count:,} documents: {items}."))
    elif view.of is Subject.SENTIMENT:  # the analyst's own labels may give other shares
        message = tr("The lexicon reads the {count:,} documents as {items}.")
    elif is_whole:
        message = tr("Of all {count:,} documents: {items}.")
    else:
        message = tr("Commonest in {count:,} documents: {items}.")
    return message.format(count=count, items=tr(", ").join(items)) if len(order) else ""


def _figure(table: Breakdown, value: float, measure: Measure, decimals: int = 0) -> str:
    figure = written(value, measure, decimals)
    return tr("about {value}").format(value=figure) if table.coverage else figure


def _period(value: str, unit: Unit | None) -> str:
    year, *parts = (int(part.lstrip("WQ")) for part in value.split("-"))
    if unit in (Unit.WEEK, Unit.QUARTER):
        message = tr("week {number} of {year}") if unit is Unit.WEEK else tr("Q{number} {year}")
        return message.format(number=parts[0], year=year)
    if not parts:
        return tr("the year {year}").format(year=year)
    message = tr("{day} {month} {year}") if unit is Unit.DAY else tr("{month} {year}")
    return message.format(day=parts[-1], month=tr(_MONTHS).split()[parts[0] - 1], year=year)
