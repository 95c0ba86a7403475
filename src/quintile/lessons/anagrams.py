"""The counter that colors yellows, used to find anagrams."""

from collections import Counter
from dataclasses import dataclass

from quintile.lessons.games import common
from quintile.rules.coloring import anagram_groups, are_anagrams, pattern_of, typed_word
from quintile.rules.letters import Spelling, Word, letters


@dataclass(frozen=True)
class Counted:
    word: Word
    counter: dict[str, int]


@dataclass(frozen=True)
class Anagrams:
    """`pattern` is the first word against the second, if as long. `groups` are a whole list's."""

    words: tuple[Counted, ...]
    anagrams: bool
    pattern: str | None
    answers: int
    groups: list[list[Word]]


def anagrams(first: str, second: str) -> Anagrams:
    first, second = typed_word(first, Spelling()), typed_word(second, Spelling())
    answers = common().words.answers
    return Anagrams(
        words=tuple(Counted(word, Counter(sorted(letters(word)))) for word in (first, second)),
        anagrams=are_anagrams(first, second),
        pattern=pattern_of(first, second) if len(letters(first)) == len(letters(second)) else None,
        answers=len(answers),
        groups=anagram_groups(answers),
    )
