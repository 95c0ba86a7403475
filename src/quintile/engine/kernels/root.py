"""The root of a search: the kernels that Python calls. `entries` says what each does."""

import numpy as np

from quintile.engine.kernels.codes import number_patterns
from quintile.engine.kernels.dominance import dominance_room, find_covers
from quintile.engine.kernels.keys import CANDIDATE, POSITION, joined, key_of
from quintile.engine.kernels.legality import clue_of, index_features, legal_after, salt_after
from quintile.engine.kernels.refutations import with_rings
from quintile.engine.kernels.scan import can_win, moves_under, sort_moves
from quintile.engine.kernels.search import solve, try_guess
from quintile.engine.kernels.split import column_of
from quintile.engine.kernels.state import Node, bounded, has_room, report, stopped, take
from quintile.engine.layout import (
    BAR,
    COLUMN,
    COLUMN_BITS,
    EXHAUSTIVE,
    INFINITE,
    LANES,
    LOSS,
    NEXT,
    NONE,
    TOP,
    Place,
    Planning,
    Sweep,
    Table,
    Worker,
)
from quintile.engine.native.jit import hot, kernel, pasted
from quintile.engine.native.pointers import Pointer, at, fetch_add, integer, replaced, shared_read

_CANNOT_WIN = 1 << 18  # above the commonness of any word


@kernel
def prepare(worker: Worker, table: Table, columns: int) -> None:
    for row in range(table.rows):
        table.keys[2 * row], table.keys[2 * row + 1] = key_of(CANDIDATE, table.words[row])
    index_features(worker, table, columns)
    if table.numbered:
        worker.own[TOP] = 0
        number_patterns(worker, table)


@kernel
def legal_at(worker: Worker, table: Table, place: Place, masks: Pointer) -> None:
    legal = locate(worker, table, place).legal
    for block in range(table.stride // LANES):
        masks[block] = legal[block]


@kernel
def survey(
    worker: Worker, table: Table, place: Place, moves: Pointer, dominance: int, covers: Pointer
) -> int:
    node = locate(worker, table, place)
    count = moves_under(worker, table, node, integer(INFINITE), moves)
    compare = dominance and has_room(worker, dominance_room(worker, table, node))
    find_covers(worker, table, node, moves, count, integer(compare), covers)
    return count


@kernel
def sweep(worker: Worker, table: Table, place: Place, job: Sweep) -> None:
    node = locate(worker, table, place)
    node, table = bounded(node, job.lost, job.floor), with_rings(worker, table)
    wary = job.lost > 0
    while not stopped(worker):
        item = fetch_add(job.shared, NEXT, 1)
        if item >= job.size:
            break
        column = integer(job.order[item])
        job.lower[column] = max(job.lower[column], shared_read(job.lower, job.covers[column]))
        beta = min(shared_read(job.shared, BAR) + 1, job.upper[column])
        if job.lower[column] >= beta:
            continue
        cost = try_guess(worker, table, node, column, beta, wary)
        wary |= cost >= LOSS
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
def write_plan(
    worker: Worker, table: Table, place: Place, first: int, commonness: Pointer, plan: Planning
) -> tuple[int, int]:
    """Each group is a run of `place.rows`, and playing a guess sorts it into shorter runs."""
    number, turns, legal, path, depth, _, size = place
    start, count, cost = 0, 0, integer(NONE)
    plan.ends[0], plan.depths[0], plan.patterns[0] = size, depth, 0
    while start < size:
        if plan.patterns[start] == worker.win:
            start += 1
            continue
        rows, depth = at(place.rows, start), integer(plan.depths[start])
        group = Place(number, turns, legal, path, depth, rows, integer(plan.ends[start] - start))
        column = integer(rows[0])  # which is plainly best among two, or on the last turn
        if not count and first != NONE:
            column = first
        elif group.size > 2 and turns - depth > 1:
            node = locate(worker, table, group)
            found, word = solve(worker, table, node, integer(INFINITE))
            if worker.width == EXHAUSTIVE and not stopped(worker):
                word = _break_tie(worker, table, node, found, word, commonness)
            column = column if stopped(worker) else column_of(table, word)
            cost = cost if count else found
        step, path[depth], count = at(plan.steps, 4 * count), table.words[column], count + 1
        step[0], step[1], step[2] = depth, plan.patterns[start], path[depth]
        step[3] = _sort_run(worker, table, group, column, plan, integer(start))
    report(worker)
    return cost, count


@hot
def _sort_run(
    worker: Worker, table: Table, group: Place, column: int, plan: Planning, start: int
) -> bool:
    """Sort a group by its patterns under a guess, and say whether that can win."""
    worker.own[TOP] = 0
    shown, end = take(worker, np.int64, group.size), start + group.size
    for place in range(group.size):
        row = group.rows[place]
        shown[place] = integer(table.cells[row * table.stride + column]) << COLUMN_BITS | row
    sort_moves(worker, shown, group.size)
    for place in range(group.size - 1, -1, -1):
        pattern, here = shown[place] >> COLUMN_BITS, start + place
        group.rows[place] = shown[place] & COLUMN
        plan.ends[here], plan.depths[here], plan.patterns[here] = end, group.depth + 1, pattern
        if place and shown[place - 1] >> COLUMN_BITS != pattern:
            end = here
    return bool(shown[group.size - 1] >> COLUMN_BITS == worker.win)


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
        count = moves_under(worker, _whole(table), node, cost % LOSS + 1, moves)
    for place in range(count):
        column = moves[place] & COLUMN
        order = commonness[table.words[column]] + _CANNOT_WIN * (not can_win(node, column))
        moves[place] = order << COLUMN_BITS | column
    sort_moves(worker, moves, count)
    for place in range(count):
        if moves[place] >> COLUMN_BITS >= to_beat or stopped(worker):
            break
        if try_guess(worker, table, node, moves[place] & COLUMN, cost + 1, cost >= LOSS) <= cost:
            return integer(table.words[moves[place] & COLUMN])
    return word


@hot
def _whole(table: Table) -> Table:
    """The table with its dominated columns too. Those have no codes."""
    plain = replaced(replaced(table, "codes", table.cells), "numbered", 0)
    return replaced(plain, "blocks", table.stride // LANES)


@kernel
def locate(worker: Worker, table: Table, place: Place) -> Node:
    worker.own[TOP] = 0
    salt, legal, first = key_of(POSITION, place.number), place.legal, place.rows[0]
    clue = integer(NONE), integer(0)
    for step in range(place.depth):
        word = integer(place.path[step])
        pattern = integer(table.cells[first * table.stride + column_of(table, word)])
        clue = clue_of(worker, word, pattern)
        salt, legal = salt_after(worker, salt, clue), legal_after(worker, table, legal, clue)
    key, weight = salt, 0
    for item in range(place.size):
        row = place.rows[item]
        key = joined(key, (table.keys[2 * row], table.keys[2 * row + 1]))
        weight += table.weights[row]
    turns = place.turns - place.depth
    return Node(
        place.rows, place.size, weight, turns, integer(0), 3 * weight, key, salt, clue, legal
    )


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
