"""The pattern table: a row for each answer, a column for each guess."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from quintile.engine.jit import hot, kernel
from quintile.engine.pointers import Pointer, aligned, at, integer, pointers
from quintile.engine.threads import in_ranges
from quintile.engine.vectors import LANES, add_where, equal, load, splat, store

# Words as indexes into an alphabet: [word, spot].
Codes = NDArray[np.uint16]
LONGEST_IN_A_BYTE = 5


def pattern_type(length: int) -> type[np.unsignedinteger[Any]]:
    return np.uint8 if length <= LONGEST_IN_A_BYTE else np.uint16


def padded(columns: int) -> int:
    """Room for whole vectors; an odd number of them, so that rows fall in different cache sets."""
    return (-(-columns // LANES) | 1) * LANES


def by_spot(guesses: Codes) -> Codes:
    """The letters as [spot, guess], so that one load takes a spot of 64 guesses."""
    count, length = guesses.shape
    spots = aligned(length * padded(count), np.uint16).reshape(length, -1)
    spots[:, :count] = guesses.T
    return spots


def pattern_table(guesses: Codes, answers: Codes, threads: int = 1) -> NDArray[Any]:
    """`Pattern.code` for each [answer, guess]. Columns past the last guess are padding."""
    spots, answers = by_spot(guesses), np.array(answers, np.uint16, order="C")
    length, stride = spots.shape
    cells = aligned(len(answers) * stride, pattern_type(length)).reshape(-1, stride)

    def fill(start: int, stop: int) -> None:
        _fill(spots, answers[start:stop], cells[start:stop], np.empty(2 * length, np.uint64))

    in_ranges(fill, len(answers), cells.size, threads)
    return cells


@kernel
def _fill(spots: Codes, answers: Codes, cells: NDArray[Any], masks: NDArray[np.uint64]) -> None:
    length, stride = spots.shape
    for row in range(len(answers)):
        answer, out = at(pointers(answers), row * length), at(pointers(cells), row * stride)
        for column in range(0, stride, LANES):
            guesses = at(pointers(spots), column)
            store(out, column, color_block(guesses, stride, answer, length, pointers(masks), out))


@hot
def color_block(
    guesses: Pointer, stride: int, answer: Pointer, length: int, masks: Pointer, like: Pointer
) -> Any:
    """The patterns of 64 guesses against one answer, in lanes as wide as the items of `like`."""
    if length == 5:  # a constant lets LLVM unroll the loops for the usual game
        return _two_passes(guesses, stride, answer, integer(5), masks, like)
    return _two_passes(guesses, stride, answer, length, masks, like)


@hot
def _two_passes(
    guesses: Pointer, stride: int, answer: Pointer, length: int, masks: Pointer, like: Pointer
) -> Any:
    green, lit = masks, at(masks, length)
    for spot in range(length):
        green[spot] = lit[spot] = equal(load(guesses, spot * stride), answer[spot])
    # Each leftover letter of the answer lights the first unlit copy in the guess.
    for hidden in range(length):
        leftover = ~green[hidden]
        for spot in range(length):
            yellow = equal(load(guesses, spot * stride), answer[hidden]) & leftover & ~lit[spot]
            lit[spot] |= yellow
            leftover &= ~yellow
    patterns, place = splat(like, 0), 1
    for spot in range(length - 1, -1, -1):
        patterns = add_where(add_where(patterns, lit[spot], place), green[spot], place)
        place *= 3
    return patterns
