"""An on-screen keyboard for any alphabet."""

import math
from collections.abc import Sequence

from quintile.rules.letters import Letters

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_FAMILIAR = {
    "de": ("qwertzuiopü", "asdfghjklöä", "yxcvbnmß"),
    "el": ("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
    "es": ("qwertyuiop", "asdfghjklñ", "zxcvbnm"),
    "fr": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "he": ("קראטופ", "שדגכעיחל", "זסבהנמצת"),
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
