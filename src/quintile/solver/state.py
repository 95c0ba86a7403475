"""One board: the candidates that fit its clues, and the repairs if none does.

Every algorithm works on this plain state. `quintile.game` puts the public face on it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from quintile.engine.layout import Scores
from quintile.engine.self_check import check_engine
from quintile.rules.clues import Clue, possible, typed_clue
from quintile.rules.letters import Word
from quintile.rules.modes import violation
from quintile.rules.patterns import Pattern
from quintile.solver import pools
from quintile.solver.base import BaseGame, BasePosition, HintT, SolutionT
from quintile.solver.results import Row
from quintile.support.errors import InputError, NoFitError, PatternError, Repair
from quintile.words.families import Family, family_among
from quintile.words.shipped import BUILT_IN
from quintile.words.vocabulary import ALL, EVERYDAY
from quintile.words.wordlist import WordList

_REPAIRS_SHOWN = 5
# Rough odds: of each further tile being wrong, and of an unlisted answer against a listed one.
_SLIP, _UNLISTED = 0.02, 0.05


@dataclass(frozen=True)
class BoardState(BasePosition[HintT, SolutionT]):
    """One board: its rules, its clues, and the candidates that fit them."""

    game: BaseGame[Any]
    clues: tuple[Clue, ...]
    pool: pools.Pool = field(compare=False, repr=False)
    _previous: Self | None = field(compare=False, repr=False)

    @classmethod
    def first(cls, game: BaseGame[Any]) -> Self:
        check_engine()
        return cls(game, (), pools.everyone(game.words), None)

    @property
    def boards(self) -> tuple[Self]:
        return (self,)

    @cached_property
    def candidates(self) -> tuple[Word, ...]:
        """The answers that fit every clue, likeliest first."""
        return tuple(map(self.pool.words.guesses.__getitem__, self.pool.ids.tolist()))

    @cached_property
    def weights(self) -> tuple[float, ...]:
        """Each candidate's weight."""
        return tuple(self.pool.weights.tolist())

    @property
    def weight(self) -> float:
        return sum(self.weights)

    @cached_property
    def family(self) -> Family | None:
        """The look-alikes that hold much of the candidates' weight, if there are any."""
        weights = dict(zip(self.candidates, self.weights, strict=True))
        if self.widened:
            weights = {word: weights[word] for word in self.fit_to_name(weights)}
        return family_among(weights)

    @property
    def words(self) -> WordList:
        """The game's list, or that list widened."""
        return self.pool.words

    @property
    def widened(self) -> bool:
        """Whether no listed answer fits, so that every allowed word that fits is a candidate."""
        return self.pool.words is not self.game.words

    @cached_property
    def repairs(self) -> tuple[Repair, ...]:
        """Once widened, the slips of one tile that would leave listed answers."""
        return slips(self.game.words, self.clues) if self.widened and not self.won else ()

    @property
    def slip_likely(self) -> bool:
        """Whether a repair exists, and no word in ordinary use fits the clues as they are."""
        return bool(self.repairs) and not self.words.ordinary[self.pool.ids].any()

    @property
    def won(self) -> bool:
        return bool(self.clues) and self.clues[-1].pattern.won

    def after(self, guess: str, pattern: str) -> Self:
        """The position after one more clue, even one whose guess broke the mode."""
        clue = typed_clue(self.game.words.word(guess), pattern)
        _check_possible(self.game.words, (*self.clues, clue), len(self.clues))
        if self.over:
            limit = "it was won" if self.won else f"its limit is {self.game.turns} turns"
            remedy = "Remove that row." if self.won else "Remove that row. Or raise {turns}."
            raise InputError(f"{clue} comes after the end of the game: {limit}.", remedy)
        clues = (*self.clues, clue)
        pool = self.pool.fitting([clue])
        if not len(pool.ids) and self.game.words.widens and not self.widened:
            pool = pools.everyone(self.game.words.widened).fitting(clues)
        if not len(pool.ids):
            raise _no_fit(self.game.words, clues)
        return type(self)(self.game, clues, pool, self)

    def after_all(self, clues: Iterable[Clue]) -> Self:
        """The position after these clues. If they fit no word, the repairs weigh every row."""
        clues, state = tuple(clues), self
        for clue in clues:
            self.game.words.word(clue.guess)
        _check_possible(self.game.words, self.clues + clues, len(self.clues))
        try:
            for clue in clues:
                state = state.after(clue.guess, clue.pattern)
        except NoFitError:
            raise _no_fit(self.game.words, self.clues + clues) from None
        return state

    def on_whole_weights(self) -> Self:
        """The same position with its list's weights rounded, as a certificate needs them."""
        if self.game.words.is_whole:
            return self
        return self.first(replace(self.game, words=self.game.words.rounded)).after_all(self.clues)

    def followers(self, guess: Word) -> dict[Pattern, Self]:
        """The position after each pattern that a candidate would show."""
        return {
            pattern: type(self)(self.game, (*self.clues, Clue(guess, pattern)), pool, self)
            for pattern, pool in self.pool.split(guess).items()
        }

    def undo(self) -> Self:
        """The position before the last clue. An empty board stays as it is."""
        return self._previous or self

    def rows(self) -> tuple[Row, ...]:
        """Each clue, with the number of candidates that it left."""
        return tuple(
            Row(clue.guess, clue.pattern, len(after.candidates))
            for clue, after in zip(self.clues, self.line(), strict=True)
        )

    def violation(self, guess: str) -> str | None:
        return violation(self.game.mode, self.clues, self.game.words.word(guess))

    def allows(self, guess: Word) -> bool:
        return not self.violation(guess)

    @cached_property
    def legal(self) -> NDArray[np.bool_]:
        """Whether the mode allows each of `words.guesses`."""
        return pools.legal(self.words, self.game.mode, self.clues)

    @cached_property
    def playable(self) -> NDArray[np.bool_]:
        """The legal guesses that a search may choose: its vocabulary's, and every answer."""
        vocabulary, words = self.game.vocabulary, self.words
        if vocabulary == ALL and not words.taken_in:
            return self.legal
        known = ~words.shunned
        if vocabulary != ALL:
            known &= words.everyday if vocabulary == EVERYDAY else pools.among(words, vocabulary)
            known |= pools.among(words, self.game.answer_set)
        known[self.pool.ids] = True
        return self.legal & known

    @cached_property
    def passed_over(self) -> NDArray[np.bool_]:
        """The offensive guesses, but for listed answers and for the only words that fit."""
        words = self.words
        if self.game.offensive:
            return np.zeros(len(words.guesses), np.bool_)
        offensive = words.offensive & ~pools.among(words, self.game.answer_set)
        if offensive[self.pool.ids].all():
            offensive[self.pool.ids] = False
        return offensive

    @cached_property
    def suggestible(self) -> NDArray[np.bool_]:
        return self.playable & ~self.passed_over

    def fit_to_name(self, words: Iterable[Word]) -> tuple[Word, ...]:
        """These guesses of the list, less those that are passed over."""
        return tuple(word for word in words if not self.passed_over[self.words.index[word]])

    def likeliest(self) -> Word:
        """The likeliest candidate that may be named."""
        return self.fit_to_name(self.candidates)[0] if self.widened else self.candidates[0]

    def scores(self) -> Scores:
        """The one-step score of each of `words.guesses`."""
        return self.pool.scores(self.words.codes, self.game.threads)


class _Correction(NamedTuple):
    repair: Repair
    tiles: int  # that it changes
    share: float  # of the list's weight that it leaves


# A board of any kind of game, whatever its hints look like.
State: TypeAlias = BoardState[Any, Any]


def _check_possible(words: WordList, clues: Sequence[Clue], first: int) -> None:
    """Refuse, with repairs, a pattern from row `first` on that no word can produce."""
    for row, clue in enumerate(clues[first:], first + 1):
        try:
            possible(clue)
        except PatternError as error:
            error.repairs = _likeliest_repairs(words, clues)
            raise error.within(f"Row {row}: ") from None


def slips(words: WordList, clues: Sequence[Clue]) -> tuple[Repair, ...]:
    """The changes of one tile that leave listed answers, by the weight that they leave."""
    found = [one for one in _corrections(pools.everyone(words), clues) if one.tiles == 1]
    return tuple(one.repair for one in sorted(found, key=lambda one: -one.share)[:_REPAIRS_SHOWN])


def _no_fit(words: WordList, clues: Sequence[Clue]) -> NoFitError:
    """The error for these clues, with the likeliest corrections of one row."""
    repairs = _likeliest_repairs(words, clues)
    scope = "allowed word" if words.widens else f"answer on the {words.name} list"
    advice = (
        "A tile was probably entered wrong."
        if repairs
        else "More than one row looks wrong: check each row's word and colors."
    )
    remedy = ""
    if not words.widens and words.name in BUILT_IN and _fits_an_unlisted_word(words, clues):
        remedy = "Or the answer is outside this list: {words nyt} takes any allowed word."
    return NoFitError(f"No {scope} fits these clues. {advice}", remedy, repairs)


def _likeliest_repairs(words: WordList, clues: Sequence[Clue]) -> tuple[Repair, ...]:
    odds: dict[tuple[int, str], tuple[float, Repair]] = {}
    lists = [(words, 1.0), (words.widened, _UNLISTED)] if words.widens else [(words, 1.0)]
    for listing, chance in lists:
        for repair, tiles, share in _corrections(pools.everyone(listing), clues):
            odds.setdefault((repair.row, repair.clue), (_SLIP**tiles * share * chance, repair))
    return tuple(
        repair for _, repair in sorted(odds.values(), key=lambda item: -item[0])[:_REPAIRS_SHOWN]
    )


def _fits_an_unlisted_word(words: WordList, clues: Sequence[Clue]) -> bool:
    return len(pools.everyone(words.widened).fitting(clues).ids) > 0


def _corrections(pool: pools.Pool, clues: Sequence[Clue]) -> Iterator[_Correction]:
    """Every pattern that one row would show for a word that fits all the other rows."""
    shown = pool.patterns([clue.guess for clue in clues])
    wrong = shown != [clue.pattern.code for clue in clues]
    total = pool.weights.sum()
    for row, clue in enumerate(clues):
        suspects = pool.part(wrong[:, row] & (np.count_nonzero(wrong, axis=1) == 1))
        for pattern, group in suspects.split(clue.guess).items():
            if not pattern.won or row == len(clues) - 1:
                changed = sum(map(str.__ne__, pattern, clue.pattern))
                repair = Repair(row + 1, str(Clue(clue.guess, pattern)), len(group.ids))
                yield _Correction(repair, changed, float(group.weights.sum() / total))
