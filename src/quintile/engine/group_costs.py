"""Rating every guess by the groups that it leaves, given a cost for each size of group."""

import numpy as np
from numpy.typing import NDArray

from quintile.engine import entries
from quintile.engine.layout import LANES, SIZE_SHIFT
from quintile.engine.table import Codes, pattern_table

Integers = NDArray[np.int64]

# A group's size is its weight over its heaviest member's, counted in sixteenths.
STEPS = 16
# The most cells that are colored at once.
_CELLS = 4_000_000


def group_costs(guesses: Codes, candidates: Codes, weights: Integers, costs: Integers) -> Integers:
    """For each guess, the sum over its groups of weight × `costs[size]`.

    Candidates come heaviest first. A group past the end of `costs` has the last cost.
    """
    sums = np.empty(len(guesses), np.int64)
    # Rounding the reciprocal up makes a multiplication and a shift stand in for a division.
    reciprocals = -(-(STEPS << SIZE_SHIFT) // weights)
    bins = np.zeros(3 ** guesses.shape[1], np.int64)
    step = max(_CELLS // len(candidates), LANES)
    for start in range(0, len(guesses), step):
        cells = pattern_table(guesses[start : start + step], candidates)
        (rows, stride), part = cells.shape, sums[start : start + step]
        entries.sum_group_costs(
            cells, stride, rows, len(part), weights, reciprocals, costs, len(costs) - 1, bins, part
        )
    return sums
