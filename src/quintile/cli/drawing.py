"""Bars and figures, so that like things look alike in every command."""

from collections.abc import Mapping, Sequence

from rich.text import Text

from quintile.cli.screen import Screen
from quintile.cli.tables import Cell, Table
from quintile.rules.patterns import GRAY, GREEN

_EIGHTHS = " ▏▎▍▌▋▊▉"
_HISTOGRAM_WIDTH, _HISTOGRAM_LABELS = 36, 26


def facts(pairs: Mapping[str, Cell]) -> Table:
    """Labels with their values."""
    return Table(("", ""), ((Text(label, "dim"), value) for label, value in pairs.items()))


def bar(share: float, width: int, style: str, *, track: bool = False) -> Text:
    """A bar `share` of `width` long. Any share above 0 shows."""
    eighths = max(share > 0, round(min(share, 1) * width * 8))
    drawn = "█" * (eighths // 8) + ("" if track else _EIGHTHS[eighths % 8].strip())
    return Text.assemble((drawn, style), ("░" * (width - len(drawn)) * track, "dim"))


def histogram(screen: Screen, distribution: Mapping[int, int], turns: int | None) -> Table:
    """Games by their number of guesses. Those past `turns`, if it is not None or 0, are lost."""
    most, games = max(distribution.values(), default=1), sum(distribution.values())
    width = max(1, min(_HISTOGRAM_WIDTH, screen.out.width - _HISTOGRAM_LABELS))
    rows: list[Sequence[Cell]] = []
    for guesses in range(1, max(distribution, default=0) + 1):
        number, lost = distribution.get(guesses, 0), 0 < (turns or 0) < guesses
        if number or rows:
            drawn = bar(number / most, width, screen.ink(GRAY if lost else GREEN))
            label = "lost" if lost else str(guesses)
            rows.append((label, f"{number:,}", percent(number / games), drawn))
    return Table((">Guesses", ">Games", ">Share", ""), rows)


def count(number: int, noun: str, plural: str = "") -> str:
    """As in "1 word" and "2,315 words"."""
    many = plural or noun + ("es" if noun.endswith("s") else "s")
    return f"{number:,} {noun if number == 1 else many}"


def percent(share: float) -> str:
    """A share that reads as 0% or 100% only if it is."""
    if 0 < share < 0.01:
        return f"{share:.2%}" if share >= 0.0001 else "<0.01%"
    if 0.999 < share < 1 - 1e-9:
        return ">99.9%"
    return f"{share:.1%}" if 0 < share <= 0.999 else f"{share:.0%}"


def duration(seconds: float) -> str:
    if seconds < 10:
        return f"{seconds:.{2 if seconds < 1 else 1}f} s"
    if seconds < 120:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 7200 else f"{seconds / 3600:.1f} h"


def status(proven: bool) -> Text:
    return Text("proven") if proven else Text("best found", "italic")
