"""Ranking openers by best play after them: named ones, or the best of all."""

from collections.abc import Mapping, Sequence

import numpy as np

from quintile.engine.guess_bounds import WINNING
from quintile.engine.layout import INFINITE
from quintile.openers.checkpoint import Checkpoint
from quintile.rules.letters import Word
from quintile.solver.results import Valued
from quintile.solver.search import Search


def best_openers(
    search: Search,
    named: Mapping[str, Sequence[Word]],
    top: int,
    must_win: bool,
    checkpoint: Checkpoint | None,
    address: str | None,
) -> tuple[list[Valued], bool]:
    """At least the `top` best of the named openings, or of all words, and whether that is sure."""
    start, index = search.position, search.position.words.index
    listed = np.array([index[word] for word in named if word in index], np.int32)
    # Together, words share their bounds and also one budget, which the first could use up.
    together = not search.limited or checkpoint is not None or address is not None
    listed = listed[start.playable[listed] & together]
    count = min(top, len(listed) if named else int(start.playable.sum()))
    waiting = dict(named)  # those that the bounds do not settle
    most = WINNING if must_win else INFINITE
    if address is not None:
        from quintile.openers import cluster

        cluster.check_installed()

    def rank_listed() -> tuple[list[Valued], bool]:
        bounds = search.bounds()
        among = bounds.columns(listed) if named else bounds.order
        if checkpoint:
            checkpoint.attach(bounds)
        bounds.search(
            among,
            greedy=count if search.limited else 1,
            narrow=count if search.limited or count < len(among) else 0,
            exhaustive=count if address is None else 0,
            most=most,
        )
        if address is not None:
            cluster.prove(search, bounds, count, among, most, address)
        found = search.valued(bounds, count, among[bounds.upper[among] <= most])
        bar = bounds.bar(count, among)
        # The bounds hold only single words of the vocabulary, and pass over one that cannot help.
        for column in among[bounds.lower[among] < INFINITE] if named else ():
            del waiting[word := search.words[bounds.words[column]]]
            if bounds.upper[column] > most and (lower := bounds.lower[column]) <= bar:
                found.append(Valued(word, search.value(WINNING + 1, proven=lower > most)))
        return found, not len(bounds.unsettled(count, among, most))

    def job() -> tuple[list[Valued], bool]:
        found, proven = rank_listed() if count else ([], True)
        for name, words in waiting.items():
            if found and search.workers.interrupted:
                return found, False
            search.workers.allow(search.work)
            found.append(Valued(name, search.opening(words, must_win)))
        return found, proven and all(one.value.proven for one in found)

    if checkpoint is None:
        return search.run(job)
    try:
        return search.run(job, checkpoint.save_now_and_then)
    finally:
        checkpoint.close(search.watch)
