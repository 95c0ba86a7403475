"""The scan: a lower bound on the total after each guess, 64 guesses at a time.

With `W` the candidates' weight and `D` the weight that `repeats`, a guess's total is at least
`2W + D`, less its own weight if it can win. A *move* is that bound and the guess's column in one
integer, so moves sort by their bound.
"""

import numpy as np

from quintile.engine.kernels.repeats import (
    NARROW,
    WIDE,
    Rows,
    by_bits,
    by_pairs,
    by_tally,
    rows_of,
)
from quintile.engine.kernels.state import Node, spend, take
from quintile.engine.layout import (
    BYTE_CODES,
    COLUMN_BITS,
    FULL_LANE,
    LANES,
    NONE,
    TOP,
    Table,
    Worker,
)
from quintile.engine.native.jit import hot, kernel
from quintile.engine.native.pointers import Pointer, at, integer, item_size
from quintile.engine.native.vectors import below, first_lane, lane_count, later_lanes, load

# Below these many candidates, comparing them all is as quick as a look at the heads, or a filter.
_HEADS_FROM, _FILTERS_FROM = 4, 20
# Up to these many guesses are tallied sooner than filtered, through each of the two windows.
_FEW_FOR_NARROW, _FEW_FOR_WIDE = 2, 5
_MOST_GROUPS = 200
# The windows start this far under the groups that a guess needs: the narrow, under 5/8 of them.
_NARROW_LEAD, _WIDE_LEAD = 8, 40


@kernel
def least_move(worker: Worker, table: Table, node: Node, limit: int, floor: int) -> int:
    """The move with the least bound if that is under `limit`, else NONE. None is under `floor`."""
    top, best = worker.own[TOP], integer(NONE)
    rows = rows_of(worker, table, node)
    for block in range(table.blocks):
        lanes = _lanes_under(worker, table, node, rows, block, _room(node, rows, block, limit))
        while lanes:
            move = _move(table, node, rows, block, first_lane(lanes))
            if move >> COLUMN_BITS < limit:
                best, limit = move, move >> COLUMN_BITS
            lanes = later_lanes(lanes)
        if limit <= floor:
            break
    worker.own[TOP] = top
    return best


@kernel
def moves_under(worker: Worker, table: Table, node: Node, limit: int, moves: Pointer) -> int:
    """Put in `moves`, in order, those with a bound under `limit`. Returns how many there are."""
    top, count = worker.own[TOP], integer(0)
    rows = rows_of(worker, table, node)
    for block in range(table.blocks):
        lanes = _lanes_under(worker, table, node, rows, block, _room(node, rows, block, limit))
        while lanes:
            moves[count] = _move(table, node, rows, block, first_lane(lanes))
            count += moves[count] >> COLUMN_BITS < limit
            lanes = later_lanes(lanes)
    sort_moves(worker, moves, count)
    spend(worker, 20 * count)
    worker.own[TOP] = top
    return count


@kernel
def least_repeats(worker: Worker, table: Table, node: Node, cap: int) -> int:
    """The least D of any guess, or `cap` if that is less."""
    top, least = worker.own[TOP], min(cap, node.weight)
    rows = rows_of(worker, table, node)
    for block in range(table.blocks):
        lanes = _lanes_under(worker, table, node, rows, block, least)
        while lanes:
            least, lanes = min(least, rows.repeated[first_lane(lanes)]), later_lanes(lanes)
        if not least:
            break
    worker.own[TOP] = top
    return least


@kernel
def weigh_heads(worker: Worker, table: Table, node: Node, heads: Pointer) -> None:
    """Put in `heads` what those of each legal guess weigh."""
    top = worker.own[TOP]
    rows = rows_of(worker, table, node)
    for block in range(table.blocks):
        lanes = _lanes_under(worker, table, node, rows, block, node.weight)
        for lane in range(LANES if lanes else 0):
            heads[block * LANES + lane] = min(node.weight - rows.repeated[lane], FULL_LANE)
    worker.own[TOP] = top


@hot
def heaviest(worker: Worker, table: Table, masks: Pointer, most: int) -> int:
    """The column with the heaviest heads, if they weigh more than `most`."""
    column = integer(NONE)
    for block in range(table.blocks):
        lanes = masks[block]
        while lanes and most < FULL_LANE:
            lanes &= ~below(load(table.heads, block * LANES), most + 1)
            if lanes:
                column = block * LANES + first_lane(lanes)
                most = integer(table.heads[column])
    spend(worker, 20 + 6 * table.blocks)
    return column


@hot
def _room(node: Node, rows: Rows, block: int, limit: int) -> int:
    """Only a guess whose D is under this can have a bound under `limit`."""
    may_win = block * LANES <= node.rows[node.size - 1]
    return integer(min(limit - 2 * node.weight, node.weight) + may_win * rows.weights[0])


@hot
def _lanes_under(
    worker: Worker, table: Table, node: Node, rows: Rows, block: int, room: int
) -> np.uint64:
    """The legal lanes of a block whose D is under `room`. It is left in `rows`."""
    lanes, codes = np.uint64(node.legal[block]), at(table.codes, block * LANES)
    if room <= 0 or not lanes:
        return np.uint64(0)
    heads = min(node.weight - room + 1, FULL_LANE)  # what a guess needs, to be under the limit
    if node.size >= _HEADS_FROM and heads > 1:
        # The heads here weigh no more than those of the whole table.
        lanes &= ~below(load(table.heads, block * LANES), heads)
        if item_size(codes) == 1 and table.numbered and node.size >= _FILTERS_FROM:
            lanes = _filtered(worker, codes, rows, lanes, heads)
    if not lanes:
        return lanes
    if room > FULL_LANE or 2 * lane_count(lanes) * (node.size + 30) < node.size**2:
        return by_tally(worker, codes, rows, lanes, room, node.weight)
    if room < BYTE_CODES:
        return by_pairs(worker, codes, rows, lanes, room, np.uint8)
    return by_pairs(worker, codes, rows, lanes, room, np.uint16)


@hot
def _filtered(
    worker: Worker, codes: Pointer, rows: Rows, lanes: np.uint64, heads: int
) -> np.uint64:
    """Those of the lanes whose heads may weigh `heads` or more.

    Any count of common codes is sound. These suit a guess with about as many groups as it needs.
    """
    groups = min(heads // rows.weights[0], _MOST_GROUPS)
    if lane_count(lanes) > _FEW_FOR_NARROW:
        common = max(groups * 5 // 8 - _NARROW_LEAD, 0)
        lanes &= ~below(by_bits(worker, codes, rows, common, NARROW), heads)
    if lane_count(lanes) > _FEW_FOR_WIDE:
        lanes &= ~below(by_bits(worker, codes, rows, max(groups - _WIDE_LEAD, 0), WIDE), heads)
    return lanes


@hot
def _move(table: Table, node: Node, rows: Rows, block: int, lane: int) -> int:
    column = block * LANES + lane
    bound: int = 2 * node.weight + rows.repeated[lane]
    if can_win(node, column):
        bound -= table.weights[column]
    return bound << COLUMN_BITS | column


@hot
def can_win(node: Node, column: int) -> bool:
    if column > node.rows[node.size - 1]:
        return False
    low, size = 0, node.size
    while size > 1:
        low += size // 2 * (node.rows[low + size // 2] <= column)
        size -= size // 2
    return bool(node.rows[low] == column)


@kernel
def sort_moves(worker: Worker, moves: Pointer, count: int) -> None:
    """A radix sort on the bounds, which mostly span less than one byte."""
    least, most = moves[0] >> COLUMN_BITS, 0
    for place in range(count):
        least, most = (
            min(least, moves[place] >> COLUMN_BITS),
            max(most, moves[place] >> COLUMN_BITS),
        )
    starts, spare = take(worker, np.int64, 257), take(worker, np.int64, count)
    shift = 0
    while count > 1 and most - least >> shift:
        buckets = min(most - least >> shift, 255) + 1
        for digit in range(buckets + 1):
            starts[digit] = 0
        for place in range(count):
            spare[place] = moves[place]
            starts[((spare[place] >> COLUMN_BITS) - least >> shift & 255) + 1] += 1
        for digit in range(buckets):
            starts[digit + 1] += starts[digit]
        for place in range(count):
            digit = (spare[place] >> COLUMN_BITS) - least >> shift & 255
            moves[starts[digit]] = spare[place]
            starts[digit] += 1
        shift += 8
