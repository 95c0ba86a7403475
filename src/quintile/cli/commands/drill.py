"""`quintile drill`."""

from dataclasses import replace
from typing import Annotated

from rich.text import Text

from quintile.app import drilling
from quintile.cli import flags
from quintile.cli.command import Call, command
from quintile.cli.terminal.drawing import TextTable
from quintile.cli.terminal.screen import QUIT, Screen
from quintile.cli.views.scores import groups_table
from quintile.coach.results import Attempt, Drill, Drills
from quintile.rules.patterns import GREEN, YELLOW
from quintile.support.declarations import Option
from quintile.support.errors import InputError
from quintile.support.text import count

_HELP = (
    "Type the guess you would play. Also: ? for a nudge, ! for the answer, > to skip, q to quit."
)


@command(drilling.drills, (*flags.SEARCH, "offensive"), arguments="clues")
def drill(
    screen: Screen,
    call: Call[Drills],
    list: Annotated[bool, Option("Print the positions, in place of asking.")] = False,
) -> None:
    """quintile drill
    quintile drill --habit guessing-early
    quintile drill later=bggbb catch=bgggg
    quintile drill --list --seed 7
    """
    found = call()
    if list or screen.json or not found.positions:
        screen.show(found, lambda: _draw_list(screen, found))
        return
    screen.say(_HELP, style="dim")
    results = []
    for place, one in enumerate(found.positions, 1):
        _draw_position(screen, one, f"{place} of {len(found.positions)}")
        if (solved := _practice(screen, call, one)) is None:
            break
        results.append(solved)
    if results:
        screen.say(f"\nYou solved {sum(results)} of {len(results)}.", style="bold")
    if found.more:
        screen.notice("Your games have more positions to practice. Raise --top to take them.")


def _practice(screen: Screen, call: Call[Drills], drill: Drill) -> bool | None:
    """Whether the player found a word that passes, or None if they quit."""
    options = replace(call.options, mode=drill.mode, turns=drill.turns)
    grade = Call(drilling.attempt, screen, options, vars(drill))
    nudges, tried = iter(drill.nudges), drill.tempting
    while (line := screen.ask("Your guess> ")) is not None:
        if line.lower() in QUIT and len(line) != len(drill.answer):
            break
        if line == "?":
            screen.say(next(nudges, "That was the last nudge. Type ! for the answer."))
        elif line == ">":
            return False
        elif line == "!":
            screen.say(Text(f"Play {screen.word(drill.answer)}. ", "bold"), drill.reason)
            if tried:
                _draw_attempt(screen, grade(guess=tried, reveal=True), "To compare: ")
            return False
        elif line:
            try:
                attempt = grade(guess=line)
            except InputError as error:
                screen.complain(error)
                continue
            mark, color = ("Passed. ", GREEN) if attempt.passed else ("Not yet. ", YELLOW)
            _draw_attempt(screen, attempt, Text(mark, f"bold {screen.ink(color)}"))
            if attempt.passed:
                return True
            tried = attempt.guess
    return None


def _draw_position(screen: Screen, drill: Drill, place: str) -> None:
    source = "" if drill.number is None else f", from Wordle {drill.number:,}"
    mode = "" if drill.mode == "normal" else f", in {drill.mode} mode"
    screen.say(f"\nPosition {place}{source}{mode}", style="bold")
    screen.print(*(screen.tiles(*clue.split("=")) for clue in drill.clues))
    turns = f" and {count(drill.turns - len(drill.clues), 'turn')}" if drill.turns else ""
    played = f" You played {screen.word(drill.played)} here." if drill.played else ""
    screen.say(f"{count(drill.remaining, 'word')}{turns} left.{played}")


def _draw_attempt(screen: Screen, attempt: Attempt, mark: Text | str = "") -> None:
    screen.say(mark, attempt.sentence)
    screen.print(groups_table(screen, attempt.groups))


def _draw_list(screen: Screen, found: Drills) -> None:
    rows = [
        (
            one.number,
            screen.word(one.played or ""),
            "" if one.regret is None else f"{one.regret:.2f}",
            one.habit or "",
            " ".join(one.clues) or "(the empty board)",
        )
        for one in found.positions
    ]
    headers = (">Puzzle", "Played", ">Regret", "Habit", "Clues")
    screen.print(
        TextTable(headers, rows, spare=("Habit", "Played"))
        if rows
        else "This game has no such position to practice."
    )
