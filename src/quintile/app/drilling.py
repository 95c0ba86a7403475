"""Practice: the positions to drill, and the grade of a try in one of them."""

from itertools import islice
from typing import Annotated

from quintile.app.parameters import MOST_SERVED, Clues, Number
from quintile.app.request import Request
from quintile.coach.results import HABITS, Attempt, Drills
from quintile.history.store import saved_games
from quintile.puzzles.days import todays_number
from quintile.support.declarations import Option, parameters_of
from quintile.support.errors import InputError


def drills(
    request: Request,
    clues: Clues = (),
    habit: Annotated[
        str | None, Option(f"Only one of: {', '.join(HABITS)}.", "H", choices=tuple(HABITS))
    ] = None,
    seed: Annotated[
        int | None, Option("Make up other positions than the day's.", least=0, served=range(2**53))
    ] = None,
    top: Annotated[
        int, Option("How many of your own to take.", least=0, served=range(MOST_SERVED + 1))
    ] = 10,
    number: Number = None,
) -> Drills:
    """Practice the positions where you lost most. Then come five that are made up for the day.

    Clues name one position in place of those, and a number says which puzzle it is from.
    """
    from quintile.coach.drills import exercise_of, made_up_drills, own_drills

    declared, settings = parameters_of(drills), request.settings
    habit, seed = declared["habit"].checked(habit), declared["seed"].checked(seed)
    top = declared["top"].checked(top)
    coach, evaluator = request.coach, request.evaluator
    if clues:
        if habit or seed is not None:
            raise InputError("The clues name the position.", "Leave out {habit} and {seed}.")
        if number is None and settings.past:
            number = todays_number()
        position = coach.position(clues, settings.mode, settings.turns, number)
        return Drills((exercise_of(position, evaluator).drill(number=number),))
    if number is not None:
        raise InputError("A number says which puzzle the clues are from. Give those too.")
    finished = [game for game in saved_games() if game.finished and top]
    own = list(islice(own_drills(coach, finished, habit, evaluator), top + 1))
    day = todays_number() if seed is None else seed
    made_up = made_up_drills(coach.game, habit, day, evaluator)
    known = {(one.clues, one.mode) for one in own[:top]}
    fresh = [one for one in made_up if (one.clues, one.mode) not in known]
    return Drills((*own[:top], *fresh), more=len(own) > top)


def attempt(
    request: Request,
    guess: Annotated[str, Option("The word to grade.")],
    clues: Clues = (),
    number: Number = None,
    reveal: Annotated[bool, Option("Name the best everyday word, even if this one fails.")] = False,
) -> Attempt:
    """Grade a try. It passes within 0.05 guesses of the best everyday word, if it is as safe."""
    from quintile.coach.drills import exercise_of

    settings, evaluator = request.settings, request.evaluator
    position = request.coach.position(clues, settings.mode, settings.turns, number)
    return exercise_of(position, evaluator).attempt(guess, evaluator, reveal=reveal)
