"""A compiler can turn a wrong total into a proven one, and not every build has been run by us.

So the first time that a machine uses a build, it must reproduce a known total.
"""

import platform
from functools import cache

import numpy as np

from quintile.engine import library
from quintile.engine.guess_bounds import GuessBounds
from quintile.engine.layout import HARD, LOSS
from quintile.engine.lexicon import Lexicon
from quintile.engine.position_table import Problem
from quintile.engine.workers import Workers
from quintile.support.cache import cached
from quintile.support.errors import EngineError
from quintile.words.shipped import shipped

# A game in hard mode with traps, and with guesses enough for two blocks. `COST` is the sum of
# the costs of its best openers, which the tests find by brute force.
ANSWERS, TURNS, OPENERS, COST = 50, 4, 20, (56, 10_449)
_MEMO_BYTES = 1 << 18


def known_game() -> tuple[list[str], list[int]]:
    """Its guesses, the first of which are the answers, and their weights."""
    words = shipped("answers-common")
    rhymes = [word for word in words if word.endswith(("ight", "ound"))]
    guesses = list(dict.fromkeys([*rhymes, *words[::17]]))
    return guesses, [1 + (ANSWERS - at) // 8 for at in range(ANSWERS)]


@cache
def check_engine() -> None:
    """Refuse a library that is missing, stale or wrong."""
    build = library.chosen()
    cached(f"engine-{build.name}", f"{build.digest} {platform.node()}", lambda: _check(build.name))


def _check(name: str) -> bytes:
    words, weights = known_game()
    # A letter that every word has changes no cost, and makes the patterns two bytes wide.
    for ending in ("", "_"):
        if (cost := _cost([word + ending for word in words], weights)) != COST:
            raise EngineError(
                f"The {name} build of the engine fails its check on this computer: it finds "
                f"{cost} for a cost of {COST}. Choose another build with "
                "QUINTILE_ENGINE, and please report this."
            )
    return b"passed"


def _cost(words: list[str], weights: list[int]) -> tuple[int, int]:
    codes = np.array([list(word.encode()) for word in words], np.uint16)
    every = np.arange(len(words), dtype=np.int32)
    workers = Workers(Lexicon(codes, every), HARD, ANSWERS, threads=1, memo_bytes=_MEMO_BYTES)
    problem = Problem(every[:ANSWERS], np.array(weights, np.int64), every[ANSWERS:], TURNS)
    bounds = GuessBounds(workers, problem)
    bounds.search(exhaustive=OPENERS)
    return divmod(int(np.sort(bounds.upper)[:OPENERS].sum()), LOSS)
