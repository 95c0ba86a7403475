"""Coloring 64 guesses at a time. `rules.coloring` is the definition that this follows."""

from typing import Any

from quintile.engine.layout import LANES
from quintile.engine.native.jit import hot, kernel
from quintile.engine.native.pointers import Pointer, at, integer
from quintile.engine.native.vectors import add_where, equal, load, splat, store


@kernel
def fill_table(
    spots: Pointer,
    stride: int,
    length: int,
    answers: Pointer,
    rows: int,
    cells: Pointer,
    masks: Pointer,
) -> None:
    for row in range(rows):
        answer, out = at(answers, row * length), at(cells, row * stride)
        for column in range(0, stride, LANES):
            store(out, column, color_block(at(spots, column), stride, answer, length, masks, out))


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
