"""Every opener's place, on the games that `scripts/build_book.py` has gone through.

Version 2 of the file is a JSON object of `version` and `pages`. A page has a game's name, mode and
hashes and, for each guess in the list's order, the `lost` and `total` of the best play found after
it, and a digit of `marks` that says how sure those are.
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
VERSION = 2
# What is proven of a value: nothing; whether it loses; how much, with a close total; all of it.
ROUGH, VERDICT, CLOSE, EXACT = range(4)


def place_of(game: BaseGame[Any], opener: Word) -> tuple[int, int] | None:
    """An opener's place and among how many, unless it rests on rough values. Equals share one."""
    page = page_for(game)
    if page is None or opener not in game.words.index:
        return None
    costs = list(zip(page["lost"], page["total"], strict=True))
    own = costs[game.words.index[opener]]
    # A rough opener could be anywhere, and one with a verdict anywhere among those that share it.
    for mark, lost in zip(map(int, page["marks"]), page["lost"], strict=True):
        if mark == ROUGH or (mark == VERDICT and bool(lost) <= bool(own[0])):
            return None
    return 1 + sum(cost < own for cost in costs), len(costs)


def page_for(game: BaseGame[Any]) -> dict[str, Any] | None:
    """The page that ranks the plain form of this game."""
    key = replace(game, vocabulary=ALL).hashes[0], game.words.name
    return next((page for page in pages() if (page["game"], page["words"]) == key), None)


@cache
def pages() -> list[dict[str, Any]]:
    return list(json.loads(PATH.read_text(encoding="utf-8"))["pages"])
