"""A saved game as a line of plain cells, the form that the database and CSV files share.

Cells hold only digits, letters, spaces and `?`, so a spreadsheet finds no formula in them.
"""

from dataclasses import replace
from typing import NamedTuple

from quintile.played.records import PlayedGame, PlayedRow, SavedGame, as_saved
from quintile.rules.coloring import pattern_of, two_passes
from quintile.rules.letters import Word, is_word, letters, written_letters
from quintile.rules.modes import MODES
from quintile.rules.patterns import GRAY, YELLOW, Pattern
from quintile.support.errors import InputError
from quintile.support.text import printable

NO_LETTERS = "?"


class Cells(NamedTuple):
    number: int
    mode: str
    turns: int
    answer: str
    guesses: str
    patterns: str


def to_cells(game: SavedGame) -> Cells:
    guesses = " ".join(row.guess or NO_LETTERS for row in game.rows)
    patterns = " ".join(row.pattern for row in game.rows)
    return Cells(game.number, game.mode, game.turns, game.answer or "", guesses, patterns)


def from_cells(cells: Cells) -> SavedGame:
    """The game in cells that may come from anywhere, checked in full."""
    if tuple(map(type, cells)) != tuple(Cells.__annotations__.values()):
        raise InputError("A number stands where text should, or text where a number should.")
    patterns = [Pattern.parse(text) for text in cells.patterns.split()]
    guesses = cells.guesses.split() or [NO_LETTERS] * len(patterns)
    if not patterns or len(guesses) != len(patterns):
        raise InputError(f"It has {len(guesses)} guesses and {len(patterns)} patterns.")
    rows = tuple(map(PlayedRow, map(_word, guesses), patterns))
    mode = next((mode for mode in MODES if mode == cells.mode), None)
    if mode is None:
        raise InputError(f"Its mode is '{printable(cells.mode)}', not one of {', '.join(MODES)}.")
    played = PlayedGame(cells.number, mode, rows, _word(cells.answer))
    rows = tuple(_with_final_letters_alike(row, played.known_answer) for row in rows)
    return as_saved(replace(played, rows=rows), cells.turns)


def _with_final_letters_alike(row: PlayedRow, answer: Word | None) -> PlayedRow:
    """Release 1.0 colored a Hebrew final letter as a letter of its own. Such a row is recolored."""
    if row.guess is None or row.guess.isascii():
        return row
    written, guess = written_letters(row.guess), letters(row.guess)
    if any(len(letters(word)) != len(row.pattern) for word in (row.guess, answer) if word):
        return row
    if answer:
        was_right = two_passes(written, written_letters(answer)) == row.pattern
        return replace(row, pattern=pattern_of(row.guess, answer)) if was_right else row
    # With no answer to go by, a yellow final letter gives its color to an earlier gray copy.
    colors, tiles = list(row.pattern), list(zip(guess, row.pattern, strict=True))
    if written[-1] != guess[-1] and colors[-1] == YELLOW and (guess[-1], GRAY) in tiles:
        colors[tiles.index((guess[-1], GRAY))], colors[-1] = YELLOW, GRAY
    return replace(row, pattern=Pattern("".join(colors)))


def _word(text: str) -> Word | None:
    if text in ("", NO_LETTERS):
        return None
    if not is_word(text):
        raise InputError(f"'{printable(text)}' is not a word.")
    return text
