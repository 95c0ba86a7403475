"""Looking one turn ahead: how guesses split the candidates, and the strategies that go by that."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from quintile.rules.letters import Word
from quintile.solver.arguments import COSTS, several, whole
from quintile.solver.pools import codes_of, commonest
from quintile.solver.results import Group, Score, Split, Weighing
from quintile.solver.state import State
from quintile.words.wordlist import WordList

# Sums taken in another order differ in their last digits, and must still tie.
_DECIMALS = 9
# Above this many candidates, a guess that tells them all apart is too rare to look for.
_FEW = 24
_COMMONEST_TRIED = 1024


def weighing(
    self: State, guesses: Iterable[str] = (), *, top: int = 10, worst: bool = False
) -> Weighing:
    """Weigh these guesses in the order given, or rank every legal guess by bits."""
    whole(top, "number to show", least=1)
    weighed: list[Score] = [weigh(self, guess) for guess in several(guesses)]
    if not weighed:
        bits = self.scores().bits
        weighed = scores_of(self, in_order(self, bits if worst else -bits, top))
    shares = self.pool.weights / self.pool.weights.sum()
    return Weighing(len(shares), float(shares @ np.log2(1 / shares)), tuple(weighed))


def weigh(self: State, guess: str) -> Split:
    """How a guess would split the candidates."""
    word, total = self.game.words.word(guess), self.weight
    groups = [
        Group(pattern, len(after.candidates), after.weight / total, after.candidates)
        for pattern, after in self.followers(word).items()
    ]
    groups.sort(key=lambda group: (-group.count, -group.probability))
    return Split(**vars(scores_of(self, [word])[0]), split=tuple(groups))


def scores_of(position: State, guesses: Sequence[Word]) -> list[Score]:
    scores = position.pool.scores(codes_of(position.words, guesses))
    return list(map(Score, guesses, *(column.tolist() for column in scores)))


def choose(position: State, strategy: str) -> Word:
    """The guess of a one-step strategy."""
    if len(position.pool.ids) == 1 or position.turns_left == 1:
        return position.likeliest()
    return _separator(position) or ranked(position, strategy, 1)[0]


def ranked(
    position: State, strategy: str, top: int, among: NDArray[np.bool_] | None = None
) -> list[Word]:
    """A one-step strategy's `top` guesses, less any that cannot help or may not be named."""
    scores = position.scores()
    can_win = scores.win_probability > 0
    if position.turns_left == 1:  # information is worth nothing now
        costs, helps = -scores.win_probability, can_win
    else:
        costs, helps = COSTS[strategy](scores), can_win | (scores.groups > 1)
    helps &= position.suggestible
    return in_order(position, costs, top, helps if among is None else helps & among)


def in_order(
    position: State, costs: NDArray[Any], top: int, among: NDArray[np.bool_] | bool = True
) -> list[Word]:
    """The `top` playable guesses of least cost."""
    best = cheapest(position.words, costs, top, position.playable & among, position.pool.ids)
    return [position.words.guesses[index] for index in best]


def cheapest(
    words: WordList, costs: NDArray[Any], top: int, among: NDArray[np.bool_], winners: NDArray[Any]
) -> list[int]:
    """The places of the `top` cheapest guesses. Ties go to one that can win, then the commoner."""
    if top < len(theirs := costs[among]):
        bar = theirs.min() if top == 1 else np.partition(theirs, top - 1)[top - 1]
        among = among & (costs <= bar + 2 * 10**-_DECIMALS)
    ids = np.flatnonzero(among)
    cannot_win = np.ones(len(among), np.bool_)
    cannot_win[winners] = False
    order = np.lexsort((words.commonness[ids], cannot_win[ids], costs[ids].round(_DECIMALS)))
    return list(ids[order[:top]].tolist())


def _separator(position: State) -> Word | None:
    """A guess that tells all the candidates apart has the best score by every one-step measure.

    Ties go to a candidate and then to the commonest word, so most guesses need not be scored.
    """
    pool, words = position.pool, position.words
    if len(pool.ids) > _FEW:
        return None
    ids = pool.ids[words.commonness[pool.ids].argsort()]
    if len(ids) > 2 or position.widened:
        for tried in (ids, commonest(words)[:_COMMONEST_TRIED]):
            apart = pool.scores(words.codes.take(tried, axis=0)).groups == len(pool.ids)
            if len(ids := tried[apart & position.suggestible[tried]]):
                break
    return words.guesses[ids[0]] if len(ids) else None
