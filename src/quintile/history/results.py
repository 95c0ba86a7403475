"""What the history returns. The terminal, JSON and Python all show these objects."""

import datetime
from dataclasses import dataclass, field
from typing import Literal

from quintile.played.records import SavedGame
from quintile.support.tabular import Tabular

Trend = Literal["falling", "steady", "rising"]
Games = tuple[SavedGame, ...]
_NOT_IN_JSON = {"json": False}


@dataclass(frozen=True)
class Saving:
    """What became of the games offered to the history.

    `updated` games gained letters, rows or an answer, or were replaced on request. `conflicts`
    are the puzzles that already hold a different game, which was kept. `notices` say so, and
    name whatever was skipped.
    """

    added: int
    updated: int
    unchanged: int
    conflicts: tuple[int, ...]
    notices: tuple[str, ...]
    games: Games = field(default=(), repr=False, compare=False, metadata=_NOT_IN_JSON)
    earlier: Games = field(default=(), repr=False, compare=False, metadata=_NOT_IN_JSON)


@dataclass(frozen=True)
class Receipt(Saving):
    """A saving with its `games` as they now stand, and the `earlier` records of their puzzles."""

    games: Games
    earlier: Games


@dataclass(frozen=True)
class Day:
    """One finished game. Without letters it has no skill or luck; `typical` needs its answer."""

    number: int
    date: datetime.date
    solved: bool
    guesses: int
    skill: float | None
    luck: float | None
    typical: float | None


@dataclass(frozen=True)
class Tally:
    """The games of one month (`2024-11`) or of one opener."""

    name: str
    games: int
    mean: float
    losses: int
    skill: float | None
    luck: float | None


@dataclass(frozen=True)
class Habit:
    """A kind of choice, with the rows that made it and their regret for each graded game.

    `earlier` and `lately` are that cost in the first and the second half of the games, and `trend`
    says whether they differ by more than chance would make them. Few games have no trend.
    """

    name: str
    description: str
    rows: int
    cost: float
    earlier: float | None
    lately: float | None
    trend: Trend | None


@dataclass(frozen=True)
class Comparison:
    """The player's `mean` beside people's estimated one on the same `games`, a loss counting 7."""

    games: int
    mean: float
    typical: float
    error: float


@dataclass(frozen=True)
class Stats(Tabular):
    """All finished games. `current_streak` counts the daily wins that run up to yesterday or today.

    `openers` come most played first, and `habits` costliest first.
    """

    games: int
    mean: float | None
    losses: int
    distribution: dict[int, int]
    current_streak: int
    longest_streak: int
    graded: int
    skill: float | None
    luck: float | None
    days: tuple[Day, ...]
    months: tuple[Tally, ...]
    openers: tuple[Tally, ...]
    habits: tuple[Habit, ...]
    people: Comparison | None
    notices: tuple[str, ...]

    _ROWS = "days"
