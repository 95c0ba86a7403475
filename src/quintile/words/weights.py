"""The answers' weights. The engine is exact on whole numbers from 1 to 255, and rounds others."""

import math
from bisect import bisect_right
from collections.abc import Collection, Iterable, Sequence
from functools import cache

from quintile.rules.letters import Word
from quintile.support.errors import InputError
from quintile.support.text import printable
from quintile.words.shipped import shipped

HEAVIEST = 255
PAST_DIVISOR = 12
_WHOLE = frozenset(range(1, HEAVIEST + 1))

_ON_2022_LIST, _ADDED_LATER, _ADDED_PAST_TENSE = 60, 15, 3
# The sigmoid's middle is at rank 3,000 of the 14,855 allowed words, and at that share of any list.
_SIGMOID_MIDDLE, _SIGMOID_WIDTH = 3_000 / 14_855, 10


def checked_weights(numbers: Iterable[float]) -> tuple[float, ...]:
    """The numbers as they are given, with each whole one as an `int`."""
    values = []
    for number in numbers:
        try:
            values.append(float(number))
        except (TypeError, ValueError, OverflowError):
            values.append(math.nan)
        if not 0 <= values[-1] < math.inf:
            raise InputError(f"A weight must be 0 or more, not {printable(repr(number))}.")
    if values and not 0 < sum(values) < math.inf:
        cause = "The weights are too large to add up" if any(values) else "Every weight is 0"
        raise InputError(f"{cause}. Give at least one answer an ordinary weight above 0.")
    return tuple(int(value) if value.is_integer() else value for value in values)


def are_whole(weights: Iterable[float]) -> bool:
    """Whether the engine takes these weights as they are."""
    return _WHOLE.issuperset(weights)


def whole_weights(weights: Sequence[float]) -> tuple[int, ...]:
    """Scaled so that the largest is 255. Stored files hold a hash of the result."""
    largest = max(weights)
    return tuple(max(1, round(weight / largest * HEAVIEST)) for weight in weights)


def unlisted_weight(weights: Collection[float]) -> float:
    """For an answer that a file leaves out: 1, or less if the file's scale is that fine."""
    if are_whole(weights):
        return 1
    return min(1, max(weights) / HEAVIEST, *filter(None, weights))


def nyt_weights(answers: Iterable[Word]) -> tuple[int, ...]:
    """The editor favors the 2022 list, and almost never picks a regular past tense."""
    favored = set(shipped("answers-2022"))

    def weight(word: Word) -> int:
        if word in favored:
            return _ON_2022_LIST
        return _ADDED_PAST_TENSE if word.endswith("ed") else _ADDED_LATER

    return tuple(map(weight, answers))


def frequency_weights(frequencies: Sequence[int]) -> tuple[int, ...]:
    """A sigmoid over the words' rank by frequency. Equally common words share a rank."""
    ascending = sorted(frequencies)

    @cache
    def weight(frequency: int) -> int:
        more_common = 1 - bisect_right(ascending, frequency) / len(ascending)
        share = 1 / (1 + math.exp(_SIGMOID_WIDTH * (more_common - _SIGMOID_MIDDLE)))
        return max(1, round(HEAVIEST * share))

    return tuple(map(weight, frequencies))


def discounted(
    answers: Sequence[Word], weights: tuple[float, ...], past: Collection[Word]
) -> tuple[float, ...]:
    """Earlier answers made unlikely, but never impossible."""
    if not past:
        return weights
    if not are_whole(weights):
        pairs = zip(answers, weights, strict=True)
        return tuple(weight / PAST_DIVISOR if word in past else weight for word, weight in pairs)
    if len(set(weights)) == 1:
        weights = (max(weights[0], PAST_DIVISOR),) * len(weights)
    return tuple(
        max(1, weight // PAST_DIVISOR) if word in past else weight
        for word, weight in zip(answers, weights, strict=True)
    )
