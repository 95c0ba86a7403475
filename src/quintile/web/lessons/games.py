"""The games that the lessons are played on."""

from collections.abc import Iterable

from quintile.rules.modes import Mode
from quintile.solver.game import Game, Position
from quintile.web.asks import Setup
from quintile.web.games import game_of, word_list
from quintile.words.wordlist import WordList


def common(mode: Mode = "normal") -> Game:
    return game_of(Setup(words="common", mode=mode))


def among(answers: Iterable[str]) -> Position:
    """The start of a game with only these answers, in which any allowed word may be played."""
    return Game(WordList(answers, word_list(Setup()).guesses, name="nyt")).start()
