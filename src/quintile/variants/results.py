"""What the variants return. The terminal, JSON and Python all show these objects."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from quintile.rules.letters import Word
from quintile.solver.results import Advice, Candidate, Solution, Value
from quintile.support.tabular import Tabular


class Rated(NamedTuple):
    """A guess, by its place in the list. Only a `searched` value is sure to be reached."""

    guess: int
    value: Value
    searched: bool = False

    def as_proven(self, proven: bool) -> Self:
        return self._replace(value=replace(self.value, proven=proven))


@dataclass(frozen=True)
class Board:
    """One board of a hint. Once solved, it has its `answer` and no candidates."""

    remaining: int
    solved: bool
    answer: Word | None
    widened: bool
    candidates: tuple[Candidate, ...] = field(repr=False)


@dataclass(frozen=True)
class BoardsHint(Advice):
    """Advice for several boards.

    In a suggestion, `bits`, `groups` and `expected_remaining` are sums over the unsolved boards,
    `largest` is the largest group on any of them, `win_probability` is the chance of solving at
    least one, and `mean` counts the guesses to finish them all. `remaining` is a sum too.
    `guaranteed` means that a search showed that the first suggestion always finishes in time.
    """

    turns_left: int | None
    boards: tuple[Board, ...]


@dataclass(frozen=True)
class BoardsRow:
    """One guess on every board. A board solved earlier has an empty pattern and 0 remaining."""

    guess: Word
    patterns: tuple[str, ...]
    remaining: tuple[int, ...]


@dataclass(frozen=True)
class BoardsSolution(Tabular):
    """One game on several boards, played by a strategy."""

    answers: tuple[Word, ...]
    solved: bool
    widened: bool
    rows: tuple[BoardsRow, ...]


@dataclass(frozen=True)
class AbsurdleWin(Solution):
    """A line that corners the host. `proven` if no shorter one exists.

    No win takes fewer than `lower_bound` guesses. `solved` is false only if the line is longer
    than the game's limit.
    """

    proven: bool
    lower_bound: int

    @property
    def lead(self) -> Word | None:
        """The word to offer first."""
        return self.rows[0].guess if self.rows else None


@dataclass(frozen=True)
class AbsurdleEnd(Solution):
    """A game against the host as it stands. `answer` is the likeliest of the `remaining` words."""

    remaining: int
