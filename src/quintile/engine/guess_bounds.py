"""The anytime search of one position: a lower and an upper bound for every guess."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from quintile.engine import entries
from quintile.engine.layout import EXHAUSTIVE, FULL_LANE, INFINITE, LOSS, NEXT, SAFE, WIDTHS, Sweep
from quintile.engine.position_table import PositionTable, Problem, Words
from quintile.engine.workers import Workers

Columns = NDArray[np.int32]

# Below this many candidates, a search is over before a second table or thread would help.
BIG = 48
# (least candidates, one of WIDTHS, guesses tried): narrow searches that lower the proof's bar.
_WARM_UPS = ((BIG, SAFE + 1, 24), (600, SAFE + 4, 100))
# The narrow searches that make the best found good, if the proof does not finish.
_SAFEGUARDS = ((BIG, 4, 60), (200, 16, 12))
# (width, guesses tried): the guess that escapes a trap is often far down the order of bounds.
# Above `_ESCAPE_SIZE` candidates, fewer are tried.
_ESCAPES = ((4, 60), (16, 20), (4, 3000), (16, 400), (64, 60))
_ESCAPE_SIZE = 200
# The highest cost of play that loses nothing.
WINNING = LOSS - 1


class GuessBounds:
    """Bounds by column. `upper` is always the cost of a real strategy, or INFINITE."""

    def __init__(self, workers: Workers, problem: Problem) -> None:
        self.workers, self.table = workers, PositionTable(workers, problem)
        self.size = size = len(problem.candidates)
        order, self.lower, self._covers = self.table.survey(dominance=size >= BIG)
        dominated = self._covers[order] != order
        order = np.concatenate([order[~dominated], order[dominated]])
        if size >= BIG:  # rebuild the table with the best columns first and the dominated last
            old = np.concatenate([self.table.rows, order[order >= size]])
            new = np.empty_like(old)
            new[old] = np.arange(len(old))
            problem = problem._replace(others=self.words[old[size:]])
            del self.table
            self.table = PositionTable(workers, problem, scanned=int((~dominated).sum()))
            order, self.lower = new[order], self.lower[old]
            self._covers = new[self._covers[old]].astype(np.int32)
        heads = 3 * problem.weights.sum() - self.lower
        self.table.record.heads[: len(order)] = np.minimum(heads, FULL_LANE)
        self.order: Columns = order.astype(np.int32)
        self.upper = np.full(len(order), INFINITE, np.int64)
        self._shared = np.zeros(2, np.int64)
        self._floor, self._count = int(self.lower.min()), 1

    @property
    def words(self) -> Words:
        return self.table.words

    @property
    def done(self) -> float:
        """The share of the latest sweep that is done."""
        return min(int(self._shared[NEXT]) / self._count, 1.0)

    def columns(self, words: NDArray[np.integer[Any]]) -> Columns:
        """The columns of the legal ones among these words, in the order of their bounds."""
        wanted = np.zeros(len(self.workers.lexicon.codes), np.bool_)
        wanted[words] = True
        return self.order[wanted[self.words[self.order]]]

    def ranked(self, among: Columns | None = None) -> Columns:
        """The columns with a known strategy: by cost, then able to win, then by commonness."""
        among = self.order if among is None else among
        among = among[self.upper[among] < INFINITE]
        commonness = self.workers.lexicon.commonness[self.words[among]]
        return among[np.lexsort((commonness, among >= self.size, self.upper[among]))]

    def bar(self, top: int, among: Columns | None = None) -> int:
        """The `top`th least upper bound."""
        upper = self.upper if among is None else self.upper[among]
        if top > len(upper):
            return INFINITE
        return int(upper.min() if top == 1 else np.partition(upper, top - 1)[top - 1])

    def unsettled(self, top: int, among: Columns | None = None, most: int = INFINITE) -> Columns:
        """The columns that may be among the `top` best, or tie with them, and are not exact."""
        among = self.order if among is None else among
        among = among[self.lower[among] <= min(self.bar(top, among), most)]
        return self._best_first(among[self.lower[among] < self.upper[among]])

    def search(
        self,
        among: Columns | None = None,
        *,
        greedy: int = 0,
        narrow: int = 0,
        exhaustive: int = 0,
        most: int = INFINITE,
    ) -> None:
        """The stages, each for that many of the best columns, until the search stops.

        Most proofs are short. So one is tried first, and narrow searches make the best found good
        only if it does not finish. A cost above `most` need not be exact.
        """
        among = self.order if among is None else among
        if greedy:
            self._seed(greedy, among)
        if exhaustive and narrow:
            with self.workers.first_try():
                self._prove(exhaustive, among, most, warm_up=True)
            if not len(self.unsettled(exhaustive, among, most)):
                return
        if narrow:
            self._narrow(narrow, among, _SAFEGUARDS)
            self._escape_traps(among)
        if exhaustive:
            self._prove(exhaustive, among, most, warm_up=False)

    def _seed(self, top: int, among: Columns) -> None:
        """Give the `top` likeliest columns a greedy strategy, however little work is left."""
        if self.table.problem.turns == 1:
            among = np.sort(among[among < self.size])
        likeliest = among[:top][self.upper[among[:top]] == INFINITE]
        step = self.workers.free if self.size >= BIG else top
        for start in range(0, len(likeliest), step):
            if not (self.workers.interrupted and self.bar(1) < INFINITE):
                self.sweep(likeliest[start : start + step], step, WIDTHS[0], stoppable=False)

    def _narrow(
        self, top: int, among: Columns, stages: Iterable[tuple[int, int, int]], bar: int = INFINITE
    ) -> None:
        """Find good strategies for the likeliest columns."""
        for least, width, count in stages:
            if self.size >= least:
                likeliest = self._best_first(among)[: count + top]
                self.sweep(likeliest, max(top, count // 4), width, bar=bar)

    def _escape_traps(self, among: Columns) -> None:
        """While the best loses, try many guesses narrowly and then ever fewer ever more widely.

        Once a proof has refuted half of the guesses, it is quicker to go on with that.
        """
        for width, count in _ESCAPES if 2 * len(self.unsettled(1, among)) > len(among) else ():
            if self.size >= BIG and LOSS <= self.bar(1, among) < INFINITE:
                count = 1 + count * _ESCAPE_SIZE // max(self.size, _ESCAPE_SIZE)
                self.sweep(self._best_first(among)[:count], max(1, count // 4), width)

    def _best_first(self, among: Columns) -> Columns:
        return among[np.argsort(self.upper[among], kind="stable")]

    def _prove(self, top: int, among: Columns, most: int, warm_up: bool) -> None:
        """Search until the `top` best columns are exact.

        A bar that loses prunes little. So look first for play that loses nothing, and from then
        on for play that loses at most twice what is known to be lost. Warm-ups look twice as far,
        and if they find play there, the step between is spared. If every column is wanted and some
        have no strategy yet, there is nothing to prune.
        """
        if top >= len(among) and INFINITE in self.upper[among]:
            self.sweep(among, top, EXHAUSTIVE, bar=most)
        while len(unsettled := self.unsettled(top, among, most)) and not self.workers.stopped:
            lost = int(self.lower[unsettled].min()) & -LOSS
            near, far = (min(times * lost + WINNING, most) for times in (2, 4))
            if warm_up and top < len(among):
                self._narrow(top, among, _WARM_UPS, far)
            bar = far if self.bar(top, among) <= far else near
            self.sweep(self._best_first(among), top, EXHAUSTIVE, bar=bar)

    def sweep(
        self, order: Columns, top: int, width: int, stoppable: bool = True, bar: int = INFINITE
    ) -> None:
        """Evaluate these columns in turn, each against the `top`th best of them so far."""
        self._count = max(len(order), 1)
        self._shared = shared = np.array([0, min(bar, self.bar(top, order))], np.int64)
        known = int(self.lower.min()) // LOSS, self._floor
        job = Sweep(order, len(order), top, *known, self.lower, self.upper, self._covers, shared)
        table, place = self.table.record, self.table.place(self.table.rows)
        self.workers.each(
            lambda _: entries.sweep(self.workers.worker(width, stoppable), table, place, job),
            range(min(self.workers.free, len(order)) if self.size >= BIG else 1),
        )
