"""Searching for best play."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from quintile.app.options import Options, asked_opener
from quintile.app.outputs import Outputs
from quintile.app.parameters import Clues, Force, OnBoard, Outcome, typed_words
from quintile.app.request import Request
from quintile.solver.arguments import USUAL_TOP
from quintile.solver.results import KnownOpeners, Optimum, Ranking
from quintile.support.declarations import Option, file_option
from quintile.words.limits import MAX_WORDS

Openers = Annotated[
    Sequence[str],
    Option("Words, or pairs as parse+clint. With none, search every opener.", served=range(21)),
]

# A default that was saved for hints is not the effort of a proof.
_PROOF = Options(effort="exact")
_CSV_COLUMNS = ("guess", "total", "mean", "lost", "proven")


def optimal(
    request: Request,
    clues: Clues = (),
    guess: Annotated[str | None, Option("The best play that starts with this.", "WORD")] = None,
    tree: Annotated[
        str | None, file_option("Write the whole strategy, as .txt, .json or .dot.")
    ] = None,
    certificate: Annotated[
        str | Path | None, file_option("Write the evidence that it is best, for verify.")
    ] = None,
    force: Force = False,
) -> OnBoard[Optimum]:
    """Search for best play, and write its tree or a certificate.

    Best is the least weight lost, and then the fewest guesses. The search is exact unless an effort
    is given. From an empty board with no first guess it tries every opener, which takes minutes;
    stopping it gives the best so far.
    """
    request, watch = request.resolved(own=_PROOF), request.watch
    position, outputs = request.game().position(clues), Outputs(request, force)
    rounds = certificate is not None and not position.game.words.is_whole
    position = position.on_whole_weights() if rounds else position
    write_tree = outputs.tree(tree, position)
    write_certificate = outputs.certificate(certificate, position, forced=guess is not None)
    optimum = position.optimal(guess, effort=request.settings.effort, watch=watch)
    write_tree(optimum.tree)
    try:
        if optimum.proven:
            write_certificate(optimum)
        elif certificate:
            watch.notice("No certificate was written: this result is only the best found.")
    except KeyboardInterrupt:  # the search's result is still worth showing
        watch.stop()
        watch.notice("No certificate was written.")
    return Outcome(position, replace(optimum, rounded=True) if rounds else optimum)


def openers(
    request: Request,
    guesses: Openers = (),
    top: Annotated[
        int | None, Option("How many to find. Default: 10, or all named.", least=1, most=MAX_WORDS)
    ] = None,
    checkpoint: Annotated[str | None, file_option("Save finished work here, and resume.")] = None,
    cluster: Annotated[str | None, Option("A Dask scheduler, or local.", "ADDRESS")] = None,
    csv: Annotated[str | None, file_option("Also write the table.")] = None,
    must_win: Annotated[bool, Option("Count only play that loses nothing: much quicker.")] = False,
    pairs: Annotated[bool, Option("Look for the best fixed pairs.")] = False,
    force: Force = False,
) -> OnBoard[Ranking]:
    """Rank first guesses by the value of best play after them.

    Searching every opener takes minutes or more. Stopping it gives the best so far, and with a
    checkpoint the same request resumes.
    """
    request = request.resolved(own=_PROOF)
    outputs = Outputs(request, force)
    outputs.claim(checkpoint)
    write_table = outputs.table(csv, _CSV_COLUMNS)
    game = request.game()
    ranking = game.openers(
        typed_words(guesses) or filter(None, [asked_opener(request.options, game.words)]),
        top=top,
        effort=request.settings.effort,
        must_win=must_win,
        pairs=pairs,
        checkpoint=checkpoint,
        force=force,
        cluster=cluster,
        watch=request.watch,
    )
    write_table(ranking)
    return Outcome(game.start().on_whole_weights(), ranking)


def known_openers(
    request: Request,
    guesses: Openers = (),
    top: Annotated[
        int, Option("How many of the best.", served=range(1, USUAL_TOP + 1))
    ] = USUAL_TOP,
) -> KnownOpeners:
    """The named openers, each valued as its outlook is, or else the best of all.

    What the book has proven is not searched again.
    """
    game, evaluator = request.game(), request.evaluator
    if guesses:
        return evaluator.compare(game.start(), map(game.opening, guesses))
    if known := evaluator.known_openers(game.start()):
        return replace(known, openers=known.openers[:top])
    found = game.openers(top=top, effort=request.settings.effort, watch=request.watch)
    return KnownOpeners(**vars(found), first_proven=found.proven)
