"""Comparing guesses on several boards by sample games, where an exact search would not finish."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from quintile.engine.entries import play_out
from quintile.engine.layout import CERTAIN, Playouts
from quintile.engine.table import aligned, pattern_table
from quintile.solver.arguments import Effort
from quintile.solver.pools import Pool
from quintile.solver.results import Value
from quintile.support.watch import Progress, Watch
from quintile.variants.clues import MAX_BOARDS
from quintile.variants.estimate import TOGETHER, Floats, misses
from quintile.variants.results import Rated

# The comparisons of patterns that one race may make.
_WORK: dict[Effort, int] = {
    "quick": 3_000_000,
    "normal": 12_000_000,
    "deep": 1_000_000_000,
    "exact": 4_000_000_000,
}
FINALISTS = 8
# Games are played in batches: the first measures their work, and a stop is seen between them.
_FIRST_BATCH, _BATCH_WORK = 4, 50_000_000
# The first estimate counts as this many games: the ratio of one game's variance to that of the
# estimate's error, taking their deviations to be about a third and a fiftieth of a guess.
_PRIOR_GAMES = 256
# Sampled losses are too noisy to rank by alone, so a loss weighs as this many more guesses.
_PRICE_OF_LOSING = 8
_NO_LIMIT = 1 << 62

# Multiples of the primes' square roots spread samples more evenly than random numbers would, and
# are the same on every machine.
_PRIMES = [n for n in range(2, 200) if all(n % divisor for divisor in range(2, n))]
_STRIDES = np.sqrt(_PRIMES[:MAX_BOARDS])


class Sampler:
    """Plays every guess against the same sample answers, so that luck cancels between them.

    `pool` holds the guesses that may be rated or played, besides the candidates, and `prior` the
    first estimate of each guess of the list.
    """

    def __init__(
        self,
        boards: Sequence[Pool],
        turns: int | None,
        pool: Sequence[int],
        prior: Floats,
        effort: Effort,
        watch: Watch,
    ) -> None:
        self._boards, self._prior, self._watch = boards, prior, watch
        self._turns = _NO_LIMIT if turns is None else turns
        self._misses = misses(boards)
        self._columns, self._game = _playouts(boards, pool)
        self._tallies: dict[int, tuple[int, int, int]] = {}
        self._games = _FIRST_BATCH
        self._play(pool[:1])
        per_game = int(self._game.work[0]) // _FIRST_BATCH
        self._affordable, self._batch = _WORK[effort] // per_game, _BATCH_WORK // per_game + 1

    def race(self, guesses: Sequence[int]) -> list[Rated]:
        """The finalists, best first. Each round plays more games and drops the worse half."""
        rounds = max(math.ceil(math.log2(len(guesses) / FINALISTS)), 0) + 1
        while True:
            rated = sorted(self.rate(guesses, self._affordable // rounds), key=cost)
            if len(rated) <= FINALISTS:
                return rated
            guesses = [one.guess for one in rated[: max(-(-len(rated) // 2), FINALISTS)]]

    def rate(self, guesses: Sequence[int], more: int | None = None) -> list[Rated]:
        """Rate these guesses, in this order, after `more` games shared among them."""
        wanted = self._games + (self._affordable if more is None else more) // len(guesses)
        self._play(guesses)
        try:
            while self._games < wanted and not self._watch.stopped:
                self._watch.report(Progress("Playing sample games", self._games / wanted))
                self._games = min(self._games + self._batch // len(guesses) + 1, wanted)
                self._play(guesses)
        except KeyboardInterrupt:
            self._watch.stop()
        games, lost, total = np.array([self._tallies[guess] for guess in guesses]).T
        sampled, prior = total / CERTAIN / games + self._misses[guesses], self._prior[guesses]
        # The first estimate is trusted for the differences between guesses, not for their level.
        expected = prior + np.mean(sampled - prior)
        means = (games * sampled + _PRIOR_GAMES * expected) / (games + _PRIOR_GAMES)
        means = np.where(lost == games, self._turns + 1, np.clip(means, 1, self._turns + 1))
        figures = zip(guesses, (lost / games).tolist(), means.round(9).tolist(), strict=True)
        return [Rated(guess, Value(risk, mean, 1, proven=False)) for guess, risk, mean in figures]

    def _play(self, guesses: Sequence[int]) -> None:
        """Bring each guess up to the current number of games."""
        answers: dict[int, NDArray[np.int64]] = {}
        for guess in guesses:
            games, lost, total = self._tallies.get(guess, (0, 0, 0))
            if games < self._games:
                if games not in answers:
                    answers[games] = self._answers(games)
                column, samples = self._columns[guess], self._games - games
                more = play_out(self._game, column, answers[games], samples, self._turns)
                self._tallies[guess] = self._games, lost + more[0], total + more[1]

    def _answers(self, first: int) -> NDArray[np.int64]:
        """The slot of each board's answer, in each game from `first` to the current one."""
        shares = np.arange(first + 1, self._games + 1)[:, None] * _STRIDES[: len(self._boards)] % 1
        ends = np.append(0, np.cumsum(self._game.weights))
        edges = ends[self._game.starts]
        drawn = edges[:-1] + (shares * np.diff(edges)).astype(np.int64)
        return np.asarray(np.searchsorted(ends, drawn, side="right") - 1, np.int64)


def cost(rated: Rated) -> float:
    return rated.value.mean + _PRICE_OF_LOSING * rated.value.loss_probability


def _playouts(boards: Sequence[Pool], pool: Sequence[int]) -> tuple[dict[int, int], Playouts]:
    """The kernel's tables, and each guess's column in them."""
    codes = boards[0].words.codes
    candidates, words = np.unique(np.concatenate([one.ids for one in boards]), return_inverse=True)
    columns = list(dict.fromkeys([*candidates.tolist(), *pool]))
    table = pattern_table(codes[columns], codes[candidates])
    game = Playouts(
        table=table,
        words=words.astype(np.int64),
        weights=np.concatenate([board.whole_weights for board in boards]),
        starts=np.cumsum([0, *(len(board.ids) for board in boards)], dtype=np.int64),
        live=np.empty(len(words), np.int64),
        sizes=np.empty(len(boards), np.int64),
        totals=np.empty(len(boards), np.int64),
        column=np.empty(len(words), table.dtype),
        repeats=aligned(table.shape[1], np.uint16),
        work=np.zeros(1, np.int64),
        boards=len(boards),
        stride=table.shape[1],
        columns=len(columns),
        repeat_price=int(TOGETHER * CERTAIN),
    )
    return {guess: column for column, guess in enumerate(columns)}, game
