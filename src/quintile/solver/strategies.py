"""The built-in strategies: best play, and those that look one guess ahead."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from quintile.support.errors import InputError
from quintile.support.text import printable

if TYPE_CHECKING:
    from quintile.engine.layout import Scores

# What each one-step strategy makes least. It must rate best a guess that tells all words apart.
COSTS: dict[str, Callable[["Scores"], Any]] = {
    "entropy": lambda scores: -scores.bits,
    "expected-size": lambda scores: scores.expected_remaining,
    "minimax": lambda scores: scores.largest,
    "most-groups": lambda scores: -scores.groups,
}
STRATEGIES = ("optimal", *COSTS)


def check_strategy(strategy: str) -> None:
    if strategy not in STRATEGIES:
        raise InputError(
            f"There is no strategy '{printable(str(strategy))}'. "
            f"Choose from {', '.join(STRATEGIES)}."
        )
