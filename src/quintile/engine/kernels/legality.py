"""Hard and strict mode as masks of columns. `rules.modes` is the definition that they follow.

A guess has two *features* for each tile: its letter in that spot, and its holding at least that
many copies of the letter (one for the first copy, two for the second). A clue requires some
features of the next guess and, in strict mode, forbids others.
"""

import numpy as np

from quintile.engine.kernels.keys import FEATURE, GUESS, NO_KEY, joined, key_of
from quintile.engine.kernels.masks import add, copied
from quintile.engine.kernels.state import Clue, Key, spend
from quintile.engine.layout import LANES, NORMAL, STRICT, Table, Worker
from quintile.engine.native.jit import hot, kernel
from quintile.engine.native.pointers import Pointer, at, integer
from quintile.engine.native.vectors import first_lane, lane_count, later_lanes

_GREEN = 2


@hot
def clue_of(worker: Worker, word: int, pattern: int) -> Clue:
    """A word, with the features of it that the answer is known to have."""
    required = 0
    if worker.mode != NORMAL:
        colors, twins = (
            at(worker.digits, pattern * worker.length),
            at(worker.twins, word * worker.length),
        )
        lit = 0
        for spot in range(worker.length):
            lit |= (colors[spot] > 0) << spot
        for spot in range(worker.length):
            shown, earlier = np.uint64(twins[spot] & lit), np.uint64(twins[spot] & (1 << spot) - 1)
            held = lane_count(shown) > lane_count(earlier)
            required |= ((colors[spot] == _GREEN) | held << 1) << 2 * spot
    return word, integer(required)


@hot
def requires(worker: Worker, clue: Clue, other: Clue) -> bool:
    """Whether a clue requires every feature that another does."""
    wanted = np.uint64(other[1])
    while wanted:
        feature, mine = features_of(worker, other[0])[first_lane(wanted)], np.uint64(clue[1])
        while mine and features_of(worker, clue[0])[first_lane(mine)] != feature:
            mine = later_lanes(mine)
        if not mine:
            return False
        wanted = later_lanes(wanted)
    return True


@hot
def salt_after(worker: Worker, before: Key, clue: Clue) -> Key:
    """A key for the guesses that are legal after a clue.

    In hard mode the last clue's requirements include those of every legal guess before it.
    """
    if worker.mode == STRICT:
        return joined(before, key_of(GUESS, clue[0]))
    salt, required = NO_KEY, np.uint64(clue[1])
    while required:
        salt = joined(salt, key_of(FEATURE, features_of(worker, clue[0])[first_lane(required)]))
        required = later_lanes(required)
    return salt


@hot
def legal_after(worker: Worker, table: Table, legal: Pointer, clue: Clue) -> Pointer:
    """The masks of the columns that stay legal after a clue."""
    if worker.mode == NORMAL:
        return legal
    blocks = table.stride // LANES
    after = copied(worker, legal, blocks)
    # Strict mode forbids whatever it does not require.
    places = np.uint64((1 << 2 * worker.length) - 1 if worker.mode == STRICT else clue[1])
    while places:
        having = at(table.having, features_of(worker, clue[0])[first_lane(places)] * blocks)
        flip = np.uint64((clue[1] >> first_lane(places) & 1) - 1)
        for block in range(blocks):
            after[block] &= having[block] ^ flip
        places = later_lanes(places)
    spend(worker, 60 + blocks)
    return after


@kernel
def index_features(worker: Worker, table: Table, columns: int) -> None:
    """Fill in `table.having`."""
    blocks = table.stride // LANES
    for place in range(worker.feature_count * blocks):
        table.having[place] = 0
    for column in range(columns if worker.mode != NORMAL else 0):
        features = features_of(worker, table.words[column])
        for place in range(2 * worker.length):
            add(at(table.having, features[place] * blocks), column)


@hot
def features_of(worker: Worker, word: int) -> Pointer:
    return at(worker.features, word * 2 * worker.length)
