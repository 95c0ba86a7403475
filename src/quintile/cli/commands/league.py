"""`quintile league`."""

from typing import Annotated

from quintile.app import leagues
from quintile.cli import flags
from quintile.cli.command import Call, command
from quintile.cli.terminal.drawing import Cell, TextTable
from quintile.cli.terminal.screen import Screen
from quintile.cli.views.scores import grade
from quintile.coach.league import League, LeaguePlayer, hundredths
from quintile.support.declarations import Option
from quintile.support.text import printable

MOST_IN_RECORDS = 8
_NAME_WIDTH = 24


@command(leagues.league, flags.SEARCH, arguments="file")
def league(
    screen: Screen,
    call: Call[League],
    share: Annotated[bool, Option("Print only a few lines to post back.")] = False,
) -> None:
    """quintile league chat.txt
    quintile league chat.zip --since 2025-01-01 --share
    quintile league march.txt april.txt --csv league.csv
    """
    shows_grades = not share or screen.json or call.arguments["csv"]
    result = call() if shows_grades else call(scores_only=True)
    screen.show(result, lambda: screen.say(result.share) if share else _draw(screen, result))


def _draw(screen: Screen, result: League) -> None:
    if not result.players:
        screen.say("No game has both a sender and a puzzle number. Export the chat with its names.")
        return
    headers = (
        "",
        "Player",
        ">Games",
        ">Mean",
        ">Lost",
        ">Days won",
        ">Edge",
        ">±",
        ">Skill",
        ">Luck",
    )
    rows = (_cells(place, player) for place, player in enumerate(result.players, 1))
    screen.print(TextTable(headers, rows, spare=(">Lost", ">Days won")), "")
    screen.say(result.lead, style="bold")
    screen.say(
        "Edge is guesses against the others' mean on the same puzzles, so less is better; "
        "± is its standard error.",
        style="dim",
    )
    if result.unranked:
        screen.say(result.unranked, style="dim")
    if any(player.losses for player in result.players):
        screen.say("In a mean, a loss counts as the limit + 1: 7 in the usual game.", style="dim")
    if result.head_to_head:
        screen.print("", _records(result))
    if result.hardest:
        days = (
            (one.number, str(one.date), one.players, hundredths(one.mean), one.losses)
            for one in result.hardest
        )
        screen.print("", TextTable((">Hardest", "Date", ">Players", ">Mean", ">Lost"), days))


def _cells(place: int, player: LeaguePlayer) -> tuple[Cell, ...]:
    return (
        str(place),
        printable(player.name, _NAME_WIDTH),
        player.games,
        hundredths(player.mean),
        player.losses,
        player.days_won,
        "-" if player.edge is None else hundredths(player.edge, signed=True),
        "-" if player.edge_error is None else hundredths(player.edge_error),
        grade(player.skill) if player.graded else None,
        grade(player.luck) if player.graded else None,
    )


def _records(result: League) -> TextTable:
    """Each row's player against each column's, who is named by their place in the table."""
    names = [player.name for player in result.players[:MOST_IN_RECORDS]]
    records = {}
    for one in result.head_to_head:
        records[one.player, one.rival] = f"{one.wins}-{one.ties}-{one.losses}"
        records[one.rival, one.player] = f"{one.losses}-{one.ties}-{one.wins}"
    headers = [f">v {place}" for place in range(1, len(names) + 1)]
    rows = [
        (f"{place} {printable(name, _NAME_WIDTH)}", *(records.get((name, it), "") for it in names))
        for place, name in enumerate(names, 1)
    ]
    return TextTable(("Won-tied-lost", *headers), rows, spare=headers[:1:-1])
