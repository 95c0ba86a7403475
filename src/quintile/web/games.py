"""From a request's setup to a game. The most recent games and uploaded lists stay in memory."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from quintile.coach.review import Coach
from quintile.history.past import Past, past_answers
from quintile.rules.clues import parse_clues
from quintile.rules.errors import InputError
from quintile.solver import book
from quintile.solver.game import Game, Position
from quintile.solver.watch import Effort
from quintile.variants.boards import BoardsGame, BoardsPosition
from quintile.variants.clues import parse_clues as parse_boards_clues
from quintile.web.asks import PositionAsk, Setup
from quintile.words.load import load, with_past
from quintile.words.wordlist import WordList

Kept = TypeVar("Kept")

# What a game remembers of its positions grows with its list.
_MOST_GAMES, _MOST_CELLS = 8, 300_000_000
_MOST_UPLOADS, _MOST_UPLOADED_WORDS = 16, 1_000_000


class Recent(Generic[Kept]):
    """The values used last: at most `count`, whose sizes fit `budget`, but always the newest."""

    def __init__(self, count: int, budget: int, size: Callable[[Kept], int]) -> None:
        self._count, self._budget, self._size = count, budget, size
        self._kept: OrderedDict[Hashable, Kept] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Kept | None:
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
            return self._kept.get(key)

    def keep(self, key: Hashable, value: Kept) -> Kept:
        """The value under this key: the given one, unless another thread was first."""
        with self._lock:
            kept = self._kept
            value = kept.setdefault(key, value)
            while len(kept) > 1 and (
                len(kept) > self._count or sum(map(self._size, kept.values())) > self._budget
            ):
                kept.popitem(last=False)
            return value


_games: Recent[BoardsGame] = Recent(
    _MOST_GAMES, _MOST_CELLS, lambda game: len(game.words.answers) * len(game.words.guesses)
)
_uploads: Recent[WordList] = Recent(
    _MOST_UPLOADS, _MOST_UPLOADED_WORDS, lambda words: len(words.guesses)
)


def keep_upload(words: WordList) -> str:
    """Hold a list, and return the name that `Setup.upload` takes."""
    name = hashlib.sha256(f"{words.digest} {words.spelling}".encode()).hexdigest()[:16]
    _uploads.keep(name, words)
    return name


def word_list(setup: Setup) -> WordList:
    """The setup's list, before any past answers."""
    if setup.upload is None:
        return load(setup.list_options())
    if words := _uploads.get(setup.upload):
        return words
    raise InputError("The server no longer holds that list. Upload it again, or choose another.")


def boards_game_of(setup: Setup) -> BoardsGame:
    words = word_list(setup)
    past = past_answers(setup.past, words.spelling)
    return _games.get((setup, past)) or _games.keep(
        (setup, past),
        BoardsGame(with_past(words, past), setup.boards, mode=setup.mode, turns=setup.turns),
    )


def game_of(setup: Setup) -> Game:
    if setup.boards > 1:
        raise InputError(f"This takes a game of one board, not of {setup.boards}.")
    return boards_game_of(setup).game


def has_proven_opener(game: Game) -> bool:
    """Whether the book's first opener is the best of all. Its other places may be unproven."""
    page = book.page_for(game)
    return page is not None and page.proven


def coach_of(setup: Setup, effort: Effort) -> Coach:
    """A coach who counts as past only the answers from before each game."""
    game = game_of(setup.model_copy(update={"past": ()}))
    return Coach(game, effort=effort, past=Past(setup.past, game.words.spelling).before)


def position_of(ask: PositionAsk) -> Position:
    game = game_of(ask.game)
    return game.position(parse_clues(ask.clues, game.words.spelling))


def boards_position_of(ask: PositionAsk) -> BoardsPosition:
    game = boards_game_of(ask.game)
    return game.position(parse_boards_clues(ask.clues, game.words.spelling, game.boards))
