"""An on-screen keyboard for any alphabet, and what the clues say about its keys."""

import math
from collections.abc import Iterable, Sequence

from quintile.rules.clues import Clue
from quintile.rules.letters import Letters
from quintile.rules.patterns import GRAY, GREEN, YELLOW

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_FAMILIAR = {
    "de": ("qwertzuiopü", "asdfghjklöä", "yxcvbnmß"),
    "el": ("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
    "es": ("qwertyuiop", "asdfghjklñ", "zxcvbnm"),
    "fr": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "he": ("קראטוןםפ", "שדגכעיחלךף", "זסבהנמצתץ"),
    "ru": ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),
}
_ROW = 10
# Scripts with hundreds of letters are typed with the system's own keyboard.
_MOST_KEYS = 80


def keyboard(alphabet: Sequence[str], language: str) -> tuple[Letters, ...]:
    """Rows of keys: the language's familiar layout if it fits, under any other letters."""
    if len(alphabet) > _MOST_KEYS:
        return ()
    layout = _FAMILIAR.get(language, _QWERTY)
    familiar = [tuple(key for key in row if key in alphabet) for row in layout]
    if sum(map(len, familiar)) < _ROW:
        familiar = []
    others = [letter for letter in alphabet if not any(letter in row for row in familiar)]
    count = math.ceil(len(others) / _ROW)
    rows = [
        tuple(others[len(others) * row // count : len(others) * (row + 1) // count])
        for row in range(count)
    ]
    return tuple(filter(None, rows + familiar))


def key_colors(clues: Iterable[Clue]) -> dict[str, str]:
    """The best color that each letter has shown."""
    tiles = [tile for clue in clues for tile in clue.tiles()]
    return dict(sorted(tiles, key=lambda tile: (GRAY, YELLOW, GREEN).index(tile[1])))
