"""Dates as people and spreadsheets write them."""

import datetime
import re
from contextlib import suppress

MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august"),
    *("september", "october", "november", "december"),
)
MONTH = rf"\b(?:{'|'.join(f'{name[:3]}(?:{name[3:]})?' for name in MONTHS)}|sept)\b\.?"
WEEKDAY = r"\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thu(?:rs)?|fri|sat|sun)\b"

_NO_PART_OF_A_DAY = re.compile(
    rf"(?:T|\b)\d\d?:\d\d.*|{WEEKDAY}|(?<=\d)(?:st|nd|rd|th)\b", re.IGNORECASE
)
_FORMS = {
    "any": ("%Y %m %d", "%Y%m%d", "%d %b %Y", "%d %b %y", "%b %d %Y", "%Y %b %d"),
    "day first": ("%d %m %Y", "%d %m %y"),
    "month first": ("%m %d %Y", "%m %d %y"),
}
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)


def readings(text: str) -> dict[str, datetime.date]:
    """The day that the text means, under each order of day and month in which it is a date."""
    if serial := re.fullmatch(r"([4-6]\d{4})(?:[.,]\d+)?", text):
        return {"any": _SPREADSHEET_EPOCH + datetime.timedelta(int(serial[1]))}
    parts = re.findall(r"\d{1,8}|[a-z]+", _NO_PART_OF_A_DAY.sub("", text[:60]).lower())
    bare = " ".join(part[:3] if part.isalpha() else f"{int(part):02}" for part in parts)
    found = {}
    for order, forms in _FORMS.items():
        for form in forms if len(bare) >= len("20240313") else ():
            with suppress(ValueError):
                found[order] = datetime.datetime.strptime(bare, form).date()
    if "day first" in found and re.match(r"\d+\.", text):  # nobody writes months first with dots
        return {"any": found["day first"]}
    return found
