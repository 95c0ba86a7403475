"""The scan: a lower bound on the total after each guess, 64 guesses at a time.

A candidate *repeats* if a heavier one shows the same pattern. With `W` the candidates' weight and
`D` the weight that repeats, a guess's total is at least `2W + D`, less its own weight if it can
win. A *move* is that bound and the guess's column in one integer, so moves sort by their bound.
"""

from typing import NamedTuple

import numpy as np

from quintile.engine.kernels.state import Node, spend, take, tick
from quintile.engine.layout import COLUMN_BITS, LANES, NONE, TOP, Table, Worker
from quintile.engine.native.jit import hot, kernel
from quintile.engine.native.pointers import Pointer, at, integer, prefetch
from quintile.engine.native.vectors import (
    add_where,
    below,
    equal,
    first_lane,
    lane_bit,
    later_lanes,
    load,
    smaller,
    splat,
    store,
    xor,
)

_FULL_LANE = 0xFFFF
# Comparing every pair of candidates beats tallying them up to about this many.
_PAIRWISE_UP_TO = 480
_HEADS_FROM = 64


class _Scan(NamedTuple):
    size: int
    starts: Pointer  # of each candidate's row; the last is repeated up to a multiple of four
    weights: Pointer  # zero for those repeats
    seen: Pointer  # one block's patterns, as [candidate, lane]
    repeated: Pointer  # D, by lane


@kernel
def least_move(worker: Worker, table: Table, node: Node, limit: int, floor: int) -> int:
    """The move with the least bound if that is under `limit`, else NONE. None is under `floor`."""
    top, best = worker.own[TOP], integer(NONE)
    scan = _prepare(worker, table, node)
    for block in range(table.blocks):
        lanes = _lanes_under(worker, table, node, scan, block, limit)
        while lanes:
            move = _move(table, node, scan, block, first_lane(lanes))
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
    scan = _prepare(worker, table, node)
    for block in range(table.blocks):
        lanes = _lanes_under(worker, table, node, scan, block, limit)
        while lanes:
            moves[count] = _move(table, node, scan, block, first_lane(lanes))
            count += moves[count] >> COLUMN_BITS < limit
            lanes = later_lanes(lanes)
    sort_moves(worker, moves, count)
    spend(worker, 20 * count)
    worker.own[TOP] = top
    return count


@hot
def _prepare(worker: Worker, table: Table, node: Node) -> _Scan:
    room = node.size + 3
    starts, weights = take(worker, np.int64, room), take(worker, np.int64, room)
    for place in range(room):
        row = node.rows[min(place, node.size - 1)]
        starts[place] = row * table.stride
        weights[place] = table.weights[row] if place < node.size else 0
    seen = take(worker, table.cells, room * LANES)
    return _Scan(node.size, starts, weights, seen, take(worker, np.uint32, LANES))


@hot
def _lanes_under(
    worker: Worker, table: Table, node: Node, scan: _Scan, block: int, limit: int
) -> np.uint64:
    """The legal lanes of a block whose bound may be under `limit`, with their D in the scan."""
    room = min(limit - 2 * node.weight, node.weight)
    if block * LANES <= node.rows[node.size - 1]:
        room += scan.weights[0]  # a guess in this block may win
    if room <= 0 or not node.legal[block]:
        return np.uint64(0)
    cells, lanes = at(table.cells, block * LANES), node.legal[block]
    if node.size >= _HEADS_FROM and room <= node.weight:
        # What does not repeat here weighs no more than what does not repeat in the whole table.
        lanes &= ~below(load(table.heads, block * LANES), node.weight - room + 1)
    if node.size > _PAIRWISE_UP_TO or room > _FULL_LANE:
        return _tally(worker, cells, scan, lanes, room) if lanes else lanes
    return _compare_pairs(worker, cells, scan, lanes, room)


@hot
def _compare_pairs(
    worker: Worker, cells: Pointer, scan: _Scan, lanes: np.uint64, room: int
) -> np.uint64:
    """Four candidates at a time meet all before them; a repeat leaves a zero among the xors."""
    repeated, done = splat(np.uint16, 0), 0
    while done < scan.size and lanes:
        starts, weights = at(scan.starts, done), at(scan.weights, done)
        a, b = load(cells, starts[0]), load(cells, starts[1])
        c, d = load(cells, starts[2]), load(cells, starts[3])
        for place in range(4):  # too many rows at once for the processor to foresee
            prefetch(at(cells, starts[place] + 2 * LANES))
        near_a, near_b = splat(cells, 1), xor(b, a)
        near_c = smaller(xor(c, a), xor(c, b))
        near_d = smaller(smaller(xor(d, a), xor(d, b)), xor(d, c))
        for earlier in range(done):
            other = load(scan.seen, earlier * LANES)
            near_a, near_b = smaller(near_a, xor(a, other)), smaller(near_b, xor(b, other))
            near_c, near_d = smaller(near_c, xor(c, other)), smaller(near_d, xor(d, other))
        seen = at(scan.seen, done * LANES)
        store(seen, 0, a)
        store(seen, LANES, b)
        store(seen, 2 * LANES, c)
        store(seen, 3 * LANES, d)
        repeated = add_where(repeated, equal(near_a, 0), weights[0])
        repeated = add_where(repeated, equal(near_b, 0), weights[1])
        repeated = add_where(repeated, equal(near_c, 0), weights[2])
        repeated = add_where(repeated, equal(near_d, 0), weights[3])
        lanes &= below(repeated, room)
        done += 4
    if lanes:
        store(scan.repeated, 0, repeated)
    spend(worker, 20 + done * (done + 24) // 4)
    return lanes


@kernel
def _tally(worker: Worker, cells: Pointer, scan: _Scan, lanes: np.uint64, room: int) -> np.uint64:
    """One guess at a time, in time linear in the candidates and with sums of any size."""
    for place in range(scan.size):
        store(scan.seen, place * LANES, load(cells, scan.starts[place]))
        prefetch(at(cells, scan.starts[place] + 2 * LANES))
    under = np.uint64(0)
    while lanes:
        lane, now, repeated = first_lane(lanes), tick(worker), 0
        for place in range(scan.size):
            pattern = scan.seen[place * LANES + lane]
            repeated += scan.weights[place] * (worker.stamps[pattern] == now)
            worker.stamps[pattern] = now
        scan.repeated[lane] = repeated
        if repeated < room:
            under |= lane_bit(lane)
        lanes = later_lanes(lanes)
        spend(worker, 2 * scan.size)
    return under


@hot
def _move(table: Table, node: Node, scan: _Scan, block: int, lane: int) -> int:
    column = block * LANES + lane
    bound: int = 2 * node.weight + scan.repeated[lane]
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
