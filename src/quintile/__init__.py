"""Quintile: a Wordle engine and coach.

The names in `__all__` are the public interface; every module below is private. They are loaded
on first use, so that importing the package costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from quintile.coach.results import Review
    from quintile.coach.review import review
    from quintile.rules.coloring import color
    from quintile.rules.errors import InputError, NoFitError, QuintileError
    from quintile.rules.patterns import Pattern
    from quintile.solver.game import Game
    from quintile.solver.position import Position
    from quintile.solver.results import Bench, Hint, Optimum, Ranking, Solution, Split
    from quintile.solver.watch import Watch
    from quintile.words.wordlist import WordList

__all__ = [
    "Bench",
    "Game",
    "Hint",
    "InputError",
    "NoFitError",
    "Optimum",
    "Pattern",
    "Position",
    "QuintileError",
    "Ranking",
    "Review",
    "Solution",
    "Split",
    "Watch",
    "WordList",
    "color",
    "review",
]

_HOMES = {
    "coach.results": ["Review"],
    "coach.review": ["review"],
    "rules.coloring": ["color"],
    "rules.errors": ["InputError", "NoFitError", "QuintileError"],
    "rules.patterns": ["Pattern"],
    "solver.game": ["Game"],
    "solver.position": ["Position"],
    "solver.results": ["Bench", "Hint", "Optimum", "Ranking", "Solution", "Split"],
    "solver.watch": ["Watch"],
    "words.wordlist": ["WordList"],
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"quintile.{module}"), name)
        raise AttributeError(f"module 'quintile' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
