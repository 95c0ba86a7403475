"""Tables, bars and figures, so that like things look alike in every command."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from quintile.support.errors import Repair

Cell = str | Text | int | None

_GAP = 2
_NARROWEST_WRAP = 12
_EIGHTHS = " ▏▎▍▌▋▊▉"


class _Column(NamedTuple):
    header: str
    width: int
    cells: list[Text]  # the first is the header's

    def padded(self, cell: Text, width: int) -> Text:
        spaces = Text(" " * (width - cell.cell_len))
        return spaces + cell if self.header.startswith(">") else Text.assemble(cell, spaces)


class TextTable:
    """A table that fits the terminal without ever cutting a word or a number short.

    A header that begins with `>` is of a column of numbers. A column of None is left out.
    A narrow terminal goes without the `spare` columns, named by their headers, first one first.
    Then the last column wraps. If that is not enough, the lines run over the edge.

    Rich's own table is so slow to load and to draw that a hint would wait for it.
    """

    def __init__(
        self, headers: Sequence[str], rows: Iterable[Sequence[Cell]], spare: Sequence[str] = ()
    ) -> None:
        self._spare, self._columns = spare, list[_Column]()
        for header, cells in zip(headers, zip_longest(*rows), strict=False):
            if any(cell is not None for cell in cells):
                texts = [Text(header.removeprefix(">"), "dim"), *map(_as_text, cells)]
                width = max(cell_len(line) for one in texts for line in one.plain.split("\n"))
                self._columns.append(_Column(header, width, texts))

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        if not self._columns:
            return
        *fixed, last = self._columns
        for spare in self._spare:
            if _indent(fixed) + min(last.width, _NARROWEST_WRAP) >= options.max_width:
                *fixed, last = (one for one in (*fixed, last) if one.header != spare)
        room = min(last.width, max(options.max_width - _indent(fixed), _NARROWEST_WRAP))

        def lines_of(row: int) -> Iterator[Text]:
            start = [one.padded(one.cells[row], one.width) for one in fixed]
            for part in last.cells[row].wrap(console, room):
                yield Text(" " * _GAP).join([*start, last.padded(part, room)])
                start = [Text(" " * one.width) for one in fixed]

        header = [*lines_of(0), Text("─" * (_indent(fixed) + room), "dim")]
        lines = header if header[0].plain.strip() else []
        lines += (line for row in range(1, len(last.cells)) for line in lines_of(row))
        yield from (Text.assemble(line, overflow="ignore", no_wrap=True) for line in lines)


def _as_text(cell: Cell) -> Text:
    return Text.assemble(f"{cell:,}" if isinstance(cell, int) else cell or "")


def _indent(columns: Iterable[_Column]) -> int:
    return sum(one.width + _GAP for one in columns)


def facts(pairs: Mapping[str, Cell]) -> TextTable:
    """Labels with their values."""
    return TextTable(("", ""), ((Text(label, "dim"), value) for label, value in pairs.items()))


def bar(share: float, width: int, style: str, *, track: bool = False) -> Text:
    """A bar `share` of `width` long. Any share above 0 shows."""
    eighths = max(share > 0, round(min(share, 1) * width * 8))
    full = "█" * (eighths // 8)
    end = ("░" * (width - len(full)), "dim") if track else (_EIGHTHS[eighths % 8].strip(), style)
    return Text.assemble((full, style), end)


def repair_lines(repairs: Iterable[Repair]) -> Iterator[str]:
    for number, repair in enumerate(repairs, 1):
        fit = f"{repair.remaining:,} {'word fits' if repair.remaining == 1 else 'words fit'}"
        yield f"  {number}. If row {repair.row} is {repair.clue}, {fit}."


def duration(seconds: float) -> str:
    if seconds < 10:
        return f"{seconds:.{2 if seconds < 1 else 1}f} s"
    if seconds < 120:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 7200 else f"{seconds / 3600:.1f} h"


def status(proven: bool) -> Text:
    return Text("proven") if proven else Text("best found", "italic")
