"""The lists that ship with the package: sorted, lower case, a word a line."""

from functools import cache
from pathlib import Path

from quintile.rules.letters import Word

FOLDER = Path(__file__).with_name("lists")
LENGTH = 5
DEFAULT = "nyt"
BUILT_IN = {
    "nyt": "Today's game: weighted answers, widening to every allowed word",
    "nyt-2023": "The 2023 answers, equally likely",
    "nyt-2022": "The 2022 answers, equally likely",
    "original": "The game as first published",
    "common": "The thousand most common answers, which are also its guesses",
    "all": "Every allowed word as an answer, weighted by frequency",
}


@cache
def shipped(name: str) -> tuple[Word, ...]:
    return tuple((FOLDER / f"{name}.txt").read_text(encoding="ascii").split())
