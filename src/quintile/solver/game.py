"""A game: a word list with a mode and a limit on turns."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from quintile.rules.clues import Clue
from quintile.rules.errors import InputError, LimitError, NoFitError, UnknownWordError
from quintile.rules.letters import Word, printable
from quintile.rules.modes import MODES, Mode
from quintile.solver.position import Position, Strategy, first_position
from quintile.solver.results import Bench, Ranking, Solution
from quintile.solver.watch import Effort, Watch
from quintile.words.load import DEFAULT, ListOptions, load
from quintile.words.wordlist import WordList

__all__ = ["Game", "Position"]

MOST_TURNS = 100
MOST_THREADS = 1024


@dataclass(frozen=True, init=False)
class Game:
    """A word list, or the name of a built-in one, with a mode and a limit on turns (0 for none).

    Searches use `threads` threads, or every core. A game is immutable, and threads may share it.
    """

    words: WordList
    mode: Mode
    turns: int
    threads: int | None

    def __init__(
        self,
        words: str | WordList = DEFAULT,
        *,
        mode: Mode = "normal",
        turns: int = 6,
        threads: int | None = None,
    ) -> None:
        if not isinstance(words, str | WordList):
            raise InputError("A game takes a list's name, or a WordList made of your words.")
        if mode not in MODES:
            raise InputError(f"The mode is {', '.join(MODES)}, not '{printable(str(mode))}'.")
        if not isinstance(turns, int) or turns < 0:
            raise InputError(f"The limit on turns is a whole number, or 0 for none, not {turns}.")
        if turns > MOST_TURNS:
            raise LimitError(f"{turns:,} turns is over the limit of {MOST_TURNS}. Use 0 for none.")
        if threads is not None and not 1 <= threads <= MOST_THREADS:
            raise InputError(f"Use 1 to {MOST_THREADS:,} threads, not {threads:,}.")
        words = load(ListOptions(words)) if isinstance(words, str) else words
        vars(self).update(words=words, mode=mode, turns=turns, threads=threads)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_start"}

    @cached_property
    def _start(self) -> Position:
        return first_position(self)

    def start(self) -> Position:
        """The empty board."""
        return self._start

    def position(self, clues: Iterable[Clue]) -> Position:
        """The position after these clues. If they fit no word, the repairs weigh every row."""
        clues, position = tuple(clues), self.start()
        for clue in clues:
            self.words.word(clue.guess)
        try:
            for clue in clues:
                position = position.after(clue.guess, clue.pattern)
        except NoFitError:
            from quintile.solver.repairs import no_fit

            raise no_fit(self.words, clues) from None
        return position

    def answer(self, text: str) -> Word:
        """A typed word, normalized. It must be one that can be the answer in this game."""
        word = self.words.word(text)
        if not self.words.widens and word not in self._answers:
            raise UnknownWordError(
                f"{self.words.spelling.upper(word)} is not an answer on the {self.words.name} "
                "list, which is fixed. The nyt list (--words nyt) takes any of its allowed words."
            )
        return word

    @cached_property
    def _answers(self) -> frozenset[Word]:
        return frozenset(self.words.answers)

    def solve(
        self,
        answer: str,
        strategy: str | Strategy = "optimal",
        *,
        opener: str | None = None,
        effort: Effort = "normal",
        watch: Watch | None = None,
    ) -> Solution:
        """Play one game. The strategy sees only the clues."""
        from quintile.solver.playing import Player

        return Player(self, strategy, opener, effort, watch).solve(answer)

    def bench(
        self,
        strategy: str | Strategy = "optimal",
        *,
        opener: str | None = None,
        on: Iterable[str] | None = None,
        effort: Effort = "normal",
        watch: Watch | None = None,
    ) -> Bench:
        """Play every answer, or each word of `on`, once. Each position is decided only once."""
        from quintile.solver.playing import Player

        return Player(self, strategy, opener, effort, watch).bench(on)

    def openers(
        self,
        words: Iterable[str] = (),
        *,
        top: int = 10,
        effort: Effort = "exact",
        checkpoint: str | Path | None = None,
        cluster: str | None = None,
        watch: Watch | None = None,
    ) -> Ranking:
        """Rank these openers, or find the `top` best of all, by best play after them.

        Finished work is kept in the file `checkpoint`, and a later call resumes from it.
        `cluster` is the address of a Dask scheduler, or `local`.
        """
        from quintile.solver.openers import rank_openers

        return rank_openers(self, words, top, effort, checkpoint, cluster, watch or Watch())
