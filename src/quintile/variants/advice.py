"""A hint for several boards: the planner's guesses, each with a value and a reason."""

import math
from collections.abc import Sequence
from functools import cache

from quintile.game import Position
from quintile.rules.letters import Word
from quintile.solver.arguments import Question
from quintile.solver.hints import Choice, chances, choice_among
from quintile.solver.lookahead import scores_of
from quintile.solver.nudges import letters_to_try, name_of_lead, without_letters
from quintile.solver.results import Nudges, Suggestion, Tried
from quintile.support.errors import Repair
from quintile.support.text import number_word
from quintile.variants.planner import Planner
from quintile.variants.results import Board, BoardsHint, Rated

_BOARDS_NAMED = 4


def advise(
    boards: Sequence[Position],
    turns_left: int | None,
    question: Question,
    repairs: tuple[Repair, ...],
) -> BoardsHint:
    tried: tuple[Tried, ...] = ()
    unsolved = [board for board in boards if not board.won]
    suggestions: tuple[Suggestion, ...] = ()
    warnings: tuple[str, ...] = ()
    guaranteed, choice = False, Choice(None, None, None)
    if len(unsolved) == 1:
        hint = unsolved[0]._hint(question)
        tried, choice = hint.tried, Choice(hint.lead, hint.everyday, hint.everyday_cost)
        suggestions, warnings, guaranteed = hint.suggestions, hint.warnings, hint.guaranteed
    elif unsolved and turns_left != 0:
        planner = Planner(unsolved, question)
        rated = planner.leaders()
        suggestions, best = tuple(_suggestion(boards, one) for one in rated), rated[0]
        choice = choice_among(boards[0], suggestions)
        guaranteed = best.searched and not best.value.lost
        warnings = _warnings(turns_left, len(unsolved)) if best.value.lost else ()
        tried = _tried(boards, planner, best.guess, question.tried) if question.tried else ()
    return BoardsHint(
        remaining=sum(len(board.candidates) for board in unsolved),
        widened=any(board.widened for board in boards),
        turns_left=turns_left,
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


def nudge(boards: Sequence[Position], advice: BoardsHint) -> Nudges:
    """The hint, told so that it names no word."""
    unsolved = {number: board for number, board in enumerate(boards, 1) if not board.won}
    if not unsolved:
        return Nudges(0, advice.widened, ("The game is won.",))
    counts = (f"{len(board.candidates):,} on board {number}" for number, board in unsolved.items())
    said = [f"Words left: {', '.join(counts)}."]
    number, closest = min(unsolved.items(), key=lambda item: len(item[1].candidates))
    if len(closest.candidates) == 1:
        said += [f"Solve board {number} now.", *without_letters(closest, closest.candidates[0])]
    elif advice.lead:
        may = [number for number, board in unsolved.items() if advice.lead in board.candidates]
        does = f"can solve {_named(may, 'or')}" if may else "solves none: it tests letters"
        role = f"{name_of_lead(advice)} {does}."
        said += letters_to_try(list(unsolved.values()), advice.lead, role)
    at_risk = bool(advice.suggestions and advice.suggestions[0].loss_probability)
    warnings = ("Even the best guess found can lose from here.",) if at_risk else ()
    return Nudges(
        advice.remaining, advice.widened, tuple(said), warnings, advice.repairs, advice.slip_likely
    )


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
    *others, last = map(str, boards)
    if len(boards) > _BOARDS_NAMED:
        many = f"{number_word(len(boards))} boards"
        return f"one of {many}" if joiner == "or" else many
    if not others:
        return f"board {last}"
    return f"{'board' if joiner == 'or' else 'boards'} {', '.join(others)} {joiner} {last}"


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
