"""Giving a big position a small table of its own: its rows, and only the columns worth keeping."""

import numpy as np

from quintile.engine.kernels.dominance import dominance_room, find_covers
from quintile.engine.kernels.legality import index_features
from quintile.engine.kernels.scan import moves_under
from quintile.engine.kernels.state import Node, has_room, limited, node_room, spend, take
from quintile.engine.layout import COLUMN, COLUMN_BITS, INFINITE, LANES, NONE, Table, Worker
from quintile.engine.native.jit import hot, kernel
from quintile.engine.native.pointers import Pointer, at, integer, item_size
from quintile.engine.native.vectors import lane_bit, lane_count

# A copy pays when the work of the scans still to come, by a rough count, passes its own.
_WORK_PER_COLUMN, _WORK_PER_COPY = 800, 80_000
_LEVELS_KEPT_FREE = 8


@hot
def worth_shrinking(worker: Worker, table: Table, node: Node, moves: int) -> bool:
    scans = moves * (node.size + 8) * table.blocks
    if node.turns <= 2 or table.blocks <= 2 or scans < _WORK_PER_COPY:
        return False
    legal = 0
    for block in range(table.blocks):
        legal += lane_count(node.legal[block])
    if scans < _WORK_PER_COPY + _WORK_PER_COLUMN * legal:
        return False
    size = table.stride * (node.size * item_size(table.cells) + worker.feature_count // 8 + 16)
    size += dominance_room(worker, table, node) + _LEVELS_KEPT_FREE * node_room(table)
    return has_room(worker, size)


@kernel
def shrink(worker: Worker, table: Table, node: Node, moves: Pointer) -> tuple[Table, Node, int]:
    """The new table, the position on it, and how many moves `moves` now holds for it.

    Columns go from best to worst, so a scan meets its least bound early and leaves the poor
    blocks sooner. Guesses too poor for this position stay: they may be best for a group.
    """
    count = moves_under(worker, table, node, integer(INFINITE), moves)
    covers, sources = take(worker, np.int32, table.stride), take(worker, np.int32, count)
    find_covers(worker, table, node, moves, count, covers)
    for row in range(node.size):
        sources[row], covers[node.rows[row]] = node.rows[row], -2 - row
    columns, kept = node.size, 0
    for place in range(count):
        old = moves[place] & COLUMN
        if covers[old] == old:
            sources[columns], covers[old] = old, -2 - columns
            columns += 1
        if covers[old] < 0:  # kept, and marked with its new column
            moves[kept] = moves[place] - old - 2 - covers[old]
            kept += 1
    small = _copy(worker, table, node, sources, columns)
    for place in range(kept):
        small.heads[moves[place] & COLUMN] = 3 * node.weight - (moves[place] >> COLUMN_BITS)
    rows, legal = take(worker, np.int32, node.size), take(worker, np.uint64, small.stride // LANES)
    for row in range(node.size):
        rows[row] = row
    for block in range(small.stride // LANES):
        legal[block] = ~np.uint64(0) if block < columns // LANES else np.uint64(0)
    if columns % LANES:
        legal[columns // LANES] = lane_bit(columns) - np.uint64(1)
    return small, limited(node, rows, legal, node.lost), kept


@hot
def _copy(worker: Worker, table: Table, node: Node, sources: Pointer, columns: int) -> Table:
    blocks = -(-columns // LANES)
    stride = (blocks | 1) * LANES
    small = Table(
        take(worker, table.cells, node.size * stride),
        stride,
        node.size,
        blocks,
        take(worker, np.int32, stride),
        take(worker, np.int64, node.size),
        take(worker, np.uint64, 2 * node.size),
        take(worker, np.uint32, stride),
        take(worker, np.uint64, worker.feature_count * (blocks | 1)),
    )
    for column in range(stride):
        small.words[column] = table.words[sources[column]] if column < columns else NONE
    for row in range(node.size):
        old = node.rows[row]
        small.weights[row] = table.weights[old]
        small.keys[2 * row], small.keys[2 * row + 1] = table.keys[2 * old], table.keys[2 * old + 1]
        cells, copy = at(table.cells, old * table.stride), at(small.cells, row * stride)
        for column in range(columns):
            copy[column] = cells[sources[column]]
    index_features(worker, small, columns)
    spend(worker, (node.size + 20) * columns)
    return small
