"""The lists that ship with the package: sorted, lower case, a word a line."""

from functools import cache
from pathlib import Path

from quintile.rules.letters import Word

FOLDER = Path(__file__).with_name("lists")
LENGTH = 5


@cache
def shipped(name: str) -> tuple[Word, ...]:
    return tuple((FOLDER / f"{name}.txt").read_text(encoding="ascii").split())
