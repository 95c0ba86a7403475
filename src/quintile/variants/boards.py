"""Several boards, and their hints. Every guess is played on each board that is still unsolved."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Self, Unpack

from quintile.game import Game, Position
from quintile.rules.coloring import pattern_of
from quintile.rules.letters import Word
from quintile.rules.modes import usual_turns
from quintile.rules.patterns import Pattern
from quintile.solver import playing
from quintile.solver.arguments import AnyClues, Effort, Question, clue_texts, whole
from quintile.solver.base import BaseGame, BasePosition, Deal, OtherRules
from quintile.solver.hints import Choice, chances, choice_among
from quintile.solver.lookahead import scores_of
from quintile.solver.nudges import letters_to_try, name_of_lead, without_letters
from quintile.solver.results import Nudges, Suggestion, Tried
from quintile.support.errors import InputError, NoFitError, PatternError, Repair
from quintile.support.text import listed, number_word
from quintile.support.watch import Watch
from quintile.variants.clues import MAX_BOARDS, BoardsClue, board_clues, parse_clues
from quintile.variants.planner import Planner
from quintile.variants.results import Board, BoardsHint, BoardsRow, BoardsSolution, Rated
from quintile.words.shipped import OF_BOARDS
from quintile.words.wordlist import WordList

_BOARDS_NAMED = 4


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
        return self.game.position([*self.clues, (self.game.words.word(guess), list(patterns))])

    def _repr_html_(self) -> str:
        boards = "".join(board._repr_html_() for board in self.boards)
        return f'<div style="display:flex;flex-wrap:wrap;gap:1em">{boards}</div>'

    def undo(self) -> Self:
        boards = (one.undo() if len(one.clues) == len(self.clues) else one for one in self.boards)
        return type(self)(self.game, self.clues[:-1], tuple(boards))

    def nudges(self, *, effort: Effort = "normal", watch: Watch | None = None) -> Nudges:
        """The hint, told so that it names no word."""
        hint = self.hint(top=1, effort=effort, watch=watch)
        unsolved = {number: board for number, board in enumerate(self.boards, 1) if not board.won}
        if not unsolved:
            return Nudges(0, hint.widened, ("The game is won.",))
        counts = (f"{len(one.candidates):,} on board {number}" for number, one in unsolved.items())
        said = [f"Words left: {', '.join(counts)}."]
        number, closest = min(unsolved.items(), key=lambda item: len(item[1].candidates))
        if len(closest.candidates) == 1:
            said += [f"Solve board {number} now.", *without_letters(closest, closest.candidates[0])]
        elif hint.lead:
            may = [number for number, board in unsolved.items() if hint.lead in board.candidates]
            does = f"can solve {_named(may, 'or')}" if may else "solves none: it tests letters"
            said += letters_to_try(self.open, hint.lead, f"{name_of_lead(hint)} {does}.")
        at_risk = bool(hint.suggestions and hint.suggestions[0].loss_probability)
        warnings = ("Even the best guess found can lose from here.",) if at_risk else ()
        return Nudges(
            hint.remaining, hint.widened, tuple(said), warnings, hint.repairs, hint.slip_likely
        )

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
        boards, unsolved = self.boards, self.open
        tried: tuple[Tried, ...] = ()
        suggestions: tuple[Suggestion, ...] = ()
        warnings: tuple[str, ...] = ()
        guaranteed, choice = False, Choice(None, None, None)
        if len(unsolved) == 1:
            hint = unsolved[0]._hint(question)
            tried, choice = hint.tried, Choice(hint.lead, hint.everyday, hint.everyday_cost)
            suggestions, warnings, guaranteed = hint.suggestions, hint.warnings, hint.guaranteed
        elif not self.over:
            planner = Planner(unsolved, question)
            rated = planner.leaders()
            suggestions, best = tuple(_suggestion(boards, one) for one in rated), rated[0]
            choice = choice_among(boards[0], suggestions)
            guaranteed = best.searched and not best.value.lost
            warnings = _warnings(self.turns_left, len(unsolved)) if best.value.lost else ()
            tried = _tried(boards, planner, best.guess, question.tried) if question.tried else ()
        repairs = tuple(
            _as_whole_row(repair, self.clues, at)
            for at, board in sorted(enumerate(boards), key=lambda one: not one[1].slip_likely)
            for repair in board.repairs
        )
        return BoardsHint(
            remaining=sum(len(board.candidates) for board in unsolved),
            widened=any(board.widened for board in boards),
            turns_left=self.turns_left,
            boards=tuple(map(cache(_board), boards)),
            suggestions=suggestions[: question.top],
            guaranteed=guaranteed,
            warnings=warnings,
            tried=tried,
            repairs=repairs,
            slip_likely=any(board.slip_likely for board in boards),
            rounded=any(board.pool.rounded for board in unsolved),
            **choice._asdict(),
        )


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
        clues = parse_clues(clue_texts(clues), self.words, self.boards)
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


def _tried(
    boards: Sequence[Position], planner: Planner, best: int, words: Sequence[Word]
) -> tuple[Tried, ...]:
    """The player's words, valued together with the best one, since sampled values only compare."""
    places = [boards[0].game.words.index[word] for word in words]
    rated = {one.guess: _suggestion(boards, one) for one in planner.rate([best, *places])}
    return tuple(rated[place].beside(rated[best].mean) for place in places)


def _suggestion(boards: Sequence[Position], rated: Rated) -> Suggestion:
    guess = boards[0].game.words.guesses[rated.guess]
    weighed = {board: scores_of(board, [guess])[0] for board in set(boards) if not board.won}
    splits = {n: weighed[board] for n, board in enumerate(boards, 1) if not board.won}
    scores = splits.values()
    left = sum(score.expected_remaining for score in scores)
    if known := [number for number, score in splits.items() if score.win_probability == 1]:
        reason = f"solves {_named(known, 'and')}, which is best done at once"
    else:
        may = [number for number, score in splits.items() if score.win_probability]
        does = f"can solve {_named(may, 'or')}" if may else "solves none"
        reason = f"{does}; leaves about {left / len(splits):,.1f} a board"
    return Suggestion(
        guess=guess,
        bits=sum(score.bits for score in scores),
        groups=sum(score.groups for score in scores),
        largest=max(score.largest for score in scores),
        expected_remaining=left,
        win_probability=1.0 - math.prod(1 - score.win_probability for score in scores),
        mean=rated.value.mean,
        loss_probability=rated.value.loss_probability,
        proven=rated.value.proven and not any(board.pool.rounded for board in weighed),
        reason=reason,
    )


def _named(boards: Sequence[int], joiner: str) -> str:
    if len(boards) > _BOARDS_NAMED:
        many = f"{number_word(len(boards))} boards"
        return f"one of {many}" if joiner == "or" else many
    noun = "boards" if joiner == "and" and len(boards) > 1 else "board"
    return f"{noun} {listed(list(map(str, boards)), joiner)}"


def _warnings(turns_left: int | None, boards: int) -> tuple[str, ...]:
    if turns_left is None or turns_left > boards:
        return ()
    if turns_left < boards:
        return ("Fewer turns are left than boards: only a shared answer can save the game.",)
    return ("There is no turn to spare: every guess must solve a board.",)


def _board(board: Position) -> Board:
    if board.won:
        return Board(0, True, board.clues[-1].guess, board.widened, ())
    return Board(len(board.candidates), False, None, board.widened, chances(board))
