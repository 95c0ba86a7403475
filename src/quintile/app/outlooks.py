"""One guess, followed through: what it is worth, and what each of its patterns would mean."""

from dataclasses import dataclass, replace
from typing import Annotated

from quintile.app.parameters import Clues
from quintile.app.request import Request
from quintile.game import Position
from quintile.openers import ranks
from quintile.rules.letters import Word
from quintile.rules.patterns import Pattern
from quintile.solver.hints import suggestions_of
from quintile.solver.results import Group, Split, Suggestion
from quintile.support.declarations import Option
from quintile.support.errors import InputError


@dataclass(frozen=True)
class Sequel:
    """What follows one pattern. As in a review, `luck_guesses` are those that it saves.

    `guess` is None if the game is over. `opening` is the fixed words that are still to play.
    """

    pattern: str
    guess: Word | None
    luck_guesses: float
    proven: bool
    opening: str | None


@dataclass(frozen=True)
class Outlook:
    """A guess or a fixed opening with best play after it, beside the `best` guess.

    Every figure is weighted, and comes from one strategy. `split` is that of the first word.
    `chances` are those of finishing in so many guesses, where a loss counts as one past the limit.
    `rank` and `of` are an opener's place, as on a sheet.
    """

    guess: str
    remaining: int
    split: Split
    mean: float
    loss_probability: float
    proven: bool
    best: Suggestion
    cost: float
    chances: dict[int, float]
    sequels: tuple[Sequel, ...]
    rank: int | None
    of: int | None


def outlook(
    request: Request,
    clues: Clues = (),
    guess: Annotated[str | None, Option("Or parse+clint. Default: the best.")] = None,
) -> Outlook:
    """A guess's split and its value, its cost beside the best, and the luck of each pattern."""
    position = request.game().position(clues)
    _check_rows(position)
    position.check_playable()
    named = list(map(position.legal_word, position.game.opening(guess)))
    evaluator = request.evaluator
    (best,) = suggestions_of(position, evaluator.best(position).guesses[:1])
    words = named or [best.guess]
    play, split, name = evaluator.follow(position, words), position.weigh(words[0]), "+".join(words)
    value = play.value
    if name == best.guess:
        proven = best.proven and value.proven
        best = replace(
            best, mean=value.mean, loss_probability=value.loss_probability, proven=proven
        )

    def sequel(group: Group) -> Sequel:
        then = play.sequels[Pattern(group.pattern)]
        luck, fixed = value.mean - 1 - then.value.mean, "+".join(then.opening)
        return Sequel(group.pattern, then.guess, luck, then.value.proven, fixed or None)

    place = None if position.clues else ranks.place_of(position.game, name)
    rank, of = place or (None, None)
    return Outlook(
        guess=name,
        remaining=len(position.candidates),
        split=split,
        mean=value.mean,
        loss_probability=value.loss_probability,
        proven=value.proven,
        best=best,
        cost=value.mean - best.mean,
        chances={score: play.scores[score] / value.weight for score in sorted(play.scores)},
        sequels=tuple(map(sequel, split.split)),
        rank=rank,
        of=of,
    )


def _check_rows(position: Position) -> None:
    """A line is one that could be played, so the mode must allow each of its rows."""
    if position.clues:
        _check_rows(before := position.undo())
        try:
            before.legal_word(position.clues[-1].guess)
        except InputError as error:
            raise error.within(f"Row {len(position.clues)}: ") from None
