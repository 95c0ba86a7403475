"""Exporting the history as CSV or JSON, and reading such an export back."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from quintile.formats.exports.messages import is_json, parsed
from quintile.formats.reading import is_text
from quintile.formats.serialize import csv_bytes, csv_text, plain
from quintile.history.cells import NO_LETTERS, Cells, from_cells, to_cells
from quintile.played.records import SavedGame, as_played, merged
from quintile.puzzles.days import parse_day
from quintile.rules.letters import Spelling
from quintile.support.errors import FileError, InputError
from quintile.support.files import Notify, decode
from quintile.support.outputs import Output
from quintile.support.tables import find_table
from quintile.support.text import count, printable

FORMAT_NAME, VERSION = "quintile-history", 1

# `date` and `score` are for people; an import works them out again from the other columns.
_COLUMNS = ("number", "date", "score", *Cells._fields[1:], "version")
_NEEDED = {"number", "mode", "turns", "guesses", "patterns"}

Record = tuple[str, Mapping[str, str]]


def export_document(games: Sequence[SavedGame]) -> dict[str, Any]:
    """The object that a JSON export holds."""
    listed = plain(games)
    for game in listed:
        game["rows"] = [{key: row[key] for key in ("guess", "pattern")} for row in game["rows"]]
    return {"format": FORMAT_NAME, "version": VERSION, "games": listed}


def export_text(games: Sequence[SavedGame], form: Literal["csv", "json"]) -> str:
    if form == "json":
        return json.dumps(export_document(games), ensure_ascii=False, indent=1) + "\n"
    lines = [
        to_cells(game)._asdict()
        | {"date": game.date, "score": game.guesses if game.finished else "", "version": VERSION}
        for game in games
    ]
    return csv_text(_COLUMNS, lines)


def write_export(name: str | Path, games: Sequence[SavedGame], text: str, force: bool) -> None:
    """Write the export of these games, over no earlier one that knows more than they do."""
    saved = {game.number: as_played(game) for game in games}

    def is_saved(game: SavedGame) -> bool:
        ours = saved.get(game.number)
        return ours is not None and merged(ours, as_played(game)) == ours

    def objection(contents: bytes) -> str | None:
        try:
            earlier = exported_games(contents, Spelling(), lambda _: None)
        except InputError:
            earlier = None
        if earlier is None:
            return "it is not an export that Quintile can read"
        lines = _csv_records(decode(contents)) or ()
        if any(line[name] for _, line in lines for name in line.keys() - _COLUMNS):
            return "it has a column of your own"
        if lost := [game.number for game in earlier if not is_saved(game)]:
            return (
                f"it has {count(len(lost), 'game')} that the history lacks or knows less of, such "
                f"as puzzle {lost[0]:,}. To restore a backup, import it"
            )
        return None

    Output(name, objection, force).write(text.encode() if is_json(text) else csv_bytes(text))


def exported_games(data: bytes, spelling: Spelling, notify: Notify) -> list[SavedGame] | None:
    """The games of an export, all or none, or None if the file is something else."""
    text = decode(data, notify=notify) if is_text(data) else ""
    records = _json_records(text) if is_json(text) else _csv_records(text)
    if records is None:
        return None
    games = []
    for place, record in records:
        _check_version(record.get("version") or str(VERSION))
        try:
            games.append(_game(record, spelling))
        except InputError as error:
            raise FileError(
                f"{place} of the export cannot be read. {error.message.cause} Nothing was "
                "imported; mend or remove it, and import the file again."
            ) from None
    return games


def receipted_games(data: bytes) -> tuple[list[SavedGame], list[SavedGame]]:
    """The `games` and the `earlier` records in the JSON of a receipt."""
    match parsed(decode(data)):
        case [{"games": list(games), "earlier": list(earlier)}]:
            return _listed_games(games), _listed_games(earlier)
    raise InputError("That is not the reply to an import, so nothing was undone.")


def _listed_games(games: list[Any]) -> list[SavedGame]:
    return [_game(_json_record("A game", game)[1], Spelling()) for game in games]


def _game(record: Mapping[str, str], spelling: Spelling) -> SavedGame:
    def words(column: str) -> str:
        return " ".join(map(spelling.normalize, record.get(column, "").split()))

    number = parse_day(_whole(record["number"]) or record.get("date", ""))
    turns = _whole(record["turns"])
    if not turns.isdecimal() or len(turns) > 9:
        raise InputError(f"Its limit on turns, '{printable(turns)}', is not a whole number.")
    mode = record["mode"].lower()
    cells = Cells(number, mode, int(turns), words("answer"), words("guesses"), record["patterns"])
    return from_cells(cells)


def _whole(cell: str) -> str:
    """A whole number without the zero decimals that spreadsheets add."""
    return re.sub(r"[.,]00?$", "", cell)


def _check_version(version: str) -> None:
    if _whole(version) != str(VERSION):
        raise FileError(
            f"The export has version '{printable(version)}', and this Quintile reads version "
            f"{VERSION}. Nothing was imported; upgrade Quintile."
        )


def _json_records(text: str) -> list[Record] | None:
    export = parsed(text)[0] if FORMAT_NAME in text else None
    if not isinstance(export, dict) or export.get("format") != FORMAT_NAME:
        return None
    if not isinstance(export.get("games"), list):
        raise FileError("The export has no list of games. Export it again.")
    _check_version(str(export.get("version")))
    return [_json_record(f"Game {at}", game) for at, game in enumerate(export["games"], 1)]


def _json_record(place: str, game: Any) -> Record:
    try:
        record = {name: str(game[name]) for name in ("number", "mode", "turns")}
        record["answer"] = str(game.get("answer") or "")
        record["guesses"] = " ".join(row["guess"] or NO_LETTERS for row in game["rows"])
        record["patterns"] = " ".join(row["pattern"] for row in game["rows"])
    except (KeyError, TypeError):
        raise FileError(
            f"{place} of the export needs a number, a mode, turns, and rows that each have a "
            "guess and a pattern. Nothing was imported; mend it, and import the file again."
        ) from None
    return place, record


def _csv_records(text: str) -> list[Record] | None:
    if not (table := find_table(text, lambda row, _: len(_NEEDED.difference(row.names)) <= 1)):
        return None
    names = table.header.names
    if missing := _NEEDED.difference(names):
        raise FileError(f"The export has no column '{missing.pop()}'. Export it again.")
    return [
        (f"Line {row.line:,}", {name: row.cell(at) for at, name in enumerate(names)})
        for row in table.rows
    ]
