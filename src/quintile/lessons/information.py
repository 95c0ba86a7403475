"""Information: weighing guesses in bits, playing a game by them, and the shortest codes."""

import heapq
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated

from quintile.game import Game, Position
from quintile.rules.letters import Word, letters
from quintile.rules.modes import Mode
from quintile.solver.results import Score, Split
from quintile.support.declarations import Option
from quintile.words.wordlist import WordList

POOL = (
    *("blond", "brick", "chomp", "crane", "crank", "drown", "flute", "fuzzy", "ghost", "grime"),
    *("jumpy", "nymph", "plant", "quart", "roast", "shine", "slate", "trace", "vivid", "waltz"),
)
POOL_GUESSES = ("crane", "slate", "roast", "nymph", "fuzzy", "vivid")
FAMOUS_OPENERS = ("trace", "crane", "slate", "salet", "stare", "raise", "roate", "adieu", "audio")

TypedWord = Annotated[str, Option("A word.")]


def common(mode: Mode = "normal") -> Game:
    return Game("common", mode=mode)


@cache
def among(answers: tuple[Word, ...]) -> Position:
    """The start of a game with only these answers, in which any allowed word may be played."""
    return Game(WordList(answers, Game().words.guesses, name="lesson's")).start()


@dataclass(frozen=True)
class PoolLesson:
    """`guesses` come best first. `champion` has the most bits of all the `allowed` guesses."""

    words: tuple[Word, ...]
    max_bits: float
    guesses: tuple[Score, ...]
    chosen: Split
    champion: Score
    allowed: int


@dataclass(frozen=True)
class Turn:
    """A guess's split of the words left `before` it, and the pattern that it then showed."""

    before: int
    split: Split
    pattern: str
    after: int


@dataclass(frozen=True)
class Playthrough:
    """`openers` are the famous ones, best first, and `answers` those that may be chosen."""

    answer: Word
    solved: bool
    turns: tuple[Turn, ...]
    openers: tuple[Score, ...]
    max_bits: float
    answers: tuple[Word, ...]


def pool(guess: TypedWord = "") -> PoolLesson:
    """Six guesses, and any other, weighed on twenty words."""
    position = among(POOL)
    ranking = position.weighing(top=1)
    return PoolLesson(
        words=POOL,
        max_bits=ranking.max_bits,
        guesses=_by_bits(position, POOL_GUESSES),
        chosen=position.weigh(guess or POOL_GUESSES[0]),
        champion=ranking.guesses[0],
        allowed=len(position.game.words.guesses),
    )


def playthrough(answer: TypedWord = "match", opener: TypedWord = "trace") -> Playthrough:
    """One game of the entropy strategy, with the split at each turn."""
    game = common()
    solution = game.solve(answer, "entropy", opener=opener)
    position = start = game.start()
    turns = []
    for row in solution.rows:
        before = len(position.candidates)
        turns.append(Turn(before, position.weigh(row.guess), row.pattern, row.remaining))
        position = position.after(row.guess, row.pattern)
    return Playthrough(
        answer=solution.answer,
        solved=solution.solved,
        turns=tuple(turns),
        openers=_by_bits(start, FAMOUS_OPENERS),
        max_bits=start.weighing(top=1).max_bits,
        answers=game.words.answers,
    )


def _by_bits(position: Position, guesses: Iterable[Word]) -> tuple[Score, ...]:
    return tuple(sorted(map(position.weigh, guesses), key=lambda score: -score.bits))


def entropy(weights: Sequence[float]) -> float:
    total = sum(weights)
    return sum(weight / total * math.log2(total / weight) for weight in weights if weight)


def huffman_depths(weights: Sequence[float], replies: int = 2) -> list[int]:
    """How many questions find each item in the best code whose questions have `replies` replies."""
    depths = [0] * len(weights)
    heap = [(weight, [item]) for item, weight in enumerate(weights)]
    # Empty items fill the deepest question, so that every other one uses all its replies.
    heap += [(0, []) for _ in range(-(len(weights) - 1) % (replies - 1))]
    heapq.heapify(heap)
    while len(heap) > 1:
        lightest = [heapq.heappop(heap) for _ in range(replies)]
        items = [item for _, held in lightest for item in held]
        for item in items:
            depths[item] += 1
        heapq.heappush(heap, (sum(weight for weight, _ in lightest), items))
    return depths


def huffman_mean(weights: Sequence[float], replies: int = 2) -> float:
    depths = huffman_depths(weights, replies)
    return sum(weight * depth for weight, depth in zip(weights, depths, strict=True)) / sum(weights)


@dataclass(frozen=True)
class Letter:
    """A letter's `share` of the text and its code's length; the words that hold it, as a split."""

    letter: str
    share: float
    code_bits: int
    words: int
    question_bits: float


@dataclass(frozen=True)
class Elsewhere:
    """One list as a text to compress and as a game of yes or no. Letters come commonest first."""

    answers: int
    questions: float
    fixed_bits: int
    entropy_bits: float
    huffman_bits: float
    letters: tuple[Letter, ...]


def elsewhere() -> Elsewhere:
    """A word list as a text to compress, and as a game of yes or no."""
    words = common().words
    spelled = [letters(word) for word in words.answers]
    ranked = Counter(letter for word in spelled for letter in word).most_common()
    counts = [count for _, count in ranked]

    def described(letter: str, count: int, depth: int) -> Letter:
        holding = sum(letter in word for word in spelled)
        bits = entropy([holding, len(spelled) - holding])
        return Letter(letter, count / sum(counts), depth, holding, bits)

    depths = huffman_depths(counts)
    return Elsewhere(
        answers=len(spelled),
        questions=huffman_mean(words.weights),
        fixed_bits=math.ceil(math.log2(len(counts))),
        entropy_bits=entropy(counts),
        huffman_bits=huffman_mean(counts),
        letters=tuple(described(*pair, depth) for pair, depth in zip(ranked, depths, strict=True)),
    )
