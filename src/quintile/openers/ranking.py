"""Ranking openers by best play after them: named ones, the best of all, or the best fixed pairs.

One scan of each group of a first word bounds the total of every pair that it starts. The search for
pairs takes as first words the best openers, and then the second words of the best pairs so far. The
pairs with the least bounds are then searched in full.
"""

import heapq
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from quintile.engine.guess_bounds import WINNING
from quintile.engine.layout import INFINITE
from quintile.openers.checkpoint import Checkpoint
from quintile.rules.letters import Word
from quintile.solver.arguments import Effort
from quintile.solver.evaluator import best_first
from quintile.solver.results import Valued
from quintile.solver.search import Search
from quintile.solver.state import State
from quintile.support.errors import InputError
from quintile.support.watch import Progress, Watch, quiet

# How many first words are tried, and how many pairs searched. All pairs would take years.
_BREADTH: dict[Effort, tuple[int, int]] = {
    "quick": (16, 20),
    "normal": (80, 100),
    "deep": (240, 300),
    "exact": (400, 600),
}
_SEEDED_SHARE = 0.25
# Where each pair takes a long search, as in hard mode, this ends the list sooner.
_MOST_WORK = 200_000_000_000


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


class Pair(NamedTuple):
    """A total that two columns cannot beat."""

    bound: int
    first: int
    second: int


def best_pairs(
    start: State, top: int, effort: Effort, must_win: bool, watch: Watch
) -> tuple[list[Valued], bool]:
    """The best pairs found, and whether the bounds rule out every other pair."""
    if start.game.turns in (1, 2):
        raise InputError("A search for pairs needs a third turn.", "Raise {turns}.")
    search = Search(start, effort, quiet(watch))
    pairing = _Pairing(search, top, must_win)
    proven = search.run(
        lambda: pairing.run(*_BREADTH[effort]), lambda: watch.report(pairing.progress)
    )
    return pairing.found, proven


class _Pairing:
    def __init__(self, search: Search, top: int, must_win: bool) -> None:
        self.search, self._top, self._must_win = search, top, must_win
        self.found: list[Valued] = []  # best first
        self._show("Pairing words", 0.0)

    def run(self, firsts: int, count: int) -> bool:
        """Search the likeliest pairs. Returns whether no other can be among the best."""
        search, count = self.search, max(count, self._top)
        pairs, proven = self._likeliest(firsts, count + 1)
        for place, pair in enumerate(pairs):
            if self._is_beaten(pair):
                break
            spent = search.workers.work > _MOST_WORK and len(self.found) >= self._top
            if place == count or spent or (place and search.workers.interrupted):
                return False
            self._show("Searching pairs", place / count)
            search.workers.allow(search.work)
            words = [search.words[search.table.words[column]] for column in pair[1:]]
            value = search.opening(words, self._must_win)
            proven &= value.proven
            if not (self._must_win and value.lost):
                self.found.append(Valued("+".join(words), value))
                self.found = best_first(search.position, self.found)
        return proven

    def _likeliest(self, firsts: int, count: int) -> tuple[list[Pair], bool]:
        """The pairs of least bound, and whether every first word was tried."""
        table, workers = self.search.table, self.search.workers
        openers: list[int] = table.survey(dominance=False)[0].tolist()
        pairs: list[Pair] = []
        tried: set[int] = set()
        for done in range(min(firsts, len(openers))):
            if done and workers.interrupted:
                break
            self._show("Pairing words", done / firsts)
            partners = [pair.second for pair in pairs] if done >= _SEEDED_SHARE * firsts else []
            first = next(column for column in partners + openers if column not in tried)
            tried.add(first)
            bounds = self._bounds(first)
            seconds = np.argsort(bounds, kind="stable")[: min(count, len(bounds) - 1)].tolist()
            new = (Pair(int(bounds[second]), first, second) for second in seconds)
            pairs = list(heapq.merge(pairs, new))[:count]
        return pairs, len(tried) == len(openers)

    def _bounds(self, first: int) -> NDArray[np.int64]:
        """The bound of every pair that starts with this column."""
        table = self.search.table
        word = int(table.words[first])
        bounds = np.full(table.legal_count, self.search.weight, np.int64)
        for rows in table.groups(table.rows, word).values():
            bounds += table.bounds_at(rows, (word,))
        bounds[first] = INFINITE
        return bounds

    def _is_beaten(self, pair: Pair) -> bool:
        least = self.search.value(pair.bound, proven=False)
        return len(self.found) >= self._top and least > self.found[self._top - 1].value

    def _show(self, stage: str, done: float) -> None:
        self.progress = Progress(stage, done, self.search.leader(self.found), steady=False)
