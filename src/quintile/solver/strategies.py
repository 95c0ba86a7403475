"""Strategies: best play, the four that look one guess ahead, and any callable."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from quintile.engine.layout import Scores
from quintile.rules.errors import IllegalGuessError, InputError
from quintile.rules.letters import Word, printable
from quintile.solver.names import STRATEGIES
from quintile.solver.position import Position, Strategy, check_playable
from quintile.solver.watch import Effort, Watch, check_effort
from quintile.solver.weighing import in_order

# What each one-step strategy makes least.
COSTS: dict[str, Callable[[Scores], NDArray[Any]]] = {
    "entropy": lambda scores: -scores.bits,
    "expected-size": lambda scores: scores.expected_remaining,
    "minimax": lambda scores: scores.largest,
    "most-groups": lambda scores: -scores.groups,
}
# Above this many candidates, one that tells all the others apart is too rare to look for.
_FEW = 24


def choose(position: Position, strategy: str | Strategy, effort: Effort, watch: Watch) -> Word:
    check_playable(position)
    if callable(strategy):
        return legal_word(position, strategy(position))
    check_strategy(strategy)
    check_effort(effort)
    size = len(position.pool.ids)
    if size == 1 or position.turns_left == 1 or (size == 2 and strategy == "optimal"):
        return position.candidates[0]
    if strategy == "optimal":
        from quintile.solver.values import best_guess

        return best_guess(position, effort, watch).guess
    return _separating_candidate(position) or ranked(position, strategy, 1)[0]


def ranked(
    position: Position, strategy: str, top: int, among: NDArray[np.bool_] | None = None
) -> list[Word]:
    """A one-step strategy's `top` guesses, less any that cannot help."""
    scores = position.scores()
    can_win = scores.win_probability > 0
    if position.turns_left == 1:  # information is worth nothing now
        costs, helps = -scores.win_probability, can_win
    else:
        costs, helps = COSTS[strategy](scores), can_win | (scores.groups > 1)
    return in_order(position, costs, top, helps if among is None else helps & among)


def _separating_candidate(position: Position) -> Word | None:
    """A candidate that tells all the others apart has the best score by every one-step measure."""
    pool = position.pool
    if len(pool.ids) > _FEW:
        return None
    ids = pool.ids
    if len(ids) > 2:
        ids = ids[pool.scores(pool.codes).groups == len(ids)]
    return pool.words.guesses[ids[pool.words.commonness[ids].argmin()]] if len(ids) else None


def legal_word(position: Position, text: object) -> Word:
    """A guess from outside, normalized, which the list and the mode must allow."""
    if not isinstance(text, str):
        raise InputError(f"A guess must be a word, not {printable(repr(text))}.")
    word = position.game.words.word(text)
    if broken := position.violation(word):
        shown, mode = position.words.spelling.upper(word), position.game.mode
        raise IllegalGuessError(f"{shown} is not legal in {mode} mode: {broken}.")
    return word


def check_strategy(strategy: str) -> None:
    if strategy not in STRATEGIES:
        raise InputError(
            f"There is no strategy '{printable(str(strategy))}'. "
            f"Choose from {', '.join(STRATEGIES)}."
        )
