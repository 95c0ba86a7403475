"""The one way from settings to a word list, a game of any kind, or a coach."""

import threading
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, Any, TypeVar

from cachetools import LRUCache, cached

from quintile.app.options import Settings
from quintile.rules.letters import Word
from quintile.support.watch import Watch
from quintile.words.load import load, with_past
from quintile.words.vocabulary import vocabulary_of
from quintile.words.wordlist import WordList

if TYPE_CHECKING:
    from quintile.coach.review import Coach
    from quintile.game import Game
    from quintile.puzzles.past import Past
    from quintile.solver.base import BaseGame
    from quintile.variants.boards import BoardsGame

GameT = TypeVar("GameT", bound="BaseGame[Any]")
Answers = frozenset[Word]

_MOST_GAMES, _MOST_CELLS = 8, 300_000_000


def plain_list(settings: Settings, watch: Watch) -> WordList:
    """The list before any past answers."""
    words = load(settings)
    for notice in words.notices:
        watch.notice(notice)
    return words


def word_list(settings: Settings, watch: Watch) -> WordList:
    words = plain_list(settings, watch)
    return with_past(words, *_past_answers(settings, watch, words))


def one_board(settings: Settings, watch: Watch, puzzle: int | None = None) -> "Game":
    """The game of a past `puzzle` counts as past only the answers from before it."""
    from quintile.game import Game

    return game_of(settings, watch, Game, puzzle)


def any_game(settings: Settings, watch: Watch) -> "BaseGame[Any]":
    if settings.absurdle:
        from quintile.variants.absurdle import AbsurdleGame

        return game_of(settings, watch, AbsurdleGame)
    return dealt_game(settings, watch)


def dealt_game(settings: Settings, watch: Watch) -> "Game | BoardsGame":
    """A game with hidden answers, one for each board."""
    if settings.boards > 1:
        from quintile.variants.boards import BoardsGame

        return game_of(settings, watch, BoardsGame, boards=settings.boards)
    return one_board(settings, watch)


def game_of(
    settings: Settings, watch: Watch, kind: type[GameT], puzzle: int | None = None, **rules: Any
) -> GameT:
    words = plain_list(settings, watch)
    game: GameT = _game(
        kind,
        words,
        *_past_answers(settings, watch, words, puzzle),
        mode=settings.mode,
        turns=settings.turns,
        threads=settings.threads,
        vocabulary=vocabulary_of(settings.vocabulary, words, watch.notice),
        offensive=settings.offensive,
        **rules,
    )
    return game


def coach_of(settings: Settings, watch: Watch) -> "Coach":
    """A coach who counts as past only the answers from before each game."""
    from quintile.coach.review import Coach

    game = one_board(replace(settings, past=()), watch)
    return Coach(game, effort=settings.effort, past=_past(settings, watch, game.words).before)


def _room_for(game: "BaseGame[Any]") -> int:
    """What a game remembers grows with its list. The largest still fits in the cache, alone."""
    cells = len(game.words.answers) * len(game.words.guesses)
    return min(max(cells, _MOST_CELLS // _MOST_GAMES), _MOST_CELLS)


@cached(LRUCache(_MOST_CELLS, _room_for), lock=threading.Lock())
def _game(kind: Any, words: WordList, past: Answers, until: date | None, **rules: Any) -> Any:
    """A server is asked about the same few games, so they are kept."""
    return kind(with_past(words, past, until), **rules)


def _past_answers(
    settings: Settings, watch: Watch, words: WordList, puzzle: int | None = None
) -> tuple[Answers, date | None]:
    if not settings.past:
        return frozenset(), None
    past = _past(settings, watch, words)
    return (past.answers(), past.until()) if puzzle is None else (past.before(puzzle), None)


def _past(settings: Settings, watch: Watch, words: WordList) -> "Past":
    from quintile.puzzles.past import Past

    return Past(settings.past, settings.spelling, watch.notice, words.answers, saved_answers)


def saved_answers() -> dict[int, Word]:
    from quintile.history.store import saved_games

    return {game.number: game.answer for game in saved_games() if game.answer}
