"""The ordinary game and its positions: the public face of the solver and the openers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Self

from quintile.rules.clues import parse_clues, typed_clue
from quintile.rules.coloring import pattern_of
from quintile.rules.letters import Word
from quintile.rules.patterns import Pattern
from quintile.solver import hints, nudges, playing, weighing
from quintile.solver.arguments import USUAL_TOP, AnyClues, Effort, Question, clue_texts, several
from quintile.solver.base import BaseGame, Deal
from quintile.solver.evaluator import Evaluator
from quintile.solver.results import (
    Hint,
    Nudges,
    Optimum,
    Ranking,
    Sheet,
    Solution,
    Split,
    Weighing,
)
from quintile.solver.state import BoardState
from quintile.support.errors import InputError
from quintile.support.tabular import some_html
from quintile.support.watch import Watch


class Position(BoardState[Hint, Solution]):
    """A game with the clues so far. It is immutable; get one from `Game.start()`."""

    game: Game

    def weigh(self, guess: str) -> Split:
        """How a guess would split the candidates."""
        return weighing.split_of(self, guess)

    def weighing(
        self, guesses: Iterable[str] = (), *, top: int = 10, worst: bool = False
    ) -> Weighing:
        """Weigh these guesses in the order given, or rank every legal guess by bits."""
        return weighing.weighing(self, guesses, top, worst)

    def nudges(self, *, effort: Effort = "normal", watch: Watch | None = None) -> Nudges:
        """Help that names no word."""
        return nudges.nudges(self, effort, watch or Watch())

    def optimal(
        self, guess: str | None = None, *, effort: Effort = "exact", watch: Watch | None = None
    ) -> Optimum:
        """Search for best play from here, or for the best that starts with `guess`."""
        self.check_playable()
        named = None if guess is None else self.legal_word(guess)
        return Evaluator(effort, watch or Watch()).optimum(self, named)

    def solution(self, answers: Deal) -> Solution:
        return Solution(answers[0], self.won, self.widened, self.rows())

    def _choose(self, question: Question) -> Word:
        if question.strategy == "optimal":
            return Evaluator(question.effort, question.watch).choose(self)
        return weighing.choose(self, question.strategy)

    def _hint(self, question: Question) -> Hint:
        return hints.hint(self, question)[0]

    def reply(self, guess: Word, answers: Deal) -> Self:
        return self.after(guess, pattern_of(guess, answers[0]))

    def replies(self, guess: Word, deals: list[Deal]) -> Iterable[tuple[Self, list[Deal]]]:
        """One split of the candidates colors nearly every deal."""
        following = self.followers(guess)
        known = {word: pattern for pattern, after in following.items() for word in after.candidates}
        groups: defaultdict[Pattern, list[Deal]] = defaultdict(list)
        for deal in deals:
            groups[known.get(deal[0]) or pattern_of(guess, deal[0])].append(deal)
        for pattern, group in groups.items():
            yield following.get(pattern) or self.after(guess, pattern), group

    def _repr_html_(self) -> str:
        rows = "".join(f"<div>{clue._repr_html_()}</div>" for clue in self.clues)
        return (
            f"<div>{rows}<p>{len(self.candidates):,} left: {some_html(self.candidates)}</p></div>"
        )


class Game(BaseGame[Position]):
    """A word list, or the name of a built-in one, with a mode and a limit on turns (0 for none).

    Searches use `threads` threads, or every core. A game is immutable, and threads may share it.
    """

    solve = playing.solve
    bench = playing.bench

    @cached_property
    def _start(self) -> Position:
        return Position.first(self)

    def start(self) -> Position:
        return self._start

    def position(self, clues: AnyClues) -> Position:
        return self.start().after_all(
            parse_clues(clue_texts(clues), self.words.spelling, typed_clue)
        )

    def openers(
        self,
        words: Iterable[str] = (),
        *,
        top: int | None = None,
        effort: Effort = "exact",
        must_win: bool = False,
        pairs: bool = False,
        checkpoint: str | Path | None = None,
        force: bool = False,
        cluster: str | None = None,
        watch: Watch | None = None,
    ) -> Ranking:
        """Rank openers such as `crane` or `parse+clint` by best play after them, or find the best.

        `top` keeps that many: by default all that are named, or else ten.
        `must_win` counts only play that loses nothing, and `pairs` looks for the best fixed pairs.
        Finished work is kept in the file `checkpoint`, and a later call resumes from it.
        With `force`, a file that cannot be resumed is replaced.
        `cluster` is the address of a Dask scheduler, or `local`.
        """
        from quintile.openers.pairs import rank_pairs
        from quintile.openers.ranking import rank_openers

        start, watch = self.start().on_whole_weights(), watch or Watch()
        if not pairs:
            ranking = rank_openers(
                start, words, top, effort, must_win, checkpoint, force, cluster, watch
            )
        elif several(words):
            raise InputError(
                "A search for pairs takes no words.", "Leave out {pairs}, and name parse+clint."
            )
        elif checkpoint is not None or cluster is not None:
            raise InputError(
                "A search for pairs is short, and runs on one machine.",
                "Leave out {checkpoint} and {cluster}.",
            )
        else:
            ranking = rank_pairs(start, USUAL_TOP if top is None else top, effort, must_win, watch)
        return replace(ranking, rounded=not self.words.is_whole)

    def sheet(self, opener: str, *, effort: Effort = "normal", watch: Watch | None = None) -> Sheet:
        """The best second guess for every pattern that an opener can show."""
        from quintile.openers.sheets import sheet

        return sheet(self.start(), opener, Evaluator(effort, watch or Watch()))
