"""`hint -i`: a game kept going row by row, with undo."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from quintile.app.parameters import InGame
from quintile.cli.terminal.screen import QUIT, Screen
from quintile.rules.clues import split_clues
from quintile.rules.letters import Word
from quintile.rules.patterns import looks_like_pattern
from quintile.support.errors import QuintileError
from quintile.support.text import printable

_HELP = (
    "Type each row as crane=bygbg, or only its colors if you played the suggested guess. "
    "If the game refuses that guess, type no; for another word, no WORD. Also: undo, new, quit."
)


# Shows the advice for some rows without the words that the game refused, or raises an error.
Advise = Callable[[list[str], list[str]], InGame[Any]]


class Conversation:
    def __init__(self, screen: Screen, advise: Advise) -> None:
        self._screen, self._advise = screen, advise
        self._rows: list[str] = []
        self._refused: list[str] = []
        self._fixes: dict[str, list[str]] = {}  # the repaired rows, by what to type for them
        self._suggested: Word | None = None
        self._won = False

    def hold(self, clues: Sequence[str]) -> None:
        """Read rows until the game is won."""
        self._screen.notice(_HELP)
        self._hear(" ".join(clues) or "new")
        while not self._won:
            line = self._screen.ask(f"\nRow {len(self._rows) + 1}> ")
            if line is None or line.lower() in QUIT:
                return
            self._hear(line)

    def _hear(self, line: str) -> None:
        said, rows, refused = " ".join(line.lower().split()), self._rows, self._refused
        verb, _, word = said.partition(" ")
        if verb == "no" and (unwanted := word or self._suggested):
            self._move_to(rows, [*refused, unwanted])
        elif verb == "no":
            self._screen.notice("Name the word that the game refused, as in: no tarse")
        elif said in ("u", "undo") and not rows:
            self._screen.notice("There is no row to undo.")
        elif said in ("u", "undo"):
            self._move_to(rows[:-1], refused)
        elif said in ("new", "reset"):
            self._move_to([], refused)
        elif said in ("?", "help"):
            self._screen.notice(_HELP)
        elif repaired := self._fixes.get("fix 1" if said == "fix" else said):
            self._move_to(repaired, refused)
        elif said and (typed := self._rows_in(line)):
            self._move_to(rows + typed, refused)

    def _move_to(self, rows: list[str], refused: list[str]) -> None:
        """Take these rows and refused words, unless they are at fault."""
        try:
            position, advice = self._advise(rows, refused)
        except QuintileError as error:
            if not (rows or refused):
                raise
            self._screen.complain(error)
            self._screen.notice("Nothing was changed.")
            repairs = error.repairs
        else:
            self._rows, self._refused, self._won = rows, refused, position.won
            self._suggested, repairs = getattr(advice, "lead", None), advice.repairs
        self._fixes = {
            f"fix {number}": [*rows[: one.row - 1], one.clue, *rows[one.row :]]
            for number, one in enumerate(repairs, 1)
        }
        if repairs:
            self._screen.notice("Type fix to take the first repair, or fix N for another.")

    def _rows_in(self, line: str) -> list[str]:
        if line.count("=") <= 1:
            line = re.sub(r",\s+", ",", line)
        if self._suggested and looks_like_pattern(line.replace(",", "")):
            self._screen.notice(
                f"Taking those as the colors of {self._screen.word(self._suggested)}."
            )
            return [f"{self._suggested}={line}"]
        pairs = split_clues([line])
        if len(pairs) == 1 and pairs[0][1] is None:
            colors = self._screen.ask(f"Colors of {self._screen.word(printable(pairs[0][0]))}> ")
            return [f"{pairs[0][0]}={colors}"] if colors and colors.lower() not in QUIT else []
        return [word if pattern is None else f"{word}={pattern}" for word, pattern in pairs]
