"""Plain twins of the fast code, written on `rules` alone, and small seeded games to try them on."""

import math
import random
from collections import defaultdict
from functools import cache

from quintile import Game, WordList
from quintile.rules.clues import Clue
from quintile.rules.coloring import pattern_of
from quintile.rules.modes import violation

shown = cache(pattern_of)


def groups_of(guess, candidates):
    groups = defaultdict(list)
    for word in candidates:
        groups[shown(guess, word)].append(word)
    return groups


def score(guess, weights):
    """(bits, groups, largest, expected remaining, win probability)."""
    total, groups = sum(weights.values()), groups_of(guess, weights).values()
    shares = [sum(weights[word] for word in group) / total for group in groups]
    return (
        -sum(share * math.log2(share) for share in shares),
        len(groups),
        max(map(len, groups)),
        sum(share * len(group) for share, group in zip(shares, groups, strict=True)),
        weights.get(guess, 0) / total,
    )


class BruteForce:
    """Tries every legal guess in every position, with no bound and no pruning."""

    def __init__(self, game):
        self.mode, self.vocabulary = game.mode, game.vocabulary
        self.weights = dict(zip(game.words.answers, game.words.weights, strict=True))
        self.best, self.allows = cache(self._best), cache(self._allows)

    def values(self, position):
        """(lost, total) for each legal guess that can help."""
        clues, guesses = position.clues, position.words.guesses
        known = guesses if self.vocabulary == "all" else {*self.vocabulary, *self.weights}
        legal = tuple(
            word for word in guesses if word in known and not violation(self.mode, clues, word)
        )
        return self._values(tuple(sorted(position.candidates)), legal, position.turns_left)

    def _values(self, candidates, legal, turns):
        values = {}
        for guess in legal:
            groups = groups_of(guess, candidates)
            if guess in candidates or len(groups) > 1:
                lost, total = 0, sum(self.weights[word] for word in candidates)
                for pattern, group in groups.items():
                    if not pattern.won:
                        after = legal
                        if self.mode != "normal" and len(group) > 1:
                            after = tuple(one for one in legal if self.allows(guess, pattern, one))
                        more = self.best(tuple(group), after, turns and turns - 1)
                        lost, total = lost + more[0], total + more[1]
                values[guess] = lost, total
        return values

    def _best(self, candidates, legal, turns):
        weight = sum(self.weights[word] for word in candidates)
        if turns == 0:
            return weight, weight
        if len(candidates) == 1:
            return 0, weight
        return min(self._values(candidates, legal, turns).values())

    def _allows(self, guess, pattern, word):
        return not violation(self.mode, [Clue(guess, pattern)], word)


def small_game(seed, *, length=4, alphabet="abcdefg", answers=14, others=16, **options):
    """Words that crowd around a few stems, so that traps, ties and repeated letters are common."""
    draw = random.Random(seed)
    stems = [draw.choices(alphabet, k=length) for _ in range(draw.randint(1, 3))]
    words = {}
    while len(words) < answers + others:
        word = list(draw.choice(stems))
        changes = draw.choice([1, 1, 2, 3] if len(words) < answers else [1, 2, length])
        for spot in draw.sample(range(length), changes):
            word[spot] = draw.choice(alphabet)
        words["".join(word)] = draw.choice([1, 2, 7, 60, 255]) if seed % 2 else 1
    return Game(WordList(dict(list(words.items())[:answers]), words), **options)
