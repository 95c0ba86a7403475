"""What a page needs while rows are typed and colored."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from quintile.app.parameters import Absurdle, Answer, Boards, Clues, Date
from quintile.app.request import Request
from quintile.played.entry import has_an_answer, record_beside
from quintile.played.records import PlayedGame, merged
from quintile.puzzles.days import named_day
from quintile.rules.clues import Clue, impossibility, split_clues
from quintile.rules.letters import Letters, Word, is_right_to_left, letters
from quintile.rules.modes import violation
from quintile.rules.patterns import GRAY, GREEN, Pattern
from quintile.support.declarations import Option
from quintile.support.errors import InputError
from quintile.support.watch import Watch
from quintile.words.keyboard import keyboard
from quintile.words.shipped import BUILT_IN

Rows = Annotated[Sequence[str], Option("Each row as crane=bygbg, as =bygbg or as crane.")]


@dataclass(frozen=True)
class About:
    """A game's size and script. `weight` is the sum over its answers; `turns` is 0 for no limit."""

    name: str
    description: str
    language: str
    fold_accents: bool
    keep_letters: str
    length: int
    boards: int
    turns: int
    answers: int
    guesses: int
    weight: float
    past_until: date | None
    right_to_left: bool
    keyboard: tuple[Letters, ...]
    capitals: dict[str, str]
    notices: tuple[str, ...]


@dataclass(frozen=True)
class NewRow:
    """A checked guess, gray on each board but for the greens that earlier rows settled."""

    guess: Word
    patterns: tuple[str, ...]
    violation: str | None


@dataclass(frozen=True)
class Merged:
    """All that two records know, or None if they are of different games."""

    played: PlayedGame | None


def about(request: Request, boards: Boards = 1, absurdle: Absurdle = False) -> About:
    """A game's length, limit and keyboard."""
    notices: list[str] = []
    heard = Request(request.options, Watch(on_notice=notices.append))
    game = heard.resolved(boards, absurdle).any_game()
    words = game.words
    return About(
        name=words.name,
        description=BUILT_IN.get(words.name, ""),
        language=words.spelling.language,
        fold_accents=words.spelling.fold_accents,
        keep_letters=words.spelling.keep_letters,
        length=words.length,
        boards=game.boards,
        turns=game.turns,
        answers=len(words.answers),
        guesses=len(words.guesses),
        weight=sum(words.weights),
        past_until=words.past_until,
        right_to_left=is_right_to_left(words.answers[0]),
        keyboard=keyboard(words.alphabet, words.spelling.language),
        capitals={letter: words.spelling.upper(letter) for letter in words.alphabet},
        notices=tuple(notices),
    )


def new_row(
    request: Request,
    guess: Annotated[str, Option("The word typed.")],
    clues: Clues = (),
    boards: Boards = 1,
) -> NewRow:
    """Check a typed guess before its tiles are colored."""
    request = request.resolved(boards)
    settings, words = request.settings, request.words
    guess = words.word(guess)
    # The earlier rows are still being colored, so they are taken as they are, even if impossible.
    rows = [(words.word(word), (colors or "").split(",")) for word, colors in split_clues(clues)]
    each = [_clues_on(board, rows, words.length) for board in range(settings.boards)]
    broken = violation(settings.mode, (one for one in each[0] if not impossibility(one)), guess)
    return NewRow(guess, tuple(_settled(guess, its_clues) for its_clues in each), broken)


def merge(
    request: Request,
    known: Rows,
    added: Rows,
    known_answer: Answer = None,
    known_date: Date = None,
    answer: Answer = None,
    date: Date = None,
) -> Merged:
    """The game on a board with a record that is brought to it, if their colors agree."""
    words = request.words
    # A slip in what is brought is reported. One on the board only makes that another game.
    answer, number = answer and words.word(answer), named_day(None, date)
    try:
        first = record_beside(words, known, added, known_answer, named_day(None, known_date))
        second = record_beside(words, added, known, answer, number)
    except InputError:
        return Merged(None)
    both = merged(first, second, request.settings.turns)
    return Merged(both if both and has_an_answer(both, words) else None)


def _clues_on(board: int, rows: list[tuple[Word, list[str]]], length: int) -> list[Clue]:
    return [
        Clue(guess, pattern)
        for guess, colors in rows
        if board < len(colors) and len(pattern := Pattern.parse(colors[board])) == length
    ]


def _settled(guess: Word, clues: list[Clue]) -> str:
    known = {tile for clue in clues for tile in enumerate(clue.tiles())}
    return "".join(
        GREEN if (spot, (letter, GREEN)) in known else GRAY
        for spot, letter in enumerate(letters(guess))
    )
