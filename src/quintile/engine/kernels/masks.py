"""Sets of a table's rows or columns, as a mask for each block of 64."""

import numpy as np

from quintile.engine.kernels.state import Node, take
from quintile.engine.layout import LANES, Table, Worker
from quintile.engine.native.jit import hot
from quintile.engine.native.pointers import Pointer, integer
from quintile.engine.native.vectors import both, equal, lane_bit, lane_count, load, splat


@hot
def blocks_for(count: int) -> int:
    return integer((count + LANES - 1) // LANES)


@hot
def no_rows(worker: Worker, table: Table) -> Pointer:
    masks = take(worker, np.uint64, blocks_for(table.rows))
    for block in range(blocks_for(table.rows)):
        masks[block] = 0
    return masks


@hot
def all_rows(worker: Worker, table: Table, node: Node) -> Pointer:
    masks = no_rows(worker, table)
    for place in range(node.size):
        add(masks, node.rows[place])
    return masks


@hot
def copied(worker: Worker, masks: Pointer, blocks: int) -> Pointer:
    copy = take(worker, np.uint64, blocks)
    for block in range(blocks):
        copy[block] = masks[block]
    return copy


@hot
def has(masks: Pointer, item: int) -> bool:
    return bool(masks[item // LANES] & lane_bit(item))


@hot
def add(masks: Pointer, item: int) -> None:
    masks[item // LANES] |= lane_bit(item)


@hot
def claim(masks: Pointer, item: int) -> bool:
    """Whether the set has an item. From now on it has not."""
    had = has(masks, item)
    masks[item // LANES] &= ~lane_bit(item)
    return had


@hot
def count_beyond(masks: Pointer, others: Pointer, blocks: int) -> int:
    """How many of a set's items another lacks."""
    count = 0
    for block in range(blocks):
        count += lane_count(masks[block] & ~others[block])
    return count


@hot
def lanes_within(signs: Pointer, count: int, sign: np.uint64) -> np.uint64:
    """Which of up to 64 masks have no bit that `sign` lacks."""
    lanes = equal(both(load(signs, 0), splat(np.uint64, ~sign)), 0)
    return np.uint64(lanes & lane_bit(count) - np.uint64(1) if count < LANES else lanes)
