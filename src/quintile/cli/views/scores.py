"""Scores, grades and groups, as several commands show them."""

from collections.abc import Mapping, Sequence
from textwrap import shorten

from rich.table import Column, Table
from rich.text import Text

from quintile.cli.terminal.drawing import Cell, TextTable, bar
from quintile.cli.terminal.screen import Screen
from quintile.coach.results import Groups, Review
from quintile.history.results import Saving
from quintile.played.records import SavedGame
from quintile.rules.patterns import GRAY, GREEN
from quintile.support.text import count, ordinal, percent

_WORDS_SHOWN, _GROUPS_WIDTH = 7, 37
_HISTOGRAM_WIDTH, _HISTOGRAM_LABELS = 36, 26


def histogram(screen: Screen, distribution: Mapping[int, int], turns: int | None) -> TextTable:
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
    return TextTable((">Guesses", ">Games", ">Share", ""), rows)


def score(game: Review | SavedGame) -> str:
    """As in Wordle's own header: `4/6`, `X/6`, and a star for hard mode."""
    shown = "-" if not game.finished else game.guesses if game.solved else "X"
    limit, star = f"/{game.turns}" if game.turns else "", "" if game.mode == "normal" else "*"
    return f"{shown}{limit}{star}"


def grade(value: float | None) -> str:
    return "-" if value is None else f"{value:.0f}"


def groups_table(screen: Screen, each: Sequence[Groups]) -> Table:
    """Side by side, the sizes of the groups that each word leaves, and the largest's words."""
    cells = []
    for groups in each:
        sizes = shorten(" ".join(map(str, groups.sizes)), _GROUPS_WIDTH, placeholder=" …")
        lines = [f"{screen.word(groups.guess)} leaves {count(len(groups.sizes), 'group')}:", sizes]
        if (largest := groups.sizes[0]) > 1:
            lines.append(f"Largest: {screen.some(groups.words[:_WORDS_SHOWN], total=largest)}")
        cells.append(Text("\n".join(lines), "dim"))
    table = Table.grid(*(Column(max_width=_GROUPS_WIDTH) for _ in cells), padding=(0, 3))
    table.add_row(*cells)
    return table


def opener_place(screen: Screen, opener: str, rank: int, of: int) -> str:
    return (
        f"{screen.word(opener)} is {ordinal(rank)} of {of:,} openers on the plain list with all "
        "words, by best play."
    )


def saving_summary(saving: Saving) -> str:
    parts = [f"saved {count(saving.added, 'new game')}"] if saving.added else []
    if saving.updated:
        parts.append(f"updated {count(saving.updated, 'game')}")
    if saving.unchanged:
        parts.append(f"{count(saving.unchanged, 'game')} already in the history")
    return ("; ".join(parts) or "nothing was saved").capitalize() + "."
