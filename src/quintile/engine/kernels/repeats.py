"""The weight that repeats under each of a block's 64 guesses: a quick filter, two exact ways.

A candidate *repeats* if a heavier one shows the same pattern. Those that do not are the *heads* of
their groups. The filter bounds the heads' weight from above, and so needs `codes` in which each
column's commonest patterns have the lowest numbers.
"""

from typing import Any, NamedTuple

import numpy as np

from quintile.engine.kernels.state import Node, spend, take
from quintile.engine.layout import BYTE_CODES, LANES, Table, Worker
from quintile.engine.native.jit import hot
from quintile.engine.native.pointers import Pointer, at, item_size, prefetch
from quintile.engine.native.vectors import (
    below,
    bit_counts,
    count_from,
    either,
    first_lane,
    lane_bit,
    lane_sum,
    later_lanes,
    load,
    lookup,
    minus,
    plus,
    smaller,
    splat,
    store,
    times,
    where_equal,
    xor,
)

NARROW, WIDE = 16, 32  # windows: how many codes `by_bits` tells apart
# A run ends where the weights fall by an eighth, and before a byte could miscount it.
_SHORTEST_RUN, _LONGEST_RUN = 4, 255
_LINES_AHEAD = 64
_BITS = np.uint64(0x8040201008040201)  # byte i has bit i


class Rows(NamedTuple):
    """A position's candidates, heaviest first, and then one more of no weight."""

    size: int
    starts: Pointer  # of each one's row in the table
    weights: Pointer
    runs: Pointer  # where each run of nearly equal weights ends
    ahead: int  # how far along the rows to prefetch: they are too many for a processor to foresee
    repeated: Pointer  # what an exact way found, by lane


@hot
def rows_of(worker: Worker, table: Table, node: Node) -> Rows:
    size = node.size
    starts, weights = take(worker, np.int64, size + 1), take(worker, np.int64, size + 1)
    runs, run, first = take(worker, np.int64, size), 0, 0
    for place in range(size):
        row = node.rows[place]
        starts[place], weights[place] = row * table.stride, table.weights[row]
        lighter = 8 * weights[place] < 7 * weights[first]
        if place - first >= (_SHORTEST_RUN if lighter else _LONGEST_RUN):
            runs[run], first, run = place, place, run + 1
    starts[size], weights[size], runs[run] = starts[0], 0, size
    ahead = LANES * (1 + (_LINES_AHEAD + size) // (size + 4))
    return Rows(size, starts, weights, runs, ahead, take(worker, np.uint32, LANES))


@hot
def by_bits(worker: Worker, codes: Pointer, rows: Rows, common: int, window: int) -> Any:
    """A group for each code under `common`, each that shows in the window, and each rarer row."""
    a = b = c = d = splat(codes, 0)
    others, heads, start, run = splat(codes, common), splat(np.uint16, 0), 0, 0
    while start < rows.size:
        rare, stop = splat(codes, 0), rows.runs[run]
        for place in range(start, stop):
            code = minus(_fetch(codes, rows, place), common)
            a, b = either(a, lookup(code, _BITS, 0)), either(b, lookup(code, 0, _BITS))
            if window == WIDE:
                later = xor(code, splat(codes, NARROW))
                c, d = either(c, lookup(later, _BITS, 0)), either(d, lookup(later, 0, _BITS))
            rare = count_from(rare, code, window)
        others = plus(others, rare)
        bits = plus(plus(bit_counts(a), bit_counts(b)), plus(bit_counts(c), bit_counts(d)))
        heads = plus(heads, times(plus(others, bits), rows.weights[start] - rows.weights[stop]))
        start, run = stop, run + 1
    spend(worker, window * run + (2 + window // 4) * rows.size)
    return heads


@hot
def by_pairs(
    worker: Worker, codes: Pointer, rows: Rows, lanes: np.uint64, room: int, like: Any
) -> np.uint64:
    """Those of the lanes where less than `room` repeats, which must fit in the type `like`.

    Two candidates at a time meet all before them, and a repeat leaves a zero among the xors.
    More at a time would not fit in 16 registers.
    """
    repeated, done = splat(like, 0), 0
    while done < rows.size and lanes:
        a, b = _fetch(codes, rows, done), _fetch(codes, rows, done + 1)
        # Any number but zero would do. A constant has LLVM carry flags, which is slow in a browser.
        near_a, near_b = splat(codes, rows.weights[done]), xor(b, a)
        for earlier in range(0, done, 2):
            c, d = load(codes, rows.starts[earlier]), load(codes, rows.starts[earlier + 1])
            near_a = smaller(near_a, smaller(xor(a, c), xor(a, d)))
            near_b = smaller(near_b, smaller(xor(b, c), xor(b, d)))
        repeated = plus(repeated, where_equal(near_a, 0, splat(like, rows.weights[done])))
        repeated = plus(repeated, where_equal(near_b, 0, splat(like, rows.weights[done + 1])))
        lanes &= below(repeated, room)
        done += 2
    if lanes:
        store(rows.repeated, 0, repeated)
    spend(worker, 20 + done * (done + 12) // 2)
    return lanes


@hot
def by_tally(
    worker: Worker, codes: Pointer, rows: Rows, lanes: np.uint64, room: int, weight: int
) -> np.uint64:
    """The same, a guess at a time. Candidates mark their codes, and a head's mark comes last."""
    under, marks = np.uint64(0), worker.marks
    while lanes:
        lane, repeated = first_lane(lanes), weight
        for place in range(rows.size - 1, -1, -1):
            marks[codes[rows.starts[place] + lane]] = rows.weights[place]
        if item_size(codes) == 1:
            heads = splat(np.uint16, 0)
            for start in range(0, BYTE_CODES, LANES):
                heads = plus(heads, times(load(marks, start), 1))
                store(marks, start, splat(marks, 0))
            repeated -= lane_sum(heads)
        else:
            for place in range(rows.size):
                code = codes[rows.starts[place] + lane]
                repeated -= marks[code]
                marks[code] = 0
        rows.repeated[lane] = repeated
        if repeated < room:
            under |= lane_bit(lane)
        lanes = later_lanes(lanes)
        spend(worker, 30 + rows.size)
    return under


@hot
def _fetch(codes: Pointer, rows: Rows, place: int) -> Any:
    prefetch(at(codes, rows.starts[place] + rows.ahead))
    return load(codes, rows.starts[place])
