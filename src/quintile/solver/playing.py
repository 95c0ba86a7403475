"""Playing games with a strategy: one, or one for every answer."""

import time
from collections import Counter
from collections.abc import Iterable

from quintile.rules.coloring import pattern_of
from quintile.rules.errors import InputError
from quintile.rules.letters import Word
from quintile.rules.patterns import Pattern
from quintile.solver.game import Game
from quintile.solver.position import Position, Strategy, followers
from quintile.solver.results import Bench, Row, Solution
from quintile.solver.watch import Effort, Progress, Watch, quiet
from quintile.solver.weighing import several

# With no limit on turns, a strategy that has told nothing this many times running never will.
_MOST_IDLE_TURNS = 50


class Player:
    """A strategy at a game, with an opener of its own or a given one."""

    def __init__(
        self,
        game: Game,
        strategy: str | Strategy,
        opener: str | None,
        effort: Effort,
        watch: Watch | None,
    ) -> None:
        self._game, self._strategy, self._effort = game, strategy, effort
        self._opener = None if opener is None else game.words.word(opener)
        self._watch = watch or Watch()

    def solve(self, text: str) -> Solution:
        answer, position, rows = self._game.answer(text), self._game.start(), []
        while not position.over:
            guess = self._guess(position, self._watch)
            position = position.after(guess, pattern_of(guess, answer))
            rows.append(Row(guess, position.clues[-1].pattern, len(position.candidates)))
        return Solution(answer, position.won, position.widened, tuple(rows))

    def bench(self, on: Iterable[str] | None) -> Bench:
        started, game = time.perf_counter(), self._game
        answers = game.words.answers if on is None else [game.answer(word) for word in several(on)]
        if not answers:
            raise InputError("There are no answers to play. Give at least one word.")
        scores = self._scores(list(dict.fromkeys(answers)))
        distribution = Counter(scores[answer] for answer in answers)
        total = sum(scores[answer] for answer in answers)
        weight_of = dict(zip(game.words.answers, game.words.weights, strict=True))
        weights = [weight_of.get(answer, 1) for answer in answers]
        weighted = sum(weight * scores[one] for weight, one in zip(weights, answers, strict=True))
        return Bench(
            games=len(answers),
            total=total,
            mean=total / len(answers),
            weighted_mean=weighted / sum(weights),
            losses=distribution[game.turns + 1] if game.turns else 0,
            distribution=dict(sorted(distribution.items())),
            seconds=time.perf_counter() - started,
        )

    def _scores(self, answers: list[Word]) -> dict[Word, int]:
        """The guesses that each answer takes. Games share a position until their colors differ."""
        scores: dict[Word, int] = {}
        open_games, watch = [(self._game.start(), answers)], quiet(self._watch)
        while open_games:
            position, hidden = open_games.pop()
            if position.over:
                scores |= dict.fromkeys(hidden, len(position.clues) + (not position.won))
                continue
            guess = self._guess(position, watch)
            if hidden == [guess]:
                scores[guess] = len(position.clues) + 1
            else:
                open_games += _after(position, guess, hidden)
                self._watch.report(Progress("Playing", len(scores) / len(answers)))
        return scores

    def _guess(self, position: Position, watch: Watch) -> Word:
        if self._opener and not position.clues:
            return self._opener
        if len(position.clues) >= _MOST_IDLE_TURNS and not self._game.turns:
            _check_progress(position)
        guess = position.choose(self._strategy, effort=self._effort, watch=watch)
        if watch.stopped:
            raise KeyboardInterrupt
        return guess


def _after(
    position: Position, guess: Word, hidden: list[Word]
) -> list[tuple[Position, list[Word]]]:
    """Each position that a guess leads to, with the hidden answers that lead there."""
    following = followers(position, guess)
    known = {word: pattern for pattern, after in following.items() for word in after.candidates}
    groups: dict[Pattern, list[Word]] = {}
    for answer in hidden:
        groups.setdefault(known.get(answer) or pattern_of(guess, answer), []).append(answer)
    return [
        (following.get(pattern) or position.after(guess, pattern), group)
        for pattern, group in groups.items()
    ]


def _check_progress(position: Position) -> None:
    earlier = position
    for _ in range(_MOST_IDLE_TURNS):
        earlier = earlier.undo()
    if earlier.candidates == position.candidates:
        raise InputError(
            f"The strategy has ruled out no word in {_MOST_IDLE_TURNS} turns, and the game has no "
            "limit. Give it a limit, or a strategy that makes progress."
        )
