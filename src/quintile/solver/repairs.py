"""Clues that fit no listed answer: which tile or row was most likely entered wrong."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from quintile.rules.clues import Clue, possible
from quintile.solver.pools import Pool, everyone
from quintile.support.errors import NoFitError, PatternError, Repair
from quintile.words.shipped import BUILT_IN
from quintile.words.wordlist import WordList

_SHOWN = 5
# Rough odds: of each further tile being wrong, and of an unlisted answer against a listed one.
_SLIP, _UNLISTED = 0.02, 0.05


class _Correction(NamedTuple):
    repair: Repair
    tiles: int  # that it changes
    share: float  # of the list's weight that it leaves


def check_possible(words: WordList, clues: Sequence[Clue], first: int) -> None:
    """Refuse, with repairs, a pattern from row `first` on that no word can produce."""
    for row, clue in enumerate(clues[first:], first + 1):
        try:
            possible(clue)
        except PatternError as error:
            error.repairs = _likeliest(words, clues)
            raise error.within(f"Row {row}: ") from None


def slips(words: WordList, clues: Sequence[Clue]) -> tuple[Repair, ...]:
    """The changes of one tile that leave listed answers, by the weight that they leave."""
    found = [one for one in _corrections(everyone(words), clues) if one.tiles == 1]
    return tuple(one.repair for one in sorted(found, key=lambda one: -one.share)[:_SHOWN])


def no_fit(words: WordList, clues: Sequence[Clue]) -> NoFitError:
    """The error for these clues, with the likeliest corrections of one row."""
    repairs = _likeliest(words, clues)
    scope = "allowed word" if words.widens else f"answer on the {words.name} list"
    advice = (
        "A tile was probably entered wrong."
        if repairs
        else "More than one row looks wrong: check each row's word and colors."
    )
    outside = not words.widens and words.name in BUILT_IN and _fits_an_unlisted_word(words, clues)
    remedy = "Or the answer is outside this list: {words nyt} takes any allowed word." * outside
    return NoFitError(f"No {scope} fits these clues. {advice}", repairs, remedy)


def _likeliest(words: WordList, clues: Sequence[Clue]) -> tuple[Repair, ...]:
    odds: dict[tuple[int, str], tuple[float, Repair]] = {}
    lists = [(words, 1.0), (words.widened(), _UNLISTED)] if words.widens else [(words, 1.0)]
    for listing, chance in lists:
        for repair, tiles, share in _corrections(everyone(listing), clues):
            odds.setdefault((repair.row, repair.clue), (_SLIP**tiles * share * chance, repair))
    return tuple(repair for _, repair in sorted(odds.values(), key=lambda item: -item[0])[:_SHOWN])


def _fits_an_unlisted_word(words: WordList, clues: Sequence[Clue]) -> bool:
    return len(everyone(words.widened()).fitting(clues).ids) > 0


def _corrections(pool: Pool, clues: Sequence[Clue]) -> Iterator[_Correction]:
    """Every pattern that one row would show for a word that fits all the other rows."""
    shown = pool.patterns([clue.guess for clue in clues])
    wrong = shown != [clue.pattern.code for clue in clues]
    total = int(pool.weights.sum())
    for row, clue in enumerate(clues):
        suspects = pool.part(wrong[:, row] & (np.count_nonzero(wrong, axis=1) == 1))
        for pattern, group in suspects.split(clue.guess).items():
            if not pattern.won or row == len(clues) - 1:
                changed = sum(map(str.__ne__, pattern, clue.pattern))
                repair = Repair(row + 1, str(Clue(clue.guess, pattern)), len(group.ids))
                yield _Correction(repair, changed, int(group.weights.sum()) / total)
