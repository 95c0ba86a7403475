"""A hint for several boards: the planner's guesses, each with a value and a reason."""

from __future__ import annotations

import math
from collections.abc import Sequence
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
        boards=tuple(map(_board, position.boards)),
        suggestions=suggestions,
        guaranteed=guaranteed,
        warnings=warnings,
    )


def _suggestion(position: BoardsPosition, rated: Rated) -> Suggestion:
    guess = position.game.words.guesses[rated.guess]
    splits = {
        number: board.weigh(guess)
        for number, board in enumerate(position.boards, 1)
        if not board.won
    }
    scores = splits.values()
    left = sum(score.expected_remaining for score in scores)
    if known := [number for number, score in splits.items() if score.win_probability == 1]:
        reason = f"Solves {_named(known, 'and')}; playing a known answer at once is never worse."
    else:
        may = [number for number, score in splits.items() if score.win_probability]
        does = f"May solve {_named(may, 'or')}, and" if may else "Solves no board, but"
        reason = f"{does} leaves about {left / len(splits):,.1f} words a board."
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
    if best.loss_probability == 1 and best.proven:
        return ("Too few turns are left to solve every board.",)
    if position.turns_left == len(position.open) and best.loss_probability:
        return ("There is no turn to spare: every guess must solve a board.",)
    return ()


def _board(board: Position) -> Board:
    if board.won:
        return Board(0, True, board.clues[-1].guess, board.widened, ())
    weight = sum(board.weights)
    shares = (its / weight for its in board.weights)
    candidates = tuple(map(Candidate, board.candidates, shares))
    return Board(len(candidates), False, None, board.widened, candidates)
