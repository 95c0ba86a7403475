"""The grades of saved games. They are derived data, kept in the cache only to save time."""

import json
import time
from collections.abc import Sequence
from typing import NamedTuple

from quintile import __version__
from quintile.coach import people
from quintile.coach.grades import average
from quintile.coach.review import Coach
from quintile.played.records import SavedGame, as_played
from quintile.support import cache
from quintile.support.errors import InputError, NoFitError
from quintile.support.text import count
from quintile.support.watch import Watch, one_by_one

MOST_KEPT = 20_000
SECONDS_BETWEEN_WRITES = 5
# Raise the number with any change to what a grade holds or comes to between two releases.
_CACHE_KEY = f"{__version__} 2"


class Mistake(NamedTuple):
    """A row that cost guesses or added risk, by the number of rows `before` it."""

    before: int
    habit: str
    regret: float
    risky: bool


class Grade(NamedTuple):
    skill: float | None
    luck: float | None
    mistakes: Sequence[Mistake]
    typical: float | None


def grades_of(
    coach: Coach, games: Sequence[SavedGame], watch: Watch, grade: bool = True
) -> dict[int, Grade | None]:
    """A grade for each puzzle that has its letters or its answer; None if it misfits the list.

    Stopping raises `KeyboardInterrupt`, and keeps what was graded for the next time.
    """
    games = [game for game in games if game.answer or _has_letters(game)]
    keys = {game.number: coach.fingerprint(as_played(game), game.turns) for game in games}
    known = _load()
    waiting = [game for game in games if grade and keys[game.number] not in known]
    written = time.monotonic()

    def so_far() -> str:
        graded = [one for key in keys.values() if (one := known.get(key)) and one.skill is not None]
        if not graded:
            return ""
        skill, luck = average(one.skill for one in graded), average(one.luck for one in graded)
        return f"skill {skill:.0f} and luck {luck:.0f} over {count(len(graded), 'game')}"

    try:
        for game, its_watch in one_by_one(waiting, watch, "Grading", so_far):
            known[keys[game.number]] = _grade(coach, game, its_watch)
            if time.monotonic() - written > SECONDS_BETWEEN_WRITES:
                _keep(known)
                written = time.monotonic()
    finally:
        if waiting:
            _keep(known)
    return {number: known[key] for number, key in keys.items() if key in known}


def _has_letters(game: SavedGame) -> bool:
    return all(row.guess for row in game.rows)


def _grade(coach: Coach, game: SavedGame, watch: Watch) -> Grade | None:
    typical = people.typical(coach.game.words, game.answer)
    if not _has_letters(game):
        return Grade(None, None, (), typical)
    try:
        review = coach.review(as_played(game), game.turns, watch, brief=True)
    except (InputError, NoFitError):
        return None
    mistakes = [
        Mistake(before, row.habit, row.regret, row.risk_added > 0)
        for before, row in enumerate(review.rows)
        if row.habit
    ]
    return Grade(review.skill, review.luck, mistakes, typical)


def _load() -> dict[str, Grade | None]:
    known = json.loads(cache.recall("grades", _CACHE_KEY) or "{}")
    return {
        key: grade and Grade(*grade)._replace(mistakes=[Mistake(*one) for one in grade[2]])
        for key, grade in known.items()
    }


def _keep(known: dict[str, Grade | None]) -> None:
    latest = dict(list(known.items())[-MOST_KEPT:])
    cache.keep("grades", _CACHE_KEY, json.dumps(latest).encode())
