"""A game as it was played, before any grading, and the calendar of the daily puzzle."""

import datetime
from dataclasses import dataclass, field

from quintile.rules.letters import Word
from quintile.rules.modes import Mode

FIRST_DAY = datetime.date(2021, 6, 19)


@dataclass(frozen=True)
class PlayedRow:
    """One row. A grid without letters has no `guess`.

    A row read from an image may be `doubtful`; `alternatives` are then the other likely words.
    """

    guess: Word | None
    pattern: str
    doubtful: bool = False
    alternatives: tuple[Word, ...] = ()


@dataclass(frozen=True)
class PlayedGame:
    """One game found in a text or an image.

    `answer` is set when the source names it apart from the rows. `sender` is the name before
    the game in a chat: it picks one player's games, and is never stored or put in JSON.
    """

    number: int | None
    mode: Mode
    rows: tuple[PlayedRow, ...]
    answer: Word | None = None
    sender: str | None = field(default=None, compare=False, metadata={"json": False})


@dataclass(frozen=True)
class Reading:
    """The games in a text or an image. `notices` name each game that could not be read."""

    games: tuple[PlayedGame, ...]
    notices: tuple[str, ...] = ()


def puzzle_date(number: int) -> datetime.date:
    return FIRST_DAY + datetime.timedelta(days=number)


def puzzle_number(date: datetime.date) -> int:
    return (date - FIRST_DAY).days
