"""Ruling out, 64 at a time, the guesses that fall into the same traps as one that was tried.

A guess that leaves a trap's words in one group, and whose clue there requires all that the trap's
did, loses at least what the trap does. Each word that it parts from them saves no more than that
word's weight. The guesses not yet tried or ruled out are *hopeful*.
"""

from typing import NamedTuple

import numpy as np

from quintile.engine.kernels.scan import least_repeats
from quintile.engine.kernels.split import NodeSplit, child
from quintile.engine.kernels.state import Node, spend, take
from quintile.engine.kernels.traps import mark_present, next_trap, subset
from quintile.engine.layout import LANES, LOSS, NORMAL, STRICT, TOP, Table, Worker
from quintile.engine.native.jit import hot, kernel
from quintile.engine.native.pointers import Pointer, at
from quintile.engine.native.vectors import below, lane_bit, load, plus, splat, where_equal, xor

_FULL_BYTE = 255


class Hopeful(NamedTuple):
    masks: Pointer  # for each block
    used: Pointer  # by row: whether it is in a trap that has refuted a guess


@hot
def all_hopeful(worker: Worker, table: Table, node: Node) -> Hopeful:
    hopeful = Hopeful(take(worker, np.uint64, table.blocks), take(worker, np.uint8, table.rows))
    for block in range(table.blocks):
        hopeful.masks[block] = node.legal[block]
    # Where no clue binds, large traps refute more guesses than small ones, so none is pared.
    for place in range(node.size):
        hopeful.used[node.rows[place]] = worker.mode == NORMAL
    return hopeful


@hot
def claim(hopeful: Hopeful, column: int) -> bool:
    """Whether a guess was hopeful. From now on it is not."""
    was = hopeful.masks[column // LANES] & lane_bit(column)
    hopeful.masks[column // LANES] ^= was
    return bool(was)


@kernel
def rule_out_alike(
    worker: Worker, table: Table, node: Node, split: NodeSplit, loss: int, hopeful: Hopeful
) -> None:
    """If a split's groups lose `loss` or more, rule out guesses that do so for the same reason."""
    spare = -loss
    for group in range(split.size):
        split.lost[group] = max(split.lost[group], split.lower[group] // LOSS)
        spare += split.lost[group]
    if spare < 0:
        return
    alike = Hopeful(take(worker, np.uint64, table.blocks), hopeful.used)
    for block in range(table.blocks):
        alike.masks[block] = np.uint64(0) if worker.mode == STRICT else hopeful.masks[block]
    top = worker.own[TOP]
    for group in range(split.size):
        needed, spare = split.lost[group] - spare, max(spare - split.lost[group], 0)
        if needed > 0:
            _share_traps(
                worker, table, node, child(worker, table, node, split, group), needed, alike
            )
            worker.own[TOP] = top
    for block in range(table.blocks):
        hopeful.masks[block] &= ~alike.masks[block]


@hot
def _share_traps(
    worker: Worker, table: Table, above: Node, group: Node, loss: int, alike: Hopeful
) -> None:
    """Keep as `alike` only the guesses that fall into the traps by which a group loses `loss`."""
    if group.turns == 2:  # a scan is as quick as a look here, so none is filed
        trap = _pared(worker, table, group, loss, alike.used)
        spare = group.lost - loss if trap.size == group.size else 0
        _keep_trapped(worker, table, trap, spare, alike)
        return
    top, marks = worker.own[TOP], mark_present(worker, table, group)
    while loss > 0:
        trap, lost = next_trap(worker, table, above, group, marks, loss)
        _keep_trapped(worker, table, trap, 0, alike)
        loss, worker.own[TOP] = loss - (lost or loss), top


@hot
def _keep_trapped(worker: Worker, table: Table, trap: Node, spare: int, alike: Hopeful) -> None:
    for place in range(trap.size):
        alike.used[trap.rows[place]] = True
    for block in range(table.blocks):
        alike.masks[block] &= trap.legal[block]
        if alike.masks[block]:
            alike.masks[block] &= _leaving_whole(worker, table, trap, block, spare)


@hot
def _pared(worker: Worker, table: Table, group: Node, loss: int, used: Pointer) -> Node:
    """A group with two turns, less the unused words that it can spare and still lose `loss`."""
    inside, unused = take(worker, np.uint8, table.rows), 0
    for place in range(group.size):
        inside[group.rows[place]] = True
        unused += not used[group.rows[place]]
    if not unused:
        return group
    rows = take(worker, np.int32, group.size)
    for place in range(group.size - 1, -1, -1):
        if not used[group.rows[place]]:
            inside[group.rows[place]] = False
            fewer = subset(table, group, inside, rows, group.legal)
            needed = fewer.size < 3 or least_repeats(worker, table, fewer, loss) < loss
            inside[group.rows[place]] = needed
    return subset(table, group, inside, rows, group.legal)


@hot
def _leaving_whole(worker: Worker, table: Table, trap: Node, block: int, spare: int) -> np.uint64:
    """The guesses that leave a trap in one group, but for words that weigh `spare` at most."""
    codes = at(table.codes, block * LANES)
    a, b = load(codes, trap.rows[0] * table.stride), load(codes, trap.rows[1] * table.stride)
    c = load(codes, trap.rows[trap.size - 1] * table.stride)
    # Any group would be sound. This takes the pattern of two of three words, or else the last's.
    usual, parted = xor(c, where_equal(xor(a, b), 0, xor(a, c))), splat(np.uint8, 0)
    for place in range(trap.size):
        row = trap.rows[place]
        weight, shown = splat(np.uint8, table.weights[row]), load(codes, row * table.stride)
        parted = plus(parted, xor(weight, where_equal(xor(usual, shown), 0, weight)))
    spend(worker, 10 + 4 * trap.size)
    return np.uint64(below(parted, min(spare + 1, _FULL_BYTE)))
