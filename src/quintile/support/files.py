"""Users' files: read in the encodings that editors and spreadsheets save, and written whole."""

import codecs
import sys
from pathlib import Path

from quintile.support.errors import FileError, LimitError
from quintile.support.folders import write_atomically
from quintile.support.text import printable

MAX_TEXT_BYTES = 20_000_000
STANDARD_INPUT = "-"

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def file_name(source: str | Path) -> str:
    """How a message names a file."""
    if str(source) == STANDARD_INPUT:
        return "standard input"
    return printable(str(source), 200) or "''"


def read_bytes(source: str | Path, limit: int = MAX_TEXT_BYTES) -> bytes:
    """The contents of a file, or of standard input for `-`, refused past `limit` bytes."""
    try:
        if str(source) == STANDARD_INPUT:
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        else:
            with Path(source).expanduser().open("rb") as file:
                data = file.read(limit + 1)
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or "Not a file name"
        raise FileError(f"Cannot read {file_name(source)}: {cause}. Check the path.") from None
    if len(data) > limit:
        raise LimitError(
            f"{file_name(source)} is over the limit of {limit / 1e6:g} MB. Give a smaller file."
        )
    return data


def read_text(source: str | Path) -> str:
    return decode(read_bytes(source), file_name(source))


def write_bytes(path: Path, data: bytes) -> None:
    """Write a file whole or not at all, so that a failure spares an earlier one."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device must not be replaced by a file.
        else:
            write_atomically(path.resolve(), data)
    except OSError as error:
        raise FileError(
            f"Cannot write {file_name(path)}: {error.strerror}. Give another path."
        ) from None


def decode(data: bytes, name: str = "The file") -> str:
    """Text from UTF-8, UTF-16 or Windows-1252, with no byte order mark and plain newlines."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        raise FileError(f"{name} is not plain text. Save it as text or CSV, in UTF-8.")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 without a mark shows in its zero bytes, which fall on one side of each pair.
    even, odd = data[:4000:2].count(0), data[1:4000:2].count(0)
    if max(even, odd) > 4 * min(even, odd) and max(even, odd) * 40 > len(data[:4000]):
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"
