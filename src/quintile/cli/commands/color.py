"""`quintile color`."""

from itertools import groupby

from quintile.app import exploring
from quintile.cli.command import Call, command
from quintile.cli.terminal.screen import Screen
from quintile.cli.terminal.tables import TextTable
from quintile.rules import coloring
from quintile.rules.letters import Word

_PASSES = {
    "green": "First pass: greens. The answer's other letters are counted as left over.",
    "yellow": "Second pass, from the left: a letter turns yellow while a copy is left over.",
}


@command(exploring.color, "Explore", ("spelling",), arguments="guess answer")
def color(screen: Screen, call: Call[exploring.Colored]) -> None:
    """Color a guess against an answer, and see why.

    quintile color level hotel
    quintile color speed abide --explain
    """
    colored = call()

    def draw() -> None:
        if isinstance(colored, exploring.Explained):
            _draw_steps(screen, colored.guess, colored.steps)
        screen.say(screen.tiles(colored.guess, colored.pattern))

    screen.show(colored, draw)


def _draw_steps(screen: Screen, guess: Word, steps: tuple[coloring.Step, ...]) -> None:
    for stage, its_steps in groupby(steps, key=lambda step: step.stage):
        rows = [
            (str(step.spot + 1), screen.tiles(guess, step.colors), _counter(screen, step), step.why)
            for step in its_steps
        ]
        screen.say(_PASSES[stage], style="bold")
        screen.print(TextTable((">Tile", "Row", "Left over", "Why"), rows), "")


def _counter(screen: Screen, step: coloring.Step) -> str:
    left = (f"{screen.word(letter)}×{copies}" for letter, copies in step.leftover.items() if copies)
    return " ".join(left) or "none"
