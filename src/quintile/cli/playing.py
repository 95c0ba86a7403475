"""A game played at the terminal: reading guesses, the board and the keyboard."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from quintile.cli.companion import QUIT
from quintile.cli.drawing import count
from quintile.cli.screen import Screen
from quintile.rules.clues import Clue
from quintile.rules.errors import IllegalGuessError, InputError
from quintile.rules.letters import Word
from quintile.rules.patterns import GRAY, GREEN, YELLOW, Pattern
from quintile.words.wordlist import WordList

if TYPE_CHECKING:
    from quintile.solver.game import Game, Position

HOW_TO_PLAY = "Type a guess, ? for a hint, or q to give up."

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS_IN_A_ROW, _MOST_KEYS = 12, 60
_UNTRIED = "?"


def drawn_answers(words: WordList, boards: int, seed: int | None) -> list[Word]:
    """One game's answers. A seed draws the same ones here as in the web app."""
    from quintile.variants.boards import BoardsGame

    return list(BoardsGame(words, boards).draw(seed))


def read_guess(
    screen: Screen,
    game: Game,
    turn: int,
    suggest: Callable[[], Word],
    violation: Callable[[Word], str | None] = lambda _: None,
) -> Word | None:
    """Ask until the player types a legal guess. None means that they gave up."""
    words, prompt = game.words, f"\nGuess {turn}{f' of {game.turns}' * bool(game.turns)}> "
    while (line := screen.ask(prompt)) is not None:
        if line.lower() in QUIT and line.lower() not in words.index:
            break
        try:
            if line == "?":
                screen.say(f"Try {screen.word(suggest())}.")
            elif line:
                guess = words.word(line)
                if broken := violation(guess):
                    raise IllegalGuessError(
                        f"{screen.word(guess)} is not legal in {game.mode} mode: {broken}."
                    )
                return guess
        except InputError as error:
            screen.complain(error)
    return None


def play_board(
    screen: Screen, position: Position, reply: Callable[[Position, Word], Pattern], title: str
) -> Position:
    """Play one board until it is over or given up, and return where it ended."""
    game = position.game
    screen.say(title, style="bold")
    screen.say(HOW_TO_PLAY, style="dim")

    def suggest() -> Word:
        with screen.watching() as watch:
            return position.choose(watch=watch)

    while not position.over:
        guess = read_guess(screen, game, len(position.clues) + 1, suggest, position.violation)
        if guess is None:
            break
        position = position.after(guess, reply(position, guess))
        rows = [screen.tiles(clue.guess, clue.pattern) for clue in position.clues]
        screen.print("", *(rows if screen.out.is_terminal else rows[-1:]))
        if not position.over:
            screen.print("", *keyboard(screen, game.words.alphabet, position.clues))
    if position.won:
        screen.say(f"\nYou won in {count(len(position.clues), 'guess')}.", style="bold")
    return position


def keyboard(screen: Screen, alphabet: Sequence[str], clues: Iterable[Clue]) -> list[Text]:
    """Each letter in the best color that it has shown. A very large alphabet gets no keyboard."""
    if len(alphabet) > _MOST_KEYS:
        return []
    tiles = [tile for clue in clues for tile in clue.tiles()]
    best = dict(sorted(tiles, key=lambda tile: (GRAY, YELLOW, GREEN).index(tile[1])))
    if not screen.colorful:
        kinds = {"In the word": (GREEN, YELLOW), "Untried": (_UNTRIED,)}
        found = {
            label: " ".join(screen.word(one) for one in alphabet if best.get(one, _UNTRIED) in kind)
            for label, kind in kinds.items()
        }
        return [Text(f"{label}: {letters}") for label, letters in found.items() if letters]
    others = [letter for letter in alphabet if letter not in "".join(_QWERTY)]
    rows: list[Sequence[str]] = list(_QWERTY) if len(others) < len(alphabet) else []
    rows += [others[at : at + _KEYS_IN_A_ROW] for at in range(0, len(others), _KEYS_IN_A_ROW)]
    return [
        Text.assemble(" " * at, *(screen.tile(key, best.get(key, _UNTRIED)) for key in row))
        for at, row in enumerate(rows)
    ]
