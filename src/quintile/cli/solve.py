"""`quintile solve`."""

from typing import Annotated

import typer

from quintile.cli import flags
from quintile.cli.drawing import count
from quintile.cli.games import draw_rows
from quintile.cli.options import Options, typed_words
from quintile.cli.playing import drawn_answers
from quintile.cli.screen import Screen
from quintile.rules.errors import InputError
from quintile.solver.results import Solution


@flags.command(
    flags.STRATEGY,
    "solve hotel",
    "solve match --words common --opener trace --strategy entropy",
    "solve hotel match",
    "solve --absurdle --words original",
)
def solve(
    options: Options,
    screen: Screen,
    answers: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ANSWER]...", help="The hidden word, or one for each board."),
    ] = None,
    opener: flags.Opener = None,
    boards: flags.Boards = None,
    seed: flags.Seed = None,
    absurdle: flags.Absurdle = False,
) -> None:
    """Watch a strategy find an answer that it is not told.

    With --seed or --boards and no ANSWER, the answers are drawn. With --absurdle, this finds a
    shortest win.
    """
    answers = typed_words(answers)
    _check(answers, boards, seed, absurdle)
    if absurdle:
        from quintile.cli import absurdle as host

        return host.solve(options, screen, [], opener)
    if max(len(answers), boards or 1) > 1:
        from quintile.cli import boards as variants

        answers = answers or drawn_answers(options.word_list(screen), boards or 1, seed)
        return variants.solve(options, screen, answers, opener)

    game = options.game(screen)
    (answer,) = answers or drawn_answers(game.words, 1, seed)
    with screen.watching() as watch:
        solution = game.solve(
            answer, options.strategy, opener=opener, effort=options.effort, watch=watch
        )
    screen.show(solution, lambda: _draw(screen, solution))


def _check(answers: list[str], boards: int | None, seed: int | None, absurdle: bool) -> None:
    flags.check_variant(boards, absurdle)
    if answers and absurdle:
        raise InputError("Absurdle has no fixed answer. Leave it out, or give --opener WORD.")
    if answers and boards not in (None, len(answers)):
        raise InputError(
            f"--boards is {boards}, with {count(len(answers), 'answer')}. Give one for each board."
        )
    if not (answers or boards or absurdle) and seed is None:
        raise InputError("Give the answer to find, as in 'quintile solve hotel', or --seed N.")


def _draw(screen: Screen, solution: Solution) -> None:
    draw_rows(screen, solution.rows)
    answer, guesses = screen.word(solution.answer), count(len(solution.rows), "guess")
    outcome = f"Found {answer} in {guesses}." if solution.solved else f"Lost: it was {answer}."
    screen.say(f"\n{outcome}", style="bold")
    if solution.widened:
        screen.say("It is not a listed answer, so the search widened to every allowed word.")
