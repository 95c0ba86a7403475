"""How the command line spells an option."""

import shlex

from quintile.app.options import SHARED, Options
from quintile.support.declarations import Scope

# The scopes of the shared options that a command may use.
WORDS: tuple[Scope, ...] = ("spelling", "words")
GAME: tuple[Scope, ...] = (*WORDS, "weights", "mode", "turns")
SEARCH: tuple[Scope, ...] = (*GAME, "vocabulary", "effort", "threads")
STRATEGY: tuple[Scope, ...] = (*SEARCH, "strategy", "opener")

_OTHER_SPELLINGS = {"clues": "--after", "tried": "--try", "source": "--from"}


def flag(option: str, value: str = "") -> str:
    name = _OTHER_SPELLINGS.get(option) or f"--{option.replace('_', '-')}"
    return f"{name} {shlex.quote(value)}" if value else name


def negated(option: str) -> str:
    return flag(f"no_{option}")


def game_flags(options: Options) -> list[str]:
    """The flags that chose the game, as they would be typed for another command."""
    typed = []
    for name, value in options.asked.items():
        if SHARED[name].option.scope not in (*GAME, "vocabulary"):
            continue
        if isinstance(value, bool):
            typed.append(flag(name) if value else negated(name))
        else:
            values = value if SHARED[name].many else [value]
            typed += [flag(name, str(one)) for one in values if one != ""]
    return typed
