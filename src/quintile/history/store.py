"""The saved games, one for each puzzle, in an SQLite file.

Each use is one transaction, and a file in doubt comes to no harm.
"""

import sqlite3
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace as changed
from typing import Any

from quintile.history.cells import Cells, from_cells, to_cells
from quintile.history.results import Saving
from quintile.played.records import PlayedGame, SavedGame, as_played, as_saved, doubts, merged
from quintile.puzzles.days import LAST_NUMBER, is_out, puzzle_date, todays_number
from quintile.rules.modes import USUAL_TURNS, Mode
from quintile.support.errors import InputError, Message
from quintile.support.folders import Store, database_path
from quintile.support.hosts import HOST
from quintile.support.text import count, printable

MOST_NUMBERS_SHOWN = 10

SCHEMA_VERSION = 1
APPLICATION_ID = int.from_bytes(b"Qntl")
WAIT_SECONDS = 30
_NAP_SECONDS = 0.1

_SCHEMA = """
CREATE TABLE games (
    number INTEGER PRIMARY KEY,  -- days since 2021-06-19
    mode TEXT NOT NULL,
    turns INTEGER NOT NULL,      -- 0 for no limit
    answer TEXT NOT NULL,        -- empty if unknown
    guesses TEXT NOT NULL,       -- 'crane ? hotel', with ? for a row without letters
    patterns TEXT NOT NULL       -- 'bbbby bgbby ggggg'
)
"""
_COLUMNS = ", ".join(Cells._fields)
_STORE = Store(
    "history", database_path, "Restore it from a backup, or move it away and import an export."
)
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def saved_games() -> tuple[SavedGame, ...]:
    """Every saved game, oldest first."""
    with transaction(write=False) as saved:
        return tuple(saved.values())


def save(
    games: Sequence[PlayedGame | SavedGame],
    *,
    mode: Mode = "normal",
    turns: int = USUAL_TURNS,
    replace: bool = False,
    exactly: bool = False,
    moved_from: int | None = None,
    preview: bool = False,
) -> Saving:
    """Save all of one player's games or none. `mode` and `turns` are for a game that lacks its own.

    Two records of one game are merged. A different game of a saved puzzle is a conflict, which
    only `replace` settles. With `exactly`, so is a record that knows less. A game that is
    `moved_from` another puzzle is no longer saved there. A `preview` changes nothing.
    """
    offered, notices = _to_keep([game for game in games if isinstance(game, PlayedGame)])
    records = [(played, turns) for played in offered]
    records += [(as_played(game), game.turns) for game in games if isinstance(game, SavedGame)]
    counts: Counter[str] = Counter()
    conflicts: dict[int, None] = {}
    taken: dict[int, SavedGame] = {}
    with transaction(write=not preview) as saved:
        before = dict(saved)
        for played, its_turns in records:
            try:
                alone = as_saved(played.or_mode(mode), its_turns)
            except InputError as error:
                raise error.within(f"Puzzle {played.number:,} cannot be saved. ") from None
            old = saved.get(alone.number)
            new = _completed(old, played, its_turns) if old else alone
            if new is None or (exactly and new != alone):
                if not replace:
                    conflicts[alone.number] = None
                    continue
                new = alone
            counts["added" if old is None else "unchanged" if new == old else "updated"] += 1
            saved[new.number] = taken[new.number] = new
        if moved_from in before.keys() - taken.keys() and not preview:
            # A record that is not of the game just saved must stay, or it would be lost.
            undated = changed(as_played(old := before[moved_from]), number=None)
            if any(merged(undated, as_played(new), old.turns) for new in taken.values()):
                del saved[old.number]
                notices.append(f"It is no longer saved as puzzle {old.number:,}.")
    if conflicts:
        notices.append(_conflict_notice(list(conflicts)))
    return Saving(
        counts["added"],
        counts["updated"],
        counts["unchanged"],
        tuple(conflicts),
        tuple(notices),
        games=tuple(taken[number] for number in sorted(taken)),
        earlier=tuple(game for game in before.values() if game.number in taken),
    )


def undo(games: Iterable[SavedGame], earlier: Iterable[SavedGame]) -> int:
    """Take back a saving, and count the games that change. Any saved since then stays."""
    earlier = set(earlier)
    with transaction(write=True) as saved:
        undone = {game.number for game in set(games).intersection(saved.values()) - earlier}
        for number in undone:
            del saved[number]
        saved.update({game.number: game for game in earlier if game.number in undone})
    return len(undone)


def delete(numbers: Iterable[int]) -> int:
    """Delete the games of these puzzles, and count those that there were."""
    if not database_path().exists():
        return 0
    with transaction(write=True) as saved:
        deleted = [saved.pop(number) for number in saved.keys() & numbers]
    return len(deleted)


def _completed(old: SavedGame, played: PlayedGame, turns: int) -> SavedGame | None:
    """The saved game with what another record adds. It keeps its limit, if its rows still fit."""
    if both := merged(as_played(old), played, old.turns):
        return as_saved(both, turns if 0 < old.turns < len(both.rows) else old.turns)
    return None


def _conflict_notice(numbers: Sequence[int]) -> str:
    shown = "; ".join(f"{number:,}" for number in numbers[:MOST_NUMBERS_SHOWN])
    more = "; …" if len(numbers) > MOST_NUMBERS_SHOWN else ""
    puzzles, game = ("puzzles", "each game") if len(numbers) > 1 else ("puzzle", "this game")
    return Message(
        f"Not saved: a different game is already saved for {puzzles} {shown}{more}.",
        f"Check the day and the player of {game}, or delete the saved one. "
        "Or overwrite it with {replace}.",
    )


def _to_keep(games: Sequence[PlayedGame]) -> tuple[list[PlayedGame], list[str]]:
    """Those of one player's games that may be saved, each with its puzzle; and notices.

    A game with no number is today's, unless it is one of many.
    """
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
        wordles = [changed(wordles[0], number=todays_number())]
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


class _Patient(sqlite3.Connection):
    """Waits for a lock in short naps, since Python sees Ctrl-C only between SQLite's calls."""

    def execute(self, statement: str, values: Any = (), /) -> sqlite3.Cursor:
        deadline = time.monotonic() + WAIT_SECONDS
        while True:
            try:
                return super().execute(statement, values)
            except sqlite3.OperationalError as error:
                if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise


@contextmanager
def transaction(*, write: bool) -> Iterator[dict[int, SavedGame]]:
    """The games by puzzle, oldest first. With `write`, all changes to them are kept, or none."""
    HOST.get().check_storage()
    try:
        with closing(_connect(write)) as database:
            # A writer takes its lock before it reads, so two writers queue instead of failing.
            database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            before = _read(database, write)
            yield (games := dict(before))
            if write:
                removed = zip(before.keys() - games.keys())
                changed = (game for game in games.values() if game != before.get(game.number))
                database.executemany("DELETE FROM games WHERE number = ?", removed)
                statement = f"REPLACE INTO games ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)"
                database.executemany(statement, map(to_cells, changed))
                database.execute("COMMIT")
    except sqlite3.Error as error:
        if _code(error) == sqlite3.SQLITE_BUSY:
            raise _STORE.fault("is in use by another program", "Try again later.") from None
        explained = _STORE.damaged if _code(error) in _DAMAGE else _STORE.unusable
        raise explained(error) from None
    except OSError as error:
        raise _STORE.unusable(error) from None


def _connect(write: bool) -> sqlite3.Connection:
    """Reading a missing history makes no file."""
    path = database_path()
    if write:
        path.parent.mkdir(parents=True, exist_ok=True)
    size = path.stat().st_size if path.exists() else 0
    if size == 1:  # SQLite would take it for an empty file, and write over it.
        raise _STORE.damaged("it is cut short")
    place = path if write or size else ":memory:"
    return sqlite3.connect(place, timeout=_NAP_SECONDS, isolation_level=None, factory=_Patient)


def _read(database: sqlite3.Connection, write: bool) -> dict[int, SavedGame]:
    """A new database gets its table from the first writer."""
    (application,) = database.execute("PRAGMA application_id").fetchone()
    (version,) = database.execute("PRAGMA user_version").fetchone()
    (tables,) = database.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if (application, version, tables) == (0, 0, 0):
        if write:
            database.execute(_SCHEMA)
            database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            database.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
        return {}
    if application != APPLICATION_ID:
        raise _STORE.damaged("it is some other program's database")
    if version > SCHEMA_VERSION:
        raise _STORE.newer(version, SCHEMA_VERSION)
    if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise _STORE.damaged("its pages fail SQLite's check")
    games = {}
    for cells in map(Cells._make, database.execute(f"SELECT {_COLUMNS} FROM games ORDER BY 1")):
        try:
            games[cells.number] = from_cells(cells)
        except InputError as error:
            raise _STORE.damaged(f"puzzle {cells.number}: {str(error).rstrip('.')}") from None
    return games


def _code(error: sqlite3.Error) -> int:
    # Text that is not UTF-8 fails in Python, with no code from SQLite.
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
