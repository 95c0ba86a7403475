"""`quintile history`."""

from pathlib import Path
from typing import Annotated

import typer

from quintile.cli import flags
from quintile.cli.drawing import count
from quintile.cli.options import Options
from quintile.cli.reviews import NO_GAMES, saving_summary, score
from quintile.cli.screen import Screen
from quintile.cli.tables import Table
from quintile.formats.reading import read_file
from quintile.formats.records import parse_day
from quintile.history import store
from quintile.history.exchange import export_document, export_text, import_data, write_export
from quintile.history.results import SavedGame
from quintile.rules.errors import InputError
from quintile.rules.letters import printable

history = typer.Typer(
    add_completion=False,
    rich_markup_mode="rich",
    help="List, import, export or delete saved games.\n\nFor example:\n"
    "  quintile history list --last 7\n  quintile history import chat.txt --player Ana",
)


@history.command("list")
@flags.command((), "history list", "history list --last 7")
def list_games(
    options: Options,
    screen: Screen,
    last: Annotated[
        int | None, typer.Option(help="Only the latest N games.", metavar="N", min=1)
    ] = None,
) -> None:
    """List the saved games, oldest first."""
    games = store.saved_games()[-(last or 0) :]

    def draw() -> None:
        rows = [
            (f"{game.number:,}", str(game.date), score(game), _guesses(screen, game))
            for game in games
        ]
        screen.print(Table((">Puzzle", "Date", "Score", "Guesses"), rows) if games else NO_GAMES)

    screen.show({"games": games}, draw)


@history.command("import")
@flags.command(
    (*flags.WORDS, "mode", "turns"),
    "history import chat.txt --player Ana",
    "history import backup.csv",
)
def import_games(
    options: Options,
    screen: Screen,
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="An export, a chat, an image, or - for standard input."
        ),
    ],
    player: flags.Player = None,
    replace: flags.Replace = False,
) -> None:
    """Save the games in a file. Importing it again adds nothing."""
    saving = import_data(
        read_file(file),
        options.word_list(screen, past=False),
        player=player,
        mode=options.mode,
        turns=options.limit(),
        replace=replace,
    )
    screen.show(saving, lambda: screen.say(saving_summary(saving)))
    for notice in saving.notices:
        screen.notice(notice)


@history.command("export")
@flags.command((), "history export backup.csv", "history export --format json > backup.json")
def export_games(
    options: Options,
    screen: Screen,
    file: Annotated[
        str, typer.Argument(metavar="[FILE]", help="Where to write; - for standard output.")
    ] = "-",
    form: Annotated[
        str | None,
        typer.Option(
            "--format", help="csv or json. Default: json for FILE.json.", metavar="FORMAT"
        ),
    ] = None,
) -> None:
    """Write every saved game as CSV or JSON, which 'history import' reads back whole."""
    form = (form or ("json" if file.lower().endswith(".json") else "csv")).lower()
    if form not in ("csv", "json"):
        raise InputError(f"--format must be csv or json, not '{printable(form)}'.")
    games = store.saved_games()
    text = export_text(games, "json" if form == "json" else "csv")
    if file == "-":
        screen.show(export_document(games), lambda: typer.echo(text.encode(), nl=False))
        return
    write_export(Path(file).expanduser(), text)
    done = f"Wrote {count(len(games), 'game')} to {file}."
    screen.show({"games": len(games), "file": file}, lambda: screen.say(done))


@history.command("delete")
@flags.command((), "history delete 1234", "history delete 2024-11-04 today", "history delete --all")
def delete_games(
    options: Options,
    screen: Screen,
    puzzles: Annotated[
        list[str] | None,
        typer.Argument(metavar="[PUZZLE]...", help="Numbers or dates.", show_default=False),
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="Delete every saved game.")] = False,
) -> None:
    """Delete saved games, for good."""
    if every == bool(puzzles):
        raise InputError("Name the puzzles to delete, by number or date, or give --all alone.")
    saved = {game.number for game in store.saved_games()}
    numbers = saved if every else set(map(parse_day, puzzles or ()))
    if missing := sorted(numbers - saved):
        raise InputError(
            f"No game is saved for puzzle {missing[0]:,}, so nothing was deleted. "
            "'quintile history list' shows the saved ones."
        )
    deleted = store.delete(numbers)
    screen.show({"deleted": deleted}, lambda: screen.say(f"Deleted {count(deleted, 'game')}."))


def _guesses(screen: Screen, game: SavedGame) -> str:
    shown = " ".join(screen.word(row.guess) if row.guess else row.pattern for row in game.rows)
    return f"{shown} ({screen.word(game.answer)})" if game.answer and not game.solved else shown
