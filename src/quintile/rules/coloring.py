"""Coloring a guess against an answer, and the letter counter behind it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from quintile.rules.letters import Letters, Spelling, Word, is_word, letters, upper
from quintile.rules.patterns import GRAY, GREEN, YELLOW, Pattern
from quintile.support.errors import InputError, LengthError
from quintile.support.text import printable


def two_passes(guess: Letters, answer: Letters) -> Pattern:
    """Greens first; then yellows from left to right, while the answer has a copy left."""
    colors = [GRAY] * len(guess)
    leftover: Counter[str] = Counter()
    for spot, letter in enumerate(guess):
        if letter == answer[spot]:
            colors[spot] = GREEN
        else:
            leftover[answer[spot]] += 1
    for spot, letter in enumerate(guess):
        if colors[spot] != GREEN and leftover[letter] > 0:
            colors[spot] = YELLOW
            leftover[letter] -= 1
    return Pattern("".join(colors))


def pattern_of(guess: Word, answer: Word) -> Pattern:
    """The pattern for two normalized words of one length."""
    return two_passes(letters(guess), letters(answer))


def color(guess: str, answer: str, *, language: str = "en") -> Pattern:
    """The pattern that `guess` shows when the hidden word is `answer`."""
    return pattern_of(*word_pair(guess, answer, Spelling(language)))


def typed_word(text: str, spelling: Spelling) -> Word:
    """Normalize a typed word, refusing anything but letters."""
    word = spelling.normalize(text) if isinstance(text, str) else ""
    if not is_word(word):
        raise InputError(f"'{printable(str(text))}' is not a word: use letters only.")
    return word


def word_pair(guess: str, answer: str, spelling: Spelling) -> tuple[Word, Word]:
    """Normalize two typed words, which must have one length."""
    guess, answer = typed_word(guess, spelling), typed_word(answer, spelling)
    if len(letters(guess)) != len(letters(answer)):
        raise LengthError(
            f"{upper(printable(guess))} has {len(letters(guess))} letters and "
            f"{upper(printable(answer))} has {len(letters(answer))}. Give two words of one length."
        )
    return guess, answer


@dataclass(frozen=True)
class Step:
    """One tile's turn in one pass. In `colors`, a tile not yet decided is `?`."""

    stage: str
    spot: int
    colors: str
    leftover: dict[str, int]
    why: str


def explain(guess: str, answer: str, *, language: str = "en") -> tuple[Step, ...]:
    """Why each tile has its color."""
    return steps_of(*word_pair(guess, answer, Spelling(language)))


def steps_of(guess: Word, answer: Word) -> tuple[Step, ...]:
    """Retell a coloring tile by tile: the `green` pass, then the `yellow` pass."""
    pattern = pattern_of(guess, answer)
    tiles = list(enumerate(zip(letters(guess), letters(answer), pattern, strict=True)))
    colors = ["?"] * len(pattern)
    leftover: Counter[str] = Counter()
    steps = []
    for spot, (letter, hidden, shown) in tiles:
        if shown == GREEN:
            colors[spot], why = GREEN, f"{upper(letter)} is in the right spot: green."
        else:
            leftover[hidden] += 1
            why = f"{upper(letter)} is not {upper(hidden)}, so {upper(hidden)} is left over."
        steps.append(Step("green", spot, "".join(colors), dict(leftover), why))
    for spot, (letter, _, shown) in tiles:
        if shown == GREEN:
            continue
        if shown == YELLOW:
            leftover[letter] -= 1
            why = f"A leftover {upper(letter)} is used up: yellow."
        elif letter in letters(answer):
            why = f"Every {upper(letter)} of the answer is already taken: gray."
        else:
            why = f"The answer has no {upper(letter)}: gray."
        colors[spot] = shown
        steps.append(Step("yellow", spot, "".join(colors), dict(leftover), why))
    return tuple(steps)


def are_anagrams(first: Word, second: Word) -> bool:
    """Whether two words have the same counter of letters."""
    return Counter(letters(first)) == Counter(letters(second))


def anagram_groups(words: Iterable[Word]) -> list[list[Word]]:
    """The groups of two or more words that share a counter, largest first."""
    groups: defaultdict[frozenset[tuple[str, int]], list[Word]] = defaultdict(list)
    for word in sorted(set(words)):
        groups[frozenset(Counter(letters(word)).items())].append(word)
    return sorted((group for group in groups.values() if len(group) > 1), key=len, reverse=True)
