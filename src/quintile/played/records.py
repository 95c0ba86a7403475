"""A game as it was played, before any grading: its record, what is saved of it, and merging."""

import datetime
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Self

from quintile.puzzles.days import LAST_NUMBER, puzzle_date
from quintile.rules.clues import make_clue
from quintile.rules.coloring import pattern_of
from quintile.rules.letters import Word, letters, upper
from quintile.rules.modes import USUAL_TURNS, Mode
from quintile.rules.patterns import Pattern
from quintile.support.errors import InputError, LengthError, PatternError

MOST_TURNS = 9_999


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

    `answer` is set when the source names it apart from the rows. `sender` is who posted it in
    a chat, if that is certain; it is never stored. `title` names a game other than the Times'.
    `mode_said` if the source tells the mode even when it is normal, as a header with no star does.
    `sender_key` finds the sender in another export: it is their account, or else this very post.
    """

    number: int | None
    mode: Mode
    rows: tuple[PlayedRow, ...]
    answer: Word | None = None
    sender: str | None = field(default=None, compare=False)
    title: str | None = None
    mode_said: bool = field(default=False, compare=False)
    sender_key: str = field(default="", compare=False, repr=False, metadata={"json": False})

    @property
    def solved(self) -> bool:
        return bool(self.rows) and Pattern(self.rows[-1].pattern).won

    @property
    def known_answer(self) -> Word | None:
        """The answer that was named or won with."""
        return self.answer or (self.rows[-1].guess if self.solved else None)

    def or_mode(self, mode: Mode) -> "PlayedGame":
        """The game in its own mode, or in this one if its source tells none."""
        return self if self.mode_said or self.mode != "normal" else replace(self, mode=mode)

    def finished(self, turns: int) -> bool:
        return self.solved or 0 < turns <= len(self.rows)

    def score(self, turns: int) -> int:
        """The rows played, or the limit + 1 for a loss."""
        return len(self.rows) + (self.finished(turns) and not self.solved)


@dataclass(frozen=True)
class BareScore:
    """A result with no grid, found at `place`. It counts in a league, and is never saved."""

    number: int | None
    guesses: int
    solved: bool
    sender: str | None
    place: str
    title: str | None = None

    @classmethod
    def written(cls, score: str | None, number: int | None, sender: str | None, place: str) -> Self:
        """From the digit of a game that was won, or None for a loss."""
        return cls(number, int(score or USUAL_TURNS), bool(score), sender, place)

    def finished(self, turns: int) -> bool:
        return self.solved or 0 < turns <= self.guesses

    def score(self, turns: int) -> int:
        return self.guesses + (self.finished(turns) and not self.solved)


Result = PlayedGame | BareScore


@dataclass(frozen=True)
class SavedGame:
    """What was played on one day. `guesses` counts the rows, or the limit + 1 for a loss."""

    number: int
    date: datetime.date
    mode: Mode
    turns: int
    answer: Word | None
    solved: bool
    finished: bool
    guesses: int
    rows: tuple[PlayedRow, ...]


@dataclass(frozen=True)
class Reading:
    """The games in a text or an image. `notices` say what was skipped or assumed.

    `writers` are all who posted in a chat, games or not. `scorers` posted a score with no grid.
    """

    games: tuple[PlayedGame, ...]
    notices: tuple[str, ...] = ()
    writers: tuple[str, ...] = field(default=(), repr=False, metadata={"json": False})
    scorers: tuple[str, ...] = field(default=(), repr=False, metadata={"json": False})


def check(played: PlayedGame, turns: int = 0) -> None:
    """Refuse a game that cannot have been played within `turns` (0: no limit), naming the row."""
    if 0 < turns < len(played.rows):
        raise InputError(
            f"The game has {len(played.rows)} rows, and the limit is {turns} turns.",
            "Remove the extra rows. Or raise the limit with {turns}.",
        )
    words = filter(None, [played.answer, *(row.guess for row in played.rows)])
    if len({len(letters(word)) for word in words} | {len(row.pattern) for row in played.rows}) > 1:
        raise LengthError("The game's words and patterns are not all of one length.")
    for place, row in enumerate(played.rows[:-1], 1):
        if Pattern(row.pattern).won:
            raise InputError(f"The game was won in row {place}. Remove the rows after it.")
    answer = played.known_answer
    for place, row in enumerate(played.rows, 1):
        if row.guess is None:
            continue
        if answer and (shown := pattern_of(row.guess, answer)) != row.pattern:
            raise PatternError(
                f"The colors of row {place} disagree with the words: {upper(row.guess)} against "
                f"{upper(answer)} shows {shown}, not {row.pattern}. Check that row and the answer."
            )
        if not answer:
            try:
                make_clue(row.guess, row.pattern)
            except PatternError as error:
                raise error.within(f"In row {place}: ") from None


def as_saved(played: PlayedGame, turns: int) -> SavedGame:
    """What is kept of a game: nothing of the chat or the image that it came from."""
    number = played.number
    if number is None or not (0 <= number <= LAST_NUMBER and 0 <= turns <= MOST_TURNS):
        raise InputError(f"Numbers run from 0 to {LAST_NUMBER:,}, and turns to {MOST_TURNS:,}.")
    check(played, turns)
    return SavedGame(
        number=number,
        date=puzzle_date(number),
        mode=played.mode,
        turns=turns,
        answer=played.known_answer,
        solved=played.solved,
        finished=played.finished(turns),
        guesses=played.score(turns),
        rows=tuple(PlayedRow(row.guess, row.pattern) for row in played.rows),
    )


def as_played(game: SavedGame) -> PlayedGame:
    return PlayedGame(game.number, game.mode, game.rows, game.answer, mode_said=True)


def doubts(played: PlayedGame) -> tuple[str, ...]:
    """A sentence for each row that an image left in doubt."""
    return tuple(
        f"Row {place} is hard to read: "
        + (f"it looks like {upper(row.guess)}" if row.guess else "no word was made out")
        + (f", but may be {' or '.join(map(upper, row.alternatives))}" if row.alternatives else "")
        + "."
        for place, row in enumerate(played.rows, 1)
        if row.doubtful
    )


def merged(known: PlayedGame, other: PlayedGame, turns: int = 0) -> PlayedGame | None:
    """All that two records of one game know, or None if they are of different games.

    Either may lack its number, words, its answer or its last rows. A game that was lost within
    `turns` has no further rows.
    """
    if _differ(known.number, other.number) or _differ(known.answer, other.answer):
        return None
    if known.finished(turns) and len(other.rows) > len(known.rows):
        return None
    rows = []
    for row, its in zip_longest(known.rows, other.rows):
        row, its = row or its, its or row
        if row.pattern != its.pattern or _differ(row.guess, its.guess):
            return None
        rows.append(_surer(row, its))
    both = replace(
        known,
        number=other.number if known.number is None else known.number,
        rows=tuple(rows),
        answer=known.answer or other.answer,
        # A stored "normal" may only mean that the mode was not said, so a star adds to it.
        mode=other.mode if known.mode == "normal" else known.mode,
        mode_said=known.mode_said or other.mode_said,
    )
    try:
        check(both)
    except InputError:
        return None
    return both


def merged_results(first: Result, second: Result) -> Result | None:
    """The same for any two results. With no grid, only the outcome is there to go by."""
    if isinstance(first, PlayedGame) and isinstance(second, PlayedGame):
        return first if first == second else merged(first, second)
    if (first.solved, first.score(0)) != (second.solved, second.score(0)):
        return None
    return second if isinstance(second, PlayedGame) else first


def _differ(first: object, second: object) -> bool:
    return first is not None and second is not None and first != second


def _surer(first: PlayedRow, second: PlayedRow) -> PlayedRow:
    return min(first, second, key=lambda row: (row.guess is None, row.doubtful))
