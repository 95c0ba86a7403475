"""Splitting a position by a guess, into the groups that still need a search."""

from typing import NamedTuple

import numpy as np

from quintile.engine.kernels.keys import joined
from quintile.engine.kernels.legality import legal_after, salt_after
from quintile.engine.kernels.memo import warm
from quintile.engine.kernels.state import Node, spend, take, tick
from quintile.engine.layout import INFINITE, LOSS, NONE, Table, Worker
from quintile.engine.native.jit import hot, kernel
from quintile.engine.native.pointers import Pointer, at, integer


class NodeSplit(NamedTuple):
    """A guess's groups of three or more, largest first. Smaller ones cost just their bound."""

    word: int
    cost: int  # a lower bound for the guess, which counts each group at its first `lower`
    size: int
    patterns: Pointer
    starts: Pointer  # of each group in `rows`, and of the end
    rows: Pointer
    weights: Pointer
    keys: Pointer  # [group, 4]: the key, then the salt
    lost: Pointer
    lower: Pointer  # the best bound so far on each group's cost
    settled: Pointer  # whether that bound is exact
    scanned: Pointer  # whether a scan could not raise it


@kernel
def split_by(worker: Worker, table: Table, node: Node, column: int) -> NodeSplit:
    """With two turns left or fewer the cost is exact. A guess that cannot help costs INFINITE."""
    most = node.size // 3 + 1
    shown, found = take(worker, np.int32, node.size), take(worker, np.int32, most)
    now, repeated, won, count, groups = tick(worker), 0, 0, 0, 0
    for place in range(node.size):
        row = node.rows[place]
        shown[place] = pattern = table.cells[row * table.stride + column]
        repeat = worker.stamps[pattern] == now
        worker.stamps[pattern] = now
        worker.slots[pattern] = size = worker.slots[pattern] * repeat + 1
        repeated += table.weights[row] * repeat
        won += table.weights[row] * (pattern == worker.win)
        groups += not repeat
        found[count] = pattern
        count += size == 3
    spend(worker, 100 + 16 * node.size)

    cost = 2 * node.weight + repeated - won
    if not won and (groups == 1 or node.turns == 1):
        cost, count = INFINITE, 0
    elif node.turns == 1:
        cost, count = node.weight + (node.weight - won) * (LOSS + 1), 0
    elif node.turns == 2:
        cost, count = cost + repeated * LOSS, 0
    split = NodeSplit(
        integer(table.words[column]),
        cost,
        count,
        found,
        take(worker, np.int64, count + 1),
        take(worker, np.int32, node.size + 1),
        take(worker, np.int64, count),
        take(worker, np.uint64, 4 * count),
        take(worker, np.int64, count),
        take(worker, np.int64, count),
        take(worker, np.uint8, count),
        take(worker, np.uint8, count),
    )
    if count:
        _gather(worker, table, node, split, shown)
    return split


@hot
def _gather(worker: Worker, table: Table, node: Node, split: NodeSplit, shown: Pointer) -> None:
    """Sort the groups by size, and fill in their rows, weights and keys."""
    patterns, slots = split.patterns, worker.slots
    for group in range(1, split.size):
        pattern, place = patterns[group], group
        while place and slots[patterns[place - 1]] < slots[pattern]:
            patterns[place] = patterns[place - 1]
            place -= 1
        patterns[place] = pattern
    # Each group's slot turns from its size into its next free place, marked by a new stamp.
    now, split.starts[0] = tick(worker), 0
    for group in range(split.size):
        split.starts[group + 1] = split.starts[group] + slots[patterns[group]]
        slots[patterns[group]], worker.stamps[patterns[group]] = split.starts[group], now
    for place in range(node.size):
        wanted = worker.stamps[shown[place]] == now
        split.rows[slots[shown[place]] if wanted else node.size] = node.rows[place]
        slots[shown[place]] += 1
    for group in range(split.size):
        key = salt = salt_after(worker, node.salt, split.word, patterns[group])
        weight = 0
        for place in range(split.starts[group], split.starts[group + 1]):
            row = split.rows[place]
            key = joined(key, (table.keys[2 * row], table.keys[2 * row + 1]))
            weight += table.weights[row]
        warm(worker, key)
        keys = at(split.keys, 4 * group)
        keys[0], keys[1], keys[2], keys[3] = key[0], key[1], salt[0], salt[1]
        split.weights[group], split.lost[group], split.settled[group] = weight, 0, False
        split.lower[group] = 2 * weight - table.weights[split.rows[split.starts[group]]]


@hot
def group_node(node: Node, split: NodeSplit, group: int, legal: Pointer) -> Node:
    start, keys = split.starts[group], at(split.keys, 4 * group)
    return Node(
        at(split.rows, start),
        split.starts[group + 1] - start,
        split.weights[group],
        node.turns - 1,
        split.lost[group],
        (keys[0], keys[1]),
        (keys[2], keys[3]),
        legal,
    )


@hot
def child(worker: Worker, table: Table, node: Node, split: NodeSplit, group: int) -> Node:
    """A group as a position, with the guesses that are legal in it."""
    legal = legal_after(worker, table, node.legal, split.word, split.patterns[group])
    return group_node(node, split, group, legal)


@hot
def column_of(table: Table, word: int) -> int:
    """The column of a word, or NONE if the table has dropped it."""
    for column in range(table.stride):
        if table.words[column] == word:
            return column
    return NONE
