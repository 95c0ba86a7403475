"""Several boards: every guess is played on each board that is still unsolved."""

from __future__ import annotations

import random
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import accumulate

from quintile.rules.coloring import pattern_of
from quintile.rules.errors import InputError, NoFitError
from quintile.rules.letters import Word
from quintile.rules.modes import Mode
from quintile.rules.patterns import Pattern
from quintile.solver.game import Game, Position
from quintile.solver.results import Bench
from quintile.solver.strategies import check_strategy
from quintile.solver.watch import Effort, Progress, Watch, check_effort, quiet
from quintile.solver.weighing import check_top
from quintile.variants.advice import advise
from quintile.variants.clues import BoardsClue, board_clues, check_boards, read_clue
from quintile.variants.planner import Planner
from quintile.variants.results import BoardsHint, BoardsRow, BoardsSolution
from quintile.words.wordlist import WordList

SPARE_TURNS = 5
# Games share their first rows, so the latest steps of single boards are kept.
_STEPS_KEPT = 2048


class BoardsGame:
    """A word list with a number of boards and a limit on turns: by default, boards + 5.

    Strategies take the boards' answers to be independent, so two boards may have the same one.
    """

    def __init__(
        self,
        words: str | WordList,
        boards: int,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
        threads: int | None = None,
    ) -> None:
        check_boards(boards)
        if mode != "normal" and boards > 1:
            raise InputError(
                f"There is no {mode} mode on several boards: no one guess can use the clues of "
                "them all. Play in normal mode (--mode normal)."
            )
        self.boards = boards
        self.turns = boards + SPARE_TURNS if turns is None else turns
        self.game = Game(words, mode=mode, turns=self.turns, threads=threads)
        self.words = self.game.words
        self.planner = Planner(self.words)
        self.step = lru_cache(_STEPS_KEPT)(Position.after)

    def start(self) -> BoardsPosition:
        return BoardsPosition(self, (), (self.game.start(),) * self.boards)

    def position(self, clues: Iterable[BoardsClue]) -> BoardsPosition:
        """The position after all these clues. An error names the board."""
        clues = tuple(clues)
        for clue in clues:
            self.words.word(clue.guess)
        if 0 < self.turns < len(clues):
            raise InputError(
                f"There are {len(clues)} rows, but the limit is {self.turns} turns. Remove a row, "
                "or raise --turns."
            )
        own = [board_clues(clues, board) for board in range(self.boards)]
        boards = []
        for board, its_clues in enumerate(own):
            try:
                boards.append(self.game.position(its_clues))
            except NoFitError as error:
                raise _on_board(error, clues, board) from None
        if len(clues) > (needed := max(map(len, own))):
            raise InputError(f"Row {needed} solved the last board, so no row can follow it.")
        return BoardsPosition(self, clues, tuple(boards))

    def draw(self, seed: int | None) -> tuple[Word, ...]:
        """One game's answers, by their weights; all different if the list has enough."""
        return self._drawn(random.Random(seed))

    def solve(
        self,
        answers: Sequence[str],
        strategy: str = "optimal",
        *,
        opener: str | None = None,
        effort: Effort = "normal",
        watch: Watch | None = None,
    ) -> BoardsSolution:
        """Play one game. The strategy is not told the answers."""
        hidden, position, guess = self._answers(answers), self.start(), opener
        rows = []
        while not position.over:
            if guess is None:
                guess = position.choose(strategy, effort=effort, watch=watch)
            if watch and watch.stopped:
                raise KeyboardInterrupt
            position, guess = position.play(guess, hidden), None
            rows.append(position.row())
        widened = any(board.widened for board in position.boards)
        return BoardsSolution(hidden, position.won, widened, tuple(rows))

    def bench(
        self,
        strategy: str = "optimal",
        *,
        games: int = 100,
        seed: int = 0,
        on: Iterable[Sequence[str]] | None = None,
        opener: str | None = None,
        effort: Effort = "normal",
        watch: Watch | None = None,
    ) -> Bench:
        """Play drawn games, or those `on` a list. Every game has the same weight."""
        began, watch, draw = time.perf_counter(), watch or Watch(), random.Random(seed)
        played = [self._drawn(draw) for _ in range(games)] if on is None else list(on)
        played = list(map(self._answers, played))
        if not played:
            raise InputError("There are no games to play. Give at least one.")
        if opener is None:
            opener = self.start().choose(strategy, effort=effort, watch=watch)
        lengths: Counter[int] = Counter()
        silent = quiet(watch)
        for done, answers in enumerate(played):
            watch.report(Progress("Playing", done / len(played)))
            solution = self.solve(answers, strategy, opener=opener, effort=effort, watch=silent)
            lengths[len(solution.rows) + (not solution.solved)] += 1
        total = sum(lengths.elements())
        return Bench(
            games=len(played),
            total=total,
            mean=total / len(played),
            weighted_mean=total / len(played),
            losses=lengths[self.turns + 1] if self.turns else 0,
            distribution=dict(sorted(lengths.items())),
            seconds=time.perf_counter() - began,
        )

    @cached_property
    def _running_weights(self) -> list[int]:
        return list(accumulate(self.words.weights))

    def _drawn(self, draw: random.Random) -> tuple[Word, ...]:
        answers: list[Word] = []
        while len(answers) < self.boards:
            (word,) = draw.choices(self.words.answers, cum_weights=self._running_weights)
            if word not in answers or len(answers) >= len(self.words.answers):
                answers.append(word)
        return tuple(answers)

    def _answers(self, texts: Sequence[str]) -> tuple[Word, ...]:
        if len(texts) != self.boards:
            raise InputError(f"Give {self.boards} answers, one for each board, not {len(texts)}.")
        return tuple(map(self.game.answer, texts))


@dataclass(frozen=True)
class BoardsPosition:
    """A game on several boards with the clues so far. Each board is an ordinary position."""

    game: BoardsGame = field(repr=False)
    clues: tuple[BoardsClue, ...]
    boards: tuple[Position, ...] = field(repr=False)

    @cached_property
    def open(self) -> tuple[Position, ...]:
        """The boards that are not solved yet."""
        return tuple(board for board in self.boards if not board.won)

    @property
    def won(self) -> bool:
        return not self.open

    @property
    def turns_left(self) -> int | None:
        return self.game.turns - len(self.clues) if self.game.turns else None

    @property
    def over(self) -> bool:
        return self.won or self.turns_left == 0

    def after(self, guess: str, patterns: Sequence[str]) -> BoardsPosition:
        """Add a typed clue. A solved board's pattern is empty."""
        word, row = self.game.words.word(guess), len(self.clues) + 1
        return self.game.position((*self.clues, read_clue(word, patterns, self.game.boards, row)))

    def play(self, guess: str, answers: Sequence[Word]) -> BoardsPosition:
        """Add the clue that a guess gets from these answers, one for each board."""
        if self.over:
            raise InputError("The game is over, so no guess can follow.")
        word = self.game.words.word(guess)
        patterns = tuple(
            None if board.won else pattern_of(word, answer)
            for board, answer in zip(self.boards, answers, strict=True)
        )
        boards = tuple(
            self.game.step(board, word, pattern) if pattern else board
            for board, pattern in zip(self.boards, patterns, strict=True)
        )
        return BoardsPosition(self.game, (*self.clues, BoardsClue(word, patterns)), boards)

    def row(self) -> BoardsRow:
        """The last clue, with the candidates that it left."""
        clue = self.clues[-1]
        remaining = tuple(
            len(board.candidates) if pattern else 0
            for board, pattern in zip(self.boards, clue.patterns, strict=True)
        )
        return BoardsRow(clue.guess, tuple(pattern or "" for pattern in clue.patterns), remaining)

    def choose(
        self, strategy: str = "optimal", *, effort: Effort = "normal", watch: Watch | None = None
    ) -> Word:
        """The guess that the strategy plays here."""
        check_strategy(strategy)
        check_effort(effort)
        if self.over:
            raise InputError("The game is over, so there is no guess to choose.")
        if len(self.open) == 1:
            return self.open[0].choose(strategy, effort=effort, watch=watch)
        place = self.game.planner.choose(self.open, strategy, effort, watch or Watch())
        return self.game.words.guesses[place]

    def hint(
        self,
        *,
        top: int = 5,
        strategy: str = "optimal",
        effort: Effort = "normal",
        watch: Watch | None = None,
    ) -> BoardsHint:
        """The best next guesses. If some boards' answers are certain, only those are suggested."""
        check_strategy(strategy)
        check_effort(effort)
        check_top(top)
        return advise(self, top, strategy, effort, watch or Watch())


def _on_board(error: NoFitError, clues: Sequence[BoardsClue], board: int) -> NoFitError:
    """One board's error for the whole game: each repair becomes a whole row."""
    repairs = []
    for repair in error.repairs:
        clue, pattern = clues[repair.row - 1], Pattern(repair.clue.rpartition("=")[2])
        patterns = (*clue.patterns[:board], pattern, *clue.patterns[board + 1 :])
        repairs.append(replace(repair, clue=str(BoardsClue(clue.guess, patterns))))
    return NoFitError(f"Board {board + 1}: {error}", tuple(repairs))
