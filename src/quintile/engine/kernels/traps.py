"""The traps that a thread has met: sets of words that lose, with their turns and their clue.

A position loses at least what the traps inside it lose, if they share no word and its clue requires
all that theirs did. So unlike the memo, this answers for positions that were never searched.

A trap is filed under the word that has the fewest. Its record is its turns, its loss, its size,
its clue's word and requirements, and then its words.
"""

import numpy as np

from quintile.engine.kernels.keys import joined
from quintile.engine.kernels.legality import legal_after, requires
from quintile.engine.kernels.masks import add, has, lanes_within, no_rows
from quintile.engine.kernels.state import Clue, Node, spend, take, tick
from quintile.engine.layout import HARD, NONE, SHELF, STRICT, TRAPS_END, Table, Worker
from quintile.engine.native.jit import hot, kernel
from quintile.engine.native.pointers import Pointer, at, integer
from quintile.engine.native.vectors import first_lane, lane_bit, lane_count, later_lanes

_TURNS, _LOSS, _SIZE, _WORD, _REQUIRED, _WORDS = range(6)
_TURN_STEP, _MIXER = 5003, 0x9E3779B1  # any odd numbers that scatter well

# The tick that marks a position's words as present, and all their signs.
Marks = tuple[int, np.uint64]


@kernel
def remember_trap(worker: Worker, table: Table, node: Node, loss: int) -> None:
    """File a position that loses at least `loss`. A full store starts again."""
    if worker.mode == STRICT or (worker.mode == HARD and node.clue[0] == NONE):
        # No clue alone says which guesses are legal here.
        return
    if worker.own[TRAPS_END] + _WORDS + node.size > worker.trap_room:
        for shelf in range(worker.shelf_mask + 1):
            worker.shelved[shelf] = 0
        worker.own[TRAPS_END] = 0
    start = worker.own[TRAPS_END]
    worker.own[TRAPS_END] += _WORDS + node.size
    trap, sign = at(worker.traps, start), np.uint64(0)
    shelf = _shelf(worker, table.words[node.rows[0]], node.turns)
    trap[_TURNS], trap[_LOSS], trap[_SIZE] = node.turns, loss, node.size
    trap[_WORD], trap[_REQUIRED] = node.clue
    for place in range(node.size):
        trap[_WORDS + place] = word = table.words[node.rows[place]]
        sign |= _sign(word)
        other = _shelf(worker, word, node.turns)
        shelf = other if worker.shelved[other] < worker.shelved[shelf] else shelf
    slot = shelf * SHELF + worker.shelved[shelf] % SHELF
    worker.signs[slot], worker.trap_starts[slot] = sign, start
    worker.shelved[shelf] += 1


@kernel
def trapped(worker: Worker, table: Table, node: Node, cap: int) -> int:
    """A lower bound on the loss, sought only as far as `cap`: the worst trap, and so on."""
    if not worker.own[TRAPS_END]:
        return integer(0)
    marks, lost = mark_present(worker, table, node), integer(0)
    while lost < cap:
        start = _withdraw_worst(worker, table, node, marks, cap - lost)
        if start == NONE:
            break
        lost += worker.traps[start + _LOSS]
    return lost


@kernel
def next_trap(
    worker: Worker, table: Table, above: Node, group: Node, marks: Marks, enough: int
) -> tuple[Node, int]:
    """The next trap that `trapped` counts in a group of `above`, and its loss, or else 0."""
    start = _withdraw_worst(worker, table, group, marks, enough)
    if start == NONE:
        return group, integer(0)
    trap, inside = at(worker.traps, start), no_rows(worker, table)
    for place in range(group.size):
        if worker.present[table.words[group.rows[place]]] == ~start:
            add(inside, group.rows[place])
    legal = legal_after(worker, table, above.legal, _clue(trap))
    found = subset(table, group, inside, take(worker, np.int32, group.size), legal)
    return found, integer(trap[_LOSS])


@hot
def subset(table: Table, node: Node, inside: Pointer, rows: Pointer, legal: Pointer) -> Node:
    """The candidates whose rows are in the masks `inside`. They are written in `rows`."""
    size, weight, key, lost = integer(0), integer(0), node.salt, integer(0)
    for place in range(node.size):
        if has(inside, node.rows[place]):
            rows[size] = row = node.rows[place]
            size += 1
            weight += table.weights[row]
            key = joined(key, (table.keys[2 * row], table.keys[2 * row + 1]))
    return Node(rows, size, weight, node.turns, lost, node.heads, key, node.salt, node.clue, legal)


@hot
def mark_present(worker: Worker, table: Table, node: Node) -> Marks:
    now, sign = tick(worker), np.uint64(0)
    for place in range(node.size):
        worker.present[table.words[node.rows[place]]] = now
        sign |= _sign(table.words[node.rows[place]])
    return now, sign


@hot
def _withdraw_worst(worker: Worker, table: Table, node: Node, marks: Marks, enough: int) -> int:
    """Where the record starts of a trap that loses `enough`, else the most, else NONE.

    Its words are then no longer present, and are marked with that start instead.
    """
    (now, sign), worst, most, work = marks, integer(NONE), 0, 10 * node.size
    for place in range(node.size):
        word = table.words[node.rows[place]]
        shelf = _shelf(worker, word, node.turns)
        if worker.shelved[shelf] and worker.present[word] == now:
            slots = lanes_within(at(worker.signs, shelf * SHELF), worker.shelved[shelf], sign)
            work += 30 + 30 * lane_count(slots)
            while slots:
                start = integer(worker.trap_starts[shelf * SHELF + first_lane(slots)])
                trap, slots = at(worker.traps, start), later_lanes(slots)
                if trap[_LOSS] > most and _holds(worker, node, trap, now):
                    worst, most = start, trap[_LOSS]
        if most >= enough:
            break
    for place in range(worker.traps[worst + _SIZE] if most else 0):
        worker.present[worker.traps[worst + _WORDS + place]] = ~worst
    spend(worker, work)
    return worst


@hot
def _holds(worker: Worker, node: Node, trap: Pointer, now: int) -> bool:
    for place in range(trap[_SIZE]):
        if worker.present[trap[_WORDS + place]] != now:
            return False
    return bool(trap[_TURNS] >= node.turns) and requires(worker, node.clue, _clue(trap))


@hot
def _clue(trap: Pointer) -> Clue:
    return integer(trap[_WORD]), integer(trap[_REQUIRED])


@hot
def _shelf(worker: Worker, word: int, turns: int) -> int:
    return integer(word + _TURN_STEP * turns) & worker.shelf_mask


@hot
def _sign(word: int) -> np.uint64:
    """One bit of 64. If a trap has a bit that a position lacks, it is not inside it."""
    return np.uint64(lane_bit(integer(word) * _MIXER >> 20))
