"""Choosing one guess for two or more unsolved boards. Guesses are places in the word list.

1. A board's only candidate is played at once: it must be played some time, and sooner tells more.
2. Otherwise a first estimate of every guess gives a shortlist.
3. An endgame is searched exactly.
4. If that does not finish, the shortlist races over sample games.
"""

from collections.abc import Hashable, Sequence
from functools import cached_property
from threading import Lock
from typing import Any

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray

from quintile.solver.arguments import COSTS, Question
from quintile.solver.lookahead import cheapest
from quintile.solver.state import State
from quintile.variants import estimate
from quintile.variants.endgame import EndgameSearch, is_endgame
from quintile.variants.estimate import Floats
from quintile.variants.results import Rated
from quintile.variants.sampling import Sampler, cost

# The shortlist, the places in it that are kept for candidates, and the guesses of sample games.
_SHORTLIST, _CANDIDATES, _POOL = 32, 8, 256
# The first estimate's order is rough, so a search values a few more guesses than are shown.
_SPARE = 3
# A hint values this many everyday words, the best by the first estimate.
_EVERYDAY = 4
# Boards recur from game to game, so their scans are kept, up to this many guesses in all.
_KEPT = 4_000_000


def _contents(board: State, strategy: str) -> Hashable:
    """What a scan depends on. Unlike the board itself, this keeps no game alive."""
    return board.words.digest, board.pool.ids.tobytes(), board.pool.weights.tobytes(), strategy


@cached(LRUCache(_KEPT, len), _contents, Lock())
def _scan(board: State, strategy: str) -> Any:
    """What a strategy makes least on one board, for every guess."""
    return estimate.alone(board.pool) if strategy == "optimal" else COSTS[strategy](board.scores())


class Planner:
    """One question about the unsolved boards."""

    def __init__(self, boards: Sequence[State], question: Question) -> None:
        self._boards, self._question = boards, question
        self._pools = [board.pool for board in boards]
        self._start: State = boards[0].game.start()
        self._words, self._turns = self._start.words, boards[0].turns_left
        certain = {int(pool.ids[0]) for pool in self._pools if len(pool.ids) == 1}
        self._known = sorted(certain, key=self._words.commonness.__getitem__)

    def choose(self) -> int:
        if self._known:
            return self._known[0]
        if (strategy := self._question.strategy) != "optimal":
            return self._ranked(1, by=strategy)[0]
        return self._best([], [])[0].guess

    def leaders(self) -> list[Rated]:
        """At least the strategy's `top` guesses and an everyday word, with their values."""
        top, everyday = self._question.top, self._words.everyday
        if self._known:  # they are all equally good
            (first,) = self.rate(self._known[:1])
            return [first._replace(guess=guess) for guess in self._known[:top]]
        if (strategy := self._question.strategy) == "optimal":
            rivals = self._ranked(top + _SPARE) if top > 1 else []
            return self._best(rivals, self._ranked(_EVERYDAY, everyday))
        familiar = self._ranked(1, everyday, by=strategy)
        first, *rest = self.rate(self._ranked(top, by=strategy) + familiar)
        # A one-step strategy's choice is not known to be the best.
        return [first.as_proven(False), *rest]

    def rate(self, guesses: list[int]) -> list[Rated]:
        """Any guesses, each once, with values that compare: all searched, or all sampled."""
        guesses = list(dict.fromkeys(guesses))
        search = self._endgame(guesses + self._shortlist)
        searched = search.rate(guesses) if search else []
        return searched if len(searched) == len(guesses) else self._sampler(guesses).rate(guesses)

    def _best(self, rivals: list[int], familiar: list[int]) -> list[Rated]:
        """The best guess found, and then those that a hint may show beside it."""
        shortlist = self._shortlist
        if (search := self._endgame(shortlist)) and (found := search.best()):
            others = [guess for guess in dict.fromkeys(rivals + familiar) if guess != found.guess]
            if not set(others) <= set(shortlist):
                search = self._endgame(shortlist + others) or search
            usable = self._usable[found.guess]  # if not, the best of the shortlist takes its place
            rated = [found, *search.rate(others)] if usable else self.rate(shortlist)
            best, *rest = sorted(rated, key=lambda one: one.value)
            return [best.as_proven(found.value.proven and best.value == found.value), *rest]
        sampler = self._sampler(shortlist + rivals + familiar)
        finalists = [one.guess for one in sampler.race(shortlist)]
        more = rivals if self._question.top > len(finalists) else []
        if not self._words.everyday[finalists].any():
            more = more + familiar
        return sorted(sampler.rate(list(dict.fromkeys(finalists + more)), more=0), key=cost)

    def _endgame(self, shortlist: list[int]) -> EndgameSearch | None:
        effort, watch, playable = self._question.effort, self._question.watch, self._start.playable
        if not is_endgame(self._pools, effort):
            return None
        return EndgameSearch(self._pools, self._turns, shortlist, effort, watch, playable)

    def _sampler(self, named: list[int]) -> Sampler:
        effort, watch = self._question.effort, self._question.watch
        pool = self._ranked(_POOL) + named
        return Sampler(self._pools, self._turns, pool, self._costs("optimal"), effort, watch)

    @cached_property
    def _shortlist(self) -> list[int]:
        best = self._ranked(_SHORTLIST)
        candidates = self._ranked(_CANDIDATES, self._can_solve)
        return list(dict.fromkeys([best[0], *candidates, *best]))[:_SHORTLIST]

    def _ranked(self, top: int, among: Any = True, by: str = "optimal") -> list[int]:
        """The best guesses that may be named, looking one turn ahead."""
        among = self._usable & among
        if self._turns is not None and self._turns <= len(self._boards):  # no turn to spare
            among &= self._can_solve
        return cheapest(self._words, self._costs(by), top, among, self._can_solve)

    def _costs(self, strategy: str) -> Floats:
        """A one-step strategy's scores, added up over the boards; or the first estimate."""
        costs = np.zeros(len(self._words.guesses))
        for board in self._boards:
            costs += _scan(board, strategy)
        if strategy == "optimal":
            costs *= estimate.TOGETHER / len(self._boards)
            costs += estimate.misses(self._pools)
        return costs.round(9)

    @cached_property
    def _can_solve(self) -> NDArray[np.bool_]:
        candidates = np.concatenate([pool.ids for pool in self._pools])
        return np.bincount(candidates, minlength=len(self._words.guesses)) > 0

    @cached_property
    def _usable(self) -> NDArray[np.bool_]:
        """The guesses that may be named: the game's own, and those of a board that has widened."""
        usable = self._start.suggestible.copy()
        for board in self._boards:
            usable[board.pool.ids] |= board.widened and ~board.passed_over[board.pool.ids]
        return usable
