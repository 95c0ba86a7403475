"""Games in pasted text: one shared grid, typed clues, or a whole chat export.

`scan` turns lines into tokens, `grids` gathers the tokens of each game, and `guesses` finds the
words that go with a grid. Each looks at a line once, so the time is linear in the text.
"""

from functools import lru_cache

from quintile.formats.pastes.grids import Grid, find_grids
from quintile.formats.pastes.guesses import guesses_of, named_answer
from quintile.formats.pastes.scan import scan
from quintile.formats.records import PlayedGame, PlayedRow, Reading, check
from quintile.rules.letters import Spelling, letters, upper
from quintile.rules.patterns import Pattern
from quintile.support.errors import FileError, InputError, LengthError
from quintile.support.text import printable

MOST_NOTICES = 10

# A long chat repeats the same few hundred rows.
_pattern = lru_cache(maxsize=4096)(Pattern.parse)


def read_pastes(text: str, length: int, spelling: Spelling) -> Reading:
    """Every game in the text. A broken game is an error if alone, and a notice among others."""
    games: list[PlayedGame] = []
    errors: list[InputError] = []
    for grid in find_grids(scan(text, length), length):
        try:
            games.append(_game(grid, length, spelling))
        except InputError as error:
            errors.append(error.within(f"{grid.place}: "))
    if not games:
        raise errors[0] if errors else _no_game(length)
    notices: list[str] = [
        error.within("Skipped a game. ").message for error in errors[:MOST_NOTICES]
    ]
    if len(errors) > MOST_NOTICES:
        notices.append(f"Skipped {len(errors) - MOST_NOTICES:,} more that could not be read.")
    return Reading(tuple(games), tuple(notices))


def _no_game(length: int) -> FileError:
    return FileError(
        f"No game of {length}-letter words was found. Give the grid that Wordle's Share button "
        "copies, or a clue on each line, such as CRANE bbbby."
    )


def _game(grid: Grid, length: int, spelling: Spelling) -> PlayedGame:
    patterns = [_pattern(row.tiles) for row in grid.rows]
    for place, pattern in enumerate(patterns, 1):
        if len(pattern) != length:
            raise LengthError(
                f"row {place} has {len(pattern)} tiles, not {length}. Copy the whole grid again."
            )
    _check_score(grid, patterns)
    guesses = guesses_of(grid, patterns, length, spelling)
    for place, guess in enumerate(guesses, 1):
        if guess and len(letters(guess)) != length:
            raise LengthError(
                f"the word in row {place}, {upper(printable(guess))}, has {len(letters(guess))} "
                f"letters, not {length}. Check its spelling."
            )
    game = PlayedGame(
        number=grid.header.number if grid.header else None,
        mode="hard" if grid.header and grid.header.hard else "normal",
        rows=tuple(map(PlayedRow, guesses, patterns)),
        answer=named_answer(grid, length, spelling),
        sender=grid.sender,
    )
    check(game)
    return game


def _check_score(grid: Grid, patterns: list[Pattern]) -> None:
    if not grid.header or grid.header.rows is None:
        return
    if grid.header.rows != len(patterns):
        problem = f"says {grid.header.rows} rows and the grid has {len(patterns)}"
    elif grid.header.lost and patterns[-1].won:
        problem = "says that the game was lost, and the last row is all green"
    elif not grid.header.lost and not patterns[-1].won:
        problem = "says that the game was won, and the last row is not all green"
    else:
        return
    raise InputError(f"the header {problem}. Copy the whole grid again.")
