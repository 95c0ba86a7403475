"""Drills: positions to play again, the player's own or made up, and the grade of a try."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached

from quintile.coach.grades import PASSING
from quintile.coach.grading import grades_of
from quintile.coach.people import OPENERS
from quintile.coach.reasons import Contrast, first_ignored, groups_of, in_guesses, rounded
from quintile.coach.results import Attempt, Drill
from quintile.coach.review import Coach
from quintile.game import Game, Position
from quintile.played.records import SavedGame
from quintile.rules.clues import key_colors
from quintile.rules.letters import Word, letters
from quintile.rules.patterns import Pattern
from quintile.solver import hints, nudges, pools
from quintile.solver.evaluator import Evaluator, values_of
from quintile.solver.results import Value, Valued
from quintile.support.watch import quiet, unless_stopped
from quintile.words.vocabulary import ALL

# In guesses, next to the best everyday word.
CLEARLY_WORSE = 0.15
MADE_UP, _MOST_OF_A_HABIT = 5, 3
# A made-up position is small enough to think through, and comes from one of this many games.
_SIZES, _MOST_GAMES = range(3, 41), 300
_STANDARD, _SECRET = "the best everyday word", "a better word"


class Exercise:
    """One position, with the best everyday word that every try is measured against."""

    def __init__(self, position: Position, evaluator: Evaluator) -> None:
        position.check_playable()
        self._position, words = position, position.words
        self._leaders = unless_stopped(evaluator.leaders(position, 1), evaluator.watch).guesses
        familiar = (one for one in self._leaders if words.everyday[words.index[one.guess]])
        self.answer: Valued = next(familiar, self._leaders[0])

    def drill(self, **source: Any) -> Drill:
        """`source` has the fields that say where the position is from."""
        position, game, answer = self._position, self._position.game, self.answer.guess
        return Drill(
            clues=tuple(map(str, position.clues)),
            keys=key_colors(position.clues),
            mode=game.mode,
            turns=game.turns,
            remaining=len(position.candidates),
            answer=answer,
            reason=self._describe(self.answer),
            nudges=tuple(nudges.toward(position, answer, _STANDARD.capitalize())),
            **source,
        )

    def passes(self, guess: Word, evaluator: Evaluator, margin: float = PASSING) -> bool:
        return _within(margin, self._valued(guess, evaluator)[0], self.answer.value)

    def attempt(self, text: str, evaluator: Evaluator, *, reveal: bool = False) -> Attempt:
        """The answer is named only once a try passes, or to `reveal` it."""
        position, (answer, goal) = self._position, (self.answer.guess, self.answer.value)
        guess, upper = position.legal_word(text), position.words.spelling.upper
        value, outcomes = self._valued(guess, evaluator)
        passed = _within(PASSING, value, goal)
        named = passed or reveal
        cost, risk = value.mean - goal.mean, max(value.lost - goal.lost, 0) / goal.weight
        standard = f"{_STANDARD}, {upper(answer)}" if named else _STANDARD
        if guess == answer:
            said = f"is {_STANDARD}"
        elif risk:
            said = f"adds {rounded(risk)} to the chance of losing, next to {standard}"
        elif value <= goal:
            said = f"is {'as good as' if value == goal else 'even better than'} {standard}"
        else:
            said = f"costs {'only ' if passed else ''}{in_guesses(cost)} next to {standard}"
        if passed:
            reasons = [self._describe(Valued(guess, value))]
        else:
            contrast = Contrast(position, guess, answer, name="" if named else _SECRET)
            reasons = contrast.reasons(outcomes, goal)
        shown = dict.fromkeys([guess, answer] if named else [guess])
        return Attempt(
            guess=guess,
            passed=passed,
            cost=cost,
            risk_added=risk,
            proven=value.proven and goal.proven,
            sentence=" ".join([f"{upper(guess)} {said}.", *reasons]),
            groups=tuple(groups_of(position, word) for word in shown),
        )

    def _describe(self, word: Valued) -> str:
        """A hint's reason for the word, as a sentence."""
        reason = hints.suggestions_of(self._position, [word])[0].reason
        return f"It {reason}." if reason.startswith("can") else f"It is {reason}."

    def _valued(self, guess: Word, evaluator: Evaluator) -> tuple[Value, dict[Pattern, Value]]:
        """The guess's value, and its groups' if they had to be searched."""
        position, known = self._position, {one.guess: one.value for one in self._leaders}
        if value := known.get(guess) or evaluator.booked(position, guess):
            return value, {}
        if position.clues:
            outcomes = evaluator.outcomes(position, guess)
        else:  # An opener's groups take seconds, and a sketch is close enough.
            outcomes = values_of(evaluator.sketch(position, guess))
        return unless_stopped(Value.of_guess(outcomes.values()), evaluator.watch), outcomes


@cached(LRUCache(32), lambda position, evaluator: (position, evaluator.effort), Lock())
def exercise_of(position: Position, evaluator: Evaluator) -> Exercise:
    """The tries that follow a list of drills need not search for their answers again."""
    return Exercise(position, evaluator)


def _within(margin: float, value: Value, goal: Value) -> bool:
    """Safety comes first, so a guess that loses less is within any margin."""
    return (value.lost, value.total) <= (goal.lost, goal.total + margin * goal.weight)


def own_drills(
    coach: Coach, games: Sequence[SavedGame], habit: str | None, evaluator: Evaluator
) -> Iterator[Drill]:
    """The positions where the player's guess would not pass, by regret, each once."""
    grades = grades_of(coach, games, evaluator.watch)
    mistakes = [
        (game, mistake)
        for game in reversed(games)
        if (grade := grades.get(game.number))
        for mistake in grade.mistakes
        if habit in (None, mistake.habit) and (mistake.regret > PASSING or mistake.risky)
    ]
    tried, drilled = set(), set()
    for game, mistake in sorted(mistakes, key=lambda pair: -pair[1].regret):
        clues = tuple(f"{row.guess}={row.pattern}" for row in game.rows[: mistake.before])
        place, played = (clues, game.mode), game.rows[mistake.before].guess or ""
        if place in drilled or (place, played) in tried:
            continue
        tried.add((place, played))
        position = coach.position(clues, game.mode, game.turns, game.number)
        exercise = exercise_of(position, evaluator)
        if not exercise.passes(played, evaluator):
            drilled.add(place)
            yield exercise.drill(
                habit=mistake.habit,
                tempting=None if position.violation(played) else played,
                played=played,
                regret=mistake.regret,
                number=game.number,
            )


def made_up_drills(game: Game, habit: str | None, seed: int, evaluator: Evaluator) -> list[Drill]:
    """Up to five positions in which the natural guess is clearly worse than an everyday word."""
    drills: list[Drill] = []
    taught: Counter[str] = Counter()
    evaluator = replace(evaluator, watch=quiet(evaluator.watch))
    # Everyone gets the same positions, whatever their vocabulary and their effort.
    start, chooser = replace(game, vocabulary=ALL).start(), replace(evaluator, effort="normal")
    for position in [start] if habit == "opener" else _positions(start, random.Random(seed)):
        natural = _natural_guess(position, habit)
        if natural is None:
            continue
        exercise = Exercise(position, chooser)
        its = Contrast(position, natural, exercise.answer.guess).habit
        wanted = its == habit if habit else taught[its] < _MOST_OF_A_HABIT
        margin = CLEARLY_WORSE if position.clues else PASSING
        if wanted and not exercise.passes(natural, chooser, margin):
            taught[its] += 1
            exercise = exercise_of(game.start().after_all(position.clues), evaluator)
            drills.append(exercise.drill(habit=its, tempting=natural))
        if len(drills) == MADE_UP:
            break
    return drills


def _positions(start: Position, chance: random.Random) -> Iterator[Position]:
    """One position from each of many games by a player who tries one of the likeliest words."""
    openers, seen = _openers(start), set()
    for answer in chance.choices(start.candidates, start.weights, k=_MOST_GAMES):
        line = [start.play(chance.choice(openers), (answer,))]
        while not line[-1].over:
            likeliest = line[-1].fit_to_name(line[-1].candidates[:3])
            line.append(line[-1].play(chance.choice(likeliest), (answer,)))
        fitting = [one for one in line[:-1] if len(one.candidates) in _SIZES]
        if fresh := [one for one in fitting if one.candidates not in seen]:
            position = chance.choice(fresh)
            seen.add(position.candidates)
            yield position


def _openers(start: Position) -> Sequence[Word]:
    popular = [word for word in OPENERS if word in start.words.index]
    return popular if len(popular) > len(OPENERS) / 2 else start.fit_to_name(start.candidates[:50])


def _natural_guess(position: Position, habit: str | None) -> Word | None:
    """The word that a player with this habit would reach for. With none, it is the likeliest."""
    words, likeliest = position.words, position.fit_to_name(position.candidates)
    usable = words.everyday & position.legal
    familiar = (words.guesses[index] for index in pools.commonest(words) if usable[index])
    if habit == "opener":
        return _openers(position)[0]
    if habit == "repeated-letters":
        return next((one for one in likeliest if len(set(letters(one))) < words.length), None)
    if habit == "unlikely-words":
        weights = dict(zip(position.candidates, position.weights, strict=True))
        fitting = (one for one in familiar if all(clue.fits(one) for clue in position.clues))
        return next((one for one in fitting if 2 * weights.get(one, 0) < position.weights[0]), None)
    if habit == "ignoring-clues":
        ruled_out = islice((one for one in familiar if first_ignored(position.clues, one)), 200)
        return max(ruled_out, key=lambda one: len(position.untried(one)), default=None)
    return likeliest[0]
