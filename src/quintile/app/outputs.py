"""The files that a request writes, and tables among them."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any

from quintile.formats.serialize import csv_bytes, csv_text, is_table
from quintile.support.declarations import Option
from quintile.support.outputs import Output, unless_earlier
from quintile.support.tabular import Tabular
from quintile.support.watch import Watch

Force = Annotated[bool, Option("Replace the file, whatever it holds.", file=True)]

_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


def table_writer(
    name: str | Path | None, columns: Sequence[str], force: bool, watch: Watch
) -> Callable[[Tabular], None]:
    """What writes a result as CSV, if a file is named. An earlier one is known by its columns."""
    if name is None:
        return lambda _: None
    objection = unless_earlier("a table of this kind", lambda data: is_table(data, columns))
    output = Output(name, objection, force)

    def write(result: Tabular) -> None:
        output.write(csv_bytes(csv_text(columns, result.records())))
        watch.notice(f"Wrote the table to {output.name}")
        notice_of_workbook(output.path, watch)

    return write


def columns_of(row: Any) -> list[str]:
    return [field.name for field in fields(row)]


def notice_of_workbook(path: Path, watch: Watch) -> None:
    if path.suffix.lower() in _WORKBOOKS:
        watch.notice("The table is CSV. End its name in .csv, or a spreadsheet may not open it.")
