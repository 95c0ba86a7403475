"""Dates as people and spreadsheets write them."""

import datetime
import re
from collections.abc import Collection, Iterable

MONTH = (
    r"\b(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
WEEKDAY = r"\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thu(?:rs)?|fri|sat|sun)\b"

_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
# What a text leaves out is taken from a default, so a whole date is the same with either.
_DEFAULTS = (datetime.datetime(2000, 1, 1), datetime.datetime(2004, 3, 3))
_LONGEST = 60


def readings(text: str, day_first: Collection[bool] = (True, False)) -> set[datetime.date]:
    """The days that a text may mean: none, one, or two if its day and month could change places."""
    from dateutil.parser import parse

    if serial := re.fullmatch(r"([4-6]\d{4})(?:[.,]\d+)?", text):
        return {_SPREADSHEET_EPOCH + datetime.timedelta(int(serial[1]))}
    text = re.sub(rf"(?i){WEEKDAY}\W*", "", text[:_LONGEST])  # `parse` would make a day of it
    if re.match(r"\d{4}(?!\d\d\b)", text):  # The year is followed by the month.
        day_first = [False]
    elif re.match(r"\d\d?\.", text) and True in day_first:  # So is "19.", if its column allows.
        day_first = [True]
    days = set()
    for order in day_first:
        try:
            one, other = (
                parse(text, default=default, dayfirst=order, ignoretz=True).date()
                for default in _DEFAULTS
            )
        except (ValueError, ArithmeticError):
            return set()
        days |= {one} & {other}
    return days


def orders(texts: Iterable[str]) -> set[bool]:
    """The values of `day_first` that a column of dates allows. A number past 12 is no month."""
    allowed = {True, False}
    for text in texts:
        dotted = re.match(r"(\d\d?)\.(\d\d?)\.\d", text)
        if pair := dotted or re.search(r"(?<![\d/.:-])(\d\d?)[/ -](\d\d?)[/ -]\d", text):
            months = {False: int(pair[1]), True: int(pair[2])}
            allowed -= {day_first for day_first, month in months.items() if month > 12}
    return allowed
