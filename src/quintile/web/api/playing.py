"""Entering rows and playing games. The server keeps no game: a seed and the guesses replay it."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from quintile.rules.clues import Clue, impossibility, split_clues
from quintile.rules.errors import IllegalGuessError, InputError
from quintile.rules.letters import Word, letters
from quintile.rules.modes import violation
from quintile.rules.patterns import GRAY, GREEN, Pattern
from quintile.solver.game import Position
from quintile.variants.absurdle import reply
from quintile.web.asks import GameAsk, PositionAsk, Text, Texts
from quintile.web.games import boards_game_of, word_list
from quintile.web.keyboard import key_colors
from quintile.web.lanes import Run

router = APIRouter(tags=["playing"])


class RowAsk(PositionAsk):
    guess: Text


class PlayAsk(GameAsk):
    seed: Annotated[int, Field(ge=0, lt=2**53)]
    guesses: Texts = ()
    absurdle: bool = False
    resigned: bool = False


@dataclass(frozen=True)
class NewRow:
    """A checked guess, gray on each board but for the greens that earlier rows settled."""

    guess: Word
    patterns: tuple[str, ...]
    violation: str | None


@dataclass(frozen=True)
class ShownRow:
    guess: Word
    pattern: str


@dataclass(frozen=True)
class ShownBoard:
    """`keys` has each played letter's best color. `answer` is None while it is a secret."""

    rows: tuple[ShownRow, ...]
    keys: dict[str, str]
    remaining: int
    solved: bool
    answer: Word | None


@dataclass(frozen=True)
class Round:
    """A game in play. `clues` are its rows in the form that the hints take."""

    turns: int
    won: bool
    over: bool
    clues: tuple[str, ...]
    boards: tuple[ShownBoard, ...]


@router.post("/row", response_model=NewRow)
async def new_row(ask: RowAsk, run: Run) -> Response:
    """Check a typed guess before its tiles are colored."""
    return await run(lambda _: _new_row(ask))


@router.post("/play", response_model=Round)
async def play(ask: PlayAsk, run: Run) -> Response:
    """Color these guesses against the seed's answers, or against Absurdle's host."""
    return await run(lambda _: _round(ask))


def _new_row(ask: RowAsk) -> NewRow:
    words = word_list(ask.game)
    guess = words.word(ask.guess)
    # The earlier rows are still being colored, so they are taken as they are, even if impossible.
    rows = [
        (words.word(word), (colors or "").split(",")) for word, colors in split_clues(ask.clues)
    ]
    boards = [_clues_on(board, rows, words.length) for board in range(ask.game.boards)]
    broken = violation(ask.game.mode, filter(_is_possible, boards[0]), guess)
    return NewRow(guess, tuple(_settled(guess, clues) for clues in boards), broken)


def _clues_on(board: int, rows: list[tuple[Word, list[str]]], length: int) -> list[Clue]:
    return [
        Clue(guess, pattern)
        for guess, colors in rows
        if board < len(colors) and len(pattern := Pattern.parse(colors[board])) == length
    ]


def _is_possible(clue: Clue) -> bool:
    return impossibility(clue) is None


def _settled(guess: Word, clues: list[Clue]) -> str:
    known = {tile for clue in clues for tile in enumerate(clue.tiles())}
    return "".join(
        GREEN if (spot, (letter, GREEN)) in known else GRAY
        for spot, letter in enumerate(letters(guess))
    )


def _round(ask: PlayAsk) -> Round:
    setup = ask.game
    if ask.absurdle:
        if setup.boards > 1:
            raise InputError(f"Absurdle is played on one board, not on {setup.boards}.")
        setup = setup.model_copy(update={"turns": setup.turns or 0})
    game = boards_game_of(setup)
    answers, position = game.draw(ask.seed), game.start()
    for guess in ask.guesses:
        board = position.boards[0]
        if broken := board.violation(guess):
            raise IllegalGuessError(f"Not allowed in {setup.mode} mode: {broken}.")
        if ask.absurdle:
            # Every word of the group that the host keeps shows the same colors.
            answers = board.after(guess, reply(board, guess)).candidates[:1]
        position = position.play(guess, answers)
    over = ask.resigned or position.over
    shown = tuple(_shown(*pair, over) for pair in zip(position.boards, answers, strict=True))
    return Round(game.turns, position.won, over, tuple(map(str, position.clues)), shown)


def _shown(board: Position, answer: Word, over: bool) -> ShownBoard:
    return ShownBoard(
        rows=tuple(ShownRow(clue.guess, clue.pattern) for clue in board.clues),
        keys=key_colors(board.clues),
        remaining=len(board.candidates),
        solved=board.won,
        answer=answer if over or board.won else None,
    )
