"""`quintile bench`."""

from typing import TYPE_CHECKING, Any

from quintile.app import playing
from quintile.app.parameters import Outcome
from quintile.cli import flags
from quintile.cli.command import Call, command
from quintile.cli.terminal.screen import Screen
from quintile.cli.views.scores import draw_bench
from quintile.solver.results import Bench

if TYPE_CHECKING:
    from quintile.solver.base import BasePosition


@command(
    playing.bench,
    "Explore",
    flags.STRATEGY,
    "",
    "bench --words original --opener salet --strategy entropy",
    "bench --opener adieu --on my-answers.txt",
    "bench --boards 4 --games 100 --seed 1",
)
def bench(screen: Screen, call: "Call[Outcome[BasePosition[Any, Any], Bench]]") -> None:
    """Play every answer, and draw the histogram."""
    start, result = call()
    screen.show(result, lambda: draw_bench(screen, result, start.game.turns))
