"""List, import, export or delete saved games."""

import click

from quintile.app import saved_games
from quintile.cli import flags
from quintile.cli.command import Call, command
from quintile.cli.terminal.drawing import TextTable
from quintile.cli.terminal.screen import Screen
from quintile.cli.views.scores import NO_GAMES, saving_summary, score
from quintile.history.exchange import export_document
from quintile.history.results import Saving
from quintile.played.saved import SavedGame
from quintile.support.text import count


@command(saved_games.list_games, ())
def _list(screen: Screen, result: saved_games.Saved) -> None:
    """List the saved games, oldest first.

    quintile history list
    quintile history list --last 7
    """
    rows = [
        (f"{one.number:,}", str(one.date), score(one), _guesses(screen, one))
        for one in result.games
    ]
    screen.print(TextTable((">Puzzle", "Date", "Score", "Guesses"), rows) if rows else NO_GAMES)


@command(saved_games.import_games, (*flags.WORDS, "mode", "turns"), arguments="file")
def _import(screen: Screen, result: Saving) -> None:
    """Save the games in an export, a chat or an image.

    quintile history import chat.txt --player Ana
    quintile history import backup.csv
    """
    screen.say(saving_summary(result))


@command(saved_games.export_games, (), arguments="file")
def _export(screen: Screen, call: Call[saved_games.Export]) -> None:
    """Write every saved game as CSV or JSON.

    quintile history export backup.csv
    quintile history export --format json > backup.json
    """
    export, file = call(), call.arguments["file"]
    if file == "-":
        document = export_document(export.games)
        screen.show(document, lambda: click.echo(export.text.encode(), nl=False))
    else:
        done = f"Wrote {count(len(export.games), 'game')} to {file}."
        screen.show({"games": len(export.games), "file": file}, lambda: screen.say(done))


@command(saved_games.delete_games, (), arguments="puzzles")
def _delete(screen: Screen, result: saved_games.Deleted) -> None:
    """Delete saved games, for good.

    quintile history delete 1234
    quintile history delete 2024-11-04 today
    quintile history delete --all
    """
    screen.say(f"Deleted {count(result.deleted, 'game')}.")


history = click.Group(
    commands={"list": _list, "import": _import, "export": _export, "delete": _delete},
    short_help="List, import, export or delete saved games",
)


def _guesses(screen: Screen, game: SavedGame) -> str:
    shown = " ".join(screen.word(row.guess) if row.guess else row.pattern for row in game.rows)
    return f"{shown} ({screen.word(game.answer)})" if game.answer and not game.solved else shown
