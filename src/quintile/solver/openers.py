"""Ranking openers by best play after them: named ones, or the best of all."""

import time
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from quintile.engine.guess_bounds import GuessBounds
from quintile.solver.best_guesses import best_first, ranked_values
from quintile.solver.book import as_opener
from quintile.solver.checkpoint import Checkpoint
from quintile.solver.results import Ranking, Valued
from quintile.solver.search import Search
from quintile.solver.state import State
from quintile.solver.watch import Effort, Watch
from quintile.solver.weighing import check_top, several
from quintile.support.errors import FileError


def rank_openers(
    start: State,
    texts: Iterable[str],
    top: int,
    effort: Effort,
    checkpoint_path: str | Path | None,
    address: str | None,
    watch: Watch,
) -> Ranking:
    check_top(top)
    started, game, index = time.perf_counter(), start.game, start.words.index
    named = {"+".join(words): words for words in map(game.opening, several(texts))}
    listed = np.array([index[word] for word in named if word in index], np.int32)
    listed = listed[start.playable[listed]]
    top = len(listed) if named else min(top, int(start.playable.sum()))
    if address is not None:
        from quintile.solver import cluster

        cluster.check_installed()
    checkpoint = None if checkpoint_path is None else Checkpoint(checkpoint_path, game)
    search = Search(
        start, effort, watch, named=[word for words in named.values() for word in words]
    )

    def rank_listed(bounds: GuessBounds) -> tuple[list[Valued], bool]:
        among = bounds.columns(listed) if named else bounds.order
        if checkpoint:
            checkpoint.attach(bounds)
        bounds.search(
            among,
            greedy=top if search.limited else 1,
            narrow=top if search.limited or not named else 0,  # named ones are all searched in full
            exhaustive=top if address is None else 0,
            safeguard=search.limited,
        )
        if address is not None:
            cluster.prove(search, bounds, top, among, address)
        return ranked_values(search, bounds, top, among), not len(bounds.unsettled(top, among))

    def job() -> tuple[list[Valued], bool]:
        found, proven = rank_listed(search.bounds()) if top else ([], True)
        # The bounds hold only single words of the vocabulary, and pass over one that cannot help.
        known = {one.guess for one in found}
        for name, words in named.items():
            if name not in known and not (found and search.workers.interrupted):
                groups = search.opening(words)
                exact = groups.search(search.limited)
                found.append(Valued(name, search.value(groups.upper, exact)))
        return found, proven and len(found) >= len(named) and all(one.value.proven for one in found)

    try:
        found, proven = search.run(
            job, checkpoint.save_now_and_then if checkpoint else lambda: None
        )
    finally:
        try:
            if checkpoint:
                checkpoint.save()
        except FileError as error:  # the ranking is still worth having
            watch.notice(error.message)
    openers = tuple(map(as_opener, best_first(start, found)))
    return Ranking(proven, openers, time.perf_counter() - started)
