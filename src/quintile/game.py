"""The ordinary game and its positions: the public face of the solver and the openers."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Self

from quintile.rules.clues import parse_clues, typed_clue
from quintile.rules.coloring import pattern_of
from quintile.rules.letters import Word
from quintile.rules.patterns import Pattern
from quintile.solver import hints, lookahead, nudges, playing
from quintile.solver.arguments import (
    USUAL_TOP,
    AnyClues,
    Effort,
    Question,
    clue_texts,
    several,
    whole,
)
from quintile.solver.base import BaseGame, Deal
from quintile.solver.evaluator import Evaluator, best_first
from quintile.solver.results import Hint, Optimum, Ranking, SecondGuess, Sheet, Solution
from quintile.solver.search import Search
from quintile.solver.state import BoardState
from quintile.support.errors import InputError
from quintile.support.watch import Watch, watch_of


class Position(BoardState[Hint, Solution]):
    """A game with the clues so far. It is immutable; get one from `Game.start()`."""

    game: Game

    weigh = lookahead.weigh
    weighing = lookahead.weighing
    nudges = nudges.nudges

    def optimal(
        self, guess: str | None = None, *, effort: Effort = "exact", watch: Watch | None = None
    ) -> Optimum:
        """Search for best play from here, or for the best that starts with `guess`."""
        self.check_playable()
        named = None if guess is None else self.legal_word(guess)
        return Evaluator(effort, watch_of(watch)).best_play(self, named)

    def solution(self, answers: Deal) -> Solution:
        return Solution(answers[0], self.won, self.widened, self.rows())

    def _choose(self, question: Question) -> Word:
        if question.strategy == "optimal":
            return Evaluator(question.effort, question.watch).choose(self)
        return lookahead.choose(self, question.strategy)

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
        from quintile.openers.checkpoint import Checkpoint
        from quintile.openers.ranking import best_openers, best_pairs

        started, watch = time.perf_counter(), watch_of(watch)
        start = self.start().on_whole_weights()
        named = {"+".join(opening): opening for opening in map(self.opening, several(words))}
        top = (len(named) or USUAL_TOP) if top is None else whole(top, "number to show", least=1)
        if not pairs:
            kept = None if checkpoint is None else Checkpoint(checkpoint, start.game, force)
            search = Search(start, effort, watch, [*chain.from_iterable(named.values())])
            found, proven = best_openers(search, named, top, must_win, kept, cluster)
        elif named:
            raise InputError(
                "A search for pairs takes no words.", "Leave out {pairs}, and name parse+clint."
            )
        elif checkpoint is not None or cluster is not None:
            raise InputError(
                "A search for pairs is short, and runs on one machine.",
                "Leave out {checkpoint} and {cluster}.",
            )
        else:
            found, proven = best_pairs(start, top, effort, must_win, watch)
        best = tuple(one.as_opener(must_win) for one in best_first(start, found)[:top])
        return Ranking(proven, best, time.perf_counter() - started, rounded=not self.words.is_whole)

    def sheet(self, opener: str, *, effort: Effort = "normal", watch: Watch | None = None) -> Sheet:
        """The best second guess for every pattern that an opener can show."""
        from quintile.openers import ranks

        word, *more = self.opening(opener)
        if more:
            raise InputError("A sheet gives the second guess, so its opener is one word.")
        if self.turns == 1:
            raise InputError("A game of one turn has no second guess.", "Raise {turns}.")
        play = Evaluator(effort, watch_of(watch)).follow(self.start(), [word])
        value = play.value
        rows = tuple(
            SecondGuess(
                pattern=pattern,
                remaining=then.remaining,
                probability=then.value.weight / value.weight,
                guess=then.guess,
                mean=then.value.mean,
                proven=then.value.proven,
                loss_probability=then.value.loss_probability,
            )
            for pattern, then in play.sequels.items()
            if then.guess
        )
        rank, of = ranks.place_of(self, word) or (None, None)
        return Sheet(
            word, value.mean, value.loss_probability, value.proven, rank, of, rows, self.turns
        )
