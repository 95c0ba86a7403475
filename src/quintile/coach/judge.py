"""The searches behind a review. Nothing here is told the answer, so nothing has hindsight."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from quintile.coach.grades import luck_of
from quintile.game import Game, Position
from quintile.rules.clues import Clue
from quintile.rules.letters import Word
from quintile.rules.patterns import Pattern
from quintile.solver import hints
from quintile.solver.arguments import Effort, Question
from quintile.solver.evaluator import Bracket, Evaluator, Leaders
from quintile.solver.results import Hint, Value, Valued
from quintile.support.errors import NoFitError
from quintile.support.watch import Watch, unless_stopped

Clues = tuple[Clue, ...]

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


class Judge:
    """Values the positions of one game. Each search is made once, however many games need it."""

    def __init__(self, game: Game, effort: Effort, *, brief: bool = False) -> None:
        """A `brief` judge finds only what the grades need, and no runners-up."""
        self.game, self._brief = game, brief
        self._effort = effort
        self._advice: dict[Clues, tuple[Hint | None, Leaders]] = {}
        self._judgments: dict[tuple[Clues, Word], Judgment] = {}
        self._sketches: dict[Word, dict[Pattern, Bracket]] = {}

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

    def advice(self, position: Position, watch: Watch) -> tuple[Hint | None, Leaders]:
        if position.clues not in self._advice:
            question = Question("optimal", self._effort, watch, ALTERNATIVES)
            found = (
                (None, self._best_guess(position, watch))
                if self._brief
                else hints.hint(position, question)
            )
            self._advice[position.clues] = unless_stopped(found, watch)
        return self._advice[position.clues]

    def _best_guess(self, position: Position, watch: Watch) -> Leaders:
        evaluator = Evaluator(self._effort, watch)
        if not (opener := evaluator.opener_of_like_game(position)):
            return evaluator.best(position)
        # Par counts only toward the opener's regret, so it is estimated as the opener's Q is.
        par = Value.of_guess(self._sketched(position, opener, watch).values())
        return Leaders([Valued(opener, par)], par)

    def best(self, position: Position, watch: Watch) -> Word:
        """The best guess alone, which costs less than advice unless that is known already."""
        if known := self._advice.get(position.clues):
            return known[1].guesses[0].guess
        return unless_stopped(position.choose(effort=self._effort, watch=watch), watch)

    def judgment(self, position: Position, guess: Word, watch: Watch) -> Judgment:
        if known := self._judgments.get((position.clues, guess)):
            return known
        hint, leaders = self.advice(position, watch)
        evaluator = Evaluator(self._effort, watch)
        values = [one.value for one in leaders.guesses if one.guess == guess]
        values += filter(None, [evaluator.booked(position, guess)])
        # An opener's groups are slow to search. A sketch does if Q is known, or may be estimated.
        if not position.clues and (self._brief or any(one.proven for one in values)):
            outcomes = self._sketched(position, guess, watch)
        else:
            outcomes = unless_stopped(evaluator.outcomes(position, guess), watch)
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

    def luck(self, position: Position, clue: Clue, after: Value, watch: Watch) -> float:
        """The luck of a row. An opener's groups are searched only enough to rank `after`."""
        outcomes = self.judgment(position, clue.guess, watch).outcomes
        if position.clues or all(group.proven for group in outcomes.values()):
            return luck_of(outcomes.get(clue.pattern, after), outcomes.values())
        groups = self._sketch(position, clue.guess, watch)
        level = {key: after.total * one.weight / after.weight for key, one in outcomes.items()}
        close = [key for key in groups if key != clue.pattern and groups[key].straddles(level[key])]
        for key in close:
            later = self.position((Clue(clue.guess, key),))
            share = outcomes[key].weight / sum(outcomes[other].weight for other in close)
            found = Evaluator(self._effort, watch).narrowed(later, groups[key], level[key], share)
            groups[key] = unless_stopped(found, watch)
        ranked = {key: group.value for key, group in groups.items()}
        if clue.pattern in ranked and not ranked[clue.pattern].proven:
            ranked[clue.pattern] = after
        return luck_of(after, ranked.values())

    def _sketch(self, start: Position, opener: Word, watch: Watch) -> dict[Pattern, Bracket]:
        if opener not in self._sketches:
            sketch = Evaluator(self._effort, watch).sketch(start, opener)
            self._sketches[opener] = unless_stopped(sketch, watch)
        return self._sketches[opener]

    def _sketched(self, start: Position, opener: Word, watch: Watch) -> dict[Pattern, Value]:
        return {key: group.value for key, group in self._sketch(start, opener, watch).items()}

    def wasted_regret(self, position: Position, value: Value, watch: Watch) -> float:
        """The regret of a turn that tells nothing: one guess, less for games lost either way."""
        if not self.game.turns or len(position.candidates) > MOST_FOR_WASTED_SEARCH:
            return (value.weight - value.lost) / value.weight
        after = unless_stopped(Evaluator(self._effort, watch).wasted(position), watch)
        return (value.weight + after.total - value.total) / value.weight
