"""The searches behind a review. Nothing here is told the answer, so nothing has hindsight."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from quintile.coach.grades import luck_of
from quintile.game import Game, Position
from quintile.rules.clues import Clue
from quintile.rules.letters import Word
from quintile.rules.patterns import Pattern
from quintile.solver import hints
from quintile.solver.arguments import Question
from quintile.solver.evaluator import Bracket, Evaluator, Leaders, values_of
from quintile.solver.results import Hint, Value, Valued
from quintile.support.errors import NoFitError
from quintile.support.watch import unless_stopped

Clues = tuple[Clue, ...]
Found = TypeVar("Found")

ALTERNATIVES = 3
# With more candidates the limit is far off, and a search for the cost of a wasted turn would
# take as long as the rest of the row to find that it is one guess, give or take a hundredth.
MOST_FOR_WASTED_SEARCH = 80


class Judgment(NamedTuple):
    """A guess against best play: `value` is V, `played` is Q, and `outcomes` follow the guess.

    `lead` is an everyday word to name before the `best`. A brief judge gives no `hint`.
    """

    best: Word
    value: Value
    played: Value
    outcomes: dict[Pattern, Value]
    lead: Valued | None
    hint: Hint | None


@dataclass(frozen=True)
class Judge:
    """Values the positions of one game. A `brief` judge finds only what the grades need.

    A copy with another evaluator shares what is known, so that no search is made twice.
    """

    game: Game
    brief: bool
    evaluator: Evaluator = field(default_factory=Evaluator)
    _advice: dict[Clues, tuple[Hint | None, Leaders]] = field(default_factory=dict)
    _judgments: dict[tuple[Clues, Word], Judgment] = field(default_factory=dict)
    _sketches: dict[Word, dict[Pattern, Bracket]] = field(default_factory=dict)

    def position(self, clues: Clues) -> Position:
        """The position after the clues. Even a fixed list widens when none of its answers fits."""
        try:
            return self.game.start().after_all(clues)
        except NoFitError:
            if self.game.words.widens:
                raise
        return self._wide_start.after_all(clues)

    @cached_property
    def _wide_start(self) -> Position:
        return replace(self.game, words=self.game.words.with_parts(widens=True)).start()

    def advice(self, position: Position) -> tuple[Hint | None, Leaders]:
        if position.clues not in self._advice:
            self._advice[position.clues] = self._finished(self._find_advice(position))
        return self._advice[position.clues]

    def _find_advice(self, position: Position) -> tuple[Hint | None, Leaders]:
        evaluator = self.evaluator
        if not self.brief:
            question = Question("optimal", evaluator.effort, evaluator.watch, ALTERNATIVES)
            return hints.hint(position, question)
        if not (opener := evaluator.opener_of_like_game(position)):
            return None, evaluator.best(position)
        # Par counts only toward the opener's regret, so it is estimated as the opener's Q is.
        par = Value.of_guess(values_of(self._sketch(position, opener)).values())
        return None, Leaders([Valued(opener, par)], par)

    def best(self, position: Position) -> Word:
        """The best guess alone, which costs less than advice unless that is known already."""
        if known := self._advice.get(position.clues):
            return known[1].guesses[0].guess
        return self._finished(self.evaluator.choose(position))

    def judgment(self, position: Position, guess: Word) -> Judgment:
        if known := self._judgments.get((position.clues, guess)):
            return known
        hint, leaders = self.advice(position)
        values = [one.value for one in leaders.guesses if one.guess == guess]
        values += filter(None, [self.evaluator.booked(position, guess)])
        # An opener's groups take seconds. Bounds will do if its value is proven, or may be rough.
        if not position.clues and (self.brief or any(one.proven for one in values)):
            outcomes = values_of(self._sketch(position, guess))
        else:
            outcomes = self._finished(self.evaluator.outcomes(position, guess))
        # A search that ran out of effort may know less of this guess than the hint or the book.
        values.append(Value.of_guess(outcomes.values()))
        played = min(values, key=lambda one: (one, not one.proven))
        best, value, index = leaders.guesses[0].guess, leaders.value, position.words.index
        playable = guess in index and position.playable[index[guess]]
        if (playable and played < value) or (guess == best and played <= value):
            best, value = guess, replace(played, proven=value.proven)
        others = leaders.guesses[1:] if best != guess else ()
        lead = next((one for one in others if hint and one.guess == hint.lead), None)
        judgment = Judgment(best, value, played, outcomes, lead, hint)
        self._judgments[position.clues, guess] = judgment
        return judgment

    def luck(self, position: Position, clue: Clue, after: Value) -> float:
        """The luck of a row. An opener's groups are searched only enough to rank `after`."""
        outcomes = self.judgment(position, clue.guess).outcomes
        if position.clues or all(group.proven for group in outcomes.values()):
            return luck_of(outcomes.get(clue.pattern, after), outcomes.values())
        groups = self._sketch(position, clue.guess)
        level = {key: after.total * one.weight / after.weight for key, one in outcomes.items()}
        close = [key for key in groups if key != clue.pattern and groups[key].straddles(level[key])]
        for key in close:
            later = self.position((Clue(clue.guess, key),))
            share = outcomes[key].weight / sum(outcomes[other].weight for other in close)
            found = self.evaluator.narrowed(later, groups[key], level[key], share)
            groups[key] = self._finished(found)
        ranked = values_of(groups)
        if clue.pattern in ranked and not ranked[clue.pattern].proven:
            ranked[clue.pattern] = after
        return luck_of(after, ranked.values())

    def _sketch(self, start: Position, opener: Word) -> dict[Pattern, Bracket]:
        if opener not in self._sketches:
            self._sketches[opener] = self._finished(self.evaluator.sketch(start, opener))
        return self._sketches[opener]

    def wasted_regret(self, position: Position, value: Value) -> float:
        """The regret of a turn that tells nothing: one guess, less for games lost either way."""
        if not self.game.turns or len(position.candidates) > MOST_FOR_WASTED_SEARCH:
            return (value.weight - value.lost) / value.weight
        after = self._finished(self.evaluator.wasted(position))
        return (value.weight + after.total - value.total) / value.weight

    def _finished(self, found: Found) -> Found:
        """The best so far is no ground for a grade, so a search that was stopped raises."""
        return unless_stopped(found, self.evaluator.watch)
