"""Advice for a position, and what a guess would tell there."""

from collections.abc import Sequence
from typing import Annotated, Any

from quintile.app.games import any_game, game_of, one_board
from quintile.app.options import Options
from quintile.app.parameters import (
    Absurdle,
    AnyPosition,
    Boards,
    Clues,
    InGame,
    OnBoard,
    Outcome,
    Top,
    typed_words,
)
from quintile.rules.modes import violation
from quintile.solver.results import Nudges, Weighing
from quintile.solver.watch import Watch
from quintile.support.declarations import Option
from quintile.support.errors import InputError
from quintile.support.messages import Message
from quintile.variants.clues import count_boards


def hint(
    options: Options,
    watch: Watch,
    clues: Clues = (),
    top: Top = 5,
    boards: Boards = None,
    absurdle: Absurdle = False,
) -> InGame[Any]:
    """The best next guesses, each with its expected number of guesses and the reason.

    For several boards, give a pattern for each, with commas between.
    """
    position = any_game(options, watch, boards or count_boards(clues), absurdle).position(clues)
    _notice_illegal_rows(position, watch)
    advice = position.hint(top=top, strategy=options.strategy, effort=options.effort, watch=watch)
    return Outcome(position, advice)


def boards_hint(
    options: Options, watch: Watch, clues: Clues = (), top: Top = 5, boards: Boards = 1
) -> object:
    """The best next guesses, in the form for several boards. A clue is `crane=bygbg,bbbbb`."""
    from quintile.variants.boards import BoardsGame

    position = game_of(options, watch, BoardsGame, boards=boards).position(clues)
    return position.hint(top=top, effort=options.effort, watch=watch)


def nudges(
    options: Options,
    watch: Watch,
    clues: Clues = (),
    boards: Boards = None,
    absurdle: Absurdle = False,
) -> OnBoard[Nudges]:
    """Help that names no word."""
    if absurdle or (boards or count_boards(clues)) > 1:
        raise InputError("Nudges are for the ordinary game, on one board.")
    position = one_board(options, watch).position(clues)
    _notice_illegal_rows(position, watch)
    return Outcome(position, position.nudges(effort=options.effort, watch=watch))


def weigh(
    options: Options,
    watch: Watch,
    guesses: Annotated[
        Sequence[str], Option("With none, rank every allowed guess.", "GUESS", served=range(21))
    ] = (),
    clues: Clues = (),
    top: Top = 10,
    worst: Annotated[bool, Option("Rank from the fewest bits.")] = False,
) -> OnBoard[Weighing]:
    """What a guess tells, in bits, and the groups that it splits the candidates into.

    Each bit halves the candidates.
    """
    if any("=" in guess or ":" in guess for guess in guesses):
        raise InputError("A guess to weigh has no colors.", "Give the rows played as {clues}.")
    game = one_board(options, watch)
    named, position = list(map(game.words.word, typed_words(guesses))), game.position(clues)
    return Outcome(position, position.weighing(named, top=top, worst=worst))


def _notice_illegal_rows(position: AnyPosition, watch: Watch) -> None:
    """The game would have refused such a row, so a tile or the mode was probably given wrong."""
    mode, board = position.game.mode, position.boards[0]
    for at, clue in enumerate(board.clues):
        if broken := violation(mode, board.clues[:at], clue.guess):
            row = f"Row {at + 1}, {board.words.spelling.upper(clue.guess)},"
            cause = f"{row} is not legal in {mode} mode: {broken}."
            watch.notice(Message(cause, "Check the rows above it, and {mode}."))
