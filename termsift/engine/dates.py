"""Dates as people write them, and the periods that they fall in. A date is a number of days since 1970.

A date is taken as it is written: a time of day and an offset from UTC never move it to another day.
"""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date, datetime
from enum import StrEnum
from functools import cache

import numpy as np

from termsift.engine.arrays import Floats, Ints

_EPOCH = date(1970, 1, 1).toordinal()
_EXCEL_EPOCH = 25569
_LONGEST = 90
_TIME = re.compile(r"(?<![\d:])(\d{1,2})[:时時点點](\d{1,2})(?:[:分](\d\d))?")
_CLOCK = re.compile(
    r"(?:(?<=\d)t|\bat |(?:[上下中]午|凌晨|[早晚]上) ?)?(?<![\d:])\d{1,2}"
    r"(?:(?::\d|[时時点點])[\d:.分秒]*(?: ?[ap]\.?m\b\.?)?|(?:\.\d\d)? ?[ap]\.?m\b\.?)"
    r"|(?<=\d)(?: \d{1,2}\.\d\d(?:\.\d\d)?| \d{6}|t\d\d|z)$|(?<=\d{4}):\d\d"
)
_LAST_HOUR = re.compile(r"(?<=[ T])\d\d?:$")
"""Whichever it is, the day is the same."""
_WEEKDAY = re.compile(
    r"\(?(?:(?:星期|周|週)[一二三四五六日天]|\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?)\)?"
)
_LEAD = re.compile(r"^(?:\D*(?:\bon |[:于於])|')? ?(?:the )?")
"""What a site puts before a date: "Reviewed in Canada on", 发表于."""
_CHINESE_NUMERAL = re.compile("[〇零一二三四五六七八九十]+")
_DIGITS = str.maketrans("〇零一二三四五六七八九", "00123456789")
_SEPARATORS = str.maketrans("–—−‐_\\년월일", "-----/年月日")
_NUMBERS = re.compile(r"(\d{1,4}) ?[-/.年m ] ?(\d{1,2})(?: ?[-/.月 ] ?(\d{4}|\d{1,2}) ?[日号號.]?| ?月份?)?")
_MONTH_AND_YEAR = re.compile(r"(\d{1,2})[-/.](\d{4})")
_COMPACT = re.compile(r"((?:19|20)\d\d)(\d\d)(?:(\d\d)(?:t?\d{4}(?:\d\d)?\D*)?)?")
_MONTH_NAME = re.compile(r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec")
_NAMED_PERIOD = re.compile(r"(\d{4})(?:年|-?q([1-4])|-?w(\d{1,2}))?")


class Order(StrEnum):
    """How to read a date such as 01/02/03, which does not start with a year of four digits."""

    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"
    YEAR_FIRST = "year-first"


class Unit(StrEnum):
    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    QUARTER = "quarter"
    YEAR = "year"


def read_dates(cells: Sequence[str], order: Order) -> tuple[Floats, Unit]:
    """NaN where a cell is no date. Also the finest unit that the cells tell: a month, if none has a day."""
    hours = _to_the_hour(cells)
    date_part = cache(_date_part)
    parts = {hour: date_part(_LAST_HOUR.sub("0:", hour) + "00" * hour.endswith(":")) for hour in dict.fromkeys(hours)}
    spans = {part: _span(part, order) for part in dict.fromkeys(parts.values())}
    firsts = {hour: span.start if (span := spans[part]) else np.nan for hour, part in parts.items()}
    finest = Unit.DAY if any(span and len(span) == 1 for span in spans.values()) else Unit.MONTH
    return np.fromiter(map(firsts.__getitem__, hours), float, len(hours)), finest


def possible_orders(cells: Sequence[str]) -> list[Order]:
    """One order, unless the cells can be read in several ways, or none of the ways reads all that another does."""
    parts = list(dict.fromkeys(_to_the_hour([cell for cell in cells if not cell[:4].isdigit()])))
    readings = {order: read_dates(parts, order)[0] for order in Order}
    read = {order: ~np.isnan(days) for order, days in readings.items()}
    kept: dict[bytes, Order] = {}
    for order, ours in read.items():
        if not any((ours <= theirs).all() and ours.sum() < theirs.sum() for theirs in read.values()):
            kept.setdefault(readings[order].tobytes(), order)
    return list(kept.values())


def read_period(text: str, order: Order = Order.YEAR_FIRST) -> range | None:
    """The days of a date, or of a period such as 2026, 2026-Q3, 2026-08 or 2026-W32."""
    plain = _plain(text)
    if not (named := _NAMED_PERIOD.fullmatch(plain)):
        return None if _TIME.search(plain) else _span(_date_part(plain), order)
    year, quarter, week = int(named[1]), int(named[2] or 0), named[3]
    try:
        if week:
            monday = _day(date.fromisocalendar(year, int(week), 1))
            return range(monday, monday + 7)
        return _months(year, 3 * quarter - 2, 3) if quarter else _months(year, 1, 12)
    except ValueError:
        return None


def seconds_of_day(cell: str) -> float:
    """For sorting the cells of one day."""
    plain = _plain(cell)
    if not (time := _TIME.search(plain)):
        return 0
    hours = int(time[1])
    if half := re.search(r"(?<![a-z])([ap])\.?m\b|([上下])午", plain):
        hours = hours % 12 + 12 * ((half[1] or half[2]) in "p下")
    return 3600 * hours + 60 * int(time[2]) + int(time[3] or 0)


def periods_of(days: Ints, unit: Unit) -> Ints:
    """Numbers that rise by one from each period to the next. Weeks start on Monday."""
    if unit in (Unit.DAY, Unit.WEEK):
        return days if unit is Unit.DAY else (days + 3) // 7
    months: Ints = days.astype("datetime64[D]").astype("datetime64[M]").astype(np.int64)
    return months // {Unit.MONTH: 1, Unit.QUARTER: 3, Unit.YEAR: 12}[unit]


def period_name(period: int, unit: Unit) -> str:
    match unit:
        case Unit.DAY:
            return date.fromordinal(_EPOCH + period).isoformat()
        case Unit.WEEK:
            year, week, _ = date.fromordinal(_EPOCH + 7 * period).isocalendar()
            return f"{year}-W{week:02}"
        case Unit.MONTH:
            return f"{1970 + period // 12}-{period % 12 + 1:02}"
        case Unit.QUARTER:
            return f"{1970 + period // 4}-Q{period % 4 + 1}"
    return str(1970 + period)


def _to_the_hour(cells: Sequence[str]) -> list[str]:
    """A million moments fall in a few thousand hours. After a word or a time, the year may be yet to come."""
    return [cell[: at + 1] if cell < ":" and (at := cell.find(":")) > 5 else cell for cell in cells]


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).strip().casefold()


def _date_part(cell: str) -> str:
    if len(cell) > _LONGEST:
        return ""
    plain = _CHINESE_NUMERAL.sub(_in_digits, _WEEKDAY.sub(" ", _plain(cell).translate(_SEPARATORS)))
    before, after, *_ = (part.strip(" ,@|·+-") for part in (*_CLOCK.split(plain, maxsplit=1), ""))
    if _MONTH_NAME.search(before) and (year := re.search(r"\b((?:19|20)\d\d)$", after)):  # as Twitter has it
        before += f" {year[1]}"
    return _LEAD.sub("", before or after)


def _in_digits(numeral: re.Match[str]) -> str:
    tens, ten, ones = numeral[0].translate(_DIGITS).partition("十")
    return (tens or "1") + (ones or "0") if ten else tens


def _span(text: str, order: Order) -> range | None:
    """The one day that the text names, or all the days of its month."""
    try:
        year, month, day = _year_month_day(text, order)
        if not 1800 <= year <= 2200:
            return None
        first = _day(date(year, month, 1 if day is None else day))
    except (ValueError, OverflowError):
        return None
    return _months(year, month, 1) if day is None else range(first, first + 1)


def _year_month_day(text: str, order: Order) -> tuple[int, int, int | None]:
    if compact := _COMPACT.fullmatch(text):
        return int(compact[1]), int(compact[2]), int(compact[3]) if compact[3] else None
    if re.fullmatch(r"\d{5}(?:[.,]\d+)?", text):  # Excel's count of days, in a cell that has lost its format
        return date.fromordinal(_EPOCH + int(text[:5]) - _EXCEL_EPOCH).timetuple()[:3]
    if re.fullmatch(r"\d{10}(?:\d{3}|\.\d+)?", text):  # Unix time, in seconds or milliseconds
        return date.fromordinal(_EPOCH + int(text[:10]) // 86400).timetuple()[:3]
    if monthly := _MONTH_AND_YEAR.fullmatch(text):
        return int(monthly[2]), int(monthly[1]), None
    if numbers := _NUMBERS.fullmatch(text):
        first, second, third = numbers.groups()
        if len(first) == 4 or "年" in text or (third and order is Order.YEAR_FIRST):
            return _whole_year(first), int(second), int(third) if third else None
        if third and order is not Order.YEAR_FIRST:
            day, month = (first, second) if order is Order.DAY_FIRST else (second, first)
            return _whole_year(third), int(month), int(day)
    text = re.sub(r"^([a-z]+)(?:-| ?['’])(\d\d)$", lambda found: f"{found[1]} {_whole_year(found[2])}", text)  # Aug-26
    if _MONTH_NAME.search(text) and len(re.findall(r"\d+", text)) <= 2:
        from dateutil.parser import parse

        # The parser fills what is missing from a default, so what differs between two defaults was not written.
        one, other = (parse(text, default=datetime(2000 + n, n, n), ignoretz=True) for n in (1, 3))
        if (one.year, one.month) == (other.year, other.month):
            return one.year, one.month, one.day if one.day == other.day else None
    raise ValueError(text)


def _whole_year(digits: str) -> int:
    return int(digits) + (0 if len(digits) != 2 else 2000 if digits < "70" else 1900)


def _day(day: date) -> int:
    return day.toordinal() - _EPOCH


def _months(year: int, month: int, count: int) -> range:
    later, end = divmod(month - 1 + count, 12)
    return range(_day(date(year, month, 1)), _day(date(year + later, end + 1, 1)))
