"""What every kind of game and position shares. One board, several and Absurdle fill in the rest."""

import hashlib
import random
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any, Generic, Self, TypedDict, TypeVar

from quintile.rules.letters import Word
from quintile.rules.modes import MODES, USUAL_TURNS, Mode
from quintile.solver.arguments import AnyClues, Effort, Question, one_of, several, whole
from quintile.support.errors import IllegalGuessError, InputError, UnknownWordError
from quintile.support.text import printable
from quintile.support.watch import Watch, under, watch_of
from quintile.words.load import load
from quintile.words.options import ListOptions
from quintile.words.shipped import BUILT_IN, DEFAULT
from quintile.words.vocabulary import ALL, Vocabulary, vocabulary_of
from quintile.words.wordlist import WordList

# One game's hidden words, one for each board.
Deal = tuple[Word, ...]

HintT = TypeVar("HintT")
SolutionT = TypeVar("SolutionT")
StartT = TypeVar("StartT", bound="BasePosition[Any, Any]", covariant=True)

MOST_TURNS = 100
MOST_THREADS = 1024


class OtherRules(TypedDict, total=False):
    """The arguments of `BaseGame` that every kind of game takes alike."""

    mode: Mode
    threads: int | None
    vocabulary: str | Path | Iterable[str]
    offensive: bool


@dataclass(frozen=True, init=False)
class BaseGame(ABC, Generic[StartT]):
    """A word list, a mode, a limit on turns (0 for none), and what Quintile may choose.

    It is immutable, and threads may share it.
    """

    boards = 1

    words: WordList
    mode: Mode
    turns: int
    threads: int | None
    vocabulary: Vocabulary
    offensive: bool  # whether they may be chosen, which changes no value

    def __init__(
        self,
        words: str | WordList = DEFAULT,
        *,
        mode: Mode = "normal",
        turns: int = USUAL_TURNS,
        threads: int | None = None,
        vocabulary: str | Path | Iterable[str] = ALL,
        offensive: bool = False,
    ) -> None:
        if not (isinstance(words, WordList) or (isinstance(words, str) and words in BUILT_IN)):
            raise InputError(
                f"A game takes a WordList or one of {', '.join(BUILT_IN)}, not "
                f"'{printable(str(words))}'. For a file or a language, call load(Options(...))."
            )
        one_of(MODES, mode, "mode")
        turns = whole(turns, "number of turns (0 for no limit)", 0, MOST_TURNS)
        threads = None if threads is None else whole(threads, "number of threads", 1, MOST_THREADS)
        words = load(ListOptions(words))
        vars(self).update(words=words, mode=mode, turns=turns, threads=threads)
        vars(self).update(vocabulary=vocabulary_of(vocabulary, words), offensive=offensive)

    def __getstate__(self) -> dict[str, object]:
        """Whatever else a game holds is only remembered, and can be worked out again."""
        return {one.name: getattr(self, one.name) for one in fields(self)}

    def settings(self, **changes: Any) -> dict[str, Any]:
        """The arguments that make these rules again, in a game of any kind."""
        return {one.name: getattr(self, one.name) for one in fields(BaseGame)} | changes

    @abstractmethod
    def start(self) -> StartT:
        """The position before any guess."""

    @abstractmethod
    def position(self, clues: AnyClues) -> StartT:
        """The position after typed clues, such as `crane=bygbg`."""

    def draw(self, seed: int | None = None) -> Deal:
        """One game's answers, by their weights; all different if the list has enough."""
        return next(self.draws(seed))

    def draws(self, seed: int | None) -> Iterator[Deal]:
        """The answers of one game after another."""
        draw = random.Random(None if seed is None else whole(seed, "seed"))
        words, running_weights = self.words.answers, list(accumulate(self.words.weights))
        while True:
            answers: list[Word] = []
            while len(answers) < self.boards:
                (word,) = draw.choices(words, cum_weights=running_weights)
                if word not in answers or len(answers) >= len(words):
                    answers.append(word)
            yield tuple(answers)

    def deal(self, answer: str | Sequence[str]) -> Deal:
        """A typed answer, or one for each board, checked."""
        texts: Sequence[Any] = answer if isinstance(answer, list | tuple) else [answer]
        if len(texts) != self.boards:
            raise InputError(f"Give one answer for each board: {self.boards}, not {len(texts)}.")
        return tuple(map(self.answer, texts))

    def answer(self, text: str) -> Word:
        """A typed word, normalized. It must be one that can be the answer in this game."""
        word = self.words.word(text)
        if not self.words.widens and word not in self.answer_set:
            raise UnknownWordError(
                f"{self.words.spelling.upper(word)} is not an answer on the {self.words.name} "
                "list, which is fixed.",
                "With {words nyt}, any allowed word can be one.",
            )
        return word

    def opening(self, text: str | None) -> tuple[Word, ...]:
        """The words of a typed opener, such as `parse+clint`."""
        if text is None:
            return ()
        parts = text.split("+") if isinstance(text, str) else [text]
        words = tuple(map(self.words.word, parts))
        if len(set(words)) < len(words):
            raise InputError(f"The opener '{printable(text)}' plays a word twice. Leave one out.")
        return words

    @cached_property
    def hashes(self) -> tuple[str, str]:
        """A hash of the words, mode, limit and vocabulary, and one of the weights."""
        rules = f"{self.words.digest} {self.mode} {self.turns}"
        if self.vocabulary != ALL:
            rules += f" {hashlib.sha256(self.start().boards[0].playable.tobytes()).hexdigest()}"
        return hashlib.sha256(rules.encode()).hexdigest(), self.words.weights_digest

    @cached_property
    def followed(self) -> dict[Hashable, Any]:
        """Where the evaluator keeps the guesses that it has lately followed through."""
        return {}

    @cached_property
    def answer_set(self) -> frozenset[Word]:
        return frozenset(self.words.answers)


class BasePosition(ABC, Generic[HintT, SolutionT]):
    """A game with the clues so far. It is immutable."""

    game: BaseGame[Any]
    clues: Sequence[Any]  # each has a `guess`

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @abstractmethod
    def violation(self, guess: str) -> str | None:
        """The rule of the mode that this guess would break, or None."""

    @property
    @abstractmethod
    def boards(self) -> Sequence[Any]:
        """Each board, as a `State`."""

    @abstractmethod
    def undo(self) -> Self: ...

    @abstractmethod
    def reply(self, guess: Word, answers: Deal) -> Self:
        """The position after a legal guess."""

    @abstractmethod
    def _choose(self, question: Question) -> Word: ...

    @abstractmethod
    def _hint(self, question: Question) -> HintT: ...

    @abstractmethod
    def solution(self, answers: Deal) -> SolutionT:
        """The rows so far, as a game played against these answers."""

    @property
    def turns_left(self) -> int | None:
        """None if the game has no limit."""
        return self.game.turns - len(self.clues) if self.game.turns else None

    @property
    def over(self) -> bool:
        return self.won or self.turns_left == 0

    def check_playable(self) -> None:
        if self.over:
            ending = "already won" if self.won else "out of turns"
            raise InputError(f"The game is over: it is {ending}, so there is nothing to play.")

    def legal_word(self, text: str) -> Word:
        """A guess from outside, normalized, which the list and the mode must allow."""
        word = self.game.words.word(text)
        if broken := self.violation(word):
            shown = self.game.words.spelling.upper(word)
            raise IllegalGuessError(f"{shown} is not legal in {self.game.mode} mode: {broken}.")
        return word

    def play(self, guess: str, answers: str | Sequence[str]) -> Self:
        """The position after a guess, colored against the answer, or one for each board."""
        word = self.legal_word(guess)
        self.check_playable()
        return self.reply(word, self.game.deal(answers))

    def choose(
        self,
        strategy: str | Callable[[Self], str] = "optimal",
        *,
        effort: Effort = "normal",
        watch: Watch | None = None,
    ) -> Word:
        """The guess that a strategy plays here."""
        self.check_playable()
        if callable(strategy):
            return self.legal_word(under(watch_of(watch), lambda: strategy(self)))
        return self._choose(Question(strategy, effort, watch_of(watch)))

    def hint(
        self,
        *,
        top: int = 5,
        tried: Iterable[str] = (),
        opener: str | None = None,
        strategy: str = "optimal",
        effort: Effort = "normal",
        watch: Watch | None = None,
    ) -> HintT:
        """The `top` best next guesses, with reasons and warnings.

        The words `tried` are valued too, and so is `opener` on the ordinary game's empty board.
        """
        words = list(dict.fromkeys(map(self.legal_word, several(tried))))
        opening = self.game.opening(opener)
        return self._hint(Question(strategy, effort, watch_of(watch), top, words, opening))

    def line(self) -> list[Self]:
        """The position after each row so far."""
        line, position = [], self
        while position.clues:
            line.append(position)
            position = position.undo()
        return line[::-1]

    def replies(self, guess: Word, deals: list[Deal]) -> Iterable[tuple[Self, list[Deal]]]:
        """Each position that a guess leads to, with the deals that lead there."""
        groups: defaultdict[Self, list[Deal]] = defaultdict(list)
        for deal in deals:
            groups[self.reply(guess, deal)].append(deal)
        return groups.items()
