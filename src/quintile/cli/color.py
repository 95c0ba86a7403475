"""`quintile color`."""

from itertools import groupby
from typing import Annotated

import typer

from quintile.cli import flags
from quintile.cli.options import Options
from quintile.cli.screen import Screen
from quintile.cli.tables import Table
from quintile.rules import coloring
from quintile.rules.letters import Word

_PASSES = {
    "green": "First pass: greens. The answer's other letters are counted as left over.",
    "yellow": "Second pass, from the left: a letter turns yellow while a copy is left over.",
}


@flags.command(flags.SPELLING, "color level hotel", "color speed abide --explain")
def color(
    options: Options,
    screen: Screen,
    guess: Annotated[str, typer.Argument(metavar="GUESS", help="The word played.")],
    answer: Annotated[str, typer.Argument(metavar="ANSWER", help="The hidden word.")],
    explain: Annotated[
        bool, typer.Option("--explain", help="Show both passes and the leftover letters.")
    ] = False,
) -> None:
    """Color a guess against an answer. Any two words of one length will do."""
    guess, answer = coloring.word_pair(guess, answer, options.list_options.spelling)
    pattern = coloring.pattern_of(guess, answer)
    steps = coloring.explain(guess, answer) if explain else ()

    def draw() -> None:
        _draw_steps(screen, guess, steps)
        screen.say(screen.tiles(guess, pattern))

    result = {"guess": guess, "answer": answer, "pattern": pattern}
    screen.show(result | {"steps": steps} if explain else result, draw)


def _draw_steps(screen: Screen, guess: Word, steps: tuple[coloring.Step, ...]) -> None:
    for stage, its_steps in groupby(steps, key=lambda step: step.stage):
        rows = [
            (str(step.spot + 1), screen.tiles(guess, step.colors), _counter(screen, step), step.why)
            for step in its_steps
        ]
        screen.say(_PASSES[stage], style="bold")
        screen.print(Table((">Tile", "Row", "Left over", "Why"), rows), "")


def _counter(screen: Screen, step: coloring.Step) -> str:
    left = (f"{screen.word(letter)}×{copies}" for letter, copies in step.leftover.items() if copies)
    return " ".join(left) or "none"
