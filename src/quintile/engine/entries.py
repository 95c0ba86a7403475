"""The kernels through which Python enters the search."""

from typing import NamedTuple

import numpy as np

from quintile.engine.dominance import dominance_room, find_covers
from quintile.engine.jit import helper, hot, kernel, pasted
from quintile.engine.keys import CANDIDATE, POSITION, joined, key_of
from quintile.engine.legality import index_features, legal_after, salt_after
from quintile.engine.pointers import Pointer, fetch_add, integer, pointers, shared_read
from quintile.engine.scan import COLUMN, COLUMN_BITS, can_win, moves_under, sort_moves
from quintile.engine.search import solve, try_guess
from quintile.engine.split import column_of
from quintile.engine.state import (
    EXHAUSTIVE,
    INFINITE,
    LOSS,
    NONE,
    TOP,
    Node,
    Table,
    Worker,
    has_room,
    report,
    stopped,
    take,
)
from quintile.engine.vectors import LANES

# Places in `Sweep.shared`.
NEXT, BAR = range(2)
_CANNOT_WIN = 1 << 18  # above the commonness of any word


class Place(NamedTuple):
    """A position as Python names it: a table's first position, and the guesses played since."""

    number: int  # of that first position, among all that share the memo
    turns: int
    legal: Pointer
    path: Pointer  # words
    depth: int
    rows: Pointer
    size: int


class Sweep(NamedTuple):
    """The columns to evaluate at one position, and what is known of each column's cost."""

    order: Pointer
    size: int
    top: int  # only this many best costs, and those that tie with them, need be exact
    lower: Pointer
    upper: Pointer
    covers: Pointer
    shared: Pointer  # the next item of `order`; the bar, which is the `top`th best upper bound


@kernel
def prepare(workers: Worker, tables: Table, columns: int) -> None:
    """Fill in the keys and features of a new table."""
    worker, table = pointers(workers), pointers(tables)
    for row in range(table.rows):
        table.keys[2 * row], table.keys[2 * row + 1] = key_of(CANDIDATE, table.words[row])
    index_features(worker, table, columns)


@kernel
def legal_at(workers: Worker, tables: Table, place: Place, masks: Pointer) -> None:
    table = pointers(tables)
    legal = _locate(pointers(workers), table, pointers(place)).legal
    for block in range(table.stride // LANES):
        masks[block] = legal[block]


@kernel
def survey(workers: Worker, tables: Table, place: Place, moves: Pointer, covers: Pointer) -> int:
    """Every legal move in order and, if `covers` has room, what dominates each."""
    worker, table = pointers(workers), pointers(tables)
    node = _locate(worker, table, pointers(place))
    count = moves_under(worker, table, node, integer(INFINITE), pointers(moves))
    if len(covers) and has_room(worker, dominance_room(worker, table, node)):
        find_covers(worker, table, node, pointers(moves), count, pointers(covers))
    return count


@kernel
def sweep(workers: Worker, tables: Table, place: Place, sweeps: Sweep) -> None:
    """Evaluate columns against the bar until none is left. Several threads may share one sweep."""
    worker, table, job = pointers(workers), pointers(tables), pointers(sweeps)
    node = _locate(worker, table, pointers(place))
    while not stopped(worker):
        item = fetch_add(job.shared, NEXT, 1)
        if item >= job.size:
            break
        column = integer(job.order[item])
        job.lower[column] = max(job.lower[column], shared_read(job.lower, job.covers[column]))
        beta = min(shared_read(job.shared, BAR) + 1, job.upper[column])
        if job.lower[column] >= beta:
            continue
        cost = try_guess(worker, table, node, column, beta)
        if stopped(worker):
            break
        if worker.width == EXHAUSTIVE:
            job.lower[column] = max(job.lower[column], min(cost, job.upper[column]))
        if cost < beta:
            job.upper[column] = cost
            if cost < job.shared[BAR]:
                job.shared[BAR] = _bar(job)
    report(worker)


@kernel
def choose(workers: Worker, tables: Table, place: Place, commonness: Pointer) -> tuple[int, int]:
    """A position's cost and a word that reaches it, or NONE twice if the search stopped.

    Given each word's commonness, ties go to a word that can win, and then to the most common.
    """
    worker, table = pointers(workers), pointers(tables)
    node = _locate(worker, table, pointers(place))
    cost, word = solve(worker, table, node, integer(INFINITE))
    if len(commonness) and not stopped(worker):
        word = _break_tie(worker, table, node, cost, word, pointers(commonness))
    finished = not stopped(worker)
    report(worker)
    return (cost, word) if finished else (NONE, NONE)


@pasted
def _break_tie(
    worker: Worker, table: Table, node: Node, cost: int, word: int, commonness: Pointer
) -> int:
    moves, count = take(worker, np.int64, table.stride), node.size
    to_beat = commonness[word] + _CANNOT_WIN * (not can_win(node, column_of(table, word)))
    if to_beat < _CANNOT_WIN:
        for place in range(count):
            moves[place] = node.rows[place]
    else:  # a dominated guess may tie, so scan them all
        cells, stride, rows, _, words, weights, keys, heads, having = table
        whole = Table(cells, stride, rows, stride // LANES, words, weights, keys, heads, having)
        count = moves_under(worker, whole, node, cost % LOSS + 1, moves)
    for place in range(count):
        column = moves[place] & COLUMN
        order = commonness[table.words[column]] + _CANNOT_WIN * (not can_win(node, column))
        moves[place] = order << COLUMN_BITS | column
    sort_moves(worker, moves, count)
    for place in range(count):
        if moves[place] >> COLUMN_BITS >= to_beat or stopped(worker):
            break
        if try_guess(worker, table, node, moves[place] & COLUMN, cost + 1) <= cost:
            return integer(table.words[moves[place] & COLUMN])
    return word


@helper
def _locate(worker: Worker, table: Table, place: Place) -> Node:
    worker.own[TOP] = 0
    salt, legal, first = key_of(POSITION, place.number), place.legal, place.rows[0]
    for step in range(place.depth):
        word = integer(place.path[step])
        pattern = integer(table.cells[first * table.stride + column_of(table, word)])
        salt = salt_after(worker, salt, word, pattern)
        legal = legal_after(worker, table, legal, word, pattern)
    key, weight = salt, 0
    for item in range(place.size):
        row = place.rows[item]
        key = joined(key, (table.keys[2 * row], table.keys[2 * row + 1]))
        weight += table.weights[row]
    turns = place.turns - place.depth
    return Node(place.rows, place.size, weight, turns, integer(0), key, salt, legal)


@hot
def _bar(job: Sweep) -> int:
    """The `top`th least upper bound, by bisection."""
    low, high = 0, job.shared[BAR]
    while low < high:
        middle, within = (low + high) // 2, 0
        for item in range(job.size):
            within += job.upper[job.order[item]] <= middle
        low, high = (low, middle) if within >= job.top else (middle + 1, high)
    return low
