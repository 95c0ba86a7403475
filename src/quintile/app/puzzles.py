"""The Times' past puzzles: fetching their answers, and finding one for a game."""

import datetime

from quintile.app.parameters import Address
from quintile.app.request import Request
from quintile.puzzles.days import puzzle_date, todays_number
from quintile.puzzles.store import Update, stored_answers
from quintile.rules.letters import Word
from quintile.support.errors import FileError, InputError
from quintile.support.hosts import HOST


def update(request: Request, source: Address = None) -> Update:
    """Fetch the answers of past puzzles, up to yesterday's. Only missing ones are asked for."""
    from quintile.puzzles import times

    return times.update(source, request.watch)


def stored_days() -> tuple[datetime.date | None, datetime.date | None]:
    """The days of the first and the last stored puzzle."""
    try:
        numbers = stored_answers()
    except FileError:  # Whatever needs a damaged store says so; nothing else should stop.
        numbers = {}
    return (puzzle_date(min(numbers)), puzzle_date(max(numbers))) if numbers else (None, None)


def past_answer(number: int, *, fetch: bool, source: str | None = None) -> Word:
    """A past puzzle's answer, from the store. One that is missing may be fetched."""
    puzzle = f"Puzzle {number:,} ({puzzle_date(number)})"
    if number >= todays_number():
        raise InputError(f"{puzzle} is not a past one. The latest is {todays_number() - 1:,}.")
    if answer := stored_answers().get(number):
        return answer
    if not fetch:
        how = HOST.get().about_command("Fetch it with 'quintile update'.")
        raise InputError(f"{puzzle} is not stored.{how}")
    from quintile.puzzles.times import fetch_one

    return fetch_one(number, source)
