"""`quintile openers`."""

from dataclasses import replace
from typing import Annotated

import typer
from rich.text import Text

from quintile.cli import flags, outfile
from quintile.cli.drawing import duration, percent, status
from quintile.cli.options import Options, typed_words
from quintile.cli.screen import Screen
from quintile.cli.tables import Table
from quintile.solver.results import Ranking
from quintile.words.files import file_name, write_bytes
from quintile.words.limits import MAX_WORDS

_DEFAULT_TOP = 10


@flags.command(
    flags.SEARCH,
    "openers crane adieu salet",
    "openers --top 6 --words original --checkpoint run.checkpoint --csv best.csv",
    "openers --top 3 --cluster local",
)
def openers(
    options: Options,
    screen: Screen,
    guesses: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WORD]...", help="With none, search every allowed opener."),
    ] = None,
    top: Annotated[
        int | None,
        typer.Option(
            help="How many to find. Default: 10, or all named.", metavar="N", min=1, max=MAX_WORDS
        ),
    ] = None,
    checkpoint: Annotated[
        str | None, typer.Option(help="Save finished work here, and resume.", metavar="FILE")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(help="A Dask scheduler, or local.", metavar="ADDRESS")
    ] = None,
    csv: Annotated[str | None, typer.Option(help="Also write the table.", metavar="FILE")] = None,
) -> None:
    """Rank first guesses by the value of best play after them.

    Searching every opener takes minutes or more. Ctrl-C gives the best so far, and with
    --checkpoint the same command resumes.
    """
    csv_path = None if csv is None else outfile.writable(csv, options, checkpoint)
    saved = None if checkpoint is None else outfile.writable(checkpoint, options)
    words = options.word_list(screen)
    named = [words.word(guess) for guess in typed_words(guesses)]
    game = options.game(screen, words)
    with screen.watching() as watch:
        ranking = game.openers(
            named,
            top=top or _DEFAULT_TOP,
            effort=options.proof_effort,
            checkpoint=saved,
            cluster=cluster,
            watch=watch,
        )
    ranking = replace(ranking, openers=ranking.openers[:top])
    if csv_path:
        write_bytes(csv_path, _csv(ranking).encode())
        screen.notice(f"Wrote the table to {file_name(csv_path)}")
    screen.show(ranking, lambda: _draw(screen, ranking, sum(words.weights), of_all=not named))


def _csv(ranking: Ranking) -> str:
    # Words are letters alone, so no cell needs quoting or can pass for a formula.
    rows = (
        f"{one.guess},{one.total},{one.mean},{one.lost},{str(one.proven).lower()}\n"
        for one in ranking.openers
    )
    return "guess,total,mean,lost,proven\n" + "".join(rows)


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
    screen.print(Table((">", "Opener", ">Mean", ">Total", ">Loses", "Value"), rows), "")
    if not ranking.proven:
        claim = "Best found: the search did not finish"
    else:
        claim = "Proven: no other opener does better" if of_all else "Proven: each value is exact"
    screen.say(f"{claim} ({duration(ranking.seconds)}).")
