"""Every opener's place, on the games that `scripts/build_book.py` has gone through.

Version 3 of the file is a JSON object of `version` and `pages`. A page has a game's name, mode and
hashes and, for each guess in the list's order, the `lost` and `total` of best play after it. Those
are null until the script reaches that guess.
"""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from quintile.rules.letters import Word
from quintile.solver.base import BaseGame
from quintile.words.vocabulary import ALL

PATH = Path(__file__).with_name("ranks.json")
VERSION = 3


def place_of(game: BaseGame[Any], opener: Word) -> tuple[int, int] | None:
    """An opener's place and among how many, if every value is known. Equals share one."""
    page = page_for(game)
    if page is None or None in page["total"] or opener not in game.words.index:
        return None
    costs = list(zip(page["lost"], page["total"], strict=True))
    own = costs[game.words.index[opener]]
    return 1 + sum(cost < own for cost in costs), len(costs)


def page_for(game: BaseGame[Any]) -> dict[str, Any] | None:
    """The page that ranks the plain form of this game."""
    key = replace(game, vocabulary=ALL).hashes[0], game.words.name
    return next((page for page in pages() if (page["game"], page["words"]) == key), None)


@cache
def pages() -> list[dict[str, Any]]:
    return list(json.loads(PATH.read_text(encoding="utf-8"))["pages"])
