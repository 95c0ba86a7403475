"""Small subsets of a position that are likely to hold its trap.

With the same turns and legal guesses, a set loses at least what any of its subsets would lose
alone. A subset is quicker to search, and the same one turns up in thousands of positions.
"""

import numpy as np

from quintile.engine.kernels.keys import joined
from quintile.engine.kernels.scan import sort_moves
from quintile.engine.kernels.state import Node, spend, take
from quintile.engine.layout import COLUMN, COLUMN_BITS, Table, Worker
from quintile.engine.native.jit import hot, kernel
from quintile.engine.native.pointers import Pointer, at, integer

_CORE_SHARE = 0.8


@kernel
def large_families(worker: Worker, table: Table, node: Node, out: Pointer) -> int:
    """List each family with more members here than turns, but not all: its number and spot."""
    count = 0
    for place in range(node.size):
        families = at(worker.families, table.words[node.rows[place]] * worker.length)
        for spot in range(worker.length):
            worker.members[families[spot]] += 1
    for place in range(node.size):
        families = at(worker.families, table.words[node.rows[place]] * worker.length)
        for spot in range(worker.length):
            out[count] = families[spot] * worker.length + spot
            count += node.turns < worker.members[families[spot]] < node.size
            worker.members[families[spot]] = 0
    spend(worker, 8 * worker.length * node.size)
    return count


@kernel
def family_of(worker: Worker, table: Table, node: Node, item: int, taken: Pointer) -> Node:
    """The members of a listed family that are not yet `taken`, which is indexed by row."""
    rows = take(worker, np.int32, node.size)
    for place in range(node.size):
        row = node.rows[place]
        family = worker.families[table.words[row] * worker.length + item % worker.length]
        rows[place] = family == item // worker.length and not taken[row]
    return _subset(table, node, rows)


@kernel
def core_of(worker: Worker, table: Table, node: Node) -> Node:
    """The position without the candidates that have been in the fewest losses."""
    blames, rows = take(worker, np.int64, node.size), take(worker, np.int32, node.size)
    for place in range(node.size):
        blames[place] = worker.blame[table.words[node.rows[place]]] << COLUMN_BITS | place
    sort_moves(worker, blames, node.size)
    for place in range(node.size):
        rows[blames[place] & COLUMN] = place >= node.size - int(_CORE_SHARE * node.size)
    return _subset(table, node, rows)


@hot
def _subset(table: Table, node: Node, rows: Pointer) -> Node:
    """`rows` comes with a flag for each candidate, and leaves with the flagged ones' rows."""
    size, weight, key = 0, 0, node.salt
    for place in range(node.size):
        if rows[place]:
            rows[size] = row = node.rows[place]
            size += 1
            weight += table.weights[row]
            key = joined(key, (table.keys[2 * row], table.keys[2 * row + 1]))
    return Node(rows, size, weight, node.turns, integer(0), key, node.salt, node.legal)
