"""A position: a game with the clues so far."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from quintile.engine.self_check import check_engine
from quintile.rules.clues import Clue, make_clue
from quintile.rules.errors import InputError
from quintile.rules.letters import Word
from quintile.rules.modes import violation
from quintile.rules.patterns import Pattern
from quintile.solver import fitting, notebook
from quintile.solver.results import Hint, Nudges, Optimum, Split, Weighing
from quintile.solver.watch import Effort, Watch
from quintile.words.wordlist import WordList

if TYPE_CHECKING:
    from quintile.engine.layout import Scores
    from quintile.solver.game import Game

Strategy = Callable[["Position"], str]


@dataclass(frozen=True)
class Position:
    """A game with the clues so far. It is immutable; get one from `Game.start()`."""

    game: Game
    clues: tuple[Clue, ...]
    pool: fitting.Pool = field(compare=False, repr=False)
    _previous: Position | None = field(compare=False, repr=False)

    @cached_property
    def candidates(self) -> tuple[Word, ...]:
        """The answers that fit every clue, likeliest first."""
        return tuple(map(self.pool.words.guesses.__getitem__, self.pool.ids.tolist()))

    @cached_property
    def weights(self) -> tuple[int, ...]:
        """Each candidate's weight."""
        return tuple(self.pool.weights.tolist())

    @property
    def words(self) -> WordList:
        """The game's list, or that list widened."""
        return self.pool.words

    @property
    def widened(self) -> bool:
        """Whether no listed answer fits, so that every allowed word that fits is a candidate."""
        return self.pool.words is not self.game.words

    @property
    def won(self) -> bool:
        return bool(self.clues) and self.clues[-1].pattern.won

    @property
    def turns_left(self) -> int | None:
        """None if the game has no limit."""
        return self.game.turns - len(self.clues) if self.game.turns else None

    @property
    def over(self) -> bool:
        return self.won or self.turns_left == 0

    def after(self, guess: str, pattern: str) -> Position:
        """The position after one more clue, even one whose guess broke the mode."""
        clue = make_clue(self.game.words.word(guess), pattern)
        if self.over:
            limit = "it was won" if self.won else f"its limit is {self.game.turns} turns"
            advice = "Remove that row." if self.won else "Remove that row, or raise --turns."
            raise InputError(f"{clue} comes after the end of the game: {limit}. {advice}")
        clues = (*self.clues, clue)
        pool = self.pool.fitting([clue])
        if not len(pool.ids) and self.game.words.widens and not self.widened:
            pool = fitting.everyone(self.game.words.widened()).fitting(clues)
        if not len(pool.ids):
            from quintile.solver.repairs import no_fit

            raise no_fit(self.game.words, clues)
        return Position(self.game, clues, pool, self)

    def undo(self) -> Position:
        """The position before the last clue. An empty board stays as it is."""
        return self._previous or self

    def violation(self, guess: str) -> str | None:
        """The rule of the mode that this guess would break, or None."""
        return violation(self.game.mode, self.clues, self.game.words.word(guess))

    def weigh(self, guess: str) -> Split:
        """How a guess would split the candidates."""
        from quintile.solver.weighing import split_of

        return split_of(self, self.game.words.word(guess))

    def weighing(
        self, guesses: Iterable[str] = (), *, top: int = 10, worst: bool = False
    ) -> Weighing:
        """Weigh these guesses in the order given, or rank every legal guess by bits."""
        from quintile.solver.weighing import weighing

        return weighing(self, guesses, top, worst)

    def choose(
        self,
        strategy: str | Strategy = "optimal",
        *,
        effort: Effort = "normal",
        watch: Watch | None = None,
    ) -> Word:
        """The guess that a strategy plays here."""
        from quintile.solver.strategies import choose

        return choose(self, strategy, effort, watch or Watch())

    def hint(
        self,
        *,
        top: int = 5,
        strategy: str = "optimal",
        effort: Effort = "normal",
        watch: Watch | None = None,
    ) -> Hint:
        """The `top` best next guesses, with reasons and warnings."""
        from quintile.solver.hints import hint

        return hint(self, top, strategy, effort, watch or Watch())

    def nudges(self, *, effort: Effort = "normal", watch: Watch | None = None) -> Nudges:
        """Help that names no word."""
        from quintile.solver.nudges import nudges

        return nudges(self, effort, watch or Watch())

    def optimal(
        self, guess: str | None = None, *, effort: Effort = "exact", watch: Watch | None = None
    ) -> Optimum:
        """Search for best play from here, or for the best that starts with `guess`."""
        from quintile.solver.optimum import optimum

        return optimum(self, guess, effort, watch or Watch())

    @cached_property
    def legal(self) -> NDArray[np.bool_]:
        """Whether the mode allows each of `words.guesses`. Not part of the public interface."""
        return fitting.legal(self.words, self.game.mode, self.clues)

    def scores(self) -> Scores:
        """The one-step score of each of `words.guesses`. Not part of the public interface."""
        return self.pool.scores(self.words.codes, self.game.threads)

    def _repr_html_(self) -> str:
        return notebook.position_html(self.clues, self.candidates)


def first_position(game: Game) -> Position:
    check_engine()
    return Position(game, (), fitting.everyone(game.words), None)


def followers(position: Position, guess: Word) -> dict[Pattern, Position]:
    """The position after each pattern that a candidate would show."""
    return {
        pattern: Position(position.game, (*position.clues, Clue(guess, pattern)), pool, position)
        for pattern, pool in position.pool.split(guess).items()
    }


def check_playable(position: Position) -> None:
    if position.over:
        ending = "already won" if position.won else "out of turns"
        raise InputError(f"There is nothing to play: the game is {ending}. Remove the last clue.")
