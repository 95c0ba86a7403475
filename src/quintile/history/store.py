"""Listing, adding and deleting saved games. A player has one game for each puzzle."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace as changed

from quintile.history.cells import Cells, from_cells, to_cells
from quintile.history.database import damaged, transaction
from quintile.history.results import Saving
from quintile.played.records import PlayedGame, merged
from quintile.played.saved import SavedGame, as_played, as_saved, to_keep
from quintile.rules.modes import USUAL_TURNS, Mode
from quintile.support.errors import InputError, Message
from quintile.support.folders import database_path

MOST_NUMBERS_SHOWN = 10
_COLUMNS = ", ".join(Cells._fields)


def saved_games() -> tuple[SavedGame, ...]:
    """Every saved game, oldest first."""
    with transaction(write=False) as database:
        return _read(database)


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
    offered, notices = to_keep([game for game in games if isinstance(game, PlayedGame)])
    records = [(played, turns) for played in offered]
    records += [(as_played(game), game.turns) for game in games if isinstance(game, SavedGame)]
    counts: Counter[str] = Counter()
    conflicts: dict[int, None] = {}
    taken: dict[int, SavedGame] = {}
    with transaction(write=not preview) as database:
        before = {game.number: game for game in _read(database)}
        for played, its_turns in records:
            try:
                alone = as_saved(played.or_mode(mode), its_turns)
            except InputError as error:
                raise error.within(f"Puzzle {played.number:,} cannot be saved. ") from None
            old = taken.get(alone.number) or before.get(alone.number)
            new = _completed(old, played, its_turns) if old else alone
            if new is None or (exactly and new != alone):
                if not replace:
                    conflicts[alone.number] = None
                    continue
                new = alone
            counts["added" if old is None else "unchanged" if new == old else "updated"] += 1
            taken[new.number] = new
        if not preview:
            _write(database, (new for new in taken.values() if new != before.get(new.number)))
            if moved_from in before.keys() - taken.keys():
                notices += _remove_if_moved(database, before[moved_from], taken.values())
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
    before = {game.number: game for game in earlier}
    with transaction(write=True) as database:
        undone = set(games).intersection(_read(database)).difference(before.values())
        _remove(database, (game.number for game in undone))
        _write(database, (before[game.number] for game in undone if game.number in before))
    return len(undone)


def delete(numbers: Iterable[int]) -> int:
    """Delete the games of these puzzles, and count those that there were."""
    if not database_path().exists():
        return 0
    with transaction(write=True) as database:
        doomed = {game.number for game in _read(database)}.intersection(numbers)
        _remove(database, doomed)
        return len(doomed)


def _read(database: sqlite3.Connection) -> tuple[SavedGame, ...]:
    games = []
    for cells in map(Cells._make, database.execute(f"SELECT {_COLUMNS} FROM games ORDER BY 1")):
        try:
            games.append(from_cells(cells))
        except InputError as error:
            raise damaged(f"puzzle {cells.number}: {str(error).rstrip('.')}") from None
    return tuple(games)


def _write(database: sqlite3.Connection, games: Iterable[SavedGame]) -> None:
    statement = f"REPLACE INTO games ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)"
    database.executemany(statement, map(to_cells, games))


def _remove(database: sqlite3.Connection, numbers: Iterable[int]) -> None:
    database.executemany("DELETE FROM games WHERE number = ?", zip(numbers))


def _remove_if_moved(
    database: sqlite3.Connection, old: SavedGame, saved: Iterable[SavedGame]
) -> list[str]:
    """A record that is not of the game just saved must stay, or it would be lost."""
    undated = changed(as_played(old), number=None)
    if not any(merged(undated, as_played(new), old.turns) for new in saved):
        return []
    _remove(database, [old.number])
    return [f"It is no longer saved as puzzle {old.number:,}."]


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
        f"Give {game} its own date, or delete the saved one. Or overwrite it with {{replace}}.",
    )
