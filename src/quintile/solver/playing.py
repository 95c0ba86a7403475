"""A strategy playing whole games. These are methods of each kind of game that has answers."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from operator import mul
from typing import Any, TypeVar

from quintile.rules.letters import Word
from quintile.solver.arguments import Effort, several, whole
from quintile.solver.base import BaseGame, BasePosition, Deal, SolutionT
from quintile.solver.results import Bench, Benched, Tree
from quintile.support.errors import InputError
from quintile.support.watch import Progress, Watch, one_by_one, quiet, unless_stopped, watch_of

# With no limit on turns, a strategy that has told nothing this many times running never will.
_MOST_IDLE_TURNS = 50
_DRAWN_GAMES, _HARDEST = 100, 10

PositionT = TypeVar("PositionT", bound=BasePosition[Any, Any])
Player = Callable[[PositionT], Word]


def solve(
    self: BaseGame[BasePosition[Any, SolutionT]],
    answer: str | Sequence[str],
    strategy: str | Callable[[Any], str] = "optimal",
    *,
    opener: str | None = None,
    effort: Effort = "normal",
    watch: Watch | None = None,
) -> SolutionT:
    """Play one game. The strategy sees only the clues."""
    guess_at = player(self.opening(opener), strategy, effort, watch_of(watch))
    deal = self.deal(answer)
    return play_out(self.start(), deal, guess_at).solution(deal)


def bench(
    self: BaseGame[PositionT],
    strategy: str | Callable[[PositionT], str] = "optimal",
    *,
    opener: str | None = None,
    on: Iterable[str | Sequence[str]] | None = None,
    games: int | None = None,
    seed: int = 0,
    effort: Effort = "normal",
    watch: Watch | None = None,
) -> Bench:
    """Play the answers `on` a list, or `games` drawn ones, or else all those of one board."""
    started, watch = time.perf_counter(), watch_of(watch)
    guess_at = player(self.opening(opener), strategy, effort, quiet(watch))
    deals, weights = _deals(self, on, games, seed)
    # Like the published totals, a benchmark passes over no word.
    start = replace(self, offensive=True).start()
    # Any other callable may be random, or remember, so no two games share what it said.
    play = _play_together if isinstance(strategy, str | Tree) else _play_each
    played = tuple(play(start, deals, guess_at, watch))
    scores = [one.guesses for one in played]
    hardest = sorted(range(len(deals)), key=lambda at: (-scores[at], -weights[at]))
    return Bench(
        games=len(scores),
        total=sum(scores),
        mean=sum(scores) / len(scores),
        weighted_mean=sum(map(mul, scores, weights)) / sum(weights),
        losses=sum(not one.solved for one in played),
        distribution=dict(sorted(Counter(scores).items())),
        seconds=time.perf_counter() - started,
        hardest=tuple({deals[at]: played[at] for at in hardest}.values())[:_HARDEST],
        played=played,
    )


def player(
    opening: Sequence[Word],
    strategy: str | Callable[[PositionT], str],
    effort: Effort,
    watch: Watch,
) -> Player[PositionT]:
    """Plays a fixed opening for as long as it can, and then the strategy."""

    def guess_at(position: PositionT) -> Word:
        if word := next_of(opening, position):
            return word
        if len(position.clues) >= _MOST_IDLE_TURNS and not position.game.turns:
            _check_progress(position)
        return unless_stopped(position.choose(strategy, effort=effort, watch=watch), watch)

    return guess_at


def play_out(position: PositionT, deal: Deal, guess_at: Player[PositionT]) -> PositionT:
    while not position.over:
        position = position.reply(guess_at(position), deal)
    return position


def next_of(opening: Sequence[Word], position: BasePosition[Any, Any]) -> Word | None:
    """The next word of a fixed opening, unless it is over or the mode has forbidden one."""
    row = len(position.clues)
    if row >= len(opening) or [clue.guess for clue in position.clues] != list(opening[:row]):
        return None
    return None if position.violation(opening[row]) else opening[row]


def _deals(
    game: BaseGame[Any], on: Iterable[str | Sequence[str]] | None, games: int | None, seed: int
) -> tuple[list[Deal], Sequence[float]]:
    """The deals with their weights. Drawn ones have had theirs already, in the drawing."""
    if on is not None and games is not None:
        raise InputError("The games are both named and drawn.", "Give {on} or {games}.")
    if on is None and games is None and game.boards == 1:
        return list(zip(game.words.answers)), game.words.weights
    if on is None:
        wanted = _DRAWN_GAMES if games is None else whole(games, "number of games", least=1)
        return list(islice(game.draws(seed), wanted)), [1] * wanted
    if not (deals := list(map(game.deal, several(on)))):
        raise InputError("There are no answers to play. Give at least one game.")
    weight_of: dict[Deal, float] = dict(
        zip(zip(game.words.answers), game.words.weights, strict=True)
    )
    return deals, [weight_of.get(deal, 1) for deal in deals]


def _play_each(
    start: PositionT, deals: list[Deal], guess_at: Player[PositionT], watch: Watch
) -> Iterator[Benched]:
    for deal, _ in one_by_one(deals, watch, "Playing"):
        end = play_out(start, deal, guess_at)
        line = tuple(clue.guess for clue in end.clues)
        yield Benched(" ".join(deal), len(line) + (not end.won), end.won, line)


def _play_together(
    start: PositionT, deals: list[Deal], guess_at: Player[PositionT], watch: Watch
) -> Iterator[Benched]:
    """The game of each deal. Games share a position until their colors differ."""
    games: dict[Deal, Benched] = {}
    open_games: list[tuple[PositionT, list[Deal], tuple[Word, ...]]] = [
        (start, list(dict.fromkeys(deals)), ())
    ]
    while open_games:
        position, hidden, line = open_games.pop()
        if position.over:
            score = len(line) + (not position.won)
            games |= {deal: Benched(" ".join(deal), score, position.won, line) for deal in hidden}
        elif hidden == [(guess := guess_at(position),)]:
            games[guess,] = Benched(guess, len(line) + 1, True, (*line, guess))
        else:
            open_games += ((*reply, (*line, guess)) for reply in position.replies(guess, hidden))
            watch.report(Progress("Playing", len(games) / len(deals)))
    return map(games.__getitem__, deals)


def _check_progress(position: BasePosition[Any, Any]) -> None:
    earlier = [position.game.start(), *position.line()][-1 - _MOST_IDLE_TURNS]
    pairs = zip(earlier.boards, position.boards, strict=True)
    if all((then.candidates, then.won) == (now.candidates, now.won) for then, now in pairs):
        raise InputError(
            f"The strategy has ruled out no word in {_MOST_IDLE_TURNS} turns, and the game has no "
            "limit. Give it a limit, or a strategy that makes progress."
        )
