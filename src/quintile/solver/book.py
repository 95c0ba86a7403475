"""The opening book: the best openers of the built-in games, made by `scripts/build_book.py`."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from quintile.rules.letters import Word
from quintile.solver.results import Opener, Ranking, Value, Valued
from quintile.solver.state import Rules, State
from quintile.words.vocabulary import ALL

PATH = Path(__file__).with_name("book.json")
VERSION = 1
TOP = 10


@dataclass(frozen=True)
class Page:
    """A game's openers, best first. The first `ranked` are proven to be the best of all."""

    openers: list[tuple[Word, int, int, bool]]  # with lost, total, and whether those are exact
    ranked: int
    same_weights: bool

    @property
    def proven(self) -> bool:
        """Whether the first opener is the best of all in the game that was asked about."""
        return self.same_weights and self.ranked > 0

    def valued(self, weight: int) -> list[Valued]:
        return [
            Valued(guess, Value(lost, total, weight, exact))
            for guess, lost, total, exact in self.openers
        ]


def game_hashes(game: Rules) -> tuple[str, str]:
    """A hash of a game's words, mode, limit and vocabulary, and one of its weights."""
    rules = f"{game.words.digest} {game.mode} {game.turns}"
    if game.vocabulary != ALL:
        rules += f" {hashlib.sha256(State.first(game).playable.tobytes()).hexdigest()}"
    return hashlib.sha256(rules.encode()).hexdigest(), game.words.weights_digest


def page_for(game: Rules) -> Page | None:
    """The page of this very game, else one that differs only in its weights, else None."""
    rules, weights = game_hashes(game)
    known = [page for page in pages() if page["game"] == rules]
    if not known:
        return None
    page = max(known, key=lambda one: (one["weights"] == weights, one["words"] == game.words.name))
    return Page([tuple(one) for one in page["openers"]], page["ranked"], page["weights"] == weights)


def ranking(game: Rules) -> Ranking | None:
    """The book's openers for this very game. If `proven`, the first ten are the best of all."""
    page = page_for(game)
    if page is None or not page.same_weights:
        return None
    openers = map(as_opener, page.valued(sum(game.words.weights)))
    return Ranking(page.ranked >= TOP, tuple(openers), seconds=0.0)


def has_proven_opener(game: Rules) -> bool:
    """Whether the book's first opener is the best of all. Its other places may be unproven."""
    page = page_for(game)
    return page is not None and page.proven


def as_opener(valued: Valued) -> Opener:
    value = valued.value
    return Opener(valued.guess, value.total, value.mean, value.lost, value.proven)


@cache
def pages() -> list[dict[str, Any]]:
    return list(json.loads(PATH.read_text(encoding="utf-8"))["pages"])
