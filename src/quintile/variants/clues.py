"""A clue on several boards: one guess, with a pattern for each board that is still unsolved."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from quintile.rules.clues import Clue, split_clues, typed_clue
from quintile.rules.letters import Word, upper
from quintile.rules.patterns import Pattern, looks_like_pattern
from quintile.support.errors import InputError, PatternError
from quintile.support.text import count, printable
from quintile.words.wordlist import WordList

MAX_BOARDS = 32


@dataclass(frozen=True)
class BoardsClue:
    """A normalized guess and its patterns. A board solved by an earlier guess has None."""

    guess: Word
    patterns: tuple[Pattern | None, ...]

    def __str__(self) -> str:
        return f"{self.guess}={','.join(pattern or '' for pattern in self.patterns)}"


def count_boards(texts: Iterable[str]) -> int:
    """How many boards typed clues speak of. The first row tells, as no board is solved yet."""
    rows = _split(texts)
    return (rows[0][1] or "").rstrip(",").count(",") + 1 if rows else 1


def parse_clues(texts: Iterable[str], words: WordList, boards: int) -> list[BoardsClue]:
    """Read typed clues such as `crane=bygbg,,bbbbb`."""
    clues = []
    for row, (word, patterns) in enumerate(_split(texts), 1):
        if patterns is None:
            raise InputError(
                f"'{printable(word)}' has no colors. Write a clue as crane=bygbg,bbbbb: a pattern "
                "for each board, with g for green, y for yellow and b for gray."
            )
        clues.append(_read_clue(words.word(word), patterns.split(","), boards, row))
    return clues


def _read_clue(guess: Word, patterns: Sequence[str], boards: int, row: int) -> BoardsClue:
    """A clue from typed patterns. Empty ones at the end may be left out."""
    if any(patterns[boards:]):
        raise PatternError(
            f"Row {row} ({upper(printable(guess))}) has {len(patterns)} patterns, but the game has "
            f"{count(boards, 'board')}. Give one pattern for each board."
        )
    read: list[Pattern | None] = [None] * boards
    for board, pattern in enumerate(patterns):
        if pattern:
            try:
                read[board] = typed_clue(guess, pattern).pattern
            except InputError as error:
                raise error.within(f"Row {row}, board {board + 1}: ") from None
    return BoardsClue(guess, tuple(read))


def board_clues(clues: Sequence[BoardsClue], board: int) -> list[Clue]:
    """One board's own clues, up to the one that solved it."""
    own: list[Clue] = []
    for row, clue in enumerate(clues, 1):
        pattern = clue.patterns[board]
        if own and own[-1].pattern.won:
            # Some sites go on coloring a solved board; that is harmless if the colors agree.
            if pattern and not Clue(clue.guess, pattern).fits(own[-1].guess):
                raise PatternError(
                    f"Row {row} ({upper(clue.guess)}) has a pattern for board {board + 1}, which "
                    f"{upper(own[-1].guess)} solved. Leave its place empty, as in "
                    "moist=bybbb,,bbgbb."
                )
        elif pattern:
            own.append(Clue(clue.guess, pattern))
        else:
            raise PatternError(
                f"Row {row} ({upper(clue.guess)}) has no pattern for board {board + 1}, which is "
                f"not solved yet. Give {len(clue.patterns)} patterns with commas between, and "
                "leave a place empty only once its board is solved."
            )
    return own


def _split(texts: Iterable[str]) -> list[tuple[str, str | None]]:
    tokens: list[str] = []
    for token in re.sub(r"\s*[=:]\s*", "=", " ".join(texts)).split():
        # A space after a comma continues the row, unless a new clue starts there.
        colors = all(map(looks_like_pattern, filter(None, token.split(","))))
        if colors and tokens and tokens[-1].endswith(","):
            tokens[-1] += token
        else:
            tokens.append(token)
    return split_clues(tokens)
