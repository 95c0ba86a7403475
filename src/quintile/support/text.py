"""Users' text and numbers, as a message quotes them."""

import re
from collections.abc import Sequence

_INVISIBLE = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_ODD_SPACE = re.compile("[\u00a0\u2007\u2009\u202f]")
_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_JOINERS = "\u200c\u200d"  # Persian names and some emoji are spelled with them


def printable(text: str, most: int = 40) -> str:
    """Users' text made safe to quote in a message: short, and free of control characters."""
    shown = "".join(c if c.isprintable() or c in _JOINERS else "\ufffd" for c in text[:most])
    return f"{shown}…" if len(text) > most else shown


def visible(text: str) -> str:
    """The text with plain spaces, and without the marks that no reader sees."""
    return _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))


def count(number: int, noun: str, plural: str = "") -> str:
    """As in "1 word" and "2,315 words"."""
    many = plural or noun + ("es" if noun.endswith("s") else "s")
    return f"{number:,} {noun if number == 1 else many}"


def number_word(count: int) -> str:
    """A count as prose writes it: "six", but "1,234"."""
    return _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return f"{number:,}{suffix or 'th'}"


def loss_note(turns_left: int) -> str:
    """For beside a mean that has lost games in it, which is lower than playing on would give."""
    return f"A loss counts as {count(turns_left + 1, 'guess')}."


def percent(share: float) -> str:
    """A share that reads as 0% or 100% only if it is."""
    if 0 < share < 0.01:
        return f"{share:.2%}" if share >= 0.0001 else "<0.01%"
    if 0.999 < share < 1 - 1e-9:
        return ">99.9%"
    return f"{share:.1%}" if 0 < share <= 0.999 else f"{share:.0%}"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """As in "A, B and C"."""
    return f" {joiner} ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))
