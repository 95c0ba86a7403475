"""Lower bounds on a position's cost that need no recursion, from the cheapest to the dearest."""

from typing import NamedTuple

from quintile.engine.kernels.memo import Entry, probe, remember, turns_that_matter
from quintile.engine.kernels.scan import can_win, least_move
from quintile.engine.kernels.split import NodeSplit, child, group_node
from quintile.engine.kernels.state import Node, spend, tick
from quintile.engine.layout import COLUMN, COLUMN_BITS, LOSS, NONE, TOP, Table, Worker
from quintile.engine.native.jit import hot, kernel
from quintile.engine.native.pointers import integer


class Bound(NamedTuple):
    cost: int
    exact: bool  # `word` reaches the cost
    scanned: bool  # a scan cannot raise the cost, and `word` is a good guess to try first
    word: int
    floor: int  # the part that holds whatever the limit


@kernel
def glance(worker: Worker, table: Table, node: Node) -> Bound:
    """What the memo knows, or else what the candidates alone show. Needs two turns or more."""
    entry = probe(worker, node.key)
    if not entry.floor:
        return _candidate_bound(worker, table, node)
    return _from_entry(node, entry)


@hot
def _from_entry(node: Node, entry: Entry) -> Bound:
    turns = turns_that_matter(node)
    # Fewer turns never cost less, so a bound for more turns holds here too.
    cost = max(node.lost * LOSS + entry.floor, entry.cost if entry.turns >= turns else 0)
    return Bound(cost, entry.exact and entry.turns == turns, entry.scanned, entry.word, entry.floor)


@hot
def _candidate_bound(worker: Worker, table: Table, node: Node) -> Bound:
    """A guess that cannot win totals 2W or more, so a candidate under that needs no scan."""
    best, exact, word, work = 2 * node.weight, False, 0, 40
    for tried in range(node.size):
        column = node.rows[tried]
        total = clean = 2 * node.weight - table.weights[column]
        if total >= best:
            break
        now = tick(worker)
        for place in range(node.size):
            row = node.rows[place]
            pattern = table.cells[row * table.stride + column]
            work += 4
            if worker.stamps[pattern] == now:
                total += table.weights[row]
                if total >= best:
                    break
            worker.stamps[pattern] = now
        if total < best:
            best, exact, word = total, total == clean, table.words[column]
    spend(worker, work)
    return Bound(node.lost * LOSS + best, exact, best < 2 * node.weight, integer(word), best)


@kernel
def scan_bound(worker: Worker, table: Table, node: Node, beta: int) -> Bound:
    """The least bound of any legal guess, sought only as far as `beta`. It goes in the memo."""
    entry = probe(worker, node.key)
    limit = min(beta - node.lost * LOSS, 3 * node.weight)
    move = least_move(worker, table, node, limit, max(entry.floor, 2 * node.weight))
    found = move != NONE
    word = integer(table.words[move & COLUMN]) if found and not entry.exact else entry.word
    floor = move >> COLUMN_BITS if found else limit
    entry = Entry(entry.cost, entry.turns, entry.exact, word, floor, found)
    # A guess that cannot win and totals 2W tells every candidate apart, so its bound is exact.
    if found and floor == 2 * node.weight and not (entry.exact or can_win(node, move & COLUMN)):
        entry = Entry(floor, turns_that_matter(node), found, word, floor, found)
    remember(worker, node.key, entry, node.size)
    return _from_entry(node, entry)


@kernel
def total_reaches(worker: Worker, table: Table, node: Node, split: NodeSplit, limit: int) -> bool:
    """Whether scans show that a guess totals `limit` or more, whatever it loses."""
    total, top = split.cost % LOSS, worker.own[TOP]
    for group in range(split.size):
        if total < limit:
            bound = glance(worker, table, group_node(node, split, group, node.legal))
            room = limit - total + split.lower[group]
            if not bound.scanned and bound.floor < room:
                bound = scan_bound(worker, table, child(worker, table, node, split, group), room)
                worker.own[TOP] = top
            total += bound.floor - split.lower[group]
    return bool(total >= limit)


@kernel
def raise_bounds(worker: Worker, table: Table, node: Node, split: NodeSplit, beta: int) -> int:
    """Bound a guess's groups, by a glance and then by a scan, until its cost reaches `beta`."""
    cost, top = split.cost, worker.own[TOP]
    for group in range(split.size):
        cost += split.lost[group] * LOSS
        split.lower[group] += split.lost[group] * LOSS
    for group in range(split.size):
        if cost >= beta:
            return cost
        bound = glance(worker, table, group_node(node, split, group, node.legal))
        cost += bound.cost - split.lower[group]
        split.lower[group], split.settled[group] = bound.cost, bound.exact
        split.scanned[group] = bound.exact or bound.scanned
    for group in range(split.size):
        if cost < beta and not split.scanned[group]:
            room = beta - cost + split.lower[group]
            bound = scan_bound(worker, table, child(worker, table, node, split, group), room)
            worker.own[TOP] = top
            cost += bound.cost - split.lower[group]
            split.lower[group], split.settled[group] = bound.cost, bound.exact
    return cost
