"""Games for the history's tests, and the ones in the samples of each stored format."""

from dataclasses import replace
from pathlib import Path

from quintile.played.records import PlayedGame, PlayedRow, as_saved
from quintile.rules.coloring import pattern_of

SAMPLES = Path(__file__).parent / "samples"


def played(number, guesses, answer=None, mode="normal"):
    words = guesses.split()
    rows = tuple(PlayedRow(word, pattern_of(word, answer or words[-1])) for word in words)
    return PlayedGame(number, mode, rows, answer)


def grid(game, **changes):
    """The game as Wordle shares it, without letters."""
    rows = tuple(PlayedRow(None, row.pattern) for row in game.rows)
    return replace(game, rows=rows, answer=None, **changes)


def sample_games():
    games = [
        (played(1000, "crane moist hotel"), 6),
        (played(1001, "light might night right sight tight", "fight", "hard"), 6),
        (grid(played(1002, "slate hotel")), 6),
        (played(1003, "crane", "match"), 6),
        (played(1004, "señor niñez", mode="strict"), 0),
    ]
    return tuple(as_saved(game, turns) for game, turns in games)
