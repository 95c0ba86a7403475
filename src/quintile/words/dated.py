"""Lists of past answers, in which a date or a puzzle's number may stand beside each word."""

import re

from quintile.rules.letters import is_word
from quintile.support.dates import MONTH, WEEKDAY
from quintile.support.errors import FileError
from quintile.support.text import printable

_DAY = r"(?<![\d#,.])\d\d?(?:st|nd|rd|th|\.)?"
_DATE = re.compile(
    rf"(?:{WEEKDAY}\W{{1,3}})?(?:\d{{1,4}}[./-]\d\d?[./-]\d{{1,4}}"
    r"(?:[ T]\d\d?:[\d:.]+(?:Z| ?[ap]m\b)?)?"
    rf"|{_DAY}[ -](?:de )?[^\W\d]{{3,10}}\.?,?[ -](?:de )?20\d\d\b|\d\d?-{MONTH}-\d\d\b"
    rf"|{MONTH} {_DAY}(?![\d/-]|\.\d)(?:,? 20\d\d\b)?|{_DAY} {MONTH}(?=\W+[^\W\d]))",
    re.IGNORECASE,
)
_MONTH_HEADING = re.compile(rf"\W*{MONTH},? 20\d\d\W*", re.IGNORECASE)
_PUZZLE = re.compile(r"(?:\b(?:wordle|puzzle|day|no\.) *#?|#)\d[\d,.]*", re.IGNORECASE)
_COMMENT = re.compile(r"(?:^|\s)#(?!\d).*")
_BETWEEN = re.compile(r"""[\s\d,;:|=()\[\]"“”*.–—-]+""")


def undated(text: str, name: str) -> str:
    """The text with nothing but the answer on each line that has a date or a number."""
    return "\n".join(
        _answers(line, f"{name}, line {at}") if re.search(r"[\d#]", line) else line
        for at, line in enumerate(text.split("\n"), 1)
    )


def _answers(line: str, place: str) -> str:
    bare = " ".join(_COMMENT.sub("", line).split())
    if _MONTH_HEADING.fullmatch(bare) and not bare.isupper():
        return ""
    rest, dates = _DATE.subn(" ", bare)
    rest, numbers = _PUZZLE.subn(" ", rest)
    words = [word for word in _BETWEEN.split(rest) if is_word(word)]
    if not (dates or numbers) or not words:
        return _COMMENT.sub("", line)
    capitals = [word for word in words if word.isupper()]
    for answers in (words, capitals):
        if 0 < len(answers) <= max(dates, numbers):
            return " ".join(answers)
    if bare.lstrip().startswith("#") and not dates:
        return ""  # a comment after all
    raise FileError(
        f"{place}: which word of '{printable(line.strip(), 80)}' is the answer? Write it alone or "
        "in capitals, or name its column 'answer'."
    )
