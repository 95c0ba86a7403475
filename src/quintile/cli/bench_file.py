"""The file that `bench --on` plays."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from quintile.cli.drawing import count
from quintile.cli.screen import Screen
from quintile.rules.errors import FileError, InputError
from quintile.rules.letters import Word
from quintile.words.files import file_name, read_text
from quintile.words.reading import read_words

if TYPE_CHECKING:
    from quintile.solver.game import Game


def answers_in(screen: Screen, path: str, game: Game, boards: int) -> list[Sequence[Word]]:
    """The answers of each game. With several boards, a line is a game."""
    name = file_name(path)
    listed = read_words(read_text(path), name, game.words.spelling)
    for notice in listed.notices:
        screen.notice(notice)
    games: list[Sequence[Word]] = []
    by_place = groupby(zip(listed.places, listed.words, strict=True), key=lambda pair: pair[0])
    for place, pairs in by_place:
        try:
            answers = [game.answer(word) for _, word in pairs]
        except InputError as error:
            raise type(error)(f"{name}, {place}: {error}") from None
        if boards > 1 and len(answers) != boards:
            raise FileError(
                f"{name}, {place} has {count(len(answers), 'answer')}. Give one for each of the "
                f"{boards} boards."
            )
        games += [answers] if boards > 1 else [(answer,) for answer in answers]
    if not games:
        raise FileError(f"{name} has no answers. Give one game on each line.")
    return games
