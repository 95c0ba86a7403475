"""The words that go with a grid: beside its rows or under it, and never the chat around it."""

import re
from collections.abc import Iterator, Sequence

from quintile.formats.pastes.grids import Grid
from quintile.rules.coloring import pattern_of
from quintile.rules.letters import Spelling, Word, is_word, letters
from quintile.rules.patterns import Pattern

_SPOILER = re.compile(r"\|\||>!|!<")
_COUNT = re.compile(r"\d[\d,.]* (?:words? )?(?:left|remaining|bits)\b", re.IGNORECASE)
_BETWEEN_WORDS = re.compile(r"""[\s\d|<>!?.,;:=/\\()\[\]{}*_~`"“”→←–—-]+""")
_LABEL = re.compile(r"(?:my )?(?:guess(?:es)?|words)\s*:", re.IGNORECASE)
_ANSWER = re.compile(r"\W*(?:the )?(?:answer|solution|word)( was:?|:)(.*)", re.IGNORECASE)


def guesses_of(
    grid: Grid, patterns: Sequence[Pattern], length: int, spelling: Spelling
) -> Sequence[Word | None]:
    """A word, or None, for each row."""
    if grid.rows[0].typed:
        return [spelling.normalize(row.before) for row in grid.rows]
    if not grid.below and not any(row.before or row.after for row in grid.rows):
        return [None] * len(patterns)
    sides = ([row.after for row in grid.rows], 0), ([row.before for row in grid.rows], -1)
    beside = max(
        (_beside(texts, nearest, length, spelling) for texts, nearest in sides),
        key=lambda words: sum(word is not None for word in words),
    )
    return beside if all(beside) else _below(grid, patterns, length, spelling) or beside


def named_answer(grid: Grid, length: int, spelling: Spelling) -> Word | None:
    """The word in a line such as `Answer: LORIS` under a grid."""
    for line in grid.below:
        if found := _ANSWER.match(line):
            words = _words(found[2], spelling)
            meant = ":" in found[1] or _is_set_off(found[2])
            if meant and len(words) == 1 and len(letters(words[0])) == length:
                return words[0]
    return None


def _words(text: str, spelling: Spelling) -> list[Word]:
    parts = _BETWEEN_WORDS.split(_COUNT.sub("", text))
    return [spelling.normalize(part) for part in parts if is_word(part)]


def _is_set_off(text: str) -> bool:
    """Whether spoiler marks or capitals tell the text from chat."""
    return bool(_SPOILER.search(text)) or _COUNT.sub("", text).isupper()


def _beside(texts: list[str], nearest: int, length: int, spelling: Spelling) -> list[Word | None]:
    """The word nearest to each row on one side, if that side holds guesses and not remarks."""
    found = [_words(text, spelling) for text in texts]
    words = [row[nearest] if row else None for row in found]
    fits = [word is not None and len(letters(word)) == length for word in words]
    if len(texts) == 1:
        column = len(found[0]) == 1 and _is_set_off(texts[0])
    else:
        column = sum(fits) > len(texts) / 2
    kept: list[Word | None] = []
    for text, row, word, fit in zip(texts, found, words, fits, strict=True):
        hidden = fit and len(row) == 1 and _SPOILER.search(text)
        # A word one letter off in a column of guesses is a typo, and is kept to be reported.
        typo = len(texts) > 1 and len(row) == 1 and abs(len(letters(row[0])) - length) == 1
        kept.append(word if hidden or (column and (fit or typo)) else None)
    return kept


def _below(
    grid: Grid, patterns: Sequence[Pattern], length: int, spelling: Spelling
) -> list[Word] | None:
    """The block of words under the grid. Its colors or its layout tell it from chat."""
    blocks = list(_blocks([grid.rows[-1].after, *grid.below], len(patterns), length, spelling))
    for words, _ in blocks:
        if len(words) > 1 and [pattern_of(word, words[-1]) for word in words] == list(patterns):
            return words
    for words, lines in blocks:
        if len(lines) == len(words) > 1 or all(map(_is_set_off, lines)):
            return words
        if len(words) > 1 and not patterns[-1].won:
            return words
    return None


def _blocks(
    lines: list[str], count: int, length: int, spelling: Spelling
) -> Iterator[tuple[list[Word], list[str]]]:
    """Each stretch of lines that holds `count` words of the right length, and no other word."""
    stretch: list[tuple[list[Word], str]] = []
    for line in lines:
        text = _LABEL.sub("", line)
        words = _words(text, spelling)
        if any(len(letters(word)) != length for word in words):
            stretch.clear()
        elif words:
            stretch.append((words, text))
            while len(block := [word for some, _ in stretch for word in some]) > count:
                del stretch[0]
            if len(block) == count:
                yield block, [text for _, text in stretch]
