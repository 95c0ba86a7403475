"""Ruling out, 64 at a time, the guesses that fall into the same traps as one that was tried.

A guess that leaves a trap's words in one group, and whose clue there requires all that the trap's
did, loses at least what the trap does. Each word that it parts from them saves no more than that
word's weight. The guesses not yet tried or ruled out are *hopeful*.
"""

import numpy as np

from quintile.engine.kernels.masks import add, all_rows, claim, copied, has, no_rows
from quintile.engine.kernels.refutations import (
    Hopeful,
    Refutation,
    remember_refutation,
    ring_of,
    rule_out,
)
from quintile.engine.kernels.scan import least_repeats
from quintile.engine.kernels.split import NodeSplit, child
from quintile.engine.kernels.state import Node, spend, take
from quintile.engine.kernels.traps import mark_present, next_trap, subset
from quintile.engine.layout import LANES, LOSS, NORMAL, STRICT, TOP, Table, Worker
from quintile.engine.native.jit import hot, kernel
from quintile.engine.native.pointers import Pointer, at
from quintile.engine.native.vectors import below, load, plus, splat, where_equal, xor

_FULL_BYTE = 255


@hot
def all_hopeful(worker: Worker, table: Table, node: Node) -> Hopeful:
    # Where no clue binds, large traps refute more guesses than small ones, so none is pared.
    used = all_rows(worker, table, node) if worker.mode == NORMAL else no_rows(worker, table)
    return Hopeful(copied(worker, node.legal, table.blocks), used)


@kernel
def rule_out_alike(
    worker: Worker, table: Table, node: Node, split: NodeSplit, loss: int, hopeful: Hopeful
) -> None:
    """If a split's groups lose `loss` or more, rule out guesses that do so for the same reason."""
    spare, worst = -loss, 0
    for group in range(split.size):
        split.lost[group] = max(split.lost[group], split.lower[group] // LOSS)
        spare += split.lost[group]
        worst = group if split.lost[group] > split.lost[worst] else worst
    if spare < 0:
        return
    # What a ring keeps must serve other positions too, where other guesses are hopeful.
    ring = ring_of(table, node.turns)
    guesses = copied(worker, node.legal if ring.room else hopeful.masks, table.blocks)
    for block in range(table.blocks if worker.mode == STRICT else 0):
        guesses[block] = 0
    alike, top = Refutation(guesses, no_rows(worker, table)), worker.own[TOP]
    # The worst group comes last, so that if it loses enough alone, the others are spared.
    for step in range(split.size):
        group = (worst + 1 + step) % split.size
        needed, spare = split.lost[group] - spare, max(spare - split.lost[group], 0)
        if needed > 0:
            losing = child(worker, table, node, split, group)
            if losing.turns == 2:  # a scan is as quick as a look here, so no trap is filed
                trap = _pared(worker, table, losing, needed, hopeful.used)
                beyond = losing.lost - needed if trap.size == losing.size else 0
                _keep_trapped(worker, table, trap, beyond, alike)
            else:
                _share_traps(worker, table, node, losing, needed, alike)
            worker.own[TOP] = top
    rule_out(table, hopeful, alike)
    if ring.room:
        remember_refutation(table, ring, alike, loss)


@hot
def _share_traps(
    worker: Worker, table: Table, above: Node, group: Node, loss: int, alike: Refutation
) -> None:
    """Keep as `alike` only the guesses that fall into the traps by which a group loses `loss`."""
    top, marks = worker.own[TOP], mark_present(worker, table, group)
    while loss > 0:
        trap, lost = next_trap(worker, table, above, group, marks, loss)
        _keep_trapped(worker, table, trap, 0, alike)
        loss, worker.own[TOP] = loss - (lost or loss), top


@hot
def _keep_trapped(worker: Worker, table: Table, trap: Node, spare: int, alike: Refutation) -> None:
    for place in range(trap.size):
        add(alike.words, trap.rows[place])
    for block in range(table.blocks):
        alike.guesses[block] &= trap.legal[block]
        if alike.guesses[block]:
            alike.guesses[block] &= _leaving_whole(worker, table, trap, block, spare)


@hot
def _pared(worker: Worker, table: Table, group: Node, loss: int, used: Pointer) -> Node:
    """A group with two turns, less the unused words that it can spare and still lose `loss`."""
    inside, rows = all_rows(worker, table, group), take(worker, np.int32, group.size)
    for place in range(group.size - 1, -1, -1):
        if not has(used, group.rows[place]):
            claim(inside, group.rows[place])
            fewer = subset(table, group, inside, rows, group.legal)
            if fewer.size < 3 or least_repeats(worker, table, fewer, loss) < loss:
                add(inside, group.rows[place])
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
