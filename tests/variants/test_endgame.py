import math
import random

import numpy as np
import pytest

from quintile.solver.pools import Pool
from quintile.support.watch import Watch
from quintile.variants import endgame
from quintile.variants.endgame import EndgameSearch, is_endgame
from quintile.words.wordlist import WordList
from tests.variants.brute_force import boards_costs, pool, small_list


def drawn(seed):
    """Two or three small boards, which often share candidates, under a limit that often bites."""
    draw = random.Random(seed)
    letters, length = draw.choice([("abcde", 3), ("abcdefghijk", 3), ("абвгдеж", 4), ("abc", 6)])
    words = small_list(seed, letters=letters, length=length, uneven=seed % 3 > 0)
    weighted = list(zip(words.answers, words.weights, strict=True))
    count = draw.choice((2, 2, 3))
    boards = []
    for _ in range(count):
        board = draw.sample(weighted, draw.randint(1, 5 if count == 2 else 3))
        divisor = math.gcd(*(weight for _, weight in board))
        boards.append(tuple((word, weight // divisor) for word, weight in board))
    return words, tuple(boards), draw.choice((count - 1, count, count + 1, count + 2, None))


def searcher(words, boards, turns, shortlist, effort="normal", watch=None):
    return EndgameSearch(
        [pool(words, board) for board in boards], turns, shortlist, effort, watch or Watch()
    )


@pytest.mark.parametrize("seed", range(80))
def test_the_search_agrees_with_brute_force(seed):
    words, boards, turns = drawn(seed)
    costs = boards_costs(words.guesses, boards, turns or 8)
    shortlist = random.Random(seed).sample(range(len(words.guesses)), 2)
    search = searcher(words, boards, turns, shortlist)
    guess, value, _ = search.best()
    assert value.proven
    assert (value.lost, value.total) == costs[words.guesses[guess]] == min(costs.values())
    for other, (_, value, _) in zip(shortlist, search.rate(shortlist), strict=True):
        assert value.proven
        assert (value.lost, value.total) == costs[words.guesses[other]]
    if all(len(board) > 1 for board in boards):
        candidates = {word for board in boards for word, _ in board}
        assert words.guesses[guess] == min(
            costs, key=lambda w: (costs[w], w not in candidates, words.commonness[words.index[w]])
        )


def test_a_search_cut_short_is_never_proven_and_never_too_good(monkeypatch):
    endings = set()
    for seed in range(30):
        words, boards, turns = drawn(seed)
        costs = boards_costs(words.guesses, boards, turns or 8)
        for work in (3, 10, 30, 100, 300):
            monkeypatch.setitem(endgame._BUDGETS, "quick", (work, 4))
            found = searcher(words, boards, turns, [0], "quick").best()
            endings.add(found and found.value.proven)
            if found:
                cost = found.value.lost, found.value.total
                assert cost >= costs[words.guesses[found.guess]]
                assert cost == min(costs.values()) or not found.value.proven
    assert endings == {None, False, True}


def test_a_long_search_runs_on_a_thread_and_finds_the_same():
    words, boards, turns = drawn(4)
    assert (
        searcher(words, boards, turns, [0], "deep").best()
        == searcher(words, boards, turns, [0]).best()
    )


def test_boards_past_the_integers_are_not_an_endgame():
    def board(size, heaviest=1):
        return Pool(WordList(["any"]), np.arange(size), np.array([heaviest] + [1] * (size - 1)))

    assert is_endgame([board(31), board(31)], "exact")
    assert not is_endgame([board(31), board(32)], "exact")
    assert is_endgame([board(2, 255)] * 7, "exact")
    assert not is_endgame([board(2, 255)] * 8, "exact")
