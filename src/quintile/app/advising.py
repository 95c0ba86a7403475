"""Advice for a position, and what a guess would tell there."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from quintile.app.options import Options, resolve
from quintile.app.outputs import Force, table_writer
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
from quintile.app.request import Request
from quintile.rules.modes import violation
from quintile.solver.results import Nudges, Sheet, Weighing
from quintile.support.declarations import Option
from quintile.support.errors import FileError, InputError, Message
from quintile.support.files import file_name
from quintile.support.outputs import Output, unless_earlier
from quintile.variants.clues import count_boards
from quintile.words.shipped import DEFAULT, LENGTH
from quintile.words.vocabulary import ALL, EVERYDAY

TriedWords = Annotated[
    Sequence[str], Option("Also value this word of your own.", "WORD", served=range(6))
]

_SHEET_COLUMNS = ("pattern", "remaining", "probability", "guess", "mean", "proven")
_VOCABULARIES = {ALL: "", EVERYDAY: ", everyday words"}


def hint(
    request: Request,
    clues: Clues = (),
    top: Top = 5,
    tried: TriedWords = (),
    boards: Boards = None,
    absurdle: Absurdle = False,
) -> InGame[Any]:
    """The best next guesses, each with its expected number of guesses and the reason.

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
    game = request.game()
    named, position = list(map(game.words.word, typed_words(guesses))), game.position(clues)
    return Outcome(position, position.weighing(named, top=top, worst=worst))


def sheet(
    request: Request,
    opener: Annotated[str, Option("Your first guess.", "OPENER")],
    out: Annotated[
        str | None, Option("Also write it: .html to print, or .csv.", "FILE", file=True)
    ] = None,
    force: Force = False,
) -> Sheet:
    """The best second guess for every pattern that an opener can show, likeliest pattern first."""
    from quintile.formats.sheets import is_printable_page, printable_page

    form, watch = Path(out or "").suffix.lower(), request.watch
    if out is not None and form not in (".csv", ".html"):
        raise FileError(
            f"The name of a sheet tells its form, so end {file_name(out)} in .html or .csv."
        )
    request.check_outputs(out)
    write_table = table_writer(out if form == ".csv" else None, _SHEET_COLUMNS, force, watch)
    objection = unless_earlier("a sheet", is_printable_page)
    page = Output(out, objection, force) if out and form == ".html" else None
    game = request.game()
    found = game.sheet(opener, effort=request.settings.effort, watch=watch)
    write_table(found)
    if page:
        chosen = _VOCABULARIES.get(str(game.vocabulary), ", your own words")
        about = f"The {game.words.name} list, {game.mode} mode{chosen}"
        page.write(printable_page(found, about, game.words.spelling).encode())
        watch.notice(f"Wrote the sheet to {page.name}")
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
