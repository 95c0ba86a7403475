"""The history: listing, importing, exporting and deleting games, and their statistics."""

from collections.abc import Sequence
from dataclasses import dataclass
from dataclasses import replace as changed
from pathlib import Path
from typing import Annotated

from quintile.app.outputs import notice_of_workbook
from quintile.app.parameters import Force, Player, Replace
from quintile.app.request import Request
from quintile.formats.reading import read_file, read_games
from quintile.history import exchange, store
from quintile.history.results import Saving, Stats
from quintile.played.entry import with_stored_answers
from quintile.played.players import of_player
from quintile.played.records import PlayedGame, SavedGame
from quintile.puzzles.days import parse_day
from quintile.support.declarations import Option, file_option
from quintile.support.errors import InputError
from quintile.support.files import STANDARD_INPUT, Source
from quintile.support.text import printable


@dataclass(frozen=True)
class Saved:
    games: tuple[SavedGame, ...]


@dataclass(frozen=True)
class Export:
    games: tuple[SavedGame, ...]
    text: str


@dataclass(frozen=True)
class Deleted:
    deleted: int


@dataclass(frozen=True)
class Undone:
    undone: int


def list_games(
    last: Annotated[int | None, Option("Only the latest N games.", least=1)] = None,
) -> Saved:
    """List the saved games, oldest first."""
    return Saved(store.saved_games()[-(last or 0) :])


def import_games(
    request: Request,
    file: Annotated[Source, file_option("An export, a chat, an image, or - for standard input.")],
    player: Player = None,
    replace: Replace = False,
    *,
    since: Annotated[str | None, Option("Only puzzles from this date or number on.")] = None,
    preview: Annotated[bool, Option("Say what would be saved, and save nothing.")] = False,
) -> Saving:
    """Save the games in an export, a chat or an image. Importing it again adds nothing."""
    settings, first = request.settings, parse_day(since) if since else 0
    data, words = read_file(file), request.words
    notices: list[str] = []
    as_saved = changed(words.spelling, fold_accents=False)  # Its colors may depend on accents.
    games: Sequence[PlayedGame | SavedGame] | None
    if (games := exchange.exported_games(data, as_saved, notices.append)) is not None:
        if player is not None:
            notices.append("An export names no sender, so all its games count as yours.")
    else:
        found = of_player(read_games(data, words), player)
        games, looked_up = with_stored_answers(found.games, words, (), settings.turns)
        notices = [*found.notices, *looked_up]
    if first:
        games = [game for game in games if game.number is not None and game.number >= first]
    saved = store.save(
        games, mode=settings.mode, turns=settings.turns, replace=replace, preview=preview
    )
    return changed(saved, notices=(*notices, *saved.notices))


def undo_import(file: bytes) -> Undone:
    """Take back the import whose reply this is. A game that was changed since then stays."""
    return Undone(store.undo(*exchange.receipted_games(file)))


def export_games(
    request: Request,
    file: Annotated[
        str | Path, file_option("Where to write; - for standard output.")
    ] = STANDARD_INPUT,
    format: Annotated[
        str | None, Option("csv or json. Default: json for FILE.json.", "FORMAT")
    ] = None,
    force: Force = False,
) -> Export:
    """Write every saved game as CSV or JSON. Importing reads it back whole."""
    form = (format or ("json" if str(file).lower().endswith(".json") else "csv")).lower()
    if form not in ("csv", "json"):
        raise InputError(f"An export is csv or json, not '{printable(form)}'.")
    games = store.saved_games()
    text = exchange.export_text(games, "json" if form == "json" else "csv")
    if file != STANDARD_INPUT:
        exchange.write_export(file, games, text, force)
        if form == "csv":
            notice_of_workbook(file, request.watch.notice)
    return Export(games, text)


def delete_games(
    puzzles: Annotated[Sequence[str], Option("Numbers or dates.")] = (),
    all: Annotated[bool, Option("Delete every saved game.")] = False,
) -> Deleted:
    """Delete saved games, for good."""
    if all == bool(puzzles):
        raise InputError("Name the puzzles to delete, by number or date.", "Or give {all} alone.")
    saved = {game.number for game in store.saved_games()}
    numbers = saved if all else set(map(parse_day, puzzles))
    if missing := sorted(numbers - saved):
        raise InputError(f"No game is saved for puzzle {missing[0]:,}, so nothing was deleted.")
    return Deleted(store.delete(numbers))


def forget_game(number: Annotated[int, Option("The puzzle's number.")]) -> Deleted:
    """Delete one puzzle's game, if there is one."""
    return Deleted(store.delete([number]))


def stats(
    request: Request,
    *,
    grade: Annotated[bool, Option("Grade the games that are not yet.")] = True,
) -> Stats:
    """How your saved games have gone. It tells scores, streaks, skill, luck, openers and habits.

    Each game is graded the first time that it is counted, which takes a while for many. Grades are
    kept, so a call that is cut short loses no work.
    """
    from quintile.history.stats import stats

    return stats(request.coach, request.watch, grade=grade)
