"""Opening the SQLite file safely: one transaction for each use, and no harm to a file in doubt."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from quintile.history.cells import Cells, from_cells, to_cells
from quintile.played.saved import SavedGame
from quintile.support.errors import InputError
from quintile.support.folders import database_path
from quintile.support.hosts import HOST
from quintile.support.stores import Store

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
