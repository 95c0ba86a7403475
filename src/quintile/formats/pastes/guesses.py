"""The words that go with a grid: beside its rows or under it, and never the chat around it."""

import re
from collections.abc import Iterator, Sequence

from quintile.formats.pastes.grids import Grid
from quintile.rules.coloring import pattern_of
from quintile.rules.letters import Spelling, Word, is_word, letters
from quintile.rules.patterns import GRAY, Pattern

Line = tuple[list[Word], str]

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


def is_remark(guesses: Sequence[Word | None], patterns: Sequence[Pattern], answer: Word) -> bool:
    """Whether the words fit none of the rows that did not win."""
    rows = zip(guesses, patterns, strict=True)
    fits = [pattern_of(guess, answer) == shown for guess, shown in rows if guess and not shown.won]
    return bool(fits) and not any(fits)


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
    texts = [_LABEL.sub("", line) for line in (grid.rows[-1].after, *grid.below)]
    lines = [(words, text) for text in texts if (words := _words(text, spelling))]
    count = len(patterns)
    blocks = list(_blocks(lines, count, length))
    columns = list(_columns(lines, count, length))
    # Prose fits gray rows by chance, so words that run into a remark need colors to vouch for them.
    telling = sum(tile != GRAY for pattern in patterns[:-1] for tile in pattern) > 1
    openings = _openings(lines, count, length) if telling else ()
    for words in (*(words for words, _ in blocks), *columns, *openings):
        if count > 1 and [pattern_of(word, words[-1]) for word in words] == list(patterns):
            return words
    for words, written in blocks:
        if len(written) == count > 1 or all(map(_is_set_off, written)):
            return words
        if count > 1 and not patterns[-1].won:
            return words
    return columns[0] if columns else None


def _blocks(lines: list[Line], count: int, length: int) -> Iterator[tuple[list[Word], list[str]]]:
    """Each stretch of lines that holds `count` words of the right length, and no other word."""
    stretch: list[Line] = []
    for words, text in lines:
        if not _all_fit(words, length):
            stretch.clear()
            continue
        stretch.append((words, text))
        while len(block := [word for some, _ in stretch for word in some]) > count:
            del stretch[0]
        if len(block) == count:
            yield block, [text for _, text in stretch]


def _columns(lines: list[Line], count: int, length: int) -> Iterator[list[Word]]:
    """The first words of `count` lines in a row, of which at most half go on with a remark."""
    for start in range(len(lines) - count + 1 if count > 1 else 0):
        rows = [words for words, _ in lines[start : start + count]]
        column = [words[0] for words in rows]
        if 2 * sum(len(words) > 1 for words in rows) <= count and _all_fit(column, length):
            yield column


def _openings(lines: list[Line], count: int, length: int) -> Iterator[list[Word]]:
    """The `count` words from the start of each line on, and the first words of as many lines."""
    for start in range(len(lines)):
        rows = [words for words, _ in lines[start : start + count]]
        for block in ([word for words in rows for word in words], [words[0] for words in rows]):
            if len(block) >= count and _all_fit(block[:count], length):
                yield block[:count]


def _all_fit(words: Sequence[Word], length: int) -> bool:
    return all(len(letters(word)) == length for word in words)
