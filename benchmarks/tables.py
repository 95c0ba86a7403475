"""The pattern table and the one-step scores, beside plain NumPy."""

import tracemalloc

import numpy as np
from numpy.typing import NDArray

from benchmarks.measure import at_least, at_most, timed
from quintile import Game
from quintile.engine.scores import score_guesses
from quintile.engine.table import Codes, pattern_table


def numpy_bits(guesses: Codes, answers: Codes) -> NDArray[np.float64]:
    """The straightforward way: whole-table operations for each pair of spots, then a bincount."""
    spots = range(guesses.shape[1])
    green = [guesses[:, None, spot] == answers[None, :, spot] for spot in spots]
    used = [mask.copy() for mask in green]
    table = np.zeros(green[0].shape, np.uint8)
    for spot in spots:
        lit = green[spot].copy()
        for other in spots:
            yellow = (guesses[:, None, spot] == answers[None, :, other]) & ~lit & ~used[other]
            lit |= yellow
            used[other] |= yellow
        table = table * 3 + lit + green[spot]
    shares = np.array([np.bincount(row, minlength=243) for row in table]) / len(answers)
    return -(shares * np.log2(np.where(shares > 0, shares, 1))).sum(axis=1)


def our_bits(guesses: Codes, answers: Codes) -> NDArray[np.float64]:
    pattern_table(guesses, answers)
    return score_guesses(guesses, answers, np.ones(len(answers), np.int64)).bits


def measure() -> None:
    words = Game("original").words
    guesses, answers = words.codes, words.encode(words.answers)
    np.testing.assert_allclose(our_bits(guesses, answers), numpy_bits(guesses, answers))
    ours = timed(lambda: our_bits(guesses, answers), 11)
    theirs = timed(lambda: numpy_bits(guesses, answers), 3)
    detail = f"{ours * 1e3:.1f} ms against {theirs * 1e3:.0f} ms"
    at_least("Table and bits for 12,972 × 2,315, beside NumPy", theirs / ours, 20, "×", detail)

    big = np.tile(guesses, (2, 1)), np.tile(answers, (5, 1))
    small_time = timed(lambda: pattern_table(guesses, answers), 21)
    big_time = timed(lambda: pattern_table(*big), 21)
    detail = f"{big_time * 1e3:.1f} ms against {small_time * 1e3:.1f} ms"
    at_most("The table at ten times the cells, time", big_time / small_time, 10, "×", detail)
    small_peak, big_peak = _peak_megabytes(guesses, answers), _peak_megabytes(*big)
    detail = f"{big_peak:.0f} MB against {small_peak:.0f} MB"
    at_most("The table at ten times the cells, memory", big_peak / small_peak, 10, "×", detail)


def _peak_megabytes(guesses: Codes, answers: Codes) -> float:
    tracemalloc.start()
    pattern_table(guesses, answers)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20
