import datetime

import pytest

from quintile.support.dates import orders, readings

APRIL_5, MAY_4 = datetime.date(2025, 4, 5), datetime.date(2025, 5, 4)


@pytest.mark.parametrize(
    "text",
    [
        *("2025-04-05", "2025/4/5", "20250405", "2025-04-05T08:12:00Z", "2025. 04. 05."),
        *("05.04.25", "5. 4. 2025", "5-Apr-25", "Sat, April 5th, 2025", "45752", "45752,5"),
        *("Sat 2025-04-05", "Saturday, 05.04.2025", "2025/4/5 Sat", "Sat Apr 5 08:12:00 2025"),
    ],
)
def test_dates_with_one_meaning(text):
    assert readings(text) == {APRIL_5}


@pytest.mark.parametrize("text", ["", "1400", "1,400", "April 2025", "5 April", "march", "9" * 50])
def test_part_of_a_date_is_none(text):
    assert readings(text) == set()


@pytest.mark.parametrize("weekday", ["Mon", "Tues", "Wednesday", "Thurs.", "fri", "SAT", "Sun"])
def test_a_weekday_neither_makes_a_date_nor_spoils_one(weekday):
    assert readings(f"{weekday} April 2025") == set()
    assert readings(f"{weekday} 5 April 2025") == {APRIL_5}


def test_six_digits_do_not_start_with_a_year():
    assert readings("050425") == {APRIL_5, MAY_4}


def test_dots_put_the_day_first_unless_the_column_shows_otherwise():
    assert readings("05.04.2025", orders(["05.04.2025", "8.15 19.04.2025"])) == {APRIL_5}
    assert readings("05.04.2025", orders(["05.04.2025", "04.19.2025"])) == {MAY_4}
    assert readings("05.04.2025", orders(["19.04.2025", "04.19.2025"])) == set()


def test_only_its_column_settles_an_ambiguous_date():
    assert readings("05/04/2025", orders(["05/04/2025", "2025-04-19"])) == {APRIL_5, MAY_4}
    assert readings("05/04/2025", orders(["19/04/2025"])) == {APRIL_5}
    assert readings("05/04/2025", orders(["4/19/25 8:12 AM"])) == {MAY_4}
    assert readings("05/04/2025", orders(["19/04/2025", "4/19/25"])) == set()
