"""`quintile bench`."""

import random
from typing import Annotated

import typer

from quintile.cli import flags
from quintile.cli.bench_file import answers_in
from quintile.cli.games import draw_bench
from quintile.cli.options import Options
from quintile.cli.screen import Screen
from quintile.rules.errors import InputError
from quintile.words.limits import MAX_WORDS


@flags.command(
    flags.STRATEGY,
    "bench --words original --opener salet --strategy entropy",
    "bench --opener adieu --on my-answers.txt",
    "bench --boards 4 --games 100 --seed 1",
)
def bench(
    options: Options,
    screen: Screen,
    opener: flags.Opener = None,
    on: Annotated[
        str | None, typer.Option(help="Play these answers: a game on each line.", metavar="FILE")
    ] = None,
    boards: flags.Boards = None,
    games: Annotated[
        int | None,
        typer.Option(help="Draw this many games at random.", metavar="N", min=1, max=MAX_WORDS),
    ] = None,
    seed: flags.Seed = None,
) -> None:
    """Play every answer once, and draw the histogram of guesses."""
    if on is not None and games is not None:
        raise InputError("--on names the games and --games draws them. Give one or the other.")
    if boards and boards > 1:
        from quintile.cli import boards as variants

        return variants.bench(options, screen, boards, games, seed, opener, on)

    game = options.game(screen)
    words, answers = game.words, None
    if on is not None:
        answers = [answer for (answer,) in answers_in(screen, on, game, 1)]
    elif games:
        answers = random.Random(seed or 0).choices(words.answers, words.weights, k=games)
    with screen.watching() as watch:
        result = game.bench(
            options.strategy, opener=opener, on=answers, effort=options.effort, watch=watch
        )
    screen.show(result, lambda: draw_bench(screen, result, game.turns))
