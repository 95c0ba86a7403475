"""The opening book: the best openers of the built-in games, made by `scripts/build_book.py`."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from quintile.solver.base import BaseGame
from quintile.solver.results import Value, Valued
from quintile.words.load import with_past
from quintile.words.vocabulary import ALL
from quintile.words.wordlist import WordList

PATH = Path(__file__).with_name("book.json")
VERSION = 1
TOP = 10


class Page(NamedTuple):
    """A game's openers, best first. The first `ranked` are proven to be the best of all.

    Unless it has the `same_weights`, it says only which openers are worth trying.
    """

    openers: list[Valued]
    ranked: int
    same_weights: bool


def page_for(game: BaseGame[Any]) -> Page | None:
    """The page of this very game, else one that differs only in its weights, else None."""
    if unabridged := game.words.unabridged:
        return _page_without_refused(game, unabridged)
    if game.vocabulary != ALL and len(game.words.answers) == len(game.words.guesses):
        game = replace(game, vocabulary=ALL)  # an answer is in every vocabulary
    rules, weights = game.hashes

    def likeness(page: dict[str, Any]) -> tuple[bool, ...]:
        same_past = page.get("past", False) == bool(game.words.past)
        return page["weights"] == weights, page["words"] == game.words.name, same_past

    page = max((page for page in pages() if page["game"] == rules), key=likeness, default=None)
    if page is None:
        return None
    weight, same = sum(game.words.weights), page["weights"] == weights
    openers = [
        Valued(guess, Value(lost, total, weight, exact))
        for guess, lost, total, exact in page["openers"]
    ]
    return Page(openers, page["ranked"] if same else 0, same)


def _page_without_refused(game: BaseGame[Any], unabridged: WordList) -> Page | None:
    """Any value may rest on a refused word, so the openers are only worth trying."""
    page = page_for(replace(game, words=with_past(unabridged, game.words.past)))
    openers = [one for one in page.openers if one.guess in game.words.index] if page else []
    return Page(openers, 0, same_weights=False) if openers else None


@cache
def pages() -> list[dict[str, Any]]:
    return list(json.loads(PATH.read_text(encoding="utf-8"))["pages"])
