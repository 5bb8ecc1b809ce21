from datetime import date

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termsift.engine.dates import Order, Unit, period_name, periods_of, possible_orders, read_dates, read_period


def day(text, order=Order.DAY_FIRST):
    (found,), _ = read_dates([text], order)
    return None if np.isnan(found) else str(np.datetime64(int(found), "D"))


@pytest.mark.parametrize(
    "text",
    [
        *("2026-08-01", "2026/8/1", "2026.8.1", " ２０２６／８／１ ", "2026年8月1日", "2026年08月01号", "26年8月1日"),
        *("2026年8月1日 星期六", "2026年8月1日下午3:05", "2026年8月1日 15时05分", "2026/8/1 9:05", "2026/8/1 9:05 PM"),
        *("2026-08-01 00:00:00", "2026-08-01T23:30:00-08:00", "2026-08-01T00:30:00.123+08:00", "2026-08-01T12:00Z"),
        *("46235", "46235.99", "20260801", "20260801235959", "1785585600", "1785585600000", "1/8/2026", "01.08.26"),
        *("1 Aug 2026", "August 1st, 2026", "1-Aug-26", "Sat Aug 01 23:10:05 +0000 2026", "Aug 1, 2026 at 3:05 PM"),
        *("Sat, 01 Aug 2026 23:10:05 -0800", "the 1st of August 2026", "Sat, 01/08/2026 10:00", "2026-08-01 (Sat)"),
        *("01AUG2026:10:30:00", "1/8/2026 3pm", "1/8/2026 10.30", "1/8/2026 - 10:30", "10:30 AM, 1 Aug 2026"),
        *("Aug 1, 2026 3:00 p.m. EST", "Sat Aug 01 2026 23:00:00 GMT-0700 (Pacific Daylight Time)", "2026 08 01"),
        *(
            "Reviewed in the United States on August 1, 2026",
            "发表于 2026-08-01",
            "2026_08_01",
            "2026–08–01",
            "46235,5",
        ),
        *("'2026-08-01", "2026-08-01+08:00", "202608011030", "2026年8月1日 10点", "二〇二六年八月一日"),
    ],
)
def test_a_date_is_taken_as_written(text):
    assert day(text) == "2026-08-01"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "n/a",
        "2026",
        "8/1",
        "8月1日",
        "2026-02-30",
        "2026-08-00",
        "May",
        "3 May",
        "12:30",
        "Aug 26",
        "Aug 1-5, 2026",
    ],
)
def test_what_is_no_date(text):
    assert [day(text, order) for order in Order] == [None] * 3


@pytest.mark.parametrize(
    ("cells", "orders"),
    [
        (["1/8/2026", "2/8/2026"], ["day-first", "month-first"]),
        (["1/8/2026", "13/8/2026"], ["day-first"]),
        (["8/1/26 9:00", "8/13/26 9:00", "n/a"], ["month-first"]),
        (["8/13/2026", "13/8/2026"], ["day-first", "month-first"]),
        (["26-08-01", "26-08-02"], ["day-first", "year-first"]),
        (["2026-08-01", "5/5/2026", "1 Aug 2026"], ["day-first"]),
    ],
)
def test_an_order_is_never_guessed_where_it_matters(cells, orders):
    assert possible_orders(cells) == orders


def test_months_alone_tell_no_day():
    assert (
        read_dates(["2026-08", "2026年9月", "Oct 2026", "11/2026", "Aug-26", "Aug '26"], Order.DAY_FIRST)[1]
        is Unit.MONTH
    )


@settings(max_examples=200)
@given(st.dates(date(1900, 1, 1), date(2100, 1, 1)), st.sampled_from(Unit))
def test_a_period_is_named_as_the_calendar_names_it_and_holds_its_days(when, unit):
    number = (when - date(1970, 1, 1)).days
    period = int(periods_of(np.array([number]), unit)[0])
    quarter = f"%Y-Q{(when.month + 2) // 3}"
    pattern = {"day": "%Y-%m-%d", "week": "%G-W%V", "month": "%Y-%m", "quarter": quarter, "year": "%Y"}[unit]
    assert period_name(period, unit) == when.strftime(pattern)
    days = read_period(period_name(period, unit))
    edges = np.array([days[0] - 1, days[0], days[-1], days[-1] + 1])
    assert periods_of(edges, unit).tolist() == [period - 1, period, period, period + 1]


@settings(max_examples=200)
@given(st.lists(st.sampled_from([*"0123456789-/.: T年月²", "2026", "may", "99999999999"]), max_size=12).map("".join))
def test_any_cell_is_a_date_or_none(text):
    assert possible_orders([text])
    read_period(text)
