"""Pricing every guess by the groups that it leaves, given a price for each size of group."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from quintile.engine.jit import kernel
from quintile.engine.pointers import at, pointers
from quintile.engine.table import Codes, pattern_table

Integers = NDArray[np.int64]

# A group's size is its weight over its heaviest member's, counted in sixteenths.
STEPS = 16
_SHIFT = 24
# The most cells that are colored at once.
_CELLS = 4_000_000
_BLOCK = 64


def price_guesses(
    guesses: Codes, candidates: Codes, weights: Integers, prices: Integers
) -> Integers:
    """For each guess, the sum over its groups of weight × `prices[size]`.

    Candidates come heaviest first. A group past the end of `prices` has the last price.
    """
    sums = np.empty(len(guesses), np.int64)
    # Rounding the reciprocal up makes a multiplication and a shift stand in for a division.
    reciprocals = -(-(STEPS << _SHIFT) // weights)
    bins = np.zeros(3 ** guesses.shape[1], np.int64)
    step = max(_CELLS // len(candidates), _BLOCK)
    for start in range(0, len(guesses), step):
        table = pattern_table(guesses[start : start + step], candidates)
        _price(table, weights, reciprocals, prices, bins, sums[start : start + step])
    return sums


@kernel
def _price(
    table: NDArray[Any],
    weight_array: Integers,
    reciprocal_array: Integers,
    price_array: Integers,
    bin_array: Integers,
    sums: Integers,
) -> None:
    weights, reciprocals = pointers(weight_array), pointers(reciprocal_array)
    prices, bins = pointers(price_array), pointers(bin_array)
    candidates, stride = table.shape
    for guess in range(len(sums)):
        patterns = at(pointers(table), guess)
        for row in range(candidates):
            bins[patterns[row * stride]] += weights[row]
        total = 0
        # A group is priced at its heaviest member; the others then find its bin empty.
        for row in range(candidates):
            weight = bins[patterns[row * stride]]
            bins[patterns[row * stride]] = 0
            size = min(weight * reciprocals[row] >> _SHIFT, len(price_array) - 1)
            total += weight * prices[size]
        sums[guess] = total
