"""The search: branch and bound over guesses. `docs/engine.md` follows its numbered steps."""

import numpy as np

from quintile.engine.kernels.bounds import glance, raise_bounds, scan_bound, total_reaches
from quintile.engine.kernels.keys import WIDTH, joined, key_of
from quintile.engine.kernels.loss import least_loss, loss_after
from quintile.engine.kernels.memo import Entry, nothing_known, probe, remember, turns_that_matter
from quintile.engine.kernels.scan import moves_under
from quintile.engine.kernels.shrink import shrink, worth_shrinking
from quintile.engine.kernels.split import NodeSplit, child, column_of, split_by
from quintile.engine.kernels.state import Key, Node, limited, out_of_room, stopped, take
from quintile.engine.layout import (
    COLUMN,
    COLUMN_BITS,
    EXHAUSTIVE,
    LOSS,
    NODES,
    NONE,
    TOP,
    WIDTHS,
    Table,
    Worker,
)
from quintile.engine.native.jit import hot, kernel, pasted
from quintile.engine.native.pointers import fetch_add, integer

# How many times its fair share of the gap a group is asked to close.
_GREED = 4


@kernel
def solve(worker: Worker, table: Table, node: Node, beta: int) -> tuple[int, int]:
    """The cost of best play, and a word that reaches it, for a position with two turns or more.

    A cost under `beta` is exact; any other is a lower bound. At a limited width, a cost under
    `beta` is that of some real strategy and any other means nothing. Nor does any result once
    the search has stopped.
    """
    # 1. Ask the memo, the candidates and one scan for a floor.
    bound = glance(worker, table, node)
    if not (bound.exact or bound.scanned or bound.cost >= beta):
        bound = scan_bound(worker, table, node, beta)
    if bound.exact or bound.cost >= beta or out_of_room(worker, table):
        return bound.cost, bound.word
    if worker.width != EXHAUSTIVE:
        narrow = _narrow_result(worker, node, beta)
        if narrow.turns:
            return narrow.cost, narrow.word
    top, floor, word = worker.own[TOP], bound.cost, bound.word
    fetch_add(worker.control, NODES, 1)

    # 2. If `beta` leaves room for a loss, settle the loss first. Totals can then prune.
    best, lost = beta, node.lost
    if node.turns == 2 or may_lose(worker, node, beta):
        lost = least_loss(worker, table, node, (beta - 1) // LOSS + 1)
        floor = max(floor, lost * LOSS + 2 * node.weight - table.weights[node.rows[0]])
        best = min(beta, (lost + 1) * LOSS)
    node = limited(node, node.rows, node.legal, lost)

    # 3. Try the guess that the scan liked best. It often reaches the floor.
    first = column_of(table, word)
    if first != NONE and best > floor:
        best = min(best, try_guess(worker, table, node, first, best))

    # 4. List the guesses whose bound is under the best so far, without the dominated ones.
    count, moves = 0, take(worker, np.int64, table.stride)
    width = worker.width if node.turns > 2 else EXHAUSTIVE
    if best > floor and (width > 1 or first == NONE):
        count = moves_under(worker, table, node, best - lost * LOSS, moves)
        if worth_shrinking(worker, table, node, min(count, width)):
            table, node, count = shrink(worker, table, node, moves)

    # 5. Try them in order of their bounds, until the bounds reach the best.
    for place in range(min(count, width)):
        bound_reached = lost * LOSS + (moves[place] >> COLUMN_BITS) >= best
        if bound_reached or best <= floor or stopped(worker):
            break
        if table.words[moves[place] & COLUMN] != bound.word:
            cost = try_guess(worker, table, node, moves[place] & COLUMN, best)
            if cost < best:
                best, word = cost, integer(table.words[moves[place] & COLUMN])

    # 6. Remember the result, unless the search was cut short.
    worker.own[TOP] = top
    best = max(best, floor)
    if not stopped(worker):
        key = node.key if worker.width == EXHAUSTIVE else _narrow_key(node, worker.width)
        entry = Entry(best, turns_that_matter(node), best < beta, word, bound.floor, bound.scanned)
        remember(worker, key, entry, 8 * node.size)
    return best, word


@pasted
def try_guess(worker: Worker, table: Table, node: Node, column: int, beta: int) -> int:
    """The cost of best play after a guess, exact or a bound just as for `solve`."""
    top = worker.own[TOP]
    split, cost = _refute_cheaply(worker, table, node, column, beta)
    mark = worker.own[TOP]
    # Search the groups from the smallest up: first each for a share of what is left of `beta`,
    # since the last part of a bound is by far the dearest, and then each for all of it.
    for step in range(2 * split.size):
        group, sharing = split.size - 1 - step % split.size, step < split.size
        if cost >= beta or stopped(worker):
            break
        if not split.settled[group]:
            room = beta - cost
            if sharing and worker.width == EXHAUSTIVE and beta <= node.turns * node.weight:
                room = _share(split, group, room)
            below, lower = child(worker, table, node, split, group), split.lower[group]
            found = max(solve(worker, table, below, lower + room)[0], lower)
            cost += found - lower
            split.lower[group], split.settled[group] = found, found < lower + room
            worker.own[TOP] = mark
    worker.own[TOP] = top
    return cost


@kernel
def _refute_cheaply(
    worker: Worker, table: Table, node: Node, column: int, beta: int
) -> tuple[NodeSplit, int]:
    """Split by a guess, and bound its cost by everything short of searching its groups."""
    split = split_by(worker, table, node, column)
    if split.cost < beta and may_lose(worker, node, beta):
        cap = (beta - 1) // LOSS + 1
        # A guess whose total is too high can still be better, but only by losing less.
        if cap > 1 and beta % LOSS and total_reaches(worker, table, node, split, beta % LOSS):
            cap -= 1
        if cap <= node.lost or loss_after(worker, table, node, split, cap) >= cap:
            return split, beta
    return split, raise_bounds(worker, table, node, split, beta)


@hot
def _share(split: NodeSplit, group: int, room: int) -> int:
    """A group's part of `room`. A scan's bound falls short by about its weight times its size."""
    mine = waiting = 0.0
    for other in range(group + 1):
        mine = split.weights[other] * (split.starts[other + 1] - split.starts[other])
        waiting += 0 if split.settled[other] else mine
    return min(room, int(_GREED * room * mine / waiting) + 1)


@hot
def may_lose(worker: Worker, node: Node, beta: int) -> bool:
    """Whether `beta` is above the total of any play that loses nothing."""
    tight = node.turns < node.size and beta > node.turns * node.weight
    return tight and worker.width == EXHAUSTIVE


@hot
def _narrow_key(node: Node, width: int) -> Key:
    """Results at a limited width prove nothing, so they are kept apart."""
    return joined(node.key, key_of(WIDTH, width))


@kernel
def _narrow_result(worker: Worker, node: Node, beta: int) -> Entry:
    """What this width or a greater one has found here, else an empty entry."""
    for width in WIDTHS[::-1]:
        entry = probe(worker, _narrow_key(node, width))
        answers = entry.exact or entry.cost >= beta
        if width >= worker.width and entry.turns == turns_that_matter(node) and answers:
            return entry
    return nothing_known()
