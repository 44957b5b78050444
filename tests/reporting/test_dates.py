from datetime import UTC, date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from affect_rules import InputError
from affect_rules.reporting.dates import DateColumn


def days(*cells, order=None):
    column = DateColumn(order)
    readings = [column.read(cell, row) for row, cell in enumerate(cells, 1)]
    return [reading and reading.days[column.order()] for reading in readings]


@pytest.mark.parametrize(
    "cell",
    [
        *("2024-03-15", " 2024-03-15 23:59:01 ", "2024-03-15T23:30:00-08:00", "2024/3/15", "2024.03.15", "20240315"),
        *("15/03/2024", "3/15/2024 4:05 PM", "15.3.2024", "15. 3. 2024", "3/15/24", "Fri 15-03-2024", "2024年3月15日"),
        *("15 March 2024", "March 15th, 2024", "15-MAR-24", "Fri, 15 Mar 2024 10:00:00 GMT", "10:30 15/03/2024"),
        *("Fri Mar 15 10:00:00 +0000 2024", "2024-03-15 10:00:00 UTC", "45366", "45366,5", 45366.75, 20240315.0),
        *(1710500000, "1710500000000", date(2024, 3, 15), datetime(2024, 3, 15, 23, tzinfo=UTC)),
    ],
)
def test_dates_are_read_as_people_type_them(cell):
    assert days(cell) == [date(2024, 3, 15)]


@pytest.mark.parametrize(
    "cell", ["n/a", "15 March", "31/02/2024", "12", "10:30", "maybe", "9" * 500, True, [1], "", None]
)
def test_what_is_not_a_whole_date_is_not_guessed(cell):
    assert days("2024-03-15", cell)[1] is None


def test_one_row_settles_the_order_for_all():
    assert days("01/02/2024", "13/02/2024")[0] == date(2024, 2, 1)
    assert days("01/02/2024", "02/13/2024")[0] == date(2024, 1, 2)


def test_an_ambiguous_column_is_refused_with_both_meanings():
    with pytest.raises(InputError, match=r"“01/02/2024” in row 2 may be 2024-02-01 .*dmy.* or 2024-01-02 .*mdy"):
        days("2024-03-15", "01/02/2024")
    with pytest.raises(InputError, match=r"2005-01-24 .* or 2024-01-05"):
        days("24-01-05")


def test_an_order_settles_it_and_leaves_plain_dates_alone():
    assert days("01/02/2024", "2024/01/02", order="dmy") == [date(2024, 2, 1), date(2024, 1, 2)]


def test_orders_that_conflict_are_refused():
    with pytest.raises(InputError, match=r"row 1 and .* row 2 are in different orders"):
        days("13/02/2024", "02/13/2024")
    with pytest.raises(InputError, match="not in the order mdy"):
        days("13/02/2024", order="mdy")


@settings(max_examples=100, derandomize=True)
@given(
    st.lists(st.dates(date(1970, 1, 1), date(2060, 1, 1)), min_size=1, max_size=4),
    st.sampled_from(["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%y", "%m-%d-%y", "%y/%m/%d", "%Y/%m/%d %H:%M", "%d %b %Y"]),
)
def test_a_column_is_read_rightly_or_refused(dates, pattern):
    try:
        assert days(*(day.strftime(pattern) for day in dates)) == dates
    except InputError as error:
        assert "no row says which" in str(error)
