"""`quintile hint`."""

from dataclasses import replace
from typing import Annotated, Any

from quintile.app import advising
from quintile.app.options import Options, resolve
from quintile.app.parameters import AnyPosition, InGame
from quintile.cli import flags
from quintile.cli.command import Call, command
from quintile.cli.conversation import Conversation
from quintile.cli.terminal.screen import Screen
from quintile.cli.views import hints
from quintile.puzzles.days import todays_number
from quintile.solver.results import Hint, Nudges
from quintile.support.declarations import Option
from quintile.support.errors import InputError
from quintile.support.text import count
from quintile.variants.clues import count_boards


@command(advising.hint, (*flags.STRATEGY, "offensive"), arguments="clues")
def hint(
    screen: Screen,
    call: Call[InGame[Any]],
    nudge: Annotated[int, Option("Name no word. Repeat it to be told more.", "")] = 0,
    interactive: Annotated[bool, Option("Keep a game going, with undo.")] = False,
) -> None:
    """quintile hint crane=bygbg
    quintile hint crane=bybby moist=bybbb --mode hard
    quintile hint crane=bbbby --try moist --vocabulary everyday
    quintile hint --language pt --without ramos
    quintile hint -i
    quintile hint crane=bygbg,bbbby
    """
    clues, absurdle = list(call.arguments["clues"]), call.arguments["absurdle"]
    boards = call.arguments["boards"] or count_boards(clues)  # so that undoing every row keeps them
    asked = advising.for_todays_wordle(call.options, boards or 1, absurdle)
    function = advising.nudges if nudge else advising.hint

    def advise(rows: list[str], refused: list[str]) -> InGame[Any]:
        options = replace(asked, without=[*resolve(asked).without, *refused]) if refused else asked
        found = replace(call, function=function, options=options)(clues=rows, boards=boards)
        screen.show(found.result, lambda: _draw(screen, options, *found, nudge))
        return found

    if not interactive:
        advise(clues, [])
    elif absurdle:
        raise InputError("-i is for the ordinary game. Leave it out.")
    elif screen.json:
        raise InputError("-i is for people and --json for programs. Give one or the other.")
    else:
        Conversation(screen, advise).hold(clues)


def _draw(screen: Screen, options: Options, position: AnyPosition, advice: Any, nudge: int) -> None:
    hints.draw_boards(screen, hints.rows_of(position))
    if nudge:
        _draw_nudges(screen, position, advice, nudge)
    elif position.won:
        screen.say(f"Solved in {count(len(position.clues), 'guess')}.", style="bold")
    elif not isinstance(advice, Hint):
        from quintile.cli.views import variants

        draw = variants.draw_boards_hint if len(position.boards) > 1 else variants.draw_win
        draw(screen, position, advice)
    elif position.over:
        screen.say(hints.OUT_OF_TURNS, style="bold")
        hints.draw_candidates(screen, advice.candidates, ())
    else:
        hints.draw_hint(screen, advice, position.turns_left)
    if position.over and isinstance(advice, Hint):
        # With today's number, a review counts the same answers as past that the hints did.
        puzzle = todays_number() if advice.past_until else None
        hints.offer_review(screen, options, position.clues, puzzle=puzzle)


def _draw_nudges(screen: Screen, position: AnyPosition, said: Nudges, times: int) -> None:
    hints.draw_widening(screen, said)
    screen.print(*said.nudges[: times + 1])
    hints.draw_repairs(screen, said)
    hints.draw_warnings(screen, said.warnings)
    hints.draw_past(screen, position.game.words.past_until, marked=False)
    if said.nudges[times + 1 :]:
        screen.say("Add another --nudge to be told more.", style="dim")
    if position.over and not position.won:
        screen.say(hints.OUT_OF_TURNS, style="bold")
