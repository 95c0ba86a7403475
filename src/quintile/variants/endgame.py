"""Endgames on several boards: setting up the exact search, and reading its results."""

import math
from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from quintile.engine import entries
from quintile.engine.layout import (
    ANY,
    ENDGAME_MEMO_FIELDS,
    MAX_SLOTS,
    MAX_WEIGHT,
    NEVER,
    PROBED,
    STOPPED,
    WORK_LEFT,
    Endgame,
)
from quintile.engine.table import pattern_table
from quintile.solver.arguments import Effort
from quintile.solver.pools import Pool
from quintile.solver.results import Value
from quintile.solver.search import watched
from quintile.support.watch import Progress, Watch
from quintile.variants.results import Rated

# For each effort: the outcomes that one search may visit, and the entries of its memo.
_BUDGETS: dict[Effort, tuple[int, int]] = {
    "quick": (20_000, 1 << 12),
    "normal": (400_000, 1 << 15),
    "deep": (100_000_000, 1 << 21),
    "exact": (NEVER, 1 << 23),
}
# A search with less work than this ends before anyone could want to stop it.
_BRIEF = 1_000_000


class _Tables(NamedTuple):
    guesses: NDArray[Any]
    game: Endgame


def is_endgame(boards: Sequence[Pool], effort: Effort) -> bool:
    """Whether the boards fit the search's integers, and the effort can visit every outcome."""
    sizes = [len(board.ids) for board in boards]
    return (
        sum(sizes) <= MAX_SLOTS
        and math.prod(sizes) <= _BUDGETS[effort][0]
        and _joint_weight(boards) <= MAX_WEIGHT
    )


class EndgameSearch:
    """A search in two rounds: first with the candidates and a shortlist, then with every guess.

    The first round alone is a proof if it never needed a guess that is not a candidate.
    """

    def __init__(
        self,
        boards: Sequence[Pool],
        turns: int | None,
        shortlist: Sequence[int],
        effort: Effort,
        watch: Watch,
        playable: NDArray[np.bool_] | None = None,
    ) -> None:
        self._playable = playable
        self._words, self._shortlist, self._watch = boards[0].words, shortlist, watch
        self._work, self._entries = _BUDGETS[effort]
        self._places = np.concatenate([board.ids for board in boards])
        self._turns = min(NEVER if turns is None else turns, len(self._places) + 1)
        self._weights = np.concatenate(list(map(_reduced, boards)))
        masks: list[int] = []
        for board in boards:
            size = len(board.ids)
            masks += [(1 << size) - 1 << len(masks)] * size
        self._boards = np.array(masks, np.int64)
        self._weight = _joint_weight(boards)
        self._narrow = self._tables(np.unique(shortlist))

    def best(self) -> Rated | None:
        """The best guess found, if the first round ends. If it is proven, no guess is better."""
        self._left = self._work
        found = self._search(self._narrow, self._shortlist[0], None)
        return found and self._rounds(ANY, found)

    def rate(self, guesses: Sequence[int]) -> list[Rated]:
        """Those of these candidates or shortlisted guesses whose search ends."""
        return [found for guess in guesses if (found := self._rate(guess))]

    def _rate(self, guess: int) -> Rated | None:
        self._left = self._work
        return self._rounds(guess, None)

    def _rounds(self, only: int, found: Rated | None) -> Rated | None:
        found = self._search(self._narrow, only, found)
        if self._left < 0:
            return None
        if self._narrow.game.control[PROBED]:
            found = self._search(self._wide, only, found)
        return found and found.as_proven(self._left >= 0)

    def _search(self, tables: _Tables, only: int, known: Rated | None) -> Rated | None:
        game = tables.game
        row = ANY if only == ANY else int(np.flatnonzero(tables.guesses == only)[0])
        # One more than the cost known lets an equal guess that comes earlier take its place.
        bound = (
            (known.value.lost, known.value.total - self._distinct + 1) if known else (NEVER,) * 2
        )
        game.control[WORK_LEFT] = self._left
        lost, waste, best = self._run(game, row, *bound)
        self._left = int(game.control[WORK_LEFT])
        if best == ANY:
            return known
        value = Value(lost, self._distinct + waste, self._weight, proven=False)
        return Rated(int(tables.guesses[best]), value, searched=True)

    def _run(self, game: Endgame, only: int, lost: int, waste: int) -> tuple[int, int, int]:
        job = partial(entries.search_endgame, game, self._turns, only, lost, waste)

        def report() -> None:
            spent = min(1 - int(game.control[WORK_LEFT]) / self._work, 1)
            self._watch.report(Progress("Searching the endgame", spent, steady=False))

        stop = partial(game.control.put, STOPPED, 1)
        return job() if self._work < _BRIEF else watched(job, self._watch, report, stop)

    @cached_property
    def _distinct(self) -> int:
        return entries.distinct_answers(self._narrow.game)

    @cached_property
    def _wide(self) -> _Tables:
        probes = np.arange(len(self._words.guesses))
        return self._tables(np.union1d(probes[self._playable], self._shortlist))

    def _tables(self, probes: NDArray[Any]) -> _Tables:
        """Candidates and then `probes`, each with the more common words first."""
        words, places = self._words, self._places
        candidates = np.unique(places)
        candidates, probes = (
            part[np.argsort(words.commonness[part])]
            for part in (candidates, probes[~np.isin(probes, candidates)])
        )
        guesses = np.concatenate((candidates, probes))
        groups = np.empty((len(guesses), len(places)), np.int64)
        table = pattern_table(words.codes[guesses], words.codes[places])
        entries.fill_groups(table, table.shape[1], len(places), len(guesses), self._boards, groups)
        # Of the probes that split every board alike, one is enough.
        rows = groups.view(f"V{groups.strides[0]}").ravel().tolist()
        keep = np.isin(guesses, [*candidates, *self._shortlist])
        keep[list(dict(zip(reversed(rows), reversed(range(len(rows))), strict=True)).values())] = 1
        guesses, solves = guesses[keep], candidates[:, None] == places
        wins = np.zeros(len(guesses), np.int64)
        wins[: len(candidates)] = solves @ (1 << np.arange(len(places), dtype=np.int64))
        game = Endgame(
            groups=groups[keep],
            wins=wins,
            boards=self._boards,
            weights=self._weights,
            solvers=solves.argmax(axis=0).astype(np.int64),
            memo=np.zeros(self._entries * ENDGAME_MEMO_FIELDS, np.int64),
            control=np.zeros(3, np.int64),
            slots=len(places),
            candidates=len(candidates),
            guesses=len(guesses),
            entries=self._entries,
        )
        return _Tables(guesses, game)


def _reduced(board: Pool) -> NDArray[np.int64]:
    return np.asarray(board.whole_weights // np.gcd.reduce(board.whole_weights), np.int64)


def _joint_weight(boards: Sequence[Pool]) -> int:
    return math.prod(int(_reduced(board).sum()) for board in boards)
