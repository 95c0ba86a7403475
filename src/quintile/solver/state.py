"""One board: the candidates that fit its clues, and the repairs if none does.

Every algorithm works on this plain state. `quintile.game` puts the public face on it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from quintile.engine.layout import Scores
from quintile.engine.self_check import check_engine
from quintile.rules.clues import Clue, possible, typed_clue
from quintile.rules.letters import Word, letters
from quintile.rules.modes import violation
from quintile.rules.patterns import Pattern
from quintile.solver import pools
from quintile.solver.base import BaseGame, BasePosition, HintT, SolutionT
from quintile.solver.pools import Pool
from quintile.solver.results import Row
from quintile.support.errors import InputError, NoFitError, PatternError, Repair
from quintile.support.tabular import some_html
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
    pool: Pool = field(compare=False, repr=False)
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
        if self.won or not self.widened:
            return ()
        return _repairs(self.game.words, self.clues, slips=True)

    @property
    def slip_likely(self) -> bool:
        """Whether a repair exists, and no word in ordinary use fits the clues as they are."""
        return bool(self.repairs) and not self.words.ordinary[self.pool.ids].any()

    @property
    def won(self) -> bool:
        return bool(self.clues) and self.clues[-1].pattern.won

    def after(self, guess: str, pattern: str) -> Self:
        """The position after one more clue, even one whose guess broke the mode."""
        return self.after_all([typed_clue(self.game.words.word(guess), pattern)])

    def after_all(self, clues: Iterable[Clue]) -> Self:
        """The position after these clues. If they fit no word, the repairs weigh every row."""
        words, state = self.game.words, self
        rows = (*self.clues, *(Clue(words.word(clue.guess), clue.pattern) for clue in clues))
        _check_possible(words, rows, len(self.clues))
        for row, clue in enumerate(rows[len(self.clues) :], len(self.clues) + 1):
            if state.over:
                limit = "it was won" if state.won else f"its limit is {self.game.turns} turns"
                remedy = "Remove that row." if state.won else "Remove that row. Or raise {turns}."
                raise InputError(f"{clue} comes after the end of the game: {limit}.", remedy)
            pool = state.pool.fitting([clue])
            if not len(pool.ids) and words.widens and not state.widened:
                pool = pools.everyone(words.widened).fitting(rows[:row])
            if not len(pool.ids):
                raise _no_fit(words, rows)
            state = type(self)(self.game, rows[:row], pool, state)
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

    def untried(self, word: Word) -> list[str]:
        """The letters of a word that no row has, each once."""
        tried = {letter for clue in self.clues for letter in letters(clue.guess)}
        return [letter for letter in dict.fromkeys(letters(word)) if letter not in tried]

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

    def _repr_html_(self) -> str:
        rows = "".join(f"<div>{clue._repr_html_()}</div>" for clue in self.clues)
        return (
            f"<div>{rows}<p>{len(self.candidates):,} left: {some_html(self.candidates)}</p></div>"
        )


# A board of any kind of game, whatever its hints look like.
State: TypeAlias = BoardState[Any, Any]


def _check_possible(words: WordList, clues: Sequence[Clue], first: int) -> None:
    """Refuse, with repairs, a pattern from row `first` on that no word can produce."""
    for row, clue in enumerate(clues[first:], first + 1):
        try:
            possible(clue)
        except PatternError as error:
            error.repairs = _repairs(words, clues)
            raise error.within(f"Row {row}: ") from None


def _no_fit(words: WordList, clues: Sequence[Clue]) -> NoFitError:
    """The error for these clues, with the likeliest corrections of one row."""
    repairs = _repairs(words, clues)
    scope = "allowed word" if words.widens else f"answer on the {words.name} list"
    advice = (
        "A tile was probably entered wrong."
        if repairs
        else "More than one row looks wrong: check each row's word and colors."
    )
    remedy = ""
    is_fixed = not words.widens and words.name in BUILT_IN
    if is_fixed and len(pools.everyone(words.widened).fitting(clues).ids):
        remedy = "Or the answer is outside this list: {words nyt} takes any allowed word."
    return NoFitError(f"No {scope} fits these clues. {advice}", remedy, repairs)


def _repairs(words: WordList, clues: Sequence[Clue], slips: bool = False) -> tuple[Repair, ...]:
    """The likeliest corrections of one row. `slips` are of one tile, and leave listed answers."""
    odds: dict[tuple[int, Pattern], tuple[float, Repair]] = {}
    unlisted = [(words.widened, _UNLISTED)] if words.widens and not slips else []
    for listing, chance in [(words, 1.0), *unlisted]:
        pool = pools.everyone(listing)
        for row, pattern, group in _corrections(pool, clues):
            tiles = sum(map(str.__ne__, pattern, clues[row].pattern))
            if tiles == 1 or not slips:
                share = float(group.weights.sum() / pool.weights.sum())
                repair = Repair(row + 1, str(Clue(clues[row].guess, pattern)), len(group.ids))
                odds.setdefault((row, pattern), (_SLIP**tiles * share * chance, repair))
    likeliest = sorted(odds.values(), key=lambda item: -item[0])[:_REPAIRS_SHOWN]
    return tuple(repair for _, repair in likeliest)


def _corrections(pool: Pool, clues: Sequence[Clue]) -> Iterator[tuple[int, Pattern, Pool]]:
    """Every pattern that one row would show for words that fit all the other rows."""
    wrong = pool.patterns([clue.guess for clue in clues]) != [clue.pattern.code for clue in clues]
    for row, clue in enumerate(clues):
        suspects = pool.part(wrong[:, row] & (np.count_nonzero(wrong, axis=1) == 1))
        for pattern, group in suspects.split(clue.guess).items():
            if not pattern.won or row == len(clues) - 1:
                yield row, pattern, group
