"""What is kept of a game: its puzzle, its rules and its rows."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace

from quintile.played.players import check_one_sender
from quintile.played.records import PlayedGame, PlayedRow, check, doubts
from quintile.puzzles.days import LAST_NUMBER, is_out, puzzle_date, todays_number
from quintile.rules.letters import Word
from quintile.rules.modes import Mode
from quintile.support.errors import InputError, Message
from quintile.support.text import count, printable

MOST_TURNS = 9_999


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


def to_keep(games: Sequence[PlayedGame]) -> tuple[list[PlayedGame], list[str]]:
    """Those of one player's games that may be saved, each with its puzzle; and notices.

    A game with no number is today's, unless it is one of many.
    """
    check_one_sender(games)
    wordles, notices = [played for played in games if not played.title], []
    if titles := [played.title for played in games if played.title]:
        others = " and others" if len(set(titles)) > 1 else ""
        notices.append(
            f"Not saved: {count(len(titles), 'game')} of '{printable(titles[0])}'{others}, since "
            "the history holds only the Times' Wordle. If that is what it is, leave only 'Wordle' "
            "before its number."
        )
    if unsure := next(filter(None, map(doubts, wordles)), None):
        raise InputError(
            f"{' '.join(unsure)} Nothing was saved. To save the game, review it with its guesses "
            "typed as well."
        )
    if len(games) == 1 and wordles and wordles[0].number is None:
        wordles = [replace(wordles[0], number=todays_number())]
        notices.append(
            f"The game has no date, so it counts as today's: puzzle {todays_number():,}."
        )
    numbers = [played.number for played in wordles if played.number is not None]
    if early := next((one for one in numbers if not is_out(one) and one <= LAST_NUMBER), None):
        notices.append(
            f"Puzzle {early:,} is not out until {puzzle_date(early)}. If that is a mistake, "
            "delete it from the history."
        )
    if undated := len(wordles) - len(numbers):
        cause = f"Not saved: {undated:,} of the games had no puzzle number."
        notices.append(Message(cause, "Review each by itself, and save it with {number}."))
    return [played for played in wordles if played.number is not None], notices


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
