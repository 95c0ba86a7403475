"""Listing, adding and deleting saved games. A player has one game for each puzzle."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace as changed

from quintile.history.database import transaction
from quintile.history.results import Saving
from quintile.played.records import PlayedGame, merged
from quintile.played.saved import SavedGame, as_played, as_saved, to_keep
from quintile.rules.modes import USUAL_TURNS, Mode
from quintile.support.errors import InputError, Message
from quintile.support.folders import database_path

MOST_NUMBERS_SHOWN = 10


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
    offered, notices = to_keep([game for game in games if isinstance(game, PlayedGame)])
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
        f"Give {game} its own date, or delete the saved one. Or overwrite it with {{replace}}.",
    )
