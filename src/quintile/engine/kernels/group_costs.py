"""Adding up each guess's groups, given a cost for each size of group."""

from quintile.engine.layout import SIZE_SHIFT
from quintile.engine.native.jit import kernel
from quintile.engine.native.pointers import Pointer, at


@kernel
def sum_group_costs(
    cells: Pointer,
    stride: int,
    rows: int,
    columns: int,
    weights: Pointer,
    reciprocals: Pointer,
    costs: Pointer,
    largest: int,
    bins: Pointer,
    sums: Pointer,
) -> None:
    for column in range(columns):
        patterns = at(cells, column)
        for row in range(rows):
            bins[patterns[row * stride]] += weights[row]
        total = 0
        # A group is counted at its heaviest member; the others then find its bin empty.
        for row in range(rows):
            weight = bins[patterns[row * stride]]
            bins[patterns[row * stride]] = 0
            total += weight * costs[min(weight * reciprocals[row] >> SIZE_SHIFT, largest)]
        sums[column] = total
