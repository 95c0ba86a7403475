"""The search: branch and bound over guesses. `docs/engine.md` follows its numbered steps."""

import numpy as np

from quintile.engine.kernels.alike import all_hopeful, rule_out_alike
from quintile.engine.kernels.bounds import (
    glance,
    raise_bounds,
    scan_bound,
    scan_limit,
    total_reaches,
)
from quintile.engine.kernels.keys import WIDTH, joined, key_of
from quintile.engine.kernels.loss import least_loss, loss_after
from quintile.engine.kernels.masks import claim
from quintile.engine.kernels.memo import Entry, nothing_known, probe, remember, turns_that_matter
from quintile.engine.kernels.scan import moves_under
from quintile.engine.kernels.shrink import shrink, worth_shrinking
from quintile.engine.kernels.split import NodeSplit, child, column_of, group_size, split_by
from quintile.engine.kernels.state import Key, Node, bounded, out_of_room, stopped, take
from quintile.engine.layout import (
    COLUMN,
    COLUMN_BITS,
    EXHAUSTIVE,
    INFINITE,
    LOSS,
    NODES,
    NONE,
    SAFE,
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
        bound = scan_bound(worker, table, node, scan_limit(node, beta))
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
        lost = _settle_loss(worker, table, node, (beta - 1) // LOSS + 1)
        floor = max(floor, lost * LOSS + bound.floor)
        best = min(beta, (lost + 1) * LOSS)
    node = bounded(node, lost, bound.floor)

    # 3. Try the guess that the scan liked best. It often reaches the floor.
    first, tries = column_of(table, word), worker.width % SAFE if node.turns > 2 else SAFE
    wary = lost > 0
    if first != NONE and best > floor:
        cost = try_guess(worker, table, node, first, best, wary)
        wary = cost >= LOSS
        best, tries = min(best, cost), tries - _counts(worker, cost, lost)

    # 4. List the guesses whose bound is under the best so far, without the dominated ones.
    count, moves = 0, take(worker, np.int64, table.stride)
    if best > floor and tries:
        count = moves_under(worker, table, node, best - lost * LOSS, moves)
        if worth_shrinking(worker, table, node, min(count, tries)):
            table, node, count = shrink(worker, table, node, moves, count)

    # 5. Try them in order of their bounds, until the bounds reach the best.
    hopeful, mark = all_hopeful(worker, table, node), worker.own[TOP]
    for place in range(count):
        column, total = moves[place] & COLUMN, moves[place] >> COLUMN_BITS
        if lost * LOSS + total >= best or best <= floor or not tries or stopped(worker):
            break
        if claim(hopeful.masks, column) and table.words[column] != bound.word:
            split = split_by(worker, table, node, column, best)
            cost = _try_split(worker, table, node, split, best, wary)
            if cost < best:
                best, word = cost, split.word
            elif cost // LOSS > lost:
                wary = True
                rule_out_alike(worker, table, node, split, (best - 1) // LOSS + 1, hopeful)
            worker.own[TOP], tries = mark, tries - _counts(worker, cost, lost)

    # 6. Remember the result, unless the search was cut short.
    worker.own[TOP] = top
    best = max(best, floor)
    if not stopped(worker):
        key = node.key if worker.width == EXHAUSTIVE else _narrow_key(node, worker.width)
        entry = Entry(best, turns_that_matter(node), best < beta, word, bound.floor, bound.scanned)
        remember(worker, key, entry, 8 * node.size)
    return best, word


@pasted
def try_guess(worker: Worker, table: Table, node: Node, column: int, beta: int, wary: bool) -> int:
    """The cost of best play after a guess, exact or a bound just as for `solve`."""
    top = worker.own[TOP]
    cost = _try_split(worker, table, node, split_by(worker, table, node, column, beta), beta, wary)
    worker.own[TOP] = top
    return cost


@pasted
def _try_split(
    worker: Worker, table: Table, node: Node, split: NodeSplit, beta: int, wary: bool
) -> int:
    cost = _refute_cheaply(worker, table, node, split, beta, wary)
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
    return cost


@kernel
def _settle_loss(worker: Worker, table: Table, node: Node, cap: int) -> int:
    """`least_loss`, with a rising cap: under a loose one, each poor guess takes a proof."""
    lost, asked, growth = node.lost, integer(0), 1
    while asked <= lost < cap and not stopped(worker):
        asked = min(growth * lost + 1, cap) if node.turns > 2 else cap
        lost, growth = least_loss(worker, table, node, asked), 3 * growth
    return lost


@kernel
def _refute_cheaply(
    worker: Worker, table: Table, node: Node, split: NodeSplit, beta: int, wary: bool
) -> int:
    """Bound a guess's cost by everything short of searching its groups for their totals.

    Once other guesses have lost, a search is `wary`: a trap is far quicker to find than a total.
    """
    # No loss reaches a `beta` that is infinite, and then each group raises its own cap.
    if split.cost < beta < INFINITE and may_lose(worker, node, beta):
        cap = (beta - 1) // LOSS + 1
        # A guess whose total is too high can still be better, but only by losing less.
        if cap > 1 and beta % LOSS and total_reaches(worker, table, node, split, beta % LOSS):
            cap -= 1
        if cap <= node.lost or loss_after(worker, table, node, split, cap) >= cap:
            return cap * LOSS if cap * LOSS > beta else beta
        wary = False
    cost = raise_bounds(worker, table, node, split, beta)
    if wary and cost < beta <= LOSS and worker.width > SAFE:
        return LOSS if loss_after(worker, table, node, split, integer(1)) else cost
    return cost


@hot
def _share(split: NodeSplit, group: int, room: int) -> int:
    """A group's part of `room`. A scan's bound falls short by about its weight times its size."""
    mine = waiting = 0.0
    for other in range(group + 1):
        mine = split.weights[other] * group_size(split, other)
        waiting += 0 if split.settled[other] else mine
    return min(room, int(_GREED * room * mine / waiting) + 1)


@hot
def may_lose(worker: Worker, node: Node, beta: int) -> bool:
    """Whether `beta` is above the total of any play that loses nothing."""
    tight = node.turns < node.size and beta > node.turns * node.weight
    return tight and worker.width > SAFE


@hot
def _counts(worker: Worker, cost: int, lost: int) -> bool:
    """Whether a guess uses up part of the width."""
    return worker.width < SAFE or cost // LOSS <= lost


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
