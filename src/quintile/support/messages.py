"""Errors and notices name options, and each front end spells those its own way."""

import re
from collections.abc import Callable
from typing import Self

# From an option's name and perhaps a value to their spelling; None where it is not on offer.
Wording = Callable[[str, str], str | None]

_OPTION = re.compile(r"\{(\w+) ?([^}]*)\}")


def as_argument(option: str, value: str) -> str:
    """Python's wording."""
    return f"`{option}={value if value.isdecimal() or not value else repr(value)}`"


class Message(str):
    """A cause, and a remedy that names options as `{turns}` or `{mode normal}`.

    As a string it is worded for Python. Users' text belongs in the cause, which is left as it is.
    """

    cause: str
    remedy: str

    def __new__(cls, cause: str, remedy: str = "") -> Self:
        message = super().__new__(cls, _joined(cause, remedy, as_argument))
        message.cause, message.remedy = cause, remedy
        return message


def worded(text: str, wording: Wording) -> str:
    """Any text, with the options that it names spelled by `wording`."""
    return _joined(text.cause, text.remedy, wording) if isinstance(text, Message) else str(text)


def _joined(cause: str, remedy: str, wording: Wording) -> str:
    """A sentence that names an option which is not on offer is left out."""
    sentences = [
        _OPTION.sub(lambda named: wording(*named.groups()) or "", sentence)
        for sentence in re.split(r"(?<=\.) ", remedy)
        if sentence and all(wording(*named) for named in _OPTION.findall(sentence))
    ]
    return " ".join((cause, *sentences))
