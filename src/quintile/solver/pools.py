"""Which words fit the clues and which guesses they allow, for a whole list at once.

`rules` holds the definitions; these are their fast forms.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from quintile.engine.layout import Scores
from quintile.engine.scores import score_guesses
from quintile.engine.table import Codes, pattern_table
from quintile.engine.threads import thread_count
from quintile.rules.clues import Clue
from quintile.rules.letters import Word
from quintile.rules.modes import Mode
from quintile.rules.patterns import GREEN, Pattern
from quintile.words.weights import HEAVIEST
from quintile.words.wordlist import WordList

# One-step scores take weights that add up to as much as this.
_SCORED_WEIGHT = 1 << 30
_COUNTED_EXACTLY = 1 << 50
# Answers of weight 0 are equally likely once they are the only ones left.
_NEXT_TO_NOTHING = 1e-300

pattern_from_code = lru_cache(maxsize=4096)(Pattern.from_code)
among = lru_cache(maxsize=8)(WordList.among)


class Pool(NamedTuple):
    """Candidates as indexes into a list's guesses: heaviest first, then most common first."""

    words: WordList
    ids: NDArray[np.int32]
    weights: NDArray[Any]  # as the list gives them

    @property
    def whole_weights(self) -> NDArray[np.int64]:
        """The weights for a search: from 1 to 255, in the same proportions as nearly as can be."""
        if self.words.is_whole:
            return self.weights
        scaled = self.weights / self.weights[0] * (self._exact_scale() or HEAVIEST)
        return np.asarray(scaled.round().clip(1), np.int64)

    @property
    def rounded(self) -> bool:
        """Whether `whole_weights` are out of proportion."""
        return not (self.words.is_whole or self._exact_scale())

    def _exact_scale(self) -> int | None:
        """The least weight for the heaviest candidate that makes every weight whole."""
        shares = np.unique(self.weights / self.weights[0])[: HEAVIEST + 1]
        scaled = np.outer(range(1, HEAVIEST + 1), shares)
        exact = np.flatnonzero(np.isclose(scaled, scaled.round(), rtol=1e-9, atol=0).all(axis=1))
        return int(exact[0]) + 1 if len(exact) else None

    @property
    def codes(self) -> Codes:
        return self.words.codes.take(self.ids, axis=0)

    def patterns(self, guesses: Sequence[Word]) -> NDArray[Any]:
        """Pattern codes as [candidate, guess]."""
        return pattern_table(codes_of(self.words, guesses), self.codes)[:, : len(guesses)]

    def part(self, chosen: Any) -> Self:
        return type(self)(self.words, self.ids[chosen], self.weights[chosen])

    def fitting(self, clues: Sequence[Clue]) -> Self:
        shown = self.patterns([clue.guess for clue in clues])
        return self.part((shown == [clue.pattern.code for clue in clues]).all(axis=1))

    def split(self, guess: Word) -> dict[Pattern, Self]:
        codes = self.patterns([guess])[:, 0]
        order = codes.argsort(kind="stable")
        ids, weights, groups, start = self.ids[order], self.weights[order], {}, 0
        for code, size in Counter(codes[order].tolist()).items():
            pool = type(self)(self.words, ids[start : start + size], weights[start : start + size])
            groups[pattern_from_code(code, self.words.length)], start = pool, start + size
        return groups

    def scores(self, guesses: Codes, threads: int | None = 1) -> Scores:
        weights = self.weights
        if weights.dtype != np.int64 or weights.sum() > _SCORED_WEIGHT:
            weights = (weights / weights.sum() * _SCORED_WEIGHT).round().clip(1)
        return score_guesses(guesses, self.codes, weights, thread_count(threads))


def everyone(words: WordList) -> Pool:
    """All the answers of a list."""
    ids = np.fromiter(map(words.index.__getitem__, words.answers), np.int32)
    weights: NDArray[Any] = np.array(words.weights, np.float64).clip(_NEXT_TO_NOTHING)
    if weights.sum() < _COUNTED_EXACTLY and not (weights % 1).any():
        weights = weights.astype(np.int64)
    return Pool(words, ids, weights).part(np.lexsort((words.commonness[ids], -weights)))


@lru_cache(maxsize=1)
def commonest(words: WordList) -> NDArray[np.int32]:
    """A list's guesses as indexes, the most common first."""
    return np.argsort(words.commonness).astype(np.int32)


def codes_of(words: WordList, guesses: Sequence[Word]) -> Codes:
    if all(guess in words.index for guess in guesses):
        return words.codes.take([words.index[guess] for guess in guesses], axis=0)
    return words.encode(guesses)


def legal(words: WordList, mode: Mode, clues: Sequence[Clue]) -> NDArray[np.bool_]:
    """Whether the mode allows each guess of the list."""
    allowed = np.ones(len(words.guesses), np.bool_)
    if mode == "normal" or not clues:
        return allowed
    played = codes_of(words, [clue.guess for clue in clues])
    if mode == "strict":
        shown = pattern_table(played, words.codes)[:, : len(clues)]
        return np.asarray((shown == [clue.pattern.code for clue in clues]).all(axis=1))
    spots = np.ascontiguousarray(words.codes.T)
    for clue, codes in zip(clues, played, strict=True):
        least = clue.least_counts()
        for spot, (letter, color) in enumerate(clue.tiles()):
            if color == GREEN:
                allowed &= spots[spot] == codes[spot]
            if least[letter]:
                allowed &= (spots == codes[spot]).sum(axis=0, dtype=np.uint8) >= least[letter]
    return allowed
