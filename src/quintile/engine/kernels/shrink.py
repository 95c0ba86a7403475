"""Giving a big position a small table of its own: its rows, and only the columns worth keeping."""

import numpy as np

from quintile.engine.kernels.codes import number_patterns
from quintile.engine.kernels.dominance import dominance_room, find_covers
from quintile.engine.kernels.legality import features_of, index_features
from quintile.engine.kernels.masks import add, all_rows, blocks_for, claim, copied, has
from quintile.engine.kernels.refutations import with_rings
from quintile.engine.kernels.scan import can_win, moves_under, sort_moves
from quintile.engine.kernels.state import Node, has_room, moved, node_room, spend, take
from quintile.engine.layout import (
    COLUMN,
    COLUMN_BITS,
    FULL_LANE,
    INFINITE,
    LANES,
    LEVELS_KEPT_FREE,
    NONE,
    NORMAL,
    TOP,
    Table,
    Worker,
)
from quintile.engine.native.jit import hot, kernel
from quintile.engine.native.pointers import Pointer, at, integer, item_size
from quintile.engine.native.vectors import first_lane, lane_count, later_lanes

# A copy pays when the work of the scans still to come, by a rough count, passes its own.
_WORK_PER_COLUMN, _WORK_PER_COPY = 2400, 80_000
# Columns are grouped by this many features, within this many bands of their bounds.
_GROUPING_FEATURES, _BANDS = 16, 3
_NUMBERED_FROM = 64  # candidates: with fewer, the groups are too small for the filters


@hot
def worth_shrinking(worker: Worker, table: Table, node: Node, moves: int) -> bool:
    scans = moves * (node.size + 8) * table.blocks
    if node.turns <= 2 or table.blocks <= 2 or scans < _WORK_PER_COPY:
        return False
    work = _WORK_PER_COPY + _WORK_PER_COLUMN * _legal_count(table, node)
    return scans >= work and can_shrink(worker, table, node)


@hot
def _legal_count(table: Table, node: Node) -> int:
    count = 0
    for block in range(table.blocks):
        count += lane_count(node.legal[block])
    return count


@hot
def can_shrink(worker: Worker, table: Table, node: Node) -> bool:
    size = table.stride * (2 * node.size * item_size(table.cells) + worker.feature_count // 8 + 16)
    size += dominance_room(worker, table, node) + LEVELS_KEPT_FREE * node_room(table)
    return has_room(worker, size)


@kernel
def shrink(
    worker: Worker, table: Table, node: Node, moves: Pointer, count: int
) -> tuple[Table, Node, int]:
    """The new table, the position on it, and how many moves `moves` now holds for it.

    `moves` comes with the first `count` of the old table's.

    Columns go from best to worst, so a scan meets its least bound early and leaves the poor
    blocks sooner. Guesses too poor for this position stay: they may be best for a group.
    """
    rest = copied(worker, node.legal, table.blocks)
    for place in range(count):
        claim(rest, moves[place] & COLUMN)
    poorer = moved(node, node.rows, rest)
    count += moves_under(worker, table, poorer, integer(INFINITE), at(moves, count))
    covers, sources = take(worker, np.int32, table.stride), take(worker, np.int32, count)
    find_covers(worker, table, node, moves, count, integer(True), covers)
    _order_candidates(worker, table, node, moves, count, sources)
    columns, kept = node.size, 0
    for place in range(count):
        old = moves[place] & COLUMN
        if covers[old] == old and not can_win(node, old):
            sources[columns] = old
            columns += 1
    if worker.mode != NORMAL:
        _group_by_features(worker, table, node, sources, columns, integer(_BANDS))
    for column in range(columns):
        covers[sources[column]] = -2 - column
    for place in range(count):
        old = moves[place] & COLUMN
        if covers[old] < 0:  # kept, and marked with its new column
            moves[kept] = moves[place] - old - 2 - covers[old]
            kept += 1
    numbered = item_size(table.cells) == 1 and node.size >= _NUMBERED_FROM
    small, node = _copy(worker, table, node, sources, columns, integer(numbered))
    for place in range(kept):
        heads = 3 * node.weight - (moves[place] >> COLUMN_BITS)
        small.heads[moves[place] & COLUMN] = min(heads, FULL_LANE)
    return small, node, kept


@kernel
def compact(worker: Worker, table: Table, node: Node) -> tuple[Table, Node]:
    """A quick table of just the legal guesses, for hard and strict mode."""
    sources, others = take(worker, np.int32, table.stride), copied(worker, node.legal, table.blocks)
    for place in range(node.size):
        sources[place] = node.rows[place]
        claim(others, node.rows[place])
    columns = node.size
    for block in range(table.blocks):
        lanes = others[block]
        while lanes:
            sources[columns] = block * LANES + first_lane(lanes)
            columns, lanes = columns + 1, later_lanes(lanes)
    _group_by_features(worker, table, node, sources, columns, integer(1))
    return _copy(worker, table, node, sources, columns, integer(False))


@kernel
def _group_by_features(
    worker: Worker, table: Table, node: Node, sources: Pointer, columns: int, bands: int
) -> None:
    """Sort the columns after the candidates, so that the guesses a clue allows share few blocks.

    The features that most candidates have count most, since clues require those most often.
    """
    top, features, each = worker.own[TOP], worker.feature_count, 2 * worker.length
    lacking, bits = take(worker, np.int64, features), take(worker, np.int64, features)
    for feature in range(features):
        lacking[feature] = node.size << COLUMN_BITS | feature
    for place in range(node.size):
        for its in range(each):
            lacking[features_of(worker, table.words[sources[place]])[its]] -= 1 << COLUMN_BITS
    sort_moves(worker, lacking, features)
    bit = 1 << _GROUPING_FEATURES
    for place in range(features):
        bit >>= lacking[place] >> COLUMN_BITS > 0
        bits[lacking[place] & COLUMN] = bit * (lacking[place] >> COLUMN_BITS > 0)
    others, count = at(sources, node.size), columns - node.size
    order = take(worker, np.int64, count)
    for place in range(count):
        key = (1 + place * bands // count << _GROUPING_FEATURES) - 1
        for its in range(each):
            key -= bits[features_of(worker, table.words[others[place]])[its]]
        order[place] = key << COLUMN_BITS | others[place]
    sort_moves(worker, order, count)
    for place in range(count):
        others[place] = order[place] & COLUMN
    spend(worker, 30 * columns + 10 * features)
    worker.own[TOP] = top


@hot
def _order_candidates(
    worker: Worker, table: Table, node: Node, moves: Pointer, count: int, out: Pointer
) -> None:
    """The candidates' rows from heaviest to lightest, and then in the order of their moves."""
    top, found = worker.own[TOP], integer(0)
    order, wins = take(worker, np.int64, node.size), all_rows(worker, table, node)
    for place in range(count):
        column = moves[place] & COLUMN
        if column < table.rows and has(wins, column):
            lighter_by = table.weights[node.rows[0]] - table.weights[column]
            order[found] = lighter_by << COLUMN_BITS | column
            found += 1
    sort_moves(worker, order, found)
    for row in range(found):
        out[row] = order[row] & COLUMN
    worker.own[TOP] = top


@kernel
def _copy(
    worker: Worker, table: Table, node: Node, sources: Pointer, columns: int, numbered: int
) -> tuple[Table, Node]:
    blocks = blocks_for(columns)
    stride = (blocks | 1) * LANES
    cells = take(worker, table.cells, node.size * stride)
    small = Table(
        cells,
        take(worker, table.cells, node.size * stride) if numbered else cells,
        numbered,
        stride,
        node.size,
        blocks,
        take(worker, np.int32, stride),
        take(worker, np.int64, node.size),
        take(worker, np.uint64, 2 * node.size),
        take(worker, np.uint16, stride),
        take(worker, np.uint64, worker.feature_count * (blocks | 1)),
        table.rings,
    )
    rows, legal = take(worker, np.int32, node.size), take(worker, np.uint64, blocks | 1)
    for block in range(blocks | 1):
        legal[block] = 0
    for column in range(columns):
        small.words[column], small.heads[column] = (
            table.words[sources[column]],
            table.heads[sources[column]],
        )
        add(legal, column)
    for column in range(columns, stride):
        small.words[column] = NONE
    for row in range(node.size):
        rows[row], old = row, sources[row]
        small.weights[row] = table.weights[old]
        small.keys[2 * row], small.keys[2 * row + 1] = table.keys[2 * old], table.keys[2 * old + 1]
        cells, copy = at(table.cells, old * table.stride), at(small.cells, row * stride)
        for column in range(columns):
            copy[column] = cells[sources[column]]
    index_features(worker, small, columns)
    if numbered:
        number_patterns(worker, small)
    spend(worker, (node.size + 20) * columns)
    return with_rings(worker, small), moved(node, rows, legal)
