"""Plain twins of the variants' searches: every guess against every joint answer, and no pruning."""

import itertools
import math
import random
from collections import defaultdict
from functools import cache

import numpy as np

from quintile.rules.coloring import pattern_of
from quintile.solver.pools import Pool
from quintile.words.wordlist import WordList

colored = cache(pattern_of)


def small_list(seed, *, letters="abcde", length=3, answers=8, probes=5, uneven=True):
    draw = random.Random(seed)
    words = set()
    while len(words) < answers + probes:
        words.add("".join(draw.choices(letters, k=length)))
    words = draw.sample(sorted(words), len(words))
    weights = {word: draw.choice((1, 2, 7, 255)) if uneven else 1 for word in words[:answers]}
    return WordList(weights, words)


def pool(words, board):
    ids = np.array([words.index[word] for word, _ in board], np.int32)
    return Pool(words, ids, np.array([weight for _, weight in board]))


def boards_costs(guesses, boards, turns):
    """Each first guess's (lost, total). `boards` holds a tuple of (word, weight) for each board."""

    def weight(boards):
        return math.prod(sum(its for _, its in board) for board in boards)

    @cache
    def best(boards, turns):
        if not boards:
            return 0, 0
        if turns == 0:
            return weight(boards), weight(boards)
        return min(after(guess, boards, turns) for guess in guesses)

    def after(guess, boards, turns):
        splits = []
        for board in boards:
            groups = defaultdict(tuple)
            for word, its in board:
                groups[colored(guess, word)] += ((word, its),)
            splits.append(groups.values())
        lost, total = 0, weight(boards)
        for outcome in itertools.product(*splits):
            rest = tuple(group for group in outcome if group[0][0] != guess)
            scale = weight(outcome) // weight(rest)
            its_lost, its_total = best(rest, turns - 1)
            lost, total = lost + scale * its_lost, total + scale * its_total
        return lost, total

    return {guess: after(guess, boards, turns) for guess in guesses}
