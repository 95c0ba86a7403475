"""`quintile hint`, which with `-i` keeps a game going row by row, with undo."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Annotated, Any

from quintile.app import advising
from quintile.app.options import Options, resolve
from quintile.app.parameters import AnyPosition, InGame
from quintile.cli import flags
from quintile.cli.command import Call, command
from quintile.cli.terminal.screen import QUIT, Screen
from quintile.cli.views import hints
from quintile.puzzles.days import todays_number
from quintile.rules.clues import split_clues
from quintile.rules.letters import Word
from quintile.rules.patterns import looks_like_pattern
from quintile.solver.results import Hint, Nudges
from quintile.support.declarations import Option
from quintile.support.errors import InputError, QuintileError
from quintile.support.text import count, printable
from quintile.variants.clues import count_boards

_HELP = (
    "Type each row as crane=bygbg, or only its colors if you played the suggested guess. "
    "If the game refuses that guess, type no; for another word, no WORD. Also: undo, new, quit."
)


# Shows the advice for some rows without the words that the game refused, or raises an error.
_Advise = Callable[[list[str], list[str]], InGame[Any]]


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
    if nudge and call.arguments["tried"]:
        raise InputError("The cost of a word would give too much away. Give --try or --nudge.")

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
        _Conversation(screen, advise).hold(clues)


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


class _Conversation:
    def __init__(self, screen: Screen, advise: _Advise) -> None:
        self._screen, self._advise = screen, advise
        self._rows: list[str] = []
        self._refused: list[str] = []
        self._fixes: dict[str, list[str]] = {}  # the repaired rows, by what to type for them
        self._suggested: Word | None = None
        self._won = False

    def hold(self, clues: Sequence[str]) -> None:
        """Read rows until the game is won."""
        self._screen.notice(_HELP)
        self._hear(" ".join(clues) or "new")
        while not self._won:
            line = self._screen.ask(f"\nRow {len(self._rows) + 1}> ")
            if line is None or line.lower() in QUIT:
                return
            self._hear(line)

    def _hear(self, line: str) -> None:
        said, rows, refused = " ".join(line.lower().split()), self._rows, self._refused
        verb, _, word = said.partition(" ")
        if verb == "no" and (unwanted := word or self._suggested):
            self._move_to(rows, [*refused, unwanted])
        elif verb == "no":
            self._screen.notice("Name the word that the game refused, as in: no tarse")
        elif said in ("u", "undo") and not rows:
            self._screen.notice("There is no row to undo.")
        elif said in ("u", "undo"):
            self._move_to(rows[:-1], refused)
        elif said in ("new", "reset"):
            self._move_to([], refused)
        elif said in ("?", "help"):
            self._screen.notice(_HELP)
        elif repaired := self._fixes.get("fix 1" if said == "fix" else said):
            self._move_to(repaired, refused)
        elif said and (typed := self._rows_in(line)):
            self._move_to(rows + typed, refused)

    def _move_to(self, rows: list[str], refused: list[str]) -> None:
        """Take these rows and refused words, unless they are at fault."""
        try:
            position, advice = self._advise(rows, refused)
        except QuintileError as error:
            if not (rows or refused):
                raise
            self._screen.complain(error)
            self._screen.notice("Nothing was changed.")
            repairs = error.repairs
        else:
            self._rows, self._refused, self._won = rows, refused, position.won
            self._suggested, repairs = getattr(advice, "lead", None), advice.repairs
        self._fixes = {
            f"fix {number}": [*rows[: one.row - 1], one.clue, *rows[one.row :]]
            for number, one in enumerate(repairs, 1)
        }
        if repairs:
            self._screen.notice("Type fix to take the first repair, or fix N for another.")

    def _rows_in(self, line: str) -> list[str]:
        if line.count("=") <= 1:
            line = re.sub(r",\s+", ",", line)
        if self._suggested and looks_like_pattern(line.replace(",", "")):
            self._screen.notice(
                f"Taking those as the colors of {self._screen.word(self._suggested)}."
            )
            return [f"{self._suggested}={line}"]
        pairs = split_clues([line])
        if len(pairs) == 1 and pairs[0][1] is None:
            colors = self._screen.ask(f"Colors of {self._screen.word(printable(pairs[0][0]))}> ")
            return [f"{pairs[0][0]}={colors}"] if colors and colors.lower() not in QUIT else []
        return [word if pattern is None else f"{word}={pattern}" for word, pattern in pairs]
