"""The calendar of the daily puzzle: its numbers and their days."""

import datetime

from quintile.support.errors import InputError
from quintile.support.text import printable

FIRST_DAY = datetime.date(2021, 6, 19)
LAST_NUMBER = 99_999


def puzzle_date(number: int) -> datetime.date:
    return FIRST_DAY + datetime.timedelta(days=number)


def puzzle_number(date: datetime.date) -> int:
    return (date - FIRST_DAY).days


def todays_number() -> int:
    return puzzle_number(datetime.date.today())


def is_out(number: int) -> bool:
    """Whether anybody can have played a puzzle. Somewhere it is tomorrow already."""
    return number <= todays_number() + 1


def parse_day(text: str) -> int:
    """The number of a puzzle typed as `1,234`, `2024-11-04`, `today` or `yesterday`."""
    day = text.strip().lower()
    digits = day.removeprefix("#")
    if len(digits) > 4 and digits[-4] in ",.' \u00a0\u202f":
        digits = digits[:-4] + digits[-3:]
    if day in ("today", "yesterday"):
        number = todays_number() - (day == "yesterday")
    elif digits.isdecimal() and len(digits) < len("20210619"):
        number = int(digits)
    else:
        try:
            number = puzzle_number(datetime.date.fromisoformat(day))
        except ValueError:
            raise InputError(
                f"'{printable(text)}' is not a date or a puzzle's number. "
                "Write a date as 2024-11-04, and a number as 1234."
            ) from None
    if not 0 <= number <= LAST_NUMBER:
        raise InputError(
            f"There is no puzzle for '{printable(text)}': numbers run from 0, on {FIRST_DAY}, "
            f"to {LAST_NUMBER:,}."
        )
    return number


def named_day(number: int | None, date: str | None) -> int | None:
    """The puzzle that the player names, by its number, by its date or not at all."""
    days = {parse_day(str(day)) for day in (number, date) if day is not None}
    if len(days) > 1:
        raise InputError("The date and the number name two different puzzles. Give only one.")
    return days.pop() if days else None
