"""Absurdle: one ordinary board, whose host keeps as many words as it can, and how to corner it."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Self, Unpack

import numpy as np

from quintile.engine.table import pattern_table
from quintile.rules.clues import parse_clues
from quintile.rules.letters import Word
from quintile.rules.patterns import GREEN, YELLOW
from quintile.solver import lookahead, playing
from quintile.solver.arguments import EFFORTS, AnyClues, Effort, Question, clue_texts, one_of
from quintile.solver.base import BaseGame, Deal, OtherRules
from quintile.solver.pools import pattern_from_code
from quintile.solver.state import BoardState
from quintile.support.errors import InputError
from quintile.support.watch import Progress, Watch, watch_of
from quintile.variants.results import AbsurdleEnd, AbsurdleWin
from quintile.words.shipped import OF_ABSURDLE
from quintile.words.wordlist import WordList

# The patterns that a search may compute.
_CELLS: dict[Effort, float] = {"quick": 1e8, "normal": 1e9, "deep": 3e10, "exact": math.inf}
# What a scan costs besides its candidates, as so many more of them.
_SCAN_OVERHEAD = 32
# Each pass tries this many times more guesses at every position than the last.
_WIDENING = 4
# Each pass begins with the same few positions, which are also the largest.
_RANKINGS_KEPT = 32

Guesses = tuple[Word, ...]


class AbsurdlePosition(BoardState[AbsurdleWin, AbsurdleEnd]):
    """The host replies to each guess, so a hint here is a whole line."""

    def play(self, guess: str, answers: str | Sequence[str] = ()) -> Self:
        """The position after the host's reply, which needs no answer."""
        return super().play(guess, self.game.words.answers[0])

    def reply(self, guess: Word, answers: Deal = ()) -> Self:
        """The host keeps the largest group. Weights play no part."""
        sizes = Counter(self.pool.patterns([guess])[:, 0].tolist())
        most, length = max(sizes.values()), self.words.length
        largest = (pattern_from_code(code, length) for code in sizes if sizes[code] == most)
        shown = min(largest, key=lambda one: (one.count(GREEN), one.count(YELLOW), one.code))
        return self.after(guess, shown)

    def solution(self, answers: Deal = ()) -> AbsurdleEnd:
        left = self.candidates
        return AbsurdleEnd(left[0], self.won, self.widened, self.rows(), len(left))

    def _choose(self, question: Question) -> Word:
        if question.strategy == "optimal":
            return self._hint(question).rows[0].guess
        return lookahead.choose(self, question.strategy)

    def _hint(self, question: Question) -> AbsurdleWin:
        if question.tried:
            raise InputError("A hint for Absurdle is a whole line, and values no single word.")
        return self._win((), question.strategy, question.effort, question.watch)

    def _win(
        self,
        opening: Sequence[Word],
        strategy: str | Callable[[Self], str],
        effort: Effort,
        watch: Watch,
    ) -> AbsurdleWin:
        """The line takes no heed of the limit on turns, which decides only `solved`."""
        end = replace(self, game=replace(self.game, turns=0))
        while not end.won and (guess := playing.next_of(opening, end)):
            end = end.reply(guess)
        shortest, least = _Cornering(_CELLS[effort], watch).shortest(end)
        least += len(end.clues) - len(self.clues)
        for guess in shortest if strategy == "optimal" else ():
            end = end.reply(guess)
        end = playing.play_out(end, (), playing.player((), strategy, effort, watch))
        rows = end.rows()[len(self.clues) :]
        solved = self.turns_left is None or len(rows) <= self.turns_left
        return AbsurdleWin(end.candidates[0], solved, self.widened, rows, least == len(rows), least)


class AbsurdleGame(BaseGame[AbsurdlePosition]):
    """A game against the host. By default it has no limit on turns."""

    def __init__(
        self, words: str | WordList = OF_ABSURDLE, *, turns: int = 0, **rules: Unpack[OtherRules]
    ) -> None:
        super().__init__(words, turns=turns, **rules)

    def start(self) -> AbsurdlePosition:
        return AbsurdlePosition.first(self)

    def position(self, clues: AnyClues) -> AbsurdlePosition:
        return self.start().after_all(parse_clues(clue_texts(clues), self.words.spelling))

    def solve(
        self,
        *,
        strategy: str | Callable[[AbsurdlePosition], str] = "optimal",
        opener: str | None = None,
        effort: Effort = "normal",
        watch: Watch | None = None,
    ) -> AbsurdleWin:
        """A strategy's win, after any `opener`. Best play's is the shortest found."""
        one_of(EFFORTS, effort, "effort")
        return self.start()._win(self.opening(opener), strategy, effort, watch_of(watch))


def _ranked(position: AbsurdlePosition) -> tuple[list[int], list[int], int]:
    """The legal guesses that split, fewest words kept first; those counts; and the most groups."""
    scores, words = position.scores(), position.words
    useful = np.flatnonzero(position.suggestible & (scores.groups > 1))
    useful = useful[
        np.argsort(scores.largest[useful] * len(words.guesses) + words.commonness[useful])
    ]
    return useful.tolist(), scores.largest[useful].tolist(), int(scores.groups[useful].max())


def _separator(position: AbsurdlePosition) -> Word | None:
    """The most common legal guess that tells all the candidates apart, if there is one."""
    words, apart = position.words, position.suggestible.copy()
    table = pattern_table(words.codes, position.pool.codes)[:, : len(apart)]
    for row in range(1, len(table)):
        apart &= (table[:row] != table[row]).all(axis=0)
        if not apart.any():
            return None
    places = np.flatnonzero(apart)
    return words.guesses[int(places[words.commonness[places].argmin()])]


class _Cornering:
    """Starts from the greedy line, and looks for a shorter one until it shows that none exists.

    No guess splits a part of the candidates into more groups than the best guess splits the whole,
    and the host keeps at least an average group. So if that is `most` groups, `n` more guesses can
    corner at most `most ** (n - 1)` words.
    """

    def __init__(self, cells: float, watch: Watch) -> None:
        self._cells, self._watch = cells, watch
        self._ranked = lru_cache(_RANKINGS_KEPT)(_ranked)
        self._complete = True
        self._tried: set[tuple[object, int]] = set()

    def shortest(self, position: AbsurdlePosition) -> tuple[Guesses, int]:
        """The best line found, and a length that no line can beat."""
        if len(position.candidates) == 1:
            return ((), 0) if position.won else (position.candidates, 1)
        _, kept, most = self._ranked(position)
        least = 2
        while most ** (least - 2) < kept[0]:
            least += 1
        line, width = self._greedy(position), _WIDENING
        try:
            while len(line) > least and not self._spent():
                self._complete, self._tried = True, set()
                if shorter := self._within(position, len(line) - 1, width, len(line)):
                    line = shorter
                elif self._complete:
                    least = len(line)
                else:
                    width *= _WIDENING
        except KeyboardInterrupt:
            self._watch.stop()
        return line, least

    def _greedy(self, position: AbsurdlePosition) -> Guesses:
        line: Guesses = ()
        while len(position.candidates) > 1:
            line += (position.words.guesses[self._ranked(position)[0][0]],)
            position = position.reply(line[-1])
        return line + position.candidates

    def _within(
        self, position: AbsurdlePosition, turns: int, width: int, shown: int = 0
    ) -> Guesses | None:
        """A win in `turns` that plays only among the first `width` guesses of each position.

        Progress is reported if `shown`, the length of the best line so far, is given.
        """
        if len(position.candidates) == 1:
            return position.candidates
        key = position.candidates if position.game.mode == "normal" else frozenset(position.clues)
        if (key, turns) in self._tried:
            return None
        self._tried.add((key, turns))
        self._cells -= len(position.words.guesses) * (len(position.candidates) + _SCAN_OVERHEAD)
        if turns == 2:  # far quicker than ranking the guesses
            guess = _separator(position)
            return None if guess is None else (guess, *position.reply(guess).candidates)
        places, kept, most = self._ranked(position)
        hopeful = bisect_right(kept, most ** (turns - 2))
        for tried, place in enumerate(places[:hopeful]):
            if tried == width or self._spent():
                self._complete = False
                break
            if shown:
                stage, done = f"Looking for a win in {turns}", tried / min(hopeful, width)
                self._watch.report(Progress(stage, done, f"{shown} guesses", steady=False))
            guess = position.words.guesses[place]
            if rest := self._within(position.reply(guess), turns - 1, width):
                return (guess, *rest)
        return None

    def _spent(self) -> bool:
        return self._cells < 0 or self._watch.stopped
