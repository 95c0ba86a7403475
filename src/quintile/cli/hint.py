"""`quintile hint`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from quintile.cli import flags
from quintile.cli.advice import (
    OUT_OF_TURNS,
    WIDENED,
    draw_candidates,
    draw_clues,
    draw_hint,
    offer_review,
)
from quintile.cli.companion import Advice, converse
from quintile.cli.drawing import count
from quintile.cli.options import Options, typed_clues
from quintile.cli.screen import Screen
from quintile.rules.errors import InputError
from quintile.rules.modes import violation
from quintile.solver.results import Hint
from quintile.variants.clues import count_boards

if TYPE_CHECKING:
    from quintile.solver.game import Position


@flags.command(
    flags.STRATEGY,
    "hint crane=bygbg",
    "hint crane=bybby moist=bybbb --mode hard",
    "hint -i",
    "hint crane=bygbg,bbbby",
)
def hint(
    options: Options,
    screen: Screen,
    clues: flags.Clues = None,
    top: flags.Top = 5,
    nudge: Annotated[
        int, typer.Option("--nudge", count=True, help="Name no word. Repeat it to be told more.")
    ] = 0,
    interactive: Annotated[
        bool, typer.Option("--interactive", "-i", help="Keep a game going, with undo.")
    ] = False,
    boards: flags.Boards = None,
    absurdle: flags.Absurdle = False,
) -> None:
    """The best next guesses, each with its expected number of guesses and the reason.

    For several boards, give a pattern for each, with commas between.
    """
    clues = clues or []
    boards = boards or count_boards(clues)
    flags.check_variant(boards, absurdle)
    if (nudge and (absurdle or boards > 1)) or (interactive and absurdle):
        raise InputError(f"{'--nudge' if nudge else '-i'} is for the ordinary game. Leave it out.")
    if absurdle:
        from quintile.cli import absurdle as host

        return host.solve(options, screen, clues)
    if boards > 1:
        from quintile.cli import boards as variants

        return variants.hint(options, screen, clues, boards, top, interactive)

    words = options.word_list(screen)
    if not interactive:
        typed_clues(clues, words)  # so that a typo does not wait for the engine
    game = options.game(screen, words)

    def advise(rows: list[str]) -> Advice:
        position = game.position(typed_clues(rows, words))
        _notice_illegal(screen, position)
        if nudge:
            return _nudge(options, screen, position, nudge)
        return _hint(options, screen, position, top)

    if interactive:
        converse(screen, clues, advise)
    else:
        advise(clues)


def _hint(options: Options, screen: Screen, position: Position, top: int) -> Advice:
    with screen.watching() as watch:
        result = position.hint(
            top=top, strategy=options.strategy, effort=options.effort, watch=watch
        )
    screen.show(result, lambda: _draw(options, screen, position, result))
    return Advice(result.suggestions[0].guess if result.suggestions else None, position.won)


def _draw(options: Options, screen: Screen, position: Position, result: Hint) -> None:
    draw_clues(screen, position.clues)
    if not position.over:
        return draw_hint(screen, result, position.turns_left)
    if position.won:
        screen.say(f"Solved in {count(len(position.clues), 'guess')}.", style="bold")
    else:
        screen.say(OUT_OF_TURNS, style="bold")
        draw_candidates(screen, result.candidates)
    offer_review(screen, options, position.clues)


def _notice_illegal(screen: Screen, position: Position) -> None:
    """The game would have refused such a row, so a tile or the mode was probably given wrong."""
    mode = position.game.mode
    for at, clue in enumerate(position.clues):
        if broken := violation(mode, position.clues[:at], clue.guess):
            screen.notice_once(
                f"Row {at + 1}, {screen.word(clue.guess)}, is not legal in {mode} mode: {broken}. "
                "Check the rows above it, and --mode."
            )


def _nudge(options: Options, screen: Screen, position: Position, times: int) -> Advice:
    with screen.watching() as watch:
        result = position.nudges(effort=options.effort, watch=watch)

    def draw() -> None:
        draw_clues(screen, position.clues)
        screen.print(*[WIDENED] * result.widened, *result.nudges[: times + 1])
        if result.nudges[times + 1 :]:
            screen.say("Add another --nudge to be told more.", style="dim")
        if position.over and not position.won:
            screen.say(OUT_OF_TURNS, style="bold")

    screen.show(result, draw)
    return Advice(won=position.won)
