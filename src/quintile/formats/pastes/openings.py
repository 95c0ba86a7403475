"""Stamps in any language, and the ways in which a line could open a message with one."""

import datetime
import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from quintile.formats.findings import HAS_GAME, HAS_TILE
from quintile.played.players import tidy_name
from quintile.support.dates import MONTH, WEEKDAY, readings

CLOCK = r"(?<![\d:])\d\d?(?:[:.]| ?h ?|[時时]|시 ?)\d\d(?:[:.]\d\d(?:\.\d+)?)?(?!\d)"
MERIDIEM = r"(?:[ap]\.? ?m\b\.?|[صم]\b|uhr\b)"
DATE = (
    r"(?:(?<!\d)\d{1,4}[./-] ?\d\d?[./-] ?\d{1,4}\.?"
    rf"|{MONTH} \d\d?(?:st|nd|rd|th)?(?![:.]?\d)(?:,? \d{{4}})?"
    rf"|(?<!\d)\d\d? {MONTH}(?:,? \d{{4}})?)"
)
AGO = r"(?<!\S)\d\d?(?: ?[a-z]{1,7}\.? ago|[smhd]$)"
_DAY = rf"(?:(?:{WEEKDAY},? )?(?:{DATE}|\d\d?/\d\d?)|{WEEKDAY}|today|yesterday)"
_TIME = rf"{CLOCK}(?: ?{MERIDIEM})?(?:z| ?(?:utc|gmt)| ?[-+]\d\d:?\d\d(?!\d))?"
# A stamp whose every word is known, so that it needs no mark to set it off from a name.
PLAIN_STAMP = rf"(?:(?:{_DAY}(?:,? at |,? {{1,2}}|[T,]))?{_TIME}(?:,? {DATE})?|{DATE}|{AGO})"
# One that runs from a date to a time, with any language's words between them.
SPANNED_STAMP = rf"(?:{DATE}|\d{{4}}\w \d\d?\w|\d\d? [^\W\d]+)[^:]{{1,24}}{_TIME}"

ANCHOR = re.compile(f"{CLOCK}|{DATE}|{AGO}", re.IGNORECASE)
_PLAIN = re.compile(rf"\[?{PLAIN_STAMP}", re.IGNORECASE)
_DATE_PART = re.compile(rf"{DATE}|\d\d?/\d\d?|\d{{4}}[년年] ?\d\d?\w ?\d\d?", re.IGNORECASE)
_NOT_IN_A_STAMP = re.compile(r"[:：]\s|[!?\[\]<>]|\((?!\w\))|(?<!\(\w)\)|\s[-–—]\s|wordle", re.I)
_WORD, _NUMBER = re.compile(r"[^\s\d.,:/-]+"), re.compile(r"\d{1,9}")
_ZEROS = str.maketrans("123456789", "0" * 9)
_LONGEST_STAMP, _MOST_STAMP_WORDS = 60, 5

LONGEST_OPENING = 160
IMESSAGE, OVER_NAME, LABEL, BARE_NAME = "full stamp over name", "stamp over name", "name:", "name"

_BRACKETED = r"[\[(](?P<stamp>[^\[\]()]{4,60})[\])]"
_DASH = r"(?: [-–—|·•] | ?\t+)"
_NAME = r"(?P<name>\S.{0,79}?)"
_END = r"(?::(?=\s|$)|(?: \(\w+\))?$)"
# The forms that marks set off come first. Where one has no name, `_NAMED` finds it after the stamp.
_FORMS = {
    "[stamp]": rf"(?=\[){_BRACKETED}(?:{_DASH}|:? *)",
    "(stamp)": rf"{_BRACKETED}(?:{_DASH}|:? *)",
    "stamp -": rf"(?P<stamp>[^\d—·]*+\d.{{1,60}}?)(?:{_DASH}| +(?=<))(?:{PLAIN_STAMP}{_DASH})?",
    "name [stamp]": rf"(?=[^\[(]*+.){_NAME},? ?{_BRACKETED}(?::(?=\s|$)|$)",
    "[name] [stamp]": rf"\[{_NAME}\] ?{_BRACKETED}",
    "name - stamp": rf"(?P<name>\S.{{0,79}}){_DASH}(?P<stamp>.{{2,60}}?){_END}",
    "name  stamp": rf"{_NAME}  +(?P<stamp>\S.{{3,60}}?){_END}",
    "name stamp": rf"{_NAME},? (?P<stamp>{PLAIN_STAMP}|{SPANNED_STAMP}){_END}",
    "stamp": rf"(?P<stamp>\d[^:]{{0,30}}{CLOCK}(?: ?{MERIDIEM})?|{PLAIN_STAMP})[,:]? +",
}
_PATTERNS = {form: re.compile(pattern, re.IGNORECASE) for form, pattern in _FORMS.items()}
_MARKED = list(_FORMS)[:-2]
_NAMED = re.compile(
    r"<(?:[@ ]|\+(?!\d))?(?P<angle>[^<>]{1,80})>(?=\s|$)|(?P<tab>[^\t:]{1,80})\t"
    r"|(?P<colon>[^\s:].{0,79}?)(?::(?=\s|$|Wordle)|：)"
    r"|\[(?P<square>[^\[\]]{1,80})\] |(?P<dash>.{1,80}?) [-–—|>] |(?P<end>.{1,80})$"
)
_IMESSAGE_STAMP = re.compile(r"[A-Z][a-z]{2} \d\d?, \d{4} +\d\d?:\d\d:\d\d [AP]M")
_ONLY_STAMP = re.compile(rf"[\[—– ]*(?P<stamp>{PLAIN_STAMP})\]?(?: \(.*\))?", re.IGNORECASE)
# Far quicker than the search for a stamp, and passes over the headers of games.
_MAYBE_STAMP = re.compile(r"\d(?:\D{1,3}\d\d(?!\d)|[./-] ?\d[./-]| ?[a-zA-Z])|[a-z.] \d\d?\b")
_HAS_TIME = re.compile(rf"{CLOCK}(?P<meridiem> ?{MERIDIEM})?|{AGO}", re.IGNORECASE)
_FILLERS = ("—", "–", "·", "•", "APP", "BOT")
_NOTES = re.compile(r"^From +(?=.* to )| +to +Everyone$| \((?:pinned|edited)\)$| :\w+:$", re.I)
_DATE_IN_WORDS = re.compile(r"^[^+]*\b(?:\d\d?\b.*\b20\d\d\b|20\d\d\D+\d\d?(?!\d))")
_PHONE = re.compile(r"\+[\d ().-]+")
_MOST_WORDS, _SHORTEST_ROW = 4, 3


class Layout(NamedTuple):
    """`closer` ends the name. The `words` that open a stamp may be "yesterday at", or prose.

    A stamp on a line of its own has a `style`: whether it is indented, and whether it has am or pm.
    """

    form: str = ""
    closer: str = ""
    words: str = ""
    style: tuple[bool, ...] = ()


class Opening(NamedTuple):
    """It takes the lines from `first` to `last`, but for the `rest` of the last.

    It is `marked` if marks set its stamp off, which prose seldom does by chance.
    """

    first: int
    last: int
    layout: Layout = Layout()
    name: str | None = None
    stamp: str = ""
    rest: str = ""
    numbers: int = 0
    marked: bool = False

    @property
    def dated(self) -> bool:
        return self.marked and self.numbers > 3


def count_numbers(stamp: str) -> int:
    """How many it has, less any seconds: over three for a day and a time, and none for no stamp."""
    return _count_numbers(stamp.translate(_ZEROS)) if len(stamp) <= _LONGEST_STAMP else 0


@lru_cache(maxsize=1024)
def _count_numbers(text: str) -> int:
    """With zeros for their digits, a chat's stamps are only a few."""
    numbers = len(_NUMBER.findall(text))
    wordy = len(_WORD.findall(text)) > _MOST_STAMP_WORDS + numbers - 2
    if wordy or not ANCHOR.search(text) or _NOT_IN_A_STAMP.search(text) or HAS_TILE.search(text):
        return 0
    return max(1, numbers - (text.count(":") == 2))


def _opening_words(stamp: str) -> str:
    """The words before its first digit, unless they are known to name a day."""
    if stamp[:1].isdigit() or _PLAIN.match(stamp):
        return ""
    return re.split(r"\d", stamp, maxsplit=1)[0].strip(" [—–")


def days_of(
    stamp: str, year: int, day_first: Collection[bool] = (True, False)
) -> set[datetime.date]:
    """The days that a stamp may mean. One that names no year is of this `year`."""
    found = _DATE_PART.search(stamp)
    date = re.sub(r"[년월年月] ?", "-", found[0]) if found else ""
    return readings(date, day_first) or readings(f"{date}/{year}", day_first)


def stamped_openings(lines: Sequence[str], at: int) -> list[Opening]:
    """The ways to read a line as an opening with a stamp. One without a name is nobody's."""
    line = lines[at].strip()
    if line.startswith(">") or not _MAYBE_STAMP.search(line, 0, LONGEST_OPENING):
        return []
    if ": " not in line and (alone := _ONLY_STAMP.fullmatch(line)):
        return list(_around_stamp(lines, at, alone["stamp"]))
    inline = _on_one_line(line, at)
    found = [inline] if inline else []
    # In another language, `Gestern 08:12` cannot be told from `Ana 08:12` by this line alone.
    stamp, sure = line.strip("[]—– "), inline and inline.name and inline.marked
    if not sure and count_numbers(stamp):
        found += _around_stamp(lines, at, stamp, _opening_words(stamp) or "…")
    return found


def labelled(line: str, at: int) -> Opening | None:
    """The name in `Ana: …` or `<ana> …`, which is how some chats are copied."""
    closer, name, rest = _name_before(line.lstrip("> \t"))
    # A quote before the colon ends a key of JSON that was cut short.
    if name and closer in ("angle", "tab", "colon") and not name.endswith('"'):
        return Opening(at, at, Layout(LABEL), name, rest=rest)
    return None


def unstamped_opening(lines: Sequence[str], at: int) -> Opening | None:
    """The label or the bare name before a game's header, on its line or on one of its own."""
    if not lines[at].startswith(">") and (label := labelled(lines[at], at)):
        return label
    closer, name, rest = _name_before(lines[at])
    if closer == "dash" and rest.startswith("Wordle") and looks_like_a_name(name):
        return Opening(at, at, Layout(BARE_NAME), name, rest=rest)
    above = at - 1 if at < 2 or lines[at - 1].strip() else at - 2
    if at and (label := labelled(lines[above], above)) and not label.rest.strip():
        return label
    if at and _is_apart(lines, at - 1) and looks_like_a_name(name := as_name(lines[at - 1])):
        return Opening(at - 1, at - 1, Layout(BARE_NAME), name)
    return None


def looks_like_a_name(name: str | None) -> bool:
    """One word, or a few of which the first and the last are not in lower case."""
    if not name or name[-1] in "?!,:":
        return False
    words = name.split()
    capitals = len(words) == 1 or not (words[0][0].islower() or words[-1][0].islower())
    return capitals and (len(words) <= _MOST_WORDS or name[0] == "+")


@lru_cache(maxsize=1024)
def as_name(text: str, *, closed: bool = False) -> str | None:
    """The name, unless the text holds a game or a date. One that a mark `closed` may have tiles."""
    if len(text := text.strip()) > LONGEST_OPENING // 2 or HAS_GAME.search(HAS_TILE.sub("", text)):
        return None
    name = tidy_name(_NOTES.sub("", text))
    if not name or (ANCHOR.search(name) and not _PHONE.fullmatch(name)):
        return None
    if closed:
        return name if len(HAS_TILE.findall(name)) < _SHORTEST_ROW else None
    odd = HAS_TILE.search(name) or _DATE_IN_WORDS.match(name)
    return None if odd or ": " in name or name[0] == ">" else name


def _name_before(text: str) -> tuple[str, str | None, str]:
    """The mark that closes a name at the start of the text, the name, and what follows."""
    if not (found := _NAMED.match(text)) or not (closer := found.lastgroup):
        return "", None, text
    return closer, as_name(found[closer], closed=closer != "end"), text[found.end() :]


def _on_one_line(line: str, at: int) -> Opening | None:
    for form, pattern in _PATTERNS.items():
        if not (found := pattern.match(line)) or not (numbers := count_numbers(found["stamp"])):
            continue
        stamp, closer, rest, words = found["stamp"], "", line[found.end() :], ""
        if "name" in form:
            name = as_name(found["name"])
        else:
            closer, name, rest = _name_before(rest)
            words = "" if form[0] in "[(" else _opening_words(stamp)
        if form in _MARKED or looks_like_a_name(name):
            layout, marked = Layout(form, closer, words), form in _MARKED and not words
            return Opening(at, at, layout, name, stamp, rest if name else line, numbers, marked)
    game = HAS_GAME.search(line)
    return Opening(at, at, rest=line) if game and ANCHOR.search(line, 0, game.start()) else None


def _around_stamp(lines: Sequence[str], at: int, stamp: str, words: str = "") -> Iterator[Opening]:
    """A stamp on a line of its own has its name on the line above, or on the line below."""
    below = lines[at + 1] if at + 1 < len(lines) else ""
    if _IMESSAGE_STAMP.fullmatch(stamp) and (name := as_name(below, closed=True)):
        numbers = count_numbers(stamp)
        yield Opening(at, at + 1, Layout(IMESSAGE), name, stamp, numbers=numbers, marked=True)
        return
    time = _HAS_TIME.search(stamp)
    # Slack stamps a sender's next message too, but in another style and with no name.
    style = (lines[at][0].isspace(), bool(time["meridiem"])) if time else ()
    yield Opening(at, at, Layout(style=style), stamp=stamp, rest=lines[at])
    if not time:
        return  # A date alone heads a day, and not a message.
    above = at - 2 if at > 1 and lines[at - 1].strip() in _FILLERS else at - 1
    for first, last, form, name in (
        (above, at, "name over stamp", as_name(lines[above]) if at else None),
        (at, at + 1, OVER_NAME, as_name(below)),
    ):
        closer = "apart" if _is_apart(lines, first) else ""
        if name and (closer or looks_like_a_name(name)):
            yield Opening(first, last, Layout(form, closer, words, style), name, stamp)


def _is_apart(lines: Sequence[str], at: int) -> bool:
    return at <= 0 or not lines[at - 1].strip()
