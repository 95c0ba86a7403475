"""Games played out: by a player, who may take a past puzzle, or by a strategy."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from quintile.app.options import asked_opener
from quintile.app.outputs import Outputs
from quintile.app.parameters import (
    Absurdle,
    Address,
    Boards,
    Date,
    Force,
    InGame,
    Number,
    Outcome,
    Seed,
    typed_words,
)
from quintile.app.request import Request
from quintile.formats.serialize import shown_fields
from quintile.puzzles.days import named_day, puzzle_date, todays_number
from quintile.puzzles.past import Update, stored_answers
from quintile.rules.clues import key_colors
from quintile.rules.letters import Word
from quintile.solver.results import Bench, Benched
from quintile.support.declarations import Option, file_option
from quintile.support.errors import InputError, LengthError, UnknownWordError
from quintile.words.limits import MAX_WORDS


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
    """A game in play. `clues` are its rows in the form that the hints take.

    `deal` stands for the answers that a seed drew, and does not show them at a glance.
    """

    turns: int
    won: bool
    over: bool
    clues: tuple[str, ...]
    boards: tuple[ShownBoard, ...]
    deal: str | None


def deal(
    request: Request,
    boards: Boards = None,
    seed: Seed = None,
    absurdle: Absurdle = False,
    date: Date = None,
    number: Number = None,
    source: Address = None,
    *,
    fetch: bool = True,
) -> InGame[tuple[Word, ...]]:
    """Play a game. Its answer is drawn by weight, or is a past puzzle's, fetched if need be."""
    puzzle = named_day(number, date)
    if puzzle is None:
        if source is not None:
            raise InputError("There is no puzzle to fetch.", "Name one with {date} or {number}.")
        game = request.resolved(boards, absurdle).any_game()
        return Outcome(game.start(), game.draw(seed))
    if seed is not None or absurdle or boards not in (None, 1):
        raise InputError(
            "A past puzzle has one board, and its own answer.",
            "Leave out {seed}, {boards} and {absurdle}.",
        )
    game = request.game(puzzle)
    answer = past_answer(puzzle, fetch=fetch, source=source)
    try:
        return Outcome(game.start(), game.deal(answer))
    except (UnknownWordError, LengthError):  # Their messages would give the answer away.
        raise UnknownWordError(
            f"The answer of puzzle {puzzle:,} is not one of the {game.words.name} list.",
            "Play it with {words nyt}.",
        ) from None


def update(request: Request, source: Address = None) -> Update:
    """Fetch the answers of past puzzles, up to yesterday's. Only missing ones are asked for."""
    from quintile.puzzles import times

    return times.update(source, request.watch)


def past_answer(number: int, *, fetch: bool, source: str | None = None) -> Word:
    """A past puzzle's answer, from the store. One that is missing may be fetched."""
    puzzle = f"Puzzle {number:,} ({puzzle_date(number)})"
    if number >= todays_number():
        raise InputError(f"{puzzle} is not a past one. The latest is {todays_number() - 1:,}.")
    if answer := stored_answers().get(number):
        return answer
    if not fetch:
        raise InputError(f"{puzzle} is not stored.", "Fetch it with {fetch}.")
    from quintile.puzzles.times import fetch_one

    return fetch_one(number, source)


def replay(
    request: Request,
    seed: Seed = None,
    guesses: Annotated[Sequence[str], Option("The words played so far.")] = (),
    boards: Boards = None,
    absurdle: Absurdle = False,
    resigned: Annotated[bool, Option("Give up, and see the answers.")] = False,
    date: Date = None,
    number: Number = None,
    dealt: Annotated[
        str | None, Option("A reply's `deal`, which holds when the weights change.", longest=4000)
    ] = None,
) -> Round:
    """Color these guesses against a seed's answers, a stored puzzle's, or Absurdle's host."""
    if (seed, date, number) == (None, None, None):
        raise InputError("There is no game to replay.", "Give {seed}, {date} or {number}.")
    position, answers = deal(request, boards, seed, absurdle, date, number, fetch=False)
    is_drawn = seed is not None and not absurdle
    if dealt and is_drawn:
        answers = _unsealed(dealt, position.game)
    for guess in guesses:
        position = position.play(guess, answers)
    if absurdle and guesses:  # The host has no word in mind, so one that still fits is shown.
        answers = position.boards[0].candidates[:1]
    over = resigned or position.over
    shown = tuple(
        ShownBoard(
            rows=tuple(ShownRow(clue.guess, clue.pattern) for clue in board.clues),
            keys=key_colors(board.clues),
            remaining=len(board.candidates),
            solved=board.won,
            answer=answer if over or board.won else None,
        )
        for board, answer in zip(position.boards, answers, strict=True)
    )
    clues = tuple(map(str, position.clues))
    sealed = " ".join(answers).encode().hex() if is_drawn else None
    return Round(position.game.turns, position.won, over, clues, shown, sealed)


def _unsealed(dealt: str, game: Any) -> tuple[Word, ...]:
    try:
        answers: tuple[Word, ...] = game.deal(bytes.fromhex(dealt).decode().split())
    except ValueError:  # Their messages would give an answer away.
        raise InputError("Its answers were dealt for another list or number of boards.") from None
    return answers


def solve(
    request: Request,
    answers: Annotated[Sequence[str], Option("The hidden word, or one for each board.")] = (),
    boards: Boards = None,
    seed: Seed = None,
    absurdle: Absurdle = False,
) -> InGame[Any]:
    """Watch a strategy find an answer that it is not told.

    Given a seed or a number of boards and no answer, it draws them. Against Absurdle, it finds a
    shortest win.
    """
    named = typed_words(answers)
    if not (named or boards or absurdle) and seed is None:
        raise InputError("There is no answer to find. Name one.", "Or draw one with {seed}.")
    request = request.resolved(boards or len(named), absurdle)
    if absurdle and named:
        raise InputError("Absurdle has no fixed answer.", "Leave it out. Or give {opener}.")
    game: Any = request.any_game()
    solve = game.solve if absurdle else partial(game.solve, named or game.draw(seed))
    settings, watch = request.settings, request.watch
    opener = asked_opener(request.options, game.words)
    solution = solve(strategy=settings.strategy, opener=opener, effort=settings.effort, watch=watch)
    return Outcome(game.start(), solution)


def bench(
    request: Request,
    on: Annotated[str | None, file_option("Play these answers: a game on each line.")] = None,
    boards: Boards = None,
    games: Annotated[
        int | None, Option("Draw this many games at random.", least=1, most=MAX_WORDS)
    ] = None,
    seed: Seed = None,
    tree: Annotated[str | None, file_option("Play a tree file, in place of a strategy.")] = None,
    csv: Annotated[str | None, file_option("Also write a row for each game.")] = None,
    force: Force = False,
) -> InGame[Bench]:
    """Play every answer once, and draw the histogram of guesses."""
    request, watch = request.resolved(boards), request.watch
    write_table = Outputs(request, force, inputs=(on, tree)).table(csv, shown_fields(Benched))
    strategy: Any = request.settings.strategy
    if tree is not None:
        from quintile.app.trees import strategy_in

        if request.settings.boards > 1 or request.options.opener or request.options.strategy:
            raise InputError(
                "A tree plays one board, with its own guesses.",
                "Give {tree} without {boards}, {opener} and {strategy}.",
            )
        strategy, request = strategy_in(request, tree)
    game: Any = request.any_game()
    deals = None
    if on is not None:
        from quintile.formats.deals import read_deals

        deals = read_deals(on, game, watch.notice) if games is None else []
    result = game.bench(
        strategy,
        opener=asked_opener(request.options, game.words),
        on=deals,
        games=games,
        seed=seed or 0,
        effort=request.settings.effort,
        watch=watch,
    )
    write_table(result)
    return Outcome(game.start(), result)
