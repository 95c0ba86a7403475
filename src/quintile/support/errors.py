"""Errors and notices. They name options, and each front end spells those its own way.

There is one error for each cause, and its `kind` is the `error` field of JSON output.
"""

import copy
import re
from collections.abc import Callable
from dataclasses import dataclass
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


@dataclass(frozen=True)
class Repair:
    """A correction of one row (counted from 1) that leaves `remaining` candidates."""

    row: int
    clue: str
    remaining: int


class QuintileError(Exception):
    """Anything that a user can mend. The cause names the place, and the remedy any options."""

    kind = "error"

    def __init__(self, cause: str = "", remedy: str = "", repairs: tuple[Repair, ...] = ()) -> None:
        self.message = Message(str(cause), remedy)
        self.repairs = repairs  # the likeliest corrections, if a clue is at fault
        super().__init__(str(self.message))

    def within(self, before: str, after: str = "") -> Self:
        """The same error, with more said around its cause."""
        error = copy.copy(self)
        cause = f"{before}{self.message.cause}{after}"
        QuintileError.__init__(error, cause, self.message.remedy, self.repairs)
        return error


class InputError(QuintileError, ValueError):
    """Bad input."""

    kind = "bad_input"


class UnknownWordError(InputError):
    """A word that the list does not allow, or an answer that it does not hold."""

    kind = "unknown_word"


class LengthError(InputError):
    """A word or a pattern of the wrong length."""

    kind = "wrong_length"


class PatternError(InputError):
    """A pattern that cannot be read, or that no word can produce."""

    kind = "bad_pattern"


class IllegalGuessError(InputError):
    """A guess that breaks hard or strict mode."""

    kind = "illegal_guess"


class FileError(InputError):
    """A file that cannot be read, understood or written."""

    kind = "bad_file"


class LimitError(InputError):
    """Input past a stated limit."""

    kind = "limit"


class EngineError(QuintileError):
    """The engine's library is missing or unfit, or this processor cannot run it."""

    kind = "engine"


class NetworkError(QuintileError):
    """A server that cannot be reached, refuses, or sends what it should not."""

    kind = "network"


class NoFitError(QuintileError):
    """Well-formed clues that fit no word. `repairs` holds the likeliest corrections."""

    kind = "no_fit"
