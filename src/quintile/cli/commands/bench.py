"""`quintile bench`."""

from quintile.app import playing
from quintile.app.parameters import InGame
from quintile.cli import flags
from quintile.cli.command import Call, command
from quintile.cli.terminal.screen import Screen
from quintile.cli.views.scores import draw_bench
from quintile.solver.results import Bench


@command(playing.bench, "Explore", flags.STRATEGY)
def bench(screen: Screen, call: Call[InGame[Bench]]) -> None:
    """Play every answer, and draw the histogram.

    quintile bench --words original --opener salet --strategy entropy
    quintile bench --opener adieu --on my-answers.txt
    quintile bench --opener parse+clint --vocabulary everyday --csv games.csv
    quintile bench --tree salet.txt --words original
    quintile bench --boards 4 --games 100 --seed 1
    """
    start, result = call()
    screen.show(result, lambda: draw_bench(screen, result, start.game.turns))
