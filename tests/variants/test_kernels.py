"""The kernels for several boards against plain twins."""

import itertools
import random
from collections import defaultdict

import numpy as np
import pytest

from quintile.engine import group_costs
from quintile.engine.entries import play_out
from quintile.engine.layout import CERTAIN, JUDGED
from quintile.solver.pools import everyone
from quintile.support.watch import Watch
from quintile.variants import sampling
from tests.variants.brute_force import boards_costs, colored, pool, small_list


def heaviest_first(words, draw, size):
    board = draw.sample(list(zip(words.answers, words.weights, strict=True)), size)
    return tuple(sorted(board, key=lambda pair: -pair[1]))


@pytest.mark.parametrize("length", [3, 5, 6, 10])
def test_group_costs_match_the_plain_sum_over_groups(length, monkeypatch):
    monkeypatch.setattr(group_costs, "_CELLS", 1)
    words = small_list(length, letters="abcdefg", length=length, answers=60, probes=90)
    board = everyone(words)
    costs = np.array(random.Random(0).choices(range(1 << 20), k=5 * group_costs.STEPS), np.int64)
    sums = group_costs.group_costs(words.codes, board.codes, board.weights, costs)
    for guess, found in zip(words.guesses, sums.tolist(), strict=True):
        groups = defaultdict(list)
        for word, weight in zip(words.answers, words.weights, strict=True):
            groups[colored(guess, word)].append(weight)
        assert found == sum(
            sum(one) * costs[min(group_costs.STEPS * sum(one) // max(one), len(costs) - 1)]
            for one in groups.values()
        )


def plain_rule(boards, columns, spare):
    """The guess of a sample game, and its chance to miss."""
    if known := [board[0][0] for board in boards if len(board) == 1]:
        return known[0], 0
    price = int(sampling.TOGETHER * CERTAIN) if len(boards) > 1 else CERTAIN

    def miss(guess):
        chance = CERTAIN
        for board in boards:
            chance -= chance * dict(board).get(guess, 0) // sum(dict(board).values())
        return chance

    def repeats(guess):
        total = 0
        for board in boards:
            share = (price << 16) // (sum(dict(board).values()) * len(boards))
            shown = [colored(guess, word) for word, _ in board[:JUDGED]]
            repeated = (at for at, pattern in enumerate(shown) if pattern in shown[:at])
            total += sum(board[at][1] * share >> 16 for at in repeated)
        return total

    options = [(miss(w) + repeats(w), w) for board in boards for w, _ in board[:JUDGED]]
    options += [(CERTAIN + repeats(word), word) for word in columns if spare]
    _, guess = min(options, key=lambda option: option[0])
    return guess, miss(guess)


def plain_game(boards, answers, columns, guess, turns):
    total = 0
    for played in range(1, turns + 1):
        total += CERTAIN * (guess in answers)
        boards = [
            [pair for pair in board if colored(guess, pair[0]) == colored(guess, answer)]
            for board, answer in zip(boards, answers, strict=True)
            if answer != guess
        ]
        answers = [answer for answer in answers if answer != guess]
        if not boards or played == turns:
            break
        guess, miss = plain_rule(boards, columns, played + len(boards) < turns)
        total += miss
    return (1, total + CERTAIN) if boards else (0, total)


@pytest.mark.parametrize("seed", range(16))
def test_sample_games_match_the_plain_rule(seed):
    draw = random.Random(seed)
    length = draw.choice((3, 3, 6))
    words = small_list(seed, letters="abcdefghijklmn", length=length, answers=120, probes=30)
    boards = [heaviest_first(words, draw, draw.randint(2, 110)) for _ in range(draw.randint(2, 4))]
    columns, game = sampling._playouts([pool(words, one) for one in boards], range(150))
    names, turns = [words.guesses[place] for place in columns], len(boards) + draw.randint(0, 4)
    slots = [word for board in boards for word, _ in board]
    for first in draw.sample(range(len(names)), 4):
        hidden = [draw.randrange(*ends) for ends in itertools.pairwise(game.starts.tolist())]
        assert play_out(game, first, np.array([hidden], np.int64), 1, turns) == plain_game(
            boards, [slots[slot] for slot in hidden], names, names[first], turns
        )


@pytest.mark.parametrize("seed", range(6))
def test_sampled_values_come_close_to_exact_ones_from_above(seed):
    draw, words = random.Random(seed), small_list(seed, letters="abcdefgh")
    boards = tuple(heaviest_first(words, draw, 4) for _ in range(2))
    weight = sum(dict(boards[0]).values()) * sum(dict(boards[1]).values())
    costs, guesses = boards_costs(words.guesses, boards, 6), list(range(len(words.guesses)))
    pools, prior = [pool(words, board) for board in boards], np.zeros(len(guesses))
    for rated in sampling.Sampler(pools, 6, guesses, prior, "normal", Watch()).rate(guesses):
        exact = costs[words.guesses[rated.guess]][1] / weight
        assert exact - 0.03 < rated.value.mean < exact + 0.15
        assert not rated.value.proven
