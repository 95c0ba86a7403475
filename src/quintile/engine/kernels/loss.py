"""The least weight that must be lost, whatever it costs in guesses.

Totals can prune nothing while a smaller loss is still possible, so the loss is settled first.
That is cheap: it is nearly always zero, and then the first guess that loses nothing ends it.
"""

import numpy as np

from quintile.engine.kernels.alike import all_hopeful, rule_out_alike
from quintile.engine.kernels.keys import TURNS, joined, key_of
from quintile.engine.kernels.masks import claim
from quintile.engine.kernels.memo import Entry, probe, remember
from quintile.engine.kernels.refutations import recall, ring_of, slots_for
from quintile.engine.kernels.scan import heaviest, least_move, least_repeats, weigh_heads
from quintile.engine.kernels.shrink import can_shrink, compact, shrink, worth_shrinking
from quintile.engine.kernels.split import NodeSplit, child, group_node, group_size, split_by
from quintile.engine.kernels.state import Key, Node, out_of_room, stopped, take
from quintile.engine.kernels.traps import remember_trap, subset, trapped
from quintile.engine.layout import (
    COLUMN,
    HARD,
    INFINITE,
    LANES,
    LOSS,
    NONE,
    NORMAL,
    TOP,
    Table,
    Worker,
)
from quintile.engine.native.jit import hot, kernel, pasted
from quintile.engine.native.pointers import integer, replaced
from quintile.engine.native.vectors import first_lane

# No bound skips a move here, so each weighs more toward dropping the dominated ones.
_MOVES_UNPRUNED = 4
_MANY_TURNS, _QUICK_TO_SETTLE = 5, 30


@kernel
def least_loss(worker: Worker, table: Table, node: Node, cap: int) -> int:
    """The least loss if it is under `cap`, else a lower bound of at least `cap`.

    Needs two turns or more, and with just two it is always exact. If the search stops, the result
    means nothing.
    """
    if node.size <= node.turns or out_of_room(worker, table):
        return integer(0)
    if node.turns == 2 and worker.mode != NORMAL:  # few guesses are legal, so a scan is quick
        return least_repeats(worker, table, node, node.weight)
    known = probe(worker, _loss_key(node))
    if known.exact or known.cost >= cap:
        return known.cost
    if node.turns == 2:  # whatever repeats is lost
        return _remembered(worker, node, least_repeats(worker, table, node, node.weight), INFINITE)
    cap = _next_loss(table, node, cap)
    floor = max(known.cost, trapped(worker, table, node, cap))
    if floor >= cap:
        return floor

    top, best = worker.own[TOP], cap
    # A table of its own pays, if one guess will not do and no ring is at hand.
    if worker.mode == NORMAL or (node.turns > 3 and not ring_of(table, node.turns).room):
        split = split_by(worker, table, node, _likeliest(worker, table, node), integer(INFINITE))
        best = min(cap, loss_after(worker, table, node, split, cap))
        if best > floor:
            table, node = _own_table(worker, table, node)
    if best > floor:
        best = _try_all(worker, table, node, floor, best)
    worker.own[TOP] = top
    return _remembered(worker, node, max(best, floor), cap)


@hot
def _own_table(worker: Worker, table: Table, node: Node) -> tuple[Table, Node]:
    if worker.mode != NORMAL:
        return compact(worker, table, node) if can_shrink(worker, table, node) else (table, node)
    if worth_shrinking(worker, table, node, _MOVES_UNPRUNED * table.stride):
        moves = take(worker, np.int64, table.stride)
        table, node, _ = shrink(worker, table, node, moves, integer(0))
    return table, node


@pasted
def _try_all(worker: Worker, table: Table, node: Node, floor: int, best: int) -> int:
    """The least loss of any guess, or `best` if that is less. Above `floor`, this files a trap.

    Each guess meets the *core* first: the words of the traps that have refuted the others. Only
    one that escapes those meets the whole position, and the traps that it finds there join them.
    """
    hopeful, rows = all_hopeful(worker, table, node), take(worker, np.int32, node.size)
    rated = replaced(table, "heads", take(worker, np.uint16, table.stride))
    slots, mark = slots_for(worker, table, node, best), worker.own[TOP]
    core = subset(table, node, hopeful.used, rows, node.legal)
    if core.size:
        weigh_heads(worker, table, core, rated.heads)
    column = integer(NONE) if core.size else _likeliest(worker, table, node)
    while best > floor and not stopped(worker):
        worker.own[TOP] = mark
        if core.size:  # a guess that leaves it whole is no better there than the others, and waits
            column = heaviest(worker, rated, hopeful.masks, table.weights[core.rows[0]])
        # A recalled refutation costs far less than weighing the core again.
        if column != NONE and recall(worker, table, node, slots, column, hopeful) and core.size:
            continue
        weighed, core = core.size, subset(table, node, hopeful.used, rows, node.legal)
        if core.size > weighed:
            weigh_heads(worker, table, core, rated.heads)
        elif column == NONE:
            remember_trap(worker, table, core, best)
            break
        else:
            claim(hopeful.masks, column)
            for its_table, tested in ((rated, core), (table, node)):
                if tested.size:
                    split = split_by(worker, table, tested, column, integer(INFINITE))
                    lost = loss_after(worker, its_table, tested, split, best)
                    if lost >= best or tested.size == node.size:
                        break
            best = min(best, lost)
            if best > floor:
                rule_out_alike(worker, its_table, tested, split, best, hopeful)
    return best


@hot
def _likeliest(worker: Worker, table: Table, node: Node) -> int:
    return least_move(worker, table, node, integer(INFINITE), 2 * node.weight) & COLUMN


@hot
def _next_loss(table: Table, node: Node, loss: int) -> int:
    """A loss is the weight of some candidates, so one of `loss` or more is at least this."""
    unit = 0
    for place in range(node.size):
        weight = table.weights[node.rows[place]]
        while weight:
            unit, weight = weight, unit % weight
    units, sums = (loss + unit - 1) // unit, np.uint64(1)  # a bit for each sum under 64 units
    if units >= LANES:
        return integer(units * unit)
    for place in range(node.size):
        step = table.weights[node.rows[place]] // unit
        sums |= sums << np.uint64(step) if step < LANES else np.uint64(0)
    sums >>= np.uint64(units)
    return integer(unit * (units + first_lane(sums) if sums else LANES))


@pasted
def loss_after(worker: Worker, table: Table, node: Node, split: NodeSplit, cap: int) -> int:
    """The same for one guess. Each group's loss is left in the split."""
    count, lost, top = 0, split.cost // LOSS, worker.own[TOP]
    while count < split.size and group_size(split, count) >= node.turns:
        if lost < cap and node.turns > 3:
            below = group_node(node, split, count, node.legal)
            split.lost[count] = _known_loss(worker, table, below, cap - lost)
            lost += split.lost[count]
        count += 1
    # The largest groups are the likeliest to lose. But those that are slow to settle wait, smallest
    # first. So do all where clues bind and one loss is not enough, since small traps serve often.
    waiting = count if cap > 1 and worker.mode != NORMAL else 0
    while (
        node.turns >= _MANY_TURNS
        and waiting < count
        and group_size(split, waiting) > _QUICK_TO_SETTLE
    ):
        waiting += 1
    for place in range(count):
        if lost < cap:
            group = waiting + place if waiting + place < count else count - 1 - place
            below, known = child(worker, table, node, split, group), split.lost[group]
            # One trap that loses enough rules out more than two do, and with three turns is cheap.
            asked = cap if below.turns == 3 and worker.mode == HARD else cap - lost + known
            split.lost[group] = max(least_loss(worker, table, below, asked), known)
            lost, worker.own[TOP] = lost + split.lost[group] - known, top
    return lost


@kernel
def _known_loss(worker: Worker, table: Table, node: Node, cap: int) -> int:
    """A lower bound that needs no search."""
    known = probe(worker, _loss_key(node))
    if known.exact or known.cost >= cap:
        return known.cost
    return max(known.cost, trapped(worker, table, node, cap))


@hot
def _loss_key(node: Node) -> Key:
    return joined(node.key, key_of(TURNS, node.turns))


@hot
def _remembered(worker: Worker, node: Node, loss: int, cap: int) -> int:
    if not stopped(worker):
        zero = integer(0)
        entry = Entry(loss, zero, loss < cap, zero, zero, zero != 0)
        remember(worker, _loss_key(node), entry, node.size)
    return loss
