"""The refutations that a table remembers, for positions with three turns and with four.

A *refutation* is some words, and the guesses after which any position that has them loses so much.
The positions below one group are much alike, so most of their guesses then need no try. Each
count of turns has a ring of the latest, which only the one position being searched adds to.
"""

from typing import NamedTuple

import numpy as np

from quintile.engine.kernels.masks import all_rows, blocks_for, count_beyond, has, lanes_within
from quintile.engine.kernels.state import Node, has_room, node_room, spend, take
from quintile.engine.layout import HARD, LANES, LEVELS_KEPT_FREE, NONE, SAFE, Table, Worker
from quintile.engine.native.jit import hot, kernel
from quintile.engine.native.pointers import Pointer, at, integer, replaced, retyped
from quintile.engine.native.vectors import first_lane, later_lanes

_FEWEST_TURNS, _RINGS, _MOST_KEPT = 3, 2, 8192


class Refutation(NamedTuple):
    guesses: Pointer  # masks of columns
    words: Pointer  # masks of rows


class Hopeful(NamedTuple):
    masks: Pointer  # of the guesses that are neither tried nor ruled out
    used: Pointer  # masks of the rows that have refuted the others


class Ring(NamedTuple):
    room: int
    added: Pointer  # [0]: how many it was given
    signs: Pointer  # by slot: its masks of rows, laid over each other
    losses: Pointer
    masks: Pointer


@hot
def with_rings(worker: Worker, table: Table) -> Table:
    """The table with empty rings. Only in hard mode do so many positions share a table."""
    room = min(blocks_for(2 * table.rows**2) * LANES, _MOST_KEPT)
    size = _RINGS * room * (2 + _masks_in_slot(table))
    fits = has_room(worker, 8 * size + LEVELS_KEPT_FREE * node_room(table))
    # A search that is only narrow proves no loss.
    room *= worker.mode == HARD and worker.width > SAFE and fits
    rings = take(worker, np.int64, 1 + _RINGS + size * (room > 0))
    rings[0], rings[1], rings[2] = room, 0, 0
    return replaced(table, "rings", rings)


@hot
def ring_of(table: Table, turns: int) -> Ring:
    which = turns - _FEWEST_TURNS
    room = table.rings[0] * (0 <= which < _RINGS)
    start = 1 + _RINGS + which * room * (2 + _masks_in_slot(table))
    signs = retyped(at(table.rings, start), np.uint64)
    losses = at(table.rings, start + room)
    return Ring(room, at(table.rings, 1 + which), signs, losses, at(signs, 2 * room))


@hot
def _masks_in_slot(table: Table) -> int:
    return table.blocks + blocks_for(table.rows)


@hot
def _in_slot(table: Table, ring: Ring, slot: int) -> Refutation:
    guesses = at(ring.masks, slot * _masks_in_slot(table))
    return Refutation(guesses, at(guesses, table.blocks))


@hot
def remember_refutation(table: Table, ring: Ring, refutation: Refutation, loss: int) -> None:
    slot = ring.added[0] % ring.room
    kept, ring.signs[slot], ring.losses[slot] = _in_slot(table, ring, slot), 0, loss
    for block in range(table.blocks):
        kept.guesses[block] = refutation.guesses[block]
    for block in range(blocks_for(table.rows)):
        kept.words[block] = refutation.words[block]
        ring.signs[slot] |= refutation.words[block]
    ring.added[0] += 1


@kernel
def slots_for(worker: Worker, table: Table, node: Node, loss: int) -> Pointer:
    """The slots of the refutations by which a position loses `loss`, and then NONE."""
    ring = ring_of(table, node.turns)
    filled, count = min(ring.added[0], ring.room) if ring.room else 0, 0
    slots, rows = take(worker, np.int32, filled + 1), all_rows(worker, table, node)
    sign = np.uint64(0)
    for block in range(blocks_for(table.rows)):
        sign |= rows[block]
    for start in range(0, filled, LANES):
        lanes = lanes_within(at(ring.signs, start), filled - start, sign)
        while lanes:
            slots[count] = slot = start + first_lane(lanes)
            lacking = count_beyond(_in_slot(table, ring, slot).words, rows, blocks_for(table.rows))
            count += (ring.losses[slot] >= loss) & (lacking == 0)
            lanes = later_lanes(lanes)
    slots[count] = NONE
    spend(worker, filled // 2 + 30 * count)
    return slots


@hot
def recall(
    worker: Worker, table: Table, node: Node, slots: Pointer, column: int, hopeful: Hopeful
) -> bool:
    """Apply the refutation of a guess that needs the fewest new words, if these slots have one."""
    ring, best, fewest, place = ring_of(table, node.turns), integer(NONE), table.rows + 1, 0
    while fewest and slots[place] != NONE:
        refutation = _in_slot(table, ring, slots[place])
        if has(refutation.guesses, column):
            new = count_beyond(refutation.words, hopeful.used, blocks_for(table.rows))
            if new < fewest:
                best, fewest = integer(slots[place]), new
        place += 1
    if best != NONE:
        rule_out(table, hopeful, _in_slot(table, ring, best))
    spend(worker, 4 * place)
    return best != NONE


@hot
def rule_out(table: Table, hopeful: Hopeful, refutation: Refutation) -> None:
    for block in range(table.blocks):
        hopeful.masks[block] &= ~refutation.guesses[block]
    for block in range(blocks_for(table.rows)):
        hopeful.used[block] |= refutation.words[block]
