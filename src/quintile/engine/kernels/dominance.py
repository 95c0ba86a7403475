"""Finding guesses that are never better than another, here or further down.

Each tile of a guess sorts the candidates into three colors. If every such sorting by guess A is
implied by one of guess B's, then B splits each of A's groups further, and A is *dominated*
unless it can win. In hard mode A and B must also light the same tiles, so that they allow the
same guesses afterward. Everything is compared exactly: there are no hashes here.
"""

from typing import NamedTuple

import numpy as np

from quintile.engine.kernels.masks import add, blocks_for
from quintile.engine.kernels.state import Node, spend, take
from quintile.engine.layout import COLUMN, HARD, LANES, NONE, TOP, Table, Worker
from quintile.engine.native.jit import hot, kernel
from quintile.engine.native.pointers import Pointer, at, integer, retyped
from quintile.engine.native.vectors import both, equal, first_lane, lane_bit, load, splat

_STRETCH = 8  # masks in one vector
_MOST_IMPLIED = 32
_UNSEEN, _IDLE, _TELLING = range(3)


class _Tiles(NamedTuple):
    """What each kind of tile does to the candidates."""

    roles: Pointer
    letters: Pointer
    masks: int
    colors: Pointer  # [kind, gray or yellow or green, masks]: masks of candidates
    implied_counts: Pointer
    implied: Pointer  # [kind, _MOST_IMPLIED]
    blocks: int
    implying: Pointer  # [kind, blocks]: masks of the kept guesses with a tile that implies it


@hot
def dominance_room(worker: Worker, table: Table, node: Node) -> int:
    each = 3 * (node.size // 8 + 8) + table.stride // 8 + 4 * _MOST_IMPLIED + 96
    return (worker.kind_count + worker.length + 1) * each + 4 * table.stride + 1024


@kernel
def find_covers(
    worker: Worker,
    table: Table,
    node: Node,
    moves: Pointer,
    count: int,
    compare: int,
    covers: Pointer,
) -> None:
    """For each move's column, put in `covers` a kept column that dominates it, or its own.

    Candidates are all kept, and without `compare` so is every move. Moves come best first, so a
    guess meets what dominates it.
    """
    top, comparing = worker.own[TOP], compare and worker.kind_count
    for place in range(count):
        covers[moves[place] & COLUMN] = NONE if comparing else moves[place] & COLUMN
    if comparing:
        tiles = _read_tiles(worker, table, node, moves, count)
        kept, wanted, total = take(worker, np.int32, count), take(worker, np.int64, 16), integer(0)
        for place in range(-node.size, count):
            column = node.rows[place + node.size] if place < 0 else moves[place] & COLUMN
            if covers[column] == NONE:
                telling = _telling_kinds(worker, tiles, table.words[column], wanted)
                cover = NONE if place < 0 else _first_cover(tiles, wanted, telling, total)
                if cover == NONE:
                    _keep(worker, tiles, wanted, telling, total)
                    cover, kept[total] = total, column
                    total += 1
                covers[column] = kept[cover]
        spend(worker, 200 * count + 4 * worker.kind_count * node.size)
    worker.own[TOP] = top


@hot
def _read_tiles(worker: Worker, table: Table, node: Node, moves: Pointer, count: int) -> _Tiles:
    kinds = worker.kind_count + worker.length + 1  # the last stand for how many tiles can light
    masks, blocks = blocks_for(node.size), -(-count // (LANES * _STRETCH)) * _STRETCH
    tiles = _Tiles(
        take(worker, np.uint8, kinds),
        take(worker, np.int32, kinds),
        masks,
        take(worker, np.uint64, kinds * 3 * masks),
        take(worker, np.int32, kinds),
        take(worker, np.int32, kinds * _MOST_IMPLIED),
        blocks,
        take(worker, np.uint64, kinds * blocks),
    )
    for kind in range(kinds):
        tiles.roles[kind], tiles.implied_counts[kind] = _UNSEEN, 0
    for place in range(kinds * blocks):
        tiles.implying[place] = 0
    for place in range(count):
        column = moves[place] & COLUMN
        for spot in range(worker.length):
            tile = table.words[column] * worker.length + spot
            if tiles.roles[worker.kinds[tile]] == _UNSEEN:
                tiles.letters[worker.kinds[tile]] = worker.letters[tile]
                _read_tile(worker, table, node, tiles, column, spot)
    return tiles


@hot
def _read_tile(
    worker: Worker, table: Table, node: Node, tiles: _Tiles, column: int, spot: int
) -> None:
    kind = worker.kinds[table.words[column] * worker.length + spot]
    colors, used = at(tiles.colors, kind * 3 * tiles.masks), 0
    for mask in range(tiles.masks):
        rows = yellow = green = np.uint64(0)
        for place in range(mask * LANES, min((mask + 1) * LANES, node.size)):
            pattern = table.cells[node.rows[place] * table.stride + column]
            digit, bit = worker.digits[pattern * worker.length + spot], lane_bit(place)
            rows |= bit
            yellow |= bit * np.uint64(digit & 1)
            green |= bit * np.uint64(digit >> 1)
        for color, shown in enumerate((rows ^ yellow ^ green, yellow, green)):
            colors[color * tiles.masks + mask] = shown
            used |= (shown != 0) << color
    telling = used != 1 if worker.mode == HARD else used & used - 1 != 0
    tiles.roles[kind] = _TELLING if telling else _IDLE


@hot
def _telling_kinds(worker: Worker, tiles: _Tiles, word: int, wanted: Pointer) -> int:
    count = 0
    for spot in range(worker.length):
        wanted[count] = worker.kinds[word * worker.length + spot]
        count += tiles.roles[wanted[count]] == _TELLING
    if worker.mode == HARD:
        wanted[count] = worker.kind_count + count
        count += 1
    return count


@hot
def _first_cover(tiles: _Tiles, wanted: Pointer, count: int, kept: int) -> int:
    """The first kept guess that implies every wanted kind, or NONE."""
    masks = retyped(tiles.implying, np.uint8)
    for start in range(0, blocks_for(kept), _STRETCH):
        common = splat(np.uint8, 255)
        for place in range(count):
            common = both(common, load(masks, 8 * (wanted[place] * tiles.blocks + start)))
        busy = ~equal(common, 0)
        if busy:
            block, mask = start + first_lane(busy) // 8, ~np.uint64(0)
            for place in range(count):
                mask &= tiles.implying[wanted[place] * tiles.blocks + block]
            return integer(block * LANES + first_lane(mask))
    return NONE


@hot
def _keep(worker: Worker, tiles: _Tiles, wanted: Pointer, count: int, index: int) -> None:
    for place in range(count):
        kind = wanted[place]
        if not tiles.implied_counts[kind]:
            _list_implied(worker, tiles, kind)
        for item in range(tiles.implied_counts[kind]):
            implied = tiles.implied[kind * _MOST_IMPLIED + item]
            add(at(tiles.implying, implied * tiles.blocks), index)


@kernel
def _list_implied(worker: Worker, tiles: _Tiles, kind: int) -> None:
    """The kind itself and, in normal mode, those of its letter whose colors follow from it."""
    implied, count = at(tiles.implied, kind * _MOST_IMPLIED), 1
    implied[0] = kind
    for other in range(0 if worker.mode == HARD else worker.kind_count):
        related = tiles.roles[other] == _TELLING and tiles.letters[other] == tiles.letters[kind]
        if related and count < _MOST_IMPLIED and other != kind and _implies(tiles, kind, other):
            implied[count] = other
            count += 1
    tiles.implied_counts[kind] = count


@hot
def _implies(tiles: _Tiles, kind: int, other: int) -> bool:
    """Whether the candidates that share a color on one tile also share one on the other."""
    for color in range(3):
        mine, met = at(tiles.colors, (kind * 3 + color) * tiles.masks), 0
        for its_color in range(3):
            its, shared = at(tiles.colors, (other * 3 + its_color) * tiles.masks), np.uint64(0)
            for place in range(tiles.masks):
                shared |= mine[place] & its[place]
            met += shared != 0
        if met > 1:
            return False
    return True
