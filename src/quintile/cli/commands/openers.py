"""`quintile openers`."""

from rich.text import Text

from quintile.app import proving
from quintile.app.options import asked_opener
from quintile.app.parameters import OnBoard
from quintile.cli import flags
from quintile.cli.command import Call, command
from quintile.cli.terminal.drawing import duration, percent, status
from quintile.cli.terminal.screen import Screen
from quintile.cli.terminal.tables import TextTable
from quintile.solver.results import Ranking


@command(proving.openers, "Prove", (*flags.SEARCH, "opener"), arguments="guesses")
def openers(screen: Screen, call: Call[OnBoard[Ranking]]) -> None:
    """Rank first guesses by best play.

    quintile openers crane adieu salet parse+clint
    quintile openers --top 6 --words original --checkpoint run.checkpoint --csv best.csv
    quintile openers --top 3 --cluster local
    """
    start, ranking = call()
    of_all = not (call.arguments["guesses"] or asked_opener(call.options, start.words))
    screen.show(ranking, lambda: _draw(screen, ranking, sum(start.weights), of_all=of_all))


def _draw(screen: Screen, ranking: Ranking, weight: int, *, of_all: bool) -> None:
    rows = [
        (
            str(rank),
            Text(screen.word(one.guess), "bold"),
            f"{one.mean:.4f}",
            f"{one.total:,}",
            percent(one.lost / weight),
            status(one.proven),
        )
        for rank, one in enumerate(ranking.openers, 1)
    ]
    screen.print(TextTable((">", "Opener", ">Mean", ">Total", ">Loses", "Value"), rows), "")
    if not ranking.proven:
        claim = "Best found: the search did not finish"
    else:
        claim = "Proven: no other opener does better" if of_all else "Proven: each value is exact"
    screen.say(f"{claim} ({duration(ranking.seconds)}).")
