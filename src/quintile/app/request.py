"""A request, which is the one way from options to a word list, a game of any kind, or a coach."""

import threading
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from cachetools import LRUCache, cached

from quintile.app.options import Options, Settings, resolve
from quintile.rules.letters import Word
from quintile.support.watch import Watch, watch_of
from quintile.words.load import load, with_past
from quintile.words.vocabulary import vocabulary_of
from quintile.words.wordlist import WordList

if TYPE_CHECKING:
    from quintile.coach.review import Coach
    from quintile.game import Game
    from quintile.played.records import PlayedGame
    from quintile.puzzles.past import Past
    from quintile.solver.base import BaseGame
    from quintile.solver.evaluator import Evaluator

GameT = TypeVar("GameT", bound="BaseGame[Any]")
Answers = frozenset[Word]

_MOST_GAMES, _MOST_CELLS = 8, 300_000_000


class Request:
    """What a user asked for, what that means, and who hears its progress and notices."""

    def __init__(
        self, options: Options, watch: Watch | None = None, settings: Settings | None = None
    ) -> None:
        self.options, self.watch = options, watch_of(watch)
        self.settings = settings or resolve(options)

    def resolved(
        self, boards: int | None = None, absurdle: bool = False, *, own: Options | None = None
    ) -> "Request":
        """The same request for another kind of game, or with defaults of its own."""
        return Request(self.options, self.watch, resolve(self.options, boards, absurdle, own=own))

    @cached_property
    def words(self) -> WordList:
        """The list before any past answers."""
        words = load(self.settings)
        for notice in words.notices:
            self.watch.notice(notice)
        return words

    @cached_property
    def words_with_past(self) -> WordList:
        return with_past(self.words, *self._past_answers())

    def game(self, puzzle: int | None = None) -> "Game":
        """The game on one board. For a `puzzle`, only the answers from before it count as past."""
        from quintile.game import Game

        return self.game_of(Game, puzzle)

    def any_game(self) -> "BaseGame[Any]":
        if self.settings.absurdle:
            from quintile.variants.absurdle import AbsurdleGame

            return self.game_of(AbsurdleGame)
        if self.settings.boards > 1:
            from quintile.variants.boards import BoardsGame

            return self.game_of(BoardsGame, boards=self.settings.boards)
        return self.game()

    def game_of(self, kind: type[GameT], puzzle: int | None = None, **rules: Any) -> GameT:
        game: GameT = _game(
            kind,
            self.words,
            *self._past_answers(puzzle),
            mode=self.settings.mode,
            turns=self.settings.turns,
            threads=self.settings.threads,
            vocabulary=vocabulary_of(self.settings.vocabulary, self.words, self.watch.notice),
            offensive=self.settings.offensive,
            **rules,
        )
        return game

    @cached_property
    def coach(self) -> "Coach":
        """A coach who counts as past only the answers from before each game."""
        from quintile.coach.review import Coach

        game = Request(self.options, self.watch, replace(self.settings, past=())).game()
        return Coach(game, effort=self.settings.effort, past=self._past().before)

    def in_mode(self, played: "PlayedGame") -> "PlayedGame":
        """A game to grade. Only a stricter mode that is asked for overrules the game's own."""
        if self.options.mode in (None, "normal"):
            return played.or_mode(self.settings.mode)
        return replace(played, mode=self.settings.mode)

    @cached_property
    def evaluator(self) -> "Evaluator":
        from quintile.solver.evaluator import Evaluator

        return Evaluator(self.settings.effort, self.watch)

    def _past_answers(self, puzzle: int | None = None) -> tuple[Answers, date | None]:
        if not self.settings.past:
            return frozenset(), None
        past = self._past()
        return (past.answers(), past.until()) if puzzle is None else (past.before(puzzle), None)

    def _past(self) -> "Past":
        from quintile.puzzles.past import Past

        sources, spelling = self.settings.past, self.settings.spelling
        return Past(sources, spelling, self.watch.notice, self.words.answers, saved_answers)


def _room_for(game: "BaseGame[Any]") -> int:
    """What a game remembers grows with its list. The largest still fits in the cache, alone."""
    cells = len(game.words.answers) * len(game.words.guesses)
    return min(max(cells, _MOST_CELLS // _MOST_GAMES), _MOST_CELLS)


@cached(LRUCache(_MOST_CELLS, _room_for), lock=threading.Lock())
def _game(kind: Any, words: WordList, past: Answers, until: date | None, **rules: Any) -> Any:
    """A server is asked about the same few games, so they are kept."""
    return kind(with_past(words, past, until), **rules)


def saved_answers() -> dict[int, Word]:
    from quintile.history.store import saved_games

    return {game.number: game.answer for game in saved_games() if game.answer}
