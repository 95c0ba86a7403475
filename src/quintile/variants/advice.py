"""A hint for several boards: the planner's guesses, each with a value and a reason."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from quintile.rules.modes import number_word
from quintile.solver.game import Position
from quintile.solver.results import Candidate, Suggestion
from quintile.solver.watch import Effort, Watch
from quintile.variants.results import Board, BoardsHint
from quintile.variants.sampling import Rated

if TYPE_CHECKING:
    from quintile.variants.boards import BoardsPosition

_BOARDS_NAMED = 4


def advise(
    position: BoardsPosition, top: int, strategy: str, effort: Effort, watch: Watch
) -> BoardsHint:
    suggestions: tuple[Suggestion, ...] = ()
    warnings: tuple[str, ...] = ()
    guaranteed = False
    if len(position.open) == 1:
        hint = position.open[0].hint(top=top, strategy=strategy, effort=effort, watch=watch)
        suggestions, warnings, guaranteed = hint.suggestions, hint.warnings, hint.guaranteed
    elif not position.over:
        rated = position.game.planner.rate(position.open, top, strategy, effort, watch)
        suggestions, best = tuple(_suggestion(position, one) for one in rated), rated[0]
        guaranteed = best.searched and not best.loss_probability
        warnings = _warnings(position, best)
    return BoardsHint(
        remaining=sum(len(board.candidates) for board in position.open),
        widened=any(board.widened for board in position.boards),
        turns_left=position.turns_left,
        boards=tuple(map(cache(_board), position.boards)),
        suggestions=suggestions,
        guaranteed=guaranteed,
        warnings=warnings,
    )


def _suggestion(position: BoardsPosition, rated: Rated) -> Suggestion:
    guess = position.game.words.guesses[rated.guess]
    weighed = {board: board.weigh(guess) for board in set(position.open)}
    splits = {n: weighed[board] for n, board in enumerate(position.boards, 1) if not board.won}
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
        mean=rated.mean,
        loss_probability=rated.loss_probability,
        proven=rated.proven,
        reason=reason,
    )


def _named(boards: Sequence[int], joiner: str) -> str:
    *others, last = map(str, boards)
    if len(boards) > _BOARDS_NAMED:
        return f"{'one of ' * (joiner == 'or')}{number_word(len(boards))} boards"
    if not others:
        return f"board {last}"
    return f"board{'s' * (joiner == 'and')} {', '.join(others)} {joiner} {last}"


def _warnings(position: BoardsPosition, best: Rated) -> tuple[str, ...]:
    if position.turns_left is None or not best.loss_probability:
        return ()
    if position.turns_left < len(position.open):
        return ("Fewer turns are left than boards: only a shared answer can save the game.",)
    if position.turns_left == len(position.open):
        return ("There is no turn to spare: every guess must solve a board.",)
    return ()


def _board(board: Position) -> Board:
    if board.won:
        return Board(0, True, board.clues[-1].guess, board.widened, ())
    weight = sum(board.weights)
    shares = (its / weight for its in board.weights)
    candidates = tuple(map(Candidate, board.candidates, shares))
    return Board(len(candidates), False, None, board.widened, candidates)
