"""Users' files: read in the encodings that editors and spreadsheets save."""

import re
import sys
from collections.abc import Callable
from pathlib import Path

from quintile.support.errors import FileError, LimitError
from quintile.support.text import printable

MAX_TEXT_BYTES = 20_000_000
STANDARD_INPUT = "-"

# With Central Europe's code page among them, short Spanish and French lists pass for Polish.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "koi8-r"),
)

Notify = Callable[[str], object]
Source = str | Path | bytes  # a path, or the contents


def file_name(source: Source) -> str:
    """How a message names a file."""
    if isinstance(source, bytes):
        return "The file"
    if str(source) == STANDARD_INPUT:
        return "standard input"
    return printable(str(source), 200) or "''"


def read_bytes(source: Source, limit: int = MAX_TEXT_BYTES) -> bytes:
    """The contents of a file, or of standard input for `-`, refused past `limit` bytes."""
    try:
        if isinstance(source, bytes):
            data = source
        elif str(source) == STANDARD_INPUT:
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        else:
            with Path(source).expanduser().open("rb") as file:
                data = file.read(limit + 1)
    except (OSError, ValueError, RuntimeError, TypeError) as error:
        cause = getattr(error, "strerror", None) or "Not a file name"
        raise FileError(f"Cannot read {file_name(source)}: {cause}. Check the path.") from None
    return within_limit(data, source, limit)


def within_limit(data: bytes, source: Source, limit: int = MAX_TEXT_BYTES) -> bytes:
    if len(data) > limit:
        raise LimitError(
            f"{file_name(source)} is over the limit of {limit / 1e6:g} MB. Give a smaller file."
        )
    return data


def read_text(source: Source, notify: Notify = lambda _: None) -> str:
    return decode(read_bytes(source), file_name(source), notify)


def decode(data: bytes, name: str = "The file", notify: Notify = lambda _: None) -> str:
    """Text with plain newlines. An encoding that is not Unicode is a guess, and gets a notice."""
    import chardet

    found = chardet.detect(
        data, max_bytes=MAX_TEXT_BYTES, include_encodings=_ENCODINGS, compat_names=False
    )
    encoding = found["encoding"] or "utf-8"
    text = data.decode(encoding, errors="replace").rstrip("\0\x1a")
    if "\0" in text:
        raise FileError(f"{name} is not plain text. Save it as text or CSV, in UTF-8.")
    if not encoding.startswith("utf") and not text.isascii():
        sample = next(word for word in re.split(r"[ \t\r\n,;]", text) if not word.isascii())
        notify(
            f"{name} is not Unicode, and was read as {encoding.replace('cp', 'Windows-')}. If "
            f"'{printable(sample)}' looks wrong, save the file as UTF-8."
        )
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
