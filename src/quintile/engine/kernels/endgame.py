"""Exact search of an endgame on several boards.

Each candidate of each board is a *slot*, and a *state* is the bit mask of the slots that are
still possible; a solved board has none. The boards' answers are independent, so a joint answer
weighs the product of its slots' weights.

Every distinct answer takes a guess of its own whatever the strategy, so the search counts only
the *waste*: a game's guesses less its distinct answers. A cost is the pair (weight lost, weight ×
waste), compared in that order. No cost is below (0, 0), so a partial sum is a lower bound.
"""

import numpy as np

from quintile.engine.layout import (
    ANY,
    ENDGAME_MEMO_FIELDS,
    NEVER,
    PROBED,
    STOPPED,
    WORK_LEFT,
    Endgame,
)
from quintile.engine.native.jit import hot, kernel, pasted
from quintile.engine.native.pointers import Pointer, at, integer, shared_read
from quintile.engine.native.vectors import first_lane

_SPREAD = 0x2545F4914F6CDD1D


@kernel
def fill_groups(
    cells: Pointer, stride: int, slots: int, guesses: int, boards: Pointer, groups: Pointer
) -> None:
    for guess in range(guesses):
        for slot in range(slots):
            members, others, shown = 0, boards[slot], cells[slot * stride + guess]
            while others:
                other = _first(others)
                members |= int(cells[other * stride + guess] == shown) << other
                others &= others - 1
            groups[guess * slots + slot] = members


@kernel
def search_endgame(
    game: Endgame, turns: int, only: int, lost: int, waste: int
) -> tuple[int, int, int]:
    return _best(game, (1 << game.slots) - 1, turns, only, lost, waste)


@kernel
def distinct_answers(game: Endgame) -> int:
    return _distinct(game, (1 << game.slots) - 1)


@kernel
def _best(
    game: Endgame, state: int, turns: int, only: int, lost: int, waste: int
) -> tuple[int, int, int]:
    weight, best = _weight(game, state, 0), integer(ANY)
    # 1. A known answer must be played some time, and playing it now tells the most.
    if only == ANY:
        only = _known(game, state)
    first, last = (0, game.candidates + game.guesses) if only == ANY else (only, only + 1)
    # 2. Try the guesses that can solve a board, and then the others.
    for step in range(first, last):
        probing = only == ANY and step >= game.candidates
        guess = step - game.candidates if probing else step
        if probing and step == game.candidates:
            if (lost, waste) <= (0, weight) or turns <= _needed(game, state):
                break
            game.control[PROBED] = 1
        wins, groups = game.wins[guess] & state, at(game.groups, guess * game.slots)
        if only == ANY and probing == (wins != 0):
            continue
        # 3. Add up the joint outcomes, and stop as soon as the sum reaches the best so far.
        its_lost, its_waste = 0, _weight(game, state, wins) if wins else weight
        outcome = _first_outcome(game, groups, state)
        if probing and outcome == state:
            continue
        while outcome and (its_lost, its_waste) < (lost, waste):
            rest_lost, rest_waste = _cost(game, outcome & ~wins, turns - 1)
            if game.control[WORK_LEFT] < 0:
                return lost, waste, best
            scale = _weight(game, outcome & wins, 0)
            its_lost, its_waste = its_lost + scale * rest_lost, its_waste + scale * rest_waste
            outcome = _next_outcome(game, groups, state, outcome)
        if (its_lost, its_waste) < (lost, waste):
            lost, waste, best = its_lost, its_waste, guess
    return lost, waste, best


@pasted
def _cost(game: Endgame, state: int, turns: int) -> tuple[int, int]:
    """The exact cost of a state, unless the work runs out."""
    game.control[WORK_LEFT] = (
        -1 if shared_read(game.control, STOPPED) else game.control[WORK_LEFT] - 1
    )
    slots, boards = _count(game, state)
    lost = waste = 0
    if slots > boards or turns < boards:
        turns = min(turns, slots)  # every useful guess removes a slot
        entry = _entry(game, state, turns)
        if entry[0] == state and entry[1] == turns:
            lost, waste = entry[2], entry[3]
        else:
            if turns < boards and turns < _needed(game, state):
                lost = _weight(game, state, 0)
                waste = (turns + 1) * lost - _distinct(game, state)
            else:
                never = integer(NEVER)
                lost, waste, _ = _best(game, state, turns, integer(ANY), never, never)
            if game.control[WORK_LEFT] >= 0:
                entry[0], entry[1], entry[2], entry[3] = state, turns, lost, waste
    return lost, waste


@hot
def _entry(game: Endgame, state: int, turns: int) -> Pointer:
    mixed = (state ^ state >> 31) * _SPREAD + turns * (_SPREAD >> 3)
    return at(game.memo, (mixed >> 36 & game.entries - 1) * ENDGAME_MEMO_FIELDS)


@hot
def _first(slots: int) -> int:
    return int(first_lane(np.uint64(slots)))


@hot
def _count(game: Endgame, state: int) -> tuple[int, int]:
    """How many slots and how many boards a state has."""
    slots, boards, rest = 0, 0, state
    while rest:
        slots, rest = slots + 1, rest & rest - 1
    while state:
        boards, state = boards + 1, state & ~game.boards[_first(state)]
    return slots, boards


@hot
def _weight(game: Endgame, state: int, without: int) -> int:
    """The weight of a state's joint answers that use none of the slots `without`."""
    product = 1
    while state:
        board = game.boards[_first(state)]
        slots, weight = state & board & ~without, 0
        while slots:
            weight, slots = weight + game.weights[_first(slots)], slots & slots - 1
        product, state = product * weight, state & ~board
    return product


@hot
def _known(game: Endgame, state: int) -> int:
    """The first guess that is some board's only candidate, or `ANY`."""
    known = NEVER
    while state:
        slots = state & game.boards[_first(state)]
        if not slots & slots - 1:
            known = min(known, game.solvers[_first(slots)])
        state &= ~slots
    return ANY if known == NEVER else known


@kernel
def _needed(game: Endgame, state: int) -> int:
    """Guesses that every game needs: one for each of some boards that share no candidate."""
    needed = taken = 0
    while state:
        slots = state & game.boards[_first(state)]
        state &= ~slots
        if not slots & taken:
            needed += 1
            while slots:
                taken, slots = taken | game.wins[game.solvers[_first(slots)]], slots & slots - 1
    return needed


@kernel
def _distinct(game: Endgame, state: int) -> int:
    """The sum over joint answers of weight × distinct words."""
    weight, total = _weight(game, state, 0), 0
    for guess in range(game.candidates):
        if game.wins[guess] & state:
            total += weight - _weight(game, state, game.wins[guess])
    return total


@hot
def _first_outcome(game: Endgame, groups: Pointer, state: int) -> int:
    """Each board's first group."""
    outcome = 0
    while state:
        slot = _first(state)
        outcome, state = outcome | groups[slot] & state, state & ~game.boards[slot]
    return outcome


@hot
def _next_outcome(game: Endgame, groups: Pointer, state: int, outcome: int) -> int:
    """Count on like an odometer whose wheels are the boards' groups; 0 after the last outcome."""
    rest = state
    while rest:
        slots: int = state & game.boards[_first(rest)]
        later = slots & -2 << _first(outcome & slots)
        while later:
            group: int = groups[_first(later)] & state
            if _first(group) == _first(later):
                return outcome & ~slots | group
            later &= later - 1
        outcome = outcome & ~slots | groups[_first(slots)] & state
        rest &= ~slots
    return 0
