"""A file of the answers to play."""

from itertools import groupby
from pathlib import Path
from typing import Any

from quintile.rules.letters import Word
from quintile.solver.base import BaseGame
from quintile.support.errors import FileError, InputError
from quintile.support.files import Notify, file_name
from quintile.support.text import count
from quintile.words.reading import read_words


def read_deals(path: str | Path, game: BaseGame[Any], notify: Notify) -> list[list[Word]]:
    """The answers of each game. With several boards, a line is a game."""
    name, boards = file_name(path), game.boards
    listed = read_words(path, game.words.spelling, notify)
    games: list[list[Word]] = []
    for place, pairs in groupby(listed, key=lambda pair: pair[1].place):
        try:
            answers = [game.answer(word) for word, _ in pairs]
        except InputError as error:
            raise error.within(f"{name}, {place}: ") from None
        if boards > 1 and len(answers) != boards:
            raise FileError(
                f"{name}, {place} has {count(len(answers), 'answer')}. Give one for each of the "
                f"{boards} boards."
            )
        games += [answers] if boards > 1 else [[answer] for answer in answers]
    if not games:
        raise FileError(f"{name} has no answers. Give one game on each line.")
    return games
