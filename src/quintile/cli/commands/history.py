"""The commands about the saved games."""

from collections.abc import Sequence

import click
from rich.text import Text

from quintile.app import saved_games
from quintile.app.options import Options
from quintile.cli import flags
from quintile.cli.command import Call, command
from quintile.cli.terminal.drawing import TextTable, facts
from quintile.cli.terminal.screen import Screen
from quintile.cli.views.scores import grade, histogram, saving_summary, score
from quintile.history.exchange import export_document
from quintile.history.results import Habit, Saving, Stats, Tally
from quintile.played.records import SavedGame
from quintile.support.text import count, percent

MONTHS_SHOWN, OPENERS_SHOWN = 12, 8
NO_GAMES = "No games are saved yet. Add them with 'quintile review --save' or 'history import'."


@command(saved_games.list_games, ())
def _list(screen: Screen, result: saved_games.Saved) -> None:
    """quintile history list
    quintile history list --last 7
    """
    rows = [(one.number, str(one.date), score(one), _guesses(screen, one)) for one in result.games]
    screen.print(TextTable((">Puzzle", "Date", "Score", "Guesses"), rows) if rows else NO_GAMES)


@command(saved_games.import_games, (*flags.WORDS, "mode", "turns"), arguments="file")
def _import(screen: Screen, result: Saving) -> None:
    """quintile history import chat.txt --player Ana
    quintile history import backup.csv
    """
    screen.say(saving_summary(result))


@command(saved_games.export_games, (), arguments="file")
def _export(screen: Screen, call: Call[saved_games.Export]) -> None:
    """quintile history export backup.csv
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
    """quintile history delete 1234
    quintile history delete 2024-11-04 today
    quintile history delete --all
    """
    screen.say(f"Deleted {count(result.deleted, 'game')}.")


history = click.Group(
    commands={"list": _list, "import": _import, "export": _export, "delete": _delete},
    help="List, import, export or delete saved games.",
)


def _guesses(screen: Screen, game: SavedGame) -> str:
    shown = " ".join(screen.word(row.guess) if row.guess else row.pattern for row in game.rows)
    return f"{shown} ({screen.word(game.answer)})" if game.answer and not game.solved else shown


@command(saved_games.stats, (*flags.WORDS, "weights", "vocabulary", "effort", "threads"))
def stats(screen: Screen, call: Call[Stats]) -> None:
    """quintile stats
    quintile stats --past history
    """
    if not screen.json:
        _draw_counts(screen, call(grade=False))
    result = call()
    screen.show(result, lambda: _draw_grades(screen, result, call.options))


def _draw_counts(screen: Screen, result: Stats) -> None:
    if not result.games:
        screen.say(NO_GAMES)
        return
    mean = f"{result.mean:.2f} guesses"
    if scores := sorted({day.guesses for day in result.days if not day.solved}):
        mean += f". A loss counts as {' or '.join(map(str, scores))} guesses."
    figures = {
        "Games": f"{result.games:,}, {percent(1 - result.losses / result.games)} won",
        "Mean": mean,
        "Streak": f"{result.current_streak:,}",
        "Longest streak": f"{result.longest_streak:,}",
    }
    # Losses get a bar of their own when it would hold no won game, as under one limit it does.
    most_won = max((day.guesses for day in result.days if day.solved), default=0)
    least_lost = min((day.guesses for day in result.days if not day.solved), default=0)
    turns = least_lost - 1 if least_lost > most_won else 0
    screen.print(facts(figures), "", histogram(screen, result.distribution, turns))


def _draw_grades(screen: Screen, result: Stats, options: Options) -> None:
    if not result.games:
        return
    why = " (grading needs the letters, and the right list)" if result.graded < result.games else ""
    grades = {"Skill": grade(result.skill), "Luck": grade(result.luck)}
    screen.print("", facts(grades | {"Graded": f"{result.graded:,}{why}"}))
    if people := result.people:
        screen.say(
            f"\nPeople would average about {people.typical:.2f} on {count(people.games, 'game')} "
            f"of yours (an estimate, ±{people.error:.1f} a word); you averaged {people.mean:.2f}."
        )
    _draw_tallies(screen, "Month", result.months[-MONTHS_SHOWN:])
    _draw_tallies(screen, "Opener", result.openers[:OPENERS_SHOWN])
    if result.habits:
        _draw_habits(screen, result.habits, options)


def _draw_habits(screen: Screen, habits: Sequence[Habit], options: Options) -> None:
    drill = " ".join(("quintile drill", *flags.game_flags(options)))
    rows = [
        (
            f"{habit.cost:.2f}",
            habit.rows,
            f"{habit.trend}: {habit.earlier:.2f} → {habit.lately:.2f}" if habit.trend else "-",
            Text.assemble(habit.description, (f"\n{drill} --habit {habit.name}", "dim")),
        )
        for habit in habits
    ]
    headers = (">Guesses a game", ">Rows", "Trend", "Habits, costliest first")
    screen.print("", TextTable(headers, rows, spare=(">Rows", "Trend")))


def _draw_tallies(screen: Screen, title: str, tallies: Sequence[Tally]) -> None:
    rows = [
        (
            screen.word(tally.name),
            tally.games,
            f"{tally.mean:.2f}",
            tally.losses,
            grade(tally.skill),
            grade(tally.luck),
        )
        for tally in tallies
    ]
    if rows:
        screen.print("", TextTable((title, ">Games", ">Mean", ">Lost", ">Skill", ">Luck"), rows))
