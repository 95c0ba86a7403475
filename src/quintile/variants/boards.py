"""Several boards: every guess is played on each board that is still unsolved."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self, Unpack

from quintile.game import Game, Position
from quintile.rules.coloring import pattern_of
from quintile.rules.letters import Word
from quintile.rules.modes import usual_turns
from quintile.rules.patterns import Pattern
from quintile.solver import playing
from quintile.solver.arguments import AnyClues, Effort, Question, clue_texts, whole
from quintile.solver.base import BaseGame, BasePosition, Deal, OtherRules
from quintile.solver.results import Nudges
from quintile.support.errors import InputError, NoFitError, PatternError, Repair
from quintile.support.watch import Watch
from quintile.variants.advice import advise, nudge
from quintile.variants.clues import MAX_BOARDS, BoardsClue, board_clues, parse_clues, read_clue
from quintile.variants.planner import Planner
from quintile.variants.results import BoardsHint, BoardsRow, BoardsSolution
from quintile.words.shipped import OF_BOARDS
from quintile.words.wordlist import WordList


@dataclass(frozen=True)
class BoardsPosition(BasePosition[BoardsHint, BoardsSolution]):
    """A game on several boards with the clues so far. Each board is an ordinary position."""

    game: BoardsGame = field(repr=False)
    clues: tuple[BoardsClue, ...]
    _boards: tuple[Position, ...] = field(repr=False, compare=False)

    @property
    def boards(self) -> tuple[Position, ...]:
        return self._boards

    @cached_property
    def open(self) -> tuple[Position, ...]:
        """The boards that are not solved yet."""
        return tuple(board for board in self.boards if not board.won)

    @property
    def won(self) -> bool:
        return not self.open

    def violation(self, guess: str) -> str | None:
        return self.boards[0].violation(guess)

    def after(self, guess: str, patterns: Sequence[str]) -> BoardsPosition:
        """Add a typed clue. A solved board's pattern is empty."""
        word, row = self.game.words.word(guess), len(self.clues) + 1
        return self.game._position((*self.clues, read_clue(word, patterns, self.game.boards, row)))

    def undo(self) -> Self:
        boards = (one.undo() if len(one.clues) == len(self.clues) else one for one in self.boards)
        return type(self)(self.game, self.clues[:-1], tuple(boards))

    def nudges(self, *, effort: Effort = "normal", watch: Watch | None = None) -> Nudges:
        """Help that names no word."""
        return nudge(self.boards, self.hint(top=1, effort=effort, watch=watch))

    def solution(self, answers: Deal) -> BoardsSolution:
        rows = tuple(position._row() for position in self.line())
        return BoardsSolution(answers, self.won, any(one.widened for one in self.boards), rows)

    def _row(self) -> BoardsRow:
        clue = self.clues[-1]
        remaining = tuple(
            len(board.candidates) if pattern else 0
            for board, pattern in zip(self.boards, clue.patterns, strict=True)
        )
        return BoardsRow(clue.guess, tuple(pattern or "" for pattern in clue.patterns), remaining)

    def reply(self, guess: Word, answers: Deal) -> Self:
        patterns = tuple(
            None if board.won else pattern_of(guess, answer)
            for board, answer in zip(self.boards, answers, strict=True)
        )
        boards = tuple(
            board.after(guess, pattern) if pattern else board
            for board, pattern in zip(self.boards, patterns, strict=True)
        )
        return type(self)(self.game, (*self.clues, BoardsClue(guess, patterns)), boards)

    def _choose(self, question: Question) -> Word:
        if len(self.open) == 1:
            return self.open[0]._choose(question)
        place = Planner(self.open, question).choose()
        return self.game.words.opened.guesses[place]

    def _hint(self, question: Question) -> BoardsHint:
        """If some boards' answers are certain, only those are suggested."""
        repairs = (
            _as_whole_row(repair, self.clues, at)
            for at, board in sorted(enumerate(self.boards), key=lambda one: not one[1].slip_likely)
            for repair in board.repairs
        )
        return advise(self.boards, self.turns_left, question, tuple(repairs))


@dataclass(frozen=True, init=False)
class BoardsGame(BaseGame[BoardsPosition]):
    """A word list with a number of boards and a limit on turns: by default, boards + 5.

    Strategies take the boards' answers to be independent, so two boards may have the same one.
    """

    boards: int

    solve = playing.solve
    bench = playing.bench

    def __init__(
        self,
        words: str | WordList = OF_BOARDS,
        boards: int = 4,
        *,
        turns: int | None = None,
        **rules: Unpack[OtherRules],
    ) -> None:
        boards = whole(boards, "number of boards", 1, MAX_BOARDS)
        if (mode := rules.get("mode", "normal")) != "normal" and boards > 1:
            raise InputError(
                f"There is no {mode} mode on several boards: no one guess can use the clues of "
                "them all.",
                "Choose {mode normal}.",
            )
        turns = usual_turns(boards) if turns is None else turns
        super().__init__(words, turns=turns, **rules)
        vars(self)["boards"] = boards

    def start(self) -> BoardsPosition:
        return BoardsPosition(self, (), (self._board,) * self.boards)

    def position(self, clues: AnyClues) -> BoardsPosition:
        """The position after typed clues, such as `crane=bygbg,bbbbb`. An error names the board."""
        return self._position(parse_clues(clue_texts(clues), self.words.spelling, self.boards))

    def _position(self, clues: Sequence[BoardsClue]) -> BoardsPosition:
        for clue in clues:
            self.words.word(clue.guess)
        if 0 < self.turns < len(clues):
            raise InputError(
                f"There are {len(clues)} rows, but the limit is {self.turns} turns.",
                "Remove a row. Or raise {turns}.",
            )
        own = [board_clues(clues, board) for board in range(self.boards)]
        boards = []
        for board, its_clues in enumerate(own):
            try:
                boards.append(self._board.after_all(its_clues))
            except (NoFitError, PatternError) as error:
                error.repairs = tuple(_as_whole_row(one, clues, board) for one in error.repairs)
                raise error.within(f"Board {board + 1}: ") from None
        if len(clues) > (needed := max(map(len, own))):
            raise InputError(f"Row {needed} solved the last board, so no row can follow it.")
        return BoardsPosition(self, tuple(clues), tuple(boards))

    @cached_property
    def _board(self) -> Position:
        # The planner needs one index for all words, whether or not a board has widened.
        return Game(**self.settings(words=self.words.opened)).start()


def _as_whole_row(repair: Repair, clues: Sequence[BoardsClue], board: int) -> Repair:
    clue, pattern = clues[repair.row - 1], Pattern(repair.clue.rpartition("=")[2])
    patterns = (*clue.patterns[:board], pattern, *clue.patterns[board + 1 :])
    return replace(repair, clue=str(BoardsClue(clue.guess, patterns)))
