"""Every sentence that a reason can be, with a check of what it states by the plain rules alone."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from math import log2

from quintile.rules.coloring import pattern_of

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
PARTS = {
    "word": "([A-Z]{5})",
    "letter": "([A-Z])",
    "some": r"([A-Z]+(?:(?:, | and )[A-Z]+)*)",
    "shape": "([A-Z_]{5})",
    "count": rf"([\d,]+|{'|'.join(NUMBERS)})",
    "share": r"([<>]?[\d.]+%)",
    "wins": r"(is sure to win|can win|wins [\d.]+% of the time)",
    "spot": r"(\d)(?:st|nd|rd|th)",
}
CHECKS = []


@dataclass
class Board:
    """`rows` are (guess, pattern), and `weights` those of the words that fit them."""

    rows: list
    weights: dict
    turns: int
    played: str
    better: str
    best: str

    def groups(self, guess, among=None):
        found = defaultdict(list)
        for word in among or self.weights:
            found[pattern_of(guess, word)].append(word)
        return found

    def largest(self, guess):
        return max(map(len, self.groups(guess).values()))

    def chance(self, word):
        return self.weights.get(word, 0) / sum(self.weights.values())

    def fits(self, word):
        return all(pattern_of(guess, word) == pattern for guess, pattern in self.rows)

    def shown(self, color):
        return {
            (spot, guess[spot])
            for guess, pattern in self.rows
            for spot, its in enumerate(pattern)
            if its == color
        }

    def only_played(self, word, fault):
        return word == self.played and fault(word) and not any(map(fault, (self.better, self.best)))

    def pair(self, played, better):
        return (played, better) == (self.played, self.better)


def check(board, sentence):
    """The name of the kind of sentence that this is, once all that it states is found true."""
    for pattern, holds in CHECKS:
        if found := re.fullmatch(pattern, sentence):
            assert holds(board, *(one and one.lower() for one in found.groups())), (sentence, board)
            return holds.__name__
    raise AssertionError(f"No check knows this sentence: {sentence}")


def states(template):
    def register(holds):
        CHECKS.append((template.format(**PARTS) + r"\.", holds))
        return holds

    return register


def number(text):
    return NUMBERS.index(text) if text in NUMBERS else int(text.replace(",", ""))


def items(text):
    return re.split(", | and ", text) if text else []


def near(text, share):
    return abs(float(text.strip("<>%")) / 100 - share) <= (0.0051 if "." not in text else 0.001)


def as_likely(wins, chance):
    return {"is sure to win": chance == 1, "can win": chance > 0}.get(wins) or near(
        wins.split()[1], chance
    )


def of_shape(shape, words):
    return [word for word in words if re.fullmatch(shape.replace("_", "."), word)]


def fillers(shape, words):
    return {word[spot] for word in words for spot, letter in enumerate(shape) if letter == "_"}


def told_by(guess, shape, family):
    """The letters of the blanks that this guess colors differently for different words."""
    colors = [{pattern_of(guess, word)[spot] for word in family} for spot in range(len(guess))]
    telling = {letter for letter, its in zip(guess, colors, strict=True) if len(its) > 1}
    return telling & fillers(shape, family)


@states(
    "If {word} shows ([bgy]+), {count} words are left for {count} turns?"
    "(?:, and (?:all|{count}) of them are {shape})?"
)
def trap(board, played, pattern, count, turns, alike, shape):
    left = board.groups(played)[pattern]
    return (
        played == board.played
        and len(left) == number(count) > number(turns) == board.turns - len(board.rows) - 1
        and (not shape or len(of_shape(shape, left)) == number(alike or count))
    )


@states(
    r"{word} ignores row (\d)'s clue \((.*)\), so it cannot win"
    "(?:; {word} {wins})?"
)
def ignored_clue(board, played, row, rule, better, wins):
    guess, pattern = board.rows[int(row) - 1]
    lit = Counter(letter for letter, color in zip(guess, pattern, strict=True) if color != "b")
    if found := re.fullmatch(r"(\d).. letter must (not )?be (.)", rule):
        spot, letter = int(found[1]) - 1, found[3]
        is_green = pattern[spot] == "g"
        broken = guess[spot] == letter and is_green != bool(found[2])
        broken &= is_green != (played[spot] == letter)
    else:
        kind, copies, letter = re.fullmatch(
            r"must (not contain|contain only|contain) (?:(\w+) )?(.)s?", rule
        ).groups()
        count = 0 if kind == "not contain" else number(copies or "one")
        has = played.count(letter)
        broken = letter in guess and lit[letter] == count
        broken &= has < count if kind == "contain" else has > count
    return (
        broken
        and board.only_played(played, lambda word: not board.fits(word))
        and (not better or (better == board.better and as_likely(wins, board.chance(better))))
    )


@states("{word} tries for the win \\({share}\\), which {word} gives up to learn more")
def too_early(board, played, share, better):
    def entropy(guess):
        shares = [sum(map(board.chance, group)) for group in board.groups(guess).values()]
        return -sum(share * log2(share) for share in shares)

    return (
        board.only_played(played, board.chance)
        and better == board.better
        and near(share, board.chance(played))
        and entropy(better) > entropy(played)
    )


@states("{word} is (?:an unlikely answer, at {share}|not a listed answer); {word} {wins}")
def unlikely(board, played, ours, better, theirs):
    return (
        board.pair(played, better)
        and board.fits(played)
        and (near(ours, board.chance(played)) if ours else played not in board.weights)
        and as_likely(theirs, board.chance(better))
        and board.chance(better) > 2 * board.chance(played)
    )


@states("{word} wins {share} of the time, and {word} (?:{share}|never)")
def less_likely(board, better, theirs, played, ours):
    return (
        board.pair(played, better)
        and near(theirs, board.chance(better))
        and (near(ours, board.chance(played)) if ours else not board.chance(played))
        and board.chance(better) > board.chance(played)
    )


@states("{word} plays {some} again, already ruled out")
def gray_again(board, played, named):
    def absent(word):
        return {
            letter
            for guess, pattern in board.rows
            for letter in word
            if {color for one, color in zip(guess, pattern, strict=True) if one == letter} == {"b"}
        }

    return board.only_played(played, absent) and absent(played) == set(items(named))


@states("{word} puts {letter} {spot} again, where it was already yellow")
def yellow_again(board, played, letter, spot):
    def again(word):
        return board.shown("y") & set(enumerate(word))

    return board.only_played(played, again) and (int(spot) - 1, letter) in again(played)


@states(
    "{word} spends (?:a tile on the {letter} that is|{count} tiles on letters that are) "
    "already green"
)
def green_again(board, played, letter, count):
    def again(word):
        return [one for _, one in board.shown("g") & set(enumerate(word))]

    kept = again(played)
    return board.only_played(played, again) and (
        kept == [letter] if letter else len(kept) == number(count)
    )


@states("{word} spends a tile on a second {letter}")
def repeats(board, played, letter):
    return played.count(letter) > 1 and board.only_played(played, lambda word: len({*word}) < 5)


@states("{word} spends {count} tiles on vowels")
def vowels(board, played, count):
    def counted(word):
        return sum(map(word.count, "aeiou"))

    return counted(played) == number(count) and board.only_played(played, lambda w: counted(w) > 2)


@states(
    "(?:All|{count} of the) {count} possible words are {shape}(?:, told apart by {some})?: "
    "{word} tests {some}, and {word} (?:only {some}|none)"
)
def family(board, count, total, shape, apart, better, theirs, played, ours):
    alike = of_shape(shape, board.weights)
    return (
        board.pair(played, better)
        and (len(alike), len(board.weights)) == (number(count or total), number(total))
        and (not apart or set(items(apart)) == fillers(shape, alike))
        and set(items(theirs)) == told_by(better, shape, alike)
        and set(items(ours)) == told_by(played, shape, alike)
        and len(board.groups(better, alike)) > len(board.groups(played, alike))
    )


@states(
    "{word} tests {letter}, which is in {count} of the {count} possible words; "
    "{word} (?:does not|tests {letter}, which is in (?:only {count}|none))"
)
def letters(board, better, missed, count, total, played, spent, few):
    holding = Counter(letter for word in board.weights for letter in set(word))
    return (
        board.pair(played, better)
        and missed in set(better) - set(played)
        and holding[missed] == number(count) < number(total) == len(board.weights)
        and (not spent or board.only_played(played, lambda word: spent in word))
        and (not spent or holding[spent] == number(few or "no") < holding[missed])
    )


@states("{word} may leave {count} words, and {word} at most {count}")
def worst(board, played, ours, better, theirs):
    sizes = board.largest(played), board.largest(better)
    return board.pair(played, better) and sizes[0] == number(ours) > number(theirs) == sizes[1]


@states("{word} cannot tell {some} apart; {word} tells every word apart")
def not_apart(board, played, named, better):
    groups = map(set, board.groups(played).values())
    return board.pair(played, better) and set(items(named)) in groups and board.largest(better) == 1


@states(
    "{word} tries {letter} {spot}, where {count} of the {count} possible words have it; "
    "{word} tries it {spot}"
)
def spot(board, better, letter, theirs, count, total, played, ours):
    good, poor = int(theirs) - 1, int(ours) - 1
    placed = Counter(at for word in board.weights for at, one in enumerate(word) if one == letter)
    return (
        board.pair(played, better)
        and better[good] == played[poor] == letter != played[good]
        and placed[poor] < placed[good] == number(count) < number(total) == len(board.weights)
    )


@states("{word} splits the {count} possible words into {count} groups, and {word} into {count}")
def groups(board, better, total, theirs, played, ours):
    return (
        board.pair(played, better)
        and number(total) == len(board.weights)
        and len(board.groups(better)) == number(theirs) > number(ours) == len(board.groups(played))
    )


@states("{word} leaves groups that are easier to finish")
def vague(board, better):
    return better == board.better
