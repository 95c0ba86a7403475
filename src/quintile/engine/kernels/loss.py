"""The least weight that must be lost, whatever it costs in guesses.

Totals can prune nothing while a smaller loss is still possible, so the loss is settled first.
That is cheap: it is nearly always zero, and then the first guess that loses nothing ends it.
"""

import numpy as np

from quintile.engine.kernels.keys import TURNS, joined, key_of
from quintile.engine.kernels.memo import Entry, probe, remember
from quintile.engine.kernels.scan import least_move, moves_under
from quintile.engine.kernels.shrink import shrink, worth_shrinking
from quintile.engine.kernels.split import NodeSplit, child, split_by
from quintile.engine.kernels.state import Node, out_of_room, stopped, take
from quintile.engine.kernels.subsets import core_of, family_of, large_families
from quintile.engine.layout import COLUMN, COLUMN_BITS, INFINITE, LOSS, NONE, TOP, Table, Worker
from quintile.engine.native.jit import hot, kernel, pasted
from quintile.engine.native.pointers import Pointer, at, integer

# No bound skips a move here, so each weighs more toward a table of its own.
_MOVES_UNPRUNED = 16


@kernel
def least_loss(worker: Worker, table: Table, node: Node, cap: int) -> int:
    """The least loss if it is under `cap`, else a lower bound of at least `cap`.

    Needs two turns or more. If the search stops, the result means nothing.
    """
    if node.size <= node.turns or out_of_room(worker, table):
        return integer(0)
    key = joined(node.key, key_of(TURNS, node.turns))
    known = probe(worker, key)
    if known.exact or known.cost >= cap:
        return known.cost

    top, best = worker.own[TOP], cap
    floor = known.cost
    if node.turns > 2:
        floor = max(floor, _family_loss(worker, table, node, cap))
    moves = take(worker, np.int64, table.stride + 1)
    # With two turns, whatever repeats is lost.
    limit = 2 * node.weight + min(cap, node.weight) if node.turns == 2 else INFINITE
    moves[0] = least_move(worker, table, node, limit, 2 * node.weight) if floor < cap else NONE
    count, tried = integer(moves[0] != NONE), 0
    while tried < count and best > floor and not stopped(worker):
        mark = worker.own[TOP]
        split = split_by(worker, table, node, moves[tried] & COLUMN)
        best = min(best, loss_after(worker, table, node, split, best))
        worker.own[TOP] = mark
        tried += 1
        # If the likeliest guess is not enough, look for a trap before trying all the others.
        if tried == 1 and best > floor and node.turns > 2:
            floor = max(floor, least_loss(worker, table, core_of(worker, table, node), best))
        if tried == 1 and best > floor:
            count = 1 + _other_moves(worker, table, node, min(best, node.weight), moves)
            if worth_shrinking(worker, table, node, _MOVES_UNPRUNED * count):
                table, node, count = shrink(worker, table, node, at(moves, 1))
                count += 1
    worker.own[TOP], best = top, max(best, floor)
    if not stopped(worker):
        zero = integer(0)
        remember(worker, key, Entry(best, zero, best < cap, zero, zero, zero != 0), node.size)
    return best


@pasted
def _family_loss(worker: Worker, table: Table, node: Node, cap: int) -> int:
    """A lower bound: the sum of what the position's families would lose alone."""
    families = take(worker, np.int64, node.size * worker.length)
    taken = take(worker, np.uint8, table.rows)
    for place in range(node.size):
        taken[node.rows[place]] = False
    lost, top = 0, worker.own[TOP]
    for item in range(large_families(worker, table, node, families)):
        if lost < cap:
            family = family_of(worker, table, node, families[item], taken)
            loss = least_loss(worker, table, family, cap - lost)
            lost += loss
            for place in range(family.size if loss else 0):  # a word's loss may count only once
                taken[family.rows[place]] = True
            worker.own[TOP] = top
    return lost


@pasted
def loss_after(worker: Worker, table: Table, node: Node, split: NodeSplit, cap: int) -> int:
    """The same for one guess. Each group's loss is left in the split."""
    lost = split.cost // LOSS
    suspects = take(worker, np.int64, split.size)
    top = worker.own[TOP]
    for place in range(_list_suspects(worker, table, node, split, suspects)):
        if lost < cap:
            group = suspects[place] & COLUMN
            below = child(worker, table, node, split, group)
            split.lost[group] = least_loss(worker, table, below, cap - lost)
            lost += split.lost[group]
            for item in range(below.size if split.lost[group] else 0):
                worker.blame[table.words[below.rows[item]]] += 1
            worker.own[TOP] = top
    return lost


@kernel
def _list_suspects(worker: Worker, table: Table, node: Node, split: NodeSplit, out: Pointer) -> int:
    """The groups that could lose, first those whose words have been in the most losses."""
    count = 0
    while count < split.size and split.starts[count + 1] - split.starts[count] >= node.turns:
        blame = 0
        for place in range(split.starts[count], split.starts[count + 1]):
            blame += worker.blame[table.words[split.rows[place]]]
        place = count
        while place and out[place - 1] >> COLUMN_BITS < blame:
            out[place] = out[place - 1]
            place -= 1
        out[place] = blame << COLUMN_BITS | count
        count += 1
    return count


@hot
def _other_moves(worker: Worker, table: Table, node: Node, cap: int, moves: Pointer) -> int:
    limit = 2 * node.weight + cap if node.turns == 2 else INFINITE
    return moves_under(worker, table, node, limit, at(moves, 1))
