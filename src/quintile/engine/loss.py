"""The least weight that must be lost, whatever it costs in guesses.

Totals can prune nothing while a smaller loss is still possible, so the loss is settled first.
That is cheap: it is nearly always zero, and then the first guess that loses nothing ends it.
"""

import numpy as np

from quintile.engine.jit import helper, hot, pasted
from quintile.engine.keys import TURNS, joined, key_of
from quintile.engine.memo import Entry, probe, remember
from quintile.engine.pointers import Pointer, at
from quintile.engine.scan import COLUMN, least_move, moves_under
from quintile.engine.split import Split, child, split_by
from quintile.engine.state import (
    INFINITE,
    LOSS,
    NONE,
    TOP,
    Node,
    Table,
    Worker,
    out_of_room,
    stopped,
    take,
)


@helper
def least_loss(worker: Worker, table: Table, node: Node, cap: int) -> int:
    """The least loss if it is under `cap`, else a lower bound of at least `cap`.

    Needs two turns or more. If the search stops, the result means nothing.
    """
    if node.count <= node.turns or out_of_room(worker, table):
        return np.int64(0)  # type: ignore[return-value]
    key = joined(node.key, key_of(TURNS, node.turns))
    known = probe(worker, key)
    if known.exact or known.cost >= cap:
        return known.cost

    top, best = worker.own[TOP], cap
    moves = take(worker, np.int64, table.stride + 1)
    # With two turns, whatever repeats is lost.
    limit = 2 * node.weight + min(cap, node.weight) if node.turns == 2 else INFINITE
    moves[0] = least_move(worker, table, node, limit, 2 * node.weight)
    count, tried = np.int64(moves[0] != NONE), 0
    while tried < count and best > known.cost and not stopped(worker):
        mark = worker.own[TOP]
        split = split_by(worker, table, node, moves[tried] & COLUMN)
        best = min(best, loss_after(worker, table, node, split, best))
        worker.own[TOP] = mark
        tried += 1
        if tried == 1 and best > known.cost:  # the likeliest guess was not enough
            count = 1 + _other_moves(worker, table, node, min(best, node.weight), moves)
    worker.own[TOP] = top
    if not stopped(worker):
        zero = np.int64(0)
        remember(worker, key, Entry(best, zero, best < cap, zero, zero, zero != 0), node.count)
    return best


@pasted
def loss_after(worker: Worker, table: Table, node: Node, split: Split, cap: int) -> int:
    """The same for one guess. Each group's loss is left in the split."""
    lost, top = split.cost // LOSS, worker.own[TOP]
    for group in range(split.count):
        if lost < cap and split.starts[group + 1] - split.starts[group] >= node.turns:
            below = child(worker, table, node, split, group)
            split.lost[group] = least_loss(worker, table, below, cap - lost)
            lost += split.lost[group]
            worker.own[TOP] = top
    return lost


@hot
def _other_moves(worker: Worker, table: Table, node: Node, cap: int, moves: Pointer) -> int:
    limit = 2 * node.weight + cap if node.turns == 2 else INFINITE
    return moves_under(worker, table, node, limit, at(moves, 1))
