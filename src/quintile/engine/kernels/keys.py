"""128-bit keys. A set's key is the sum of its members' keys, so order does not matter."""

import numpy as np

from quintile.engine.kernels.state import Key
from quintile.engine.native.jit import hot

# Things of different sorts draw their keys from different ranges of numbers.
CANDIDATE, FEATURE, GUESS, POSITION, WIDTH, TURNS = (sort << 40 for sort in range(1, 7))
NO_KEY = (np.uint64(0), np.uint64(0))


@hot
def key_of(sort: int, number: int) -> Key:
    return _mix(2 * (sort + number)), _mix(2 * (sort + number) + 1)


@hot
def joined(first: Key, second: Key) -> Key:
    return first[0] + second[0], first[1] + second[1]


@hot
def _mix(number: int) -> np.uint64:
    """The output of the SplitMix64 generator at step `number`."""
    bits = np.uint64(number) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return bits ^ bits >> np.uint64(31)
