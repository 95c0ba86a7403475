"""Advice for a position, and what a guess would tell there."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from quintile.app.options import Options, resolve
from quintile.app.outputs import Outputs
from quintile.app.parameters import (
    Absurdle,
    AnyPosition,
    Boards,
    Clues,
    Force,
    InGame,
    OnBoard,
    Outcome,
    Top,
    typed_words,
)
from quintile.app.request import Request
from quintile.rules.modes import violation
from quintile.solver.results import Nudges, Sheet, Weighing
from quintile.support.declarations import Option, file_option
from quintile.support.errors import InputError, Message
from quintile.variants.clues import count_boards
from quintile.words.shipped import DEFAULT, LENGTH

TriedWords = Annotated[
    Sequence[str], Option("Also value this word of your own.", "WORD", served=range(6))
]


def hint(
    request: Request,
    clues: Clues = (),
    top: Top = 5,
    tried: TriedWords = (),
    boards: Boards = None,
    absurdle: Absurdle = False,
) -> InGame[Any]:
    """The best next guesses, given the clues. Each has its expected guesses and the reason.

    For several boards, give a pattern for each, with commas between.
    """
    position = _position(request, clues, boards, absurdle)
    advice = position.hint(
        top=top,
        tried=typed_words(tried),
        opener=None if position.clues else _favorite(request, position),
        strategy=request.settings.strategy,
        effort=request.settings.effort,
        watch=request.watch,
    )
    return Outcome(position, advice)


def for_todays_wordle(options: Options, boards: int, absurdle: bool) -> Options:
    """One board of the plain list is today's Wordle, which seldom repeats an answer."""
    settings = resolve(options, boards, absurdle, usual=Options(past="nyt"))
    others = (settings.answers, settings.guesses, settings.language, settings.prior)
    is_plain = settings.words == DEFAULT and settings.length in (None, LENGTH) and not any(others)
    if is_plain and settings.boards == 1 and not absurdle:
        return replace(options, past=settings.past)
    return options


def boards_hint(
    request: Request,
    clues: Clues = (),
    top: Top = 5,
    tried: TriedWords = (),
    boards: Boards = 1,
) -> object:
    """The best next guesses, in the form for several boards. A clue is `crane=bygbg,bbbbb`."""
    from quintile.variants.boards import BoardsGame

    position = request.resolved(boards).game_of(BoardsGame, boards=boards).position(clues)
    return position.hint(top=top, tried=tried, effort=request.settings.effort, watch=request.watch)


def nudges(
    request: Request,
    clues: Clues = (),
    boards: Boards = None,
    absurdle: Absurdle = False,
) -> InGame[Nudges]:
    """Help that names no word."""
    if absurdle:
        raise InputError("Absurdle has no nudges: its host has no word in mind.")
    position = _position(request, clues, boards, absurdle)
    return Outcome(position, position.nudges(effort=request.settings.effort, watch=request.watch))


def weigh(
    request: Request,
    guesses: Annotated[
        Sequence[str], Option("With none, rank every allowed guess.", served=range(21))
    ] = (),
    clues: Clues = (),
    top: Top = 10,
    worst: Annotated[bool, Option("Rank from the fewest bits.")] = False,
) -> OnBoard[Weighing]:
    """What a guess tells, in bits, and the groups that it leaves.

    Each bit halves the candidates.
    """
    if any("=" in guess or ":" in guess for guess in guesses):
        raise InputError("A guess to weigh has no colors.", "Give the rows played as {clues}.")
    game = request.game()
    named, position = list(map(game.words.word, typed_words(guesses))), game.position(clues)
    return Outcome(position, position.weighing(named, top=top, worst=worst))


def sheet(
    request: Request,
    opener: Annotated[str, Option("Your first guess.")],
    out: Annotated[str | None, file_option("Also write it: .html to print, or .csv.")] = None,
    force: Force = False,
) -> Sheet:
    """A cheat sheet: your opener's best second guesses. The likeliest pattern comes first."""
    game = request.game()
    write_sheet = Outputs(request, force).sheet(out, game)
    found = game.sheet(opener, effort=request.settings.effort, watch=request.watch)
    write_sheet(found)
    return found


def _favorite(request: Request, start: AnyPosition) -> str | None:
    """The opening to offer. One that was saved for another list must not stop a hint."""
    opener = request.settings.opener
    if opener is None or opener.lower() == "none":
        return None
    try:
        start.game.opening(opener)
    except InputError as error:
        if request.options.opener is not None:
            raise
        request.watch.notice(f"Your saved opener is left out. {error.message.cause}")
        return None
    return opener


def _position(request: Request, clues: Clues, boards: Boards, absurdle: bool) -> Any:
    """An illegal row gets a notice: the game would refuse it, so a tile or the mode is wrong."""
    position = request.resolved(boards or count_boards(clues), absurdle).any_game().position(clues)
    mode, board = position.game.mode, position.boards[0]
    for at, clue in enumerate(board.clues):
        if broken := violation(mode, board.clues[:at], clue.guess):
            row = f"Row {at + 1}, {board.words.spelling.upper(clue.guess)},"
            cause = f"{row} is not legal in {mode} mode: {broken}."
            request.watch.notice(Message(cause, "Check the rows above it, and {mode}."))
    return position
