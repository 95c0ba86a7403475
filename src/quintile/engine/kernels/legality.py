"""Hard and strict mode as masks of columns. `rules.modes` is the definition that they follow.

A guess has two *features* for each tile: its letter in that spot, and its holding at least that
many copies of the letter (one for the first copy, two for the second). A clue requires some
features of the next guess and, in strict mode, forbids others.
"""

import numpy as np

from quintile.engine.kernels.keys import FEATURE, GUESS, NO_KEY, joined, key_of
from quintile.engine.kernels.state import Key, spend, take
from quintile.engine.layout import HARD, LANES, NORMAL, STRICT, Table, Worker
from quintile.engine.native.jit import hot, kernel
from quintile.engine.native.pointers import Pointer, at
from quintile.engine.native.vectors import lane_bit

_GREEN = 2


@hot
def salt_after(worker: Worker, before: Key, word: int, pattern: int) -> Key:
    """A key for the guesses that are legal after a clue.

    In hard mode the last clue's requirements include those of every legal guess before it.
    """
    salt = NO_KEY
    if worker.mode == STRICT:
        salt = joined(before, key_of(GUESS, word))
    elif worker.mode == HARD:
        for place in range(2 * worker.length):
            if _required(worker, word, pattern, place):
                salt = joined(salt, key_of(FEATURE, _features(worker, word)[place]))
    return salt


@kernel
def legal_after(worker: Worker, table: Table, legal: Pointer, word: int, pattern: int) -> Pointer:
    """The masks of the columns that stay legal after a clue."""
    if worker.mode == NORMAL:
        return legal
    blocks = table.stride // LANES
    after = take(worker, np.uint64, blocks)
    for block in range(blocks):
        after[block] = legal[block]
    for place in range(2 * worker.length):
        required = _required(worker, word, pattern, place)
        if required or worker.mode == STRICT:  # which forbids whatever it does not require
            having = at(table.having, _features(worker, word)[place] * blocks)
            flip = np.uint64(0) if required else ~np.uint64(0)
            for block in range(blocks):
                after[block] &= having[block] ^ flip
    spend(worker, 100 + blocks)
    return after


@kernel
def index_features(worker: Worker, table: Table, columns: int) -> None:
    """Fill in `table.having`."""
    blocks = table.stride // LANES
    for place in range(worker.feature_count * blocks):
        table.having[place] = 0
    for column in range(columns if worker.mode != NORMAL else 0):
        features = _features(worker, table.words[column])
        for place in range(2 * worker.length):
            table.having[features[place] * blocks + column // LANES] |= lane_bit(column)


@hot
def _features(worker: Worker, word: int) -> Pointer:
    return at(worker.features, word * 2 * worker.length)


@hot
def _required(worker: Worker, word: int, pattern: int, place: int) -> bool:
    """Whether the answer is known to have this feature of the guess."""
    spot, colors = place // 2, at(worker.digits, pattern * worker.length)
    if place % 2 == 0:
        return bool(colors[spot] == _GREEN)
    letters, copy, lit = at(worker.letters, word * worker.length), 0, 0
    for other in range(worker.length):
        same = letters[other] == letters[spot]
        copy += same & (other <= spot)
        lit += same & (colors[other] > 0)
    return lit >= copy
