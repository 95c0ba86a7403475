"""One-step scores of many guesses at once. Patterns are tallied as they are made, with no table."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from quintile.engine.jit import hot, kernel
from quintile.engine.pointers import Pointer, aligned, at, pointers
from quintile.engine.table import Codes, by_spot, color_block, pattern_type
from quintile.engine.threads import in_ranges
from quintile.engine.vectors import LANES, store

# A bin holds its group's weight above its count, so that one addition tallies both.
_COUNT_BITS = 32
_COUNT = (1 << _COUNT_BITS) - 1
# Guesses tallied together: their additions overlap, and their bins stay in the first cache.
_ABREAST = 8
_WEIGHTS = np.arange(4096.0)
_WEIGHT_TIMES_LOG = _WEIGHTS * np.log2(np.maximum(_WEIGHTS, 1))


class Scores(NamedTuple):
    """An item for each guess."""

    bits: NDArray[np.float64]
    groups: NDArray[np.int64]
    largest: NDArray[np.int64]
    expected_remaining: NDArray[np.float64]
    win_probability: NDArray[np.float64]


class _Work(NamedTuple):
    loads: Pointer  # what each candidate adds to its bin
    patterns: Pointer  # one block's, as [candidate, lane]
    bins: Pointer
    masks: Pointer
    logs: Pointer
    candidates: int
    weight: int
    bin_count: int


def score_guesses(
    guesses: Codes, candidates: Codes, weights: NDArray[np.int64], threads: int = 1
) -> Scores:
    """Score the split that each guess makes of the weighted candidates."""
    spots, candidates = by_spot(guesses), np.array(candidates, np.uint16, order="C")
    length, stride = spots.shape
    kinds = (np.float64, np.int64, np.int64, np.float64, np.float64)
    arrays: list[Any] = [np.empty(stride, kind) for kind in kinds]
    loads = weights.astype(np.int64) << _COUNT_BITS | 1

    def score(start: int, stop: int) -> None:
        work = _Work(
            loads,
            aligned(len(candidates) * LANES, pattern_type(length)),
            np.zeros(_ABREAST * 3**length, np.int64),
            np.empty(2 * length, np.uint64),
            _WEIGHT_TIMES_LOG,
            len(candidates),
            int(weights.sum()),
            3**length,
        )
        _score_blocks(spots, candidates, work, Scores(*arrays), start, stop)

    in_ranges(score, -(-len(guesses) // LANES), stride * len(candidates), threads)
    return Scores(*(array[: len(guesses)] for array in arrays))


@kernel
def _score_blocks(
    spots: Codes, candidates: Codes, arrays: _Work, results: Scores, start: int, stop: int
) -> None:
    work, scores = pointers(arrays), pointers(results)
    length, stride = spots.shape
    for column in range(start * LANES, stop * LANES, LANES):
        guesses = at(pointers(spots), column)
        for row in range(work.candidates):
            answer = at(pointers(candidates), row * length)
            block = color_block(guesses, stride, answer, length, work.masks, work.patterns)
            store(work.patterns, row * LANES, block)
        for first in range(0, LANES, _ABREAST):
            for row in range(work.candidates):
                load, patterns = work.loads[row], at(work.patterns, row * LANES + first)
                for lane in range(_ABREAST):
                    work.bins[lane * work.bin_count + patterns[lane]] += load
            for lane in range(_ABREAST):
                bins = at(work.bins, lane * work.bin_count)
                _summarize(
                    work, bins, at(work.patterns, first + lane), scores, column + first + lane
                )


@hot
def _summarize(work: _Work, bins: Pointer, patterns: Pointer, scores: Scores, column: int) -> None:
    """Turn one guess's bins into its score, and empty them."""
    scores.win_probability[column] = (bins[work.bin_count - 1] >> _COUNT_BITS) / work.weight
    logs, groups, largest, remaining = 0.0, 0, 0, 0
    few = work.candidates < work.bin_count  # then the candidates lead to the used bins sooner
    for step in range(work.candidates if few else work.bin_count):
        pattern = np.int64(patterns[step * LANES]) if few else step
        count, weight = bins[pattern] & _COUNT, bins[pattern] >> _COUNT_BITS
        bins[pattern] = 0
        logs += work.logs[weight] if weight < len(_WEIGHTS) else weight * math.log2(weight)
        groups += count > 0
        largest = max(largest, count)
        remaining += weight * count
    scores.bits[column] = math.log2(work.weight) - logs / work.weight if groups > 1 else 0.0
    scores.groups[column], scores.largest[column] = groups, largest
    scores.expected_remaining[column] = remaining / work.weight
