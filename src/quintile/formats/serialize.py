"""The one serializer: results as the plain values that JSON can hold."""

import csv
import dataclasses
import datetime
import io
import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from quintile.support.errors import NoFitError, QuintileError, Wording, as_argument, worded
from quintile.support.text import printable


def plain(value: Any, wording: Wording = as_argument) -> Any:
    """Dataclasses become objects, less any field whose metadata says `"json": False`."""
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, str):
        return worded(value, wording)
    if isinstance(value, list | tuple):
        return [plain(item, wording) for item in value]
    if isinstance(value, QuintileError):
        shown = {"error": value.kind, "message": worded(value.message, wording)}
        has_repairs = value.repairs or isinstance(value, NoFitError)
        return shown | {"repairs": plain(value.repairs)} if has_repairs else shown
    if dataclasses.is_dataclass(value):
        kind: type = type(value)
        return {name: plain(getattr(value, name), wording) for name in shown_fields(kind)}
    if isinstance(value, Mapping):
        return {str(key): plain(item, wording) for key, item in value.items()}
    if isinstance(value, datetime.date):
        return value.isoformat()
    return value


def csv_text(columns: Sequence[str], records: Sequence[Mapping[str, Any]]) -> str:
    """A table in which no text can pass for a formula."""
    rows = [columns, *([record[name] for name in columns] for record in records)]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def is_table(data: bytes, columns: Sequence[str]) -> bool:
    """Whether it is what `csv_text` writes for these columns, with nothing added."""
    try:
        header, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    except (ValueError, csv.Error):
        return False
    return header == list(columns) and all(len(row) == len(columns) for row in rows if row)


def csv_bytes(text: str) -> bytes:
    """Without a byte order mark, Excel misreads accented letters."""
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def _cell(value: object) -> str:
    if isinstance(value, tuple):
        return " ".join(value)
    if isinstance(value, str):
        # Some spreadsheets also start a cell after a semicolon, whatever the quotes say.
        return re.sub(r"(^|;)(?=[ \"]*[=+@-])", r"\1'", printable(value, len(value)))
    if value is None:
        return ""
    return str(value).lower() if isinstance(value, bool) else str(value)


@cache
def shown_fields(kind: Any) -> tuple[str, ...]:
    return tuple(one.name for one in dataclasses.fields(kind) if one.metadata.get("json", True))
