"""Absurdle: a host that never commits to an answer, and the shortest way to corner it."""

import math
from bisect import bisect_right
from collections import Counter
from functools import lru_cache

import numpy as np

from quintile.engine.table import pattern_table
from quintile.rules.letters import Word
from quintile.rules.patterns import GREEN, YELLOW, Pattern
from quintile.solver.fitting import pattern_from_code
from quintile.solver.game import Game, Position
from quintile.solver.results import Row
from quintile.solver.strategies import legal_word
from quintile.solver.watch import Effort, Progress, Watch, check_effort
from quintile.variants.results import AbsurdleWin

# The patterns that a search may compute.
_CELLS: dict[Effort, float] = {"quick": 1e8, "normal": 1e9, "deep": 3e10, "exact": math.inf}
# What a scan costs besides its candidates, as so many more of them.
_SCAN_OVERHEAD = 32
# Each pass tries this many times more guesses at every position than the last.
_WIDENING = 4
# Each pass begins with the same few positions, which are also the largest.
_RANKINGS_KEPT = 32

Line = tuple[Word, ...]


def reply(position: Position, guess: str) -> Pattern:
    """The pattern that the host shows. Weights play no part."""
    words = position.game.words
    counts = Counter(position.pool.patterns([words.word(guess)])[:, 0].tolist())
    most = max(counts.values())
    largest = (pattern_from_code(code, words.length) for code in counts if counts[code] == most)
    return min(largest, key=lambda one: (one.count(GREEN), one.count(YELLOW), one.code))


def shortest_win(
    position: Position,
    *,
    opener: str | None = None,
    effort: Effort = "normal",
    watch: Watch | None = None,
) -> AbsurdleWin:
    """The shortest win found from here, or the shortest that begins with `opener`."""
    check_effort(effort)
    game = position.game
    start = Game(game.words, mode=game.mode, turns=0, threads=game.threads).position(position.clues)
    first: Line = () if opener is None else (legal_word(start, opener),)
    search = _Search(_CELLS[effort], watch or Watch())
    line, least = search.shortest(_after(start, *first) if first else start)
    rows = []
    for guess in first + line:
        start = _after(start, guess)
        rows.append(Row(guess, start.clues[-1].pattern, len(start.candidates)))
    return AbsurdleWin(
        answer=start.candidates[0],
        solved=position.turns_left is None or len(rows) <= position.turns_left,
        widened=position.widened,
        rows=tuple(rows),
        proven=least == len(line),
        lower_bound=len(first) + least,
    )


def _after(position: Position, guess: Word) -> Position:
    return position.after(guess, reply(position, guess))


def _ranked(position: Position) -> tuple[list[int], list[int], int]:
    """The legal guesses that split, fewest words kept first; those counts; and the most groups."""
    scores, words = position.scores(), position.words
    useful = np.flatnonzero(position.legal & (scores.groups > 1))
    useful = useful[
        np.argsort(scores.largest[useful] * len(words.guesses) + words.commonness[useful])
    ]
    return useful.tolist(), scores.largest[useful].tolist(), int(scores.groups[useful].max())


def _separator(position: Position) -> Word | None:
    """The most common legal guess that tells all the candidates apart, if there is one."""
    words, apart = position.words, position.legal.copy()
    table = pattern_table(words.codes, position.pool.codes)[:, : len(apart)]
    for row in range(1, len(table)):
        apart &= (table[:row] != table[row]).all(axis=0)
        if not apart.any():
            return None
    places = np.flatnonzero(apart)
    return words.guesses[int(places[words.commonness[places].argmin()])]


class _Search:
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

    def shortest(self, position: Position) -> tuple[Line, int]:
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

    def _greedy(self, position: Position) -> Line:
        line: Line = ()
        while len(position.candidates) > 1:
            line += (position.words.guesses[self._ranked(position)[0][0]],)
            position = _after(position, line[-1])
        return line + position.candidates

    def _within(self, position: Position, turns: int, width: int, shown: int = 0) -> Line | None:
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
        if turns == 2:
            guess = _separator(position)
            return None if guess is None else (guess, *_after(position, guess).candidates)
        places, kept, most = self._ranked(position)
        hopeful = bisect_right(kept, most ** (turns - 2))
        for tried, place in enumerate(places[:hopeful]):
            if tried == width or self._spent():
                self._complete = False
                break
            if shown:
                done = tried / min(hopeful, width)
                self._watch.report(
                    Progress(f"Looking for a win in {turns}", done, f"{shown} guesses")
                )
            guess = position.words.guesses[place]
            if rest := self._within(_after(position, guess), turns - 1, width):
                return (guess, *rest)
        return None

    def _spent(self) -> bool:
        return self._cells < 0 or self._watch.stopped
