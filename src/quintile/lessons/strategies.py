"""Strategies side by side: in a trap, over a whole list, and under a grader's assumptions."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from quintile.game import Game, Position
from quintile.lessons.information import among, common, entropy, huffman_mean
from quintile.rules.coloring import pattern_of
from quintile.rules.letters import Word
from quintile.rules.modes import Mode
from quintile.rules.patterns import COLOR_NAMES
from quintile.solver.arguments import STRATEGIES
from quintile.solver.evaluator import Evaluator
from quintile.solver.results import Bench, Opener, Solution, Split
from quintile.support.watch import Watch
from quintile.words.shipped import BUILT_IN, OF_BOARDS

_OPENER, _ANSWER = "trace", "match"
_DEEP_TRAP = ("light", "bgggg")
_MODES: tuple[Mode, ...] = ("normal", "hard")
# WordleBot's list and first favorites, in 2022, and the words that BLIMP tells apart.
_BOT_LIST = "nyt-2022"
_BOT_OPENERS: dict[Mode, Word] = {"normal": "crane", "hard": "dealt"}
_BOT_PROBE, _BOT_WORDS = "blimp", ("batch", "catch", "latch", "match", "patch")
_WEIGHED = ("about", "hotel", "crane", "moist", "vixen", "kefir", "soare")


@dataclass(frozen=True)
class Approach:
    """One way to play, on each answer. `mean` counts a loss as the limit + 1."""

    games: tuple[Solution, ...]
    mean: float
    losses: int


@dataclass(frozen=True)
class Escape:
    """Best play from a trap, in one mode."""

    mode: Mode
    words: tuple[Word, ...]
    guess: Word
    mean: float
    lost: float
    proven: bool


@dataclass(frozen=True)
class TrapLesson:
    """The `words` left by `clue`, and a `probe` that hard mode forbids for its `violation`."""

    clue: str
    words: tuple[Word, ...]
    probe: Split
    violation: str | None
    one_by_one: Approach
    probing: Approach
    hard: Approach
    deep_clue: str
    deep: tuple[Escape, ...]


@dataclass(frozen=True)
class Floor:
    """Mean guesses on one list: what no play can beat, and what two strategies reach."""

    answers: int
    bits: float
    patterns: int
    entropy_floor: float
    huffman: float
    greedy_opener: Word
    greedy: Bench
    best_opener: Word
    best_mean: float
    best_total: float
    best_distribution: dict[int, int]
    proven: bool


def trap(watch: Watch) -> TrapLesson:
    """Words that differ in one letter: tried in turn, probed, and in hard mode."""
    pattern = pattern_of(_OPENER, _ANSWER)
    position, hard = (game.start().after(_OPENER, pattern) for game in (common(), common("hard")))
    probe = position.choose("entropy")
    return TrapLesson(
        clue=str(position.clues[0]),
        words=position.candidates,
        probe=position.weigh(probe),
        violation=hard.violation(probe),
        one_by_one=_approach(position, Position.likeliest, watch),
        probing=_approach(position, "entropy", watch),
        hard=_approach(hard, "optimal", watch),
        deep_clue="=".join(_DEEP_TRAP),
        deep=(_escape("normal", watch), _escape("hard", watch)),
    )


def _approach(
    position: Position, strategy: str | Callable[[Position], Word], watch: Watch
) -> Approach:
    game = position.game
    games = [game.solve(one, strategy, opener=_OPENER, watch=watch) for one in position.candidates]
    scores = [len(one.rows) if one.solved else game.turns + 1 for one in games]
    return Approach(tuple(games), sum(scores) / len(games), sum(not one.solved for one in games))


def _escape(mode: Mode, watch: Watch) -> Escape:
    position = Game("original", mode=mode).start().after(*_DEEP_TRAP)
    best = position.optimal(effort="normal", watch=watch)
    return Escape(mode, position.candidates, best.guess, best.mean, best.lost, best.proven)


def floor(watch: Watch) -> Floor:
    """Two lower bounds, the entropy strategy and best play, on one list."""
    game = common()
    start, weights = game.start(), game.words.weights
    patterns = len(COLOR_NAMES) ** game.words.length
    known = Evaluator().known_openers(start)
    best = start.optimal(known.openers[0].guess if known else None, effort="normal", watch=watch)
    return Floor(
        answers=len(weights),
        bits=entropy(weights),
        patterns=patterns,
        entropy_floor=entropy(weights) / math.log2(patterns),
        huffman=huffman_mean(weights, patterns),
        greedy_opener=start.choose("entropy"),
        greedy=game.bench("entropy", watch=watch),
        best_opener=best.guess,
        best_mean=best.mean,
        best_total=best.total,
        best_distribution=best.distribution,
        proven=best.proven and (known is None or known.first_proven),
    )


@dataclass(frozen=True)
class Favorite:
    """An opener on one list in one mode. `best` means that no other opener does better."""

    words: str
    mode: Mode
    opener: Opener
    best: bool


@dataclass(frozen=True)
class Models:
    """`goals` maps each one-step strategy to its opener, and `weights` some words to theirs."""

    bot_answers: int
    bot_openers: tuple[Favorite, ...]
    bot_probe: Split
    weights: dict[Word, float]
    favorites: tuple[Favorite, ...]
    goals: dict[str, Word]


def models(watch: Watch) -> Models:
    """How the best opener moves with the list, the weights, the mode and the goal."""
    start = Game(_BOT_LIST).start()
    everything = Game("all").words
    return Models(
        bot_answers=len(start.candidates),
        bot_openers=tuple(_bot_opener(mode, watch) for mode in _MODES),
        bot_probe=among(_BOT_WORDS).weigh(_BOT_PROBE),
        weights={word: everything.weights[everything.index[word]] for word in _WEIGHED},
        favorites=tuple(
            Favorite(name, mode, known.openers[0], known.first_proven)
            for name in BUILT_IN
            if name != OF_BOARDS  # whose words, on one board, are those of `original`
            for mode in _MODES
            if (known := Evaluator().known_openers(Game(name, mode=mode).start()))
        ),
        goals={name: start.choose(name) for name in STRATEGIES if name != "optimal"},
    )


def _bot_opener(mode: Mode, watch: Watch) -> Favorite:
    game = Game(_BOT_LIST, mode=mode)
    ranking = game.openers([_BOT_OPENERS[mode]], effort="normal", watch=watch)
    return Favorite(_BOT_LIST, mode, ranking.openers[0], best=False)
