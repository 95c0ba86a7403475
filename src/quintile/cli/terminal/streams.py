"""What terminals and pipes can show: their encodings, and their direction of writing."""

import codecs
import io
import os
import re
import sys

from quintile.rules.letters import written_letters

_ASCII_FORMS = {"█": "#", "░": ".", "─": "-", "…": "...", "·": "-", "×": "x", "−": "-", "→": "->"}
_ASCII_FORMS |= dict.fromkeys("▏▎▍▌▋▊▉", "|")
_ASCII_FORMS |= {"🟩": "G", "🟧": "G", "🟨": "Y", "🟦": "Y", "⬛": "-", "⬜": "-"}
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+"
_SIGNS_OF_REORDERING = ("VTE_VERSION", "KONSOLE_VERSION", "MLTERM")


def prepare() -> None:
    """Make sure that no character can crash printing, whatever the encoding."""
    codecs.register_error("quintile", _nearest_ascii)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="quintile", encoding=_encoding())


def _encoding() -> str | None:
    """Windows would write a pipe or a file in a legacy code page. None keeps Python's choice."""
    return "utf-8" if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ else None


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    unwritable = error.object[error.start : error.end]
    return "".join(_ASCII_FORMS.get(char, ascii(char)[1:-1]) for char in unwritable), error.end


def is_utf8() -> bool:
    return codecs.lookup(sys.stdout.encoding or "utf-8").name == "utf-8"


def reorders_text() -> bool:
    """Whether this terminal lays out Hebrew and Arabic from right to left by itself."""
    return os.environ.get("TERM_PROGRAM") in ("Apple_Terminal", "mintty") or any(
        sign in os.environ for sign in _SIGNS_OF_REORDERING
    )


def mirrored(text: str) -> str:
    """The text with each right-to-left word reversed, for a terminal that does not reorder."""
    if text.isascii():
        return text
    return re.sub(_RIGHT_TO_LEFT, lambda word: "".join(reversed(written_letters(word[0]))), text)
