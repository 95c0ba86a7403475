"""What the solver returns. The terminal, JSON and Python all show these objects."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from html import escape
from typing import Any, Self

from quintile.rules.clues import Clue
from quintile.rules.letters import Word, upper
from quintile.rules.patterns import Pattern
from quintile.support.errors import InputError, Repair
from quintile.support.tabular import Tabular, some_html, table_html
from quintile.support.text import count


@dataclass(frozen=True)
class Score:
    """How a guess splits the candidates, looking one turn ahead."""

    guess: Word
    bits: float
    groups: int
    largest: int
    expected_remaining: float
    win_probability: float


@dataclass(frozen=True)
class Group:
    """The candidates that would show one pattern, likeliest first."""

    pattern: str
    count: int
    probability: float
    words: tuple[Word, ...]


@dataclass(frozen=True)
class Split(Score, Tabular):
    """A score with its groups, largest first."""

    split: tuple[Group, ...] = field(repr=False)

    _ROWS = "split"

    def _drawn(self, record: dict[str, Any]) -> dict[str, Any]:
        return record | {"pattern": Clue(self.guess, record["pattern"])}


@dataclass(frozen=True)
class Weighing(Tabular):
    """Several guesses weighed in one position. A guess that was named is a `Split`."""

    remaining: int
    max_bits: float
    guesses: tuple[Split | Score, ...]

    _ROWS = "guesses"


@dataclass(frozen=True, order=True)
class Value:
    """The cost of playing on: the weight lost, and the sum of weight × guesses.

    Of two values of one position, the lesser is the better.
    """

    lost: float
    total: float
    weight: float
    proven: bool = field(compare=False)

    @classmethod
    def of_guess(cls, groups: Collection["Value"]) -> Self:
        """The guess itself, and then the play in each of its groups."""
        weight = sum(group.weight for group in groups)
        lost, total = sum(group.lost for group in groups), sum(group.total for group in groups)
        return cls(lost, weight + total, weight, all(group.proven for group in groups))

    @property
    def mean(self) -> float:
        return self.total / self.weight

    @property
    def loss_probability(self) -> float:
        return self.lost / self.weight


@dataclass(frozen=True)
class Valued:
    """A guess with the value of playing it and playing on."""

    guess: Word
    value: Value

    def as_opener(self, must_win: bool = False) -> "Opener":
        value = self.value  # Openers are ranked on whole weights.
        if must_win and value.lost:
            return Opener(self.guess, None, None, None, value.proven)
        return Opener(self.guess, int(value.total), value.mean, int(value.lost), value.proven)


@dataclass(frozen=True)
class Candidate:
    word: Word
    probability: float


@dataclass(frozen=True)
class Suggestion(Score):
    """A guess with its value. `proven` on the first suggestion also means that none is better."""

    mean: float
    loss_probability: float
    proven: bool
    reason: str

    def beside(self, best_mean: float) -> "Tried":
        return Tried(**vars(self), cost=self.mean - best_mean)


@dataclass(frozen=True)
class Tried(Suggestion):
    """A word that the player had in mind. `cost` is its mean less the best guess's."""

    cost: float


@dataclass(frozen=True)
class OwnOpener:
    """The player's fixed opening, as `parse+clint`, with its cost in the same sense."""

    guess: str
    mean: float
    loss_probability: float
    proven: bool
    cost: float


@dataclass(frozen=True, kw_only=True)
class Advice(Tabular):
    """What a hint says on any number of boards. A finished game has no suggestions.

    `everyday` is the best familiar word when the first suggestion is not one and it comes close,
    and `everyday_cost` the guesses it adds on average. `guaranteed` means that the first
    suggestion loses no candidate. `rounded` says that the search rounded the weights.

    `lead` is the word to offer first: `everyday` if it costs next to nothing, and else the best.
    Once widened, `repairs` are the slips of one tile that would leave listed answers, and
    `slip_likely` says that no word in ordinary use fits the clues as they are.
    """

    remaining: int
    widened: bool
    suggestions: tuple[Suggestion, ...]
    everyday: Suggestion | None
    everyday_cost: float | None
    guaranteed: bool
    warnings: tuple[str, ...]
    lead: Word | None = None
    tried: tuple[Tried, ...] = ()
    repairs: tuple[Repair, ...] = ()
    slip_likely: bool = False
    rounded: bool = False

    _ROWS = "suggestions"

    def _table_html(self) -> str:
        return super()._table_html() + table_html(list(map(vars, self.tried)))


@dataclass(frozen=True)
class Hint(Advice):
    """Advice for one board. `unlisted` names allowed words outside the answer list that also fit.

    `past_answers` are the words named here that count as unlikely for having been answers, and
    `past_until` is the day that the Times' past answers reach, if they are in use.
    """

    candidates: tuple[Candidate, ...] = field(repr=False)
    unlisted: tuple[Word, ...]
    opener: OwnOpener | None = None
    past_answers: tuple[Word, ...] = field(default=(), repr=False)
    past_until: date | None = None

    def _table_html(self) -> str:
        return super()._table_html() + table_html([vars(self.opener)] if self.opener else [])


@dataclass(frozen=True)
class Nudges:
    """Help that names no word: sentences that tell more and more, and `warnings` of traps.

    `repairs` and `slip_likely` are those of a hint.
    """

    remaining: int
    widened: bool
    nudges: tuple[str, ...]
    warnings: tuple[str, ...] = ()
    repairs: tuple[Repair, ...] = ()
    slip_likely: bool = False


@dataclass(frozen=True)
class Row:
    guess: Word
    pattern: str
    remaining: int


@dataclass(frozen=True)
class Solution(Tabular):
    """One game played by a strategy."""

    answer: Word
    solved: bool
    widened: bool
    rows: tuple[Row, ...]

    def _drawn(self, record: dict[str, Any]) -> dict[str, Any]:
        return record | {"pattern": Clue(record["guess"], record["pattern"])}


@dataclass(frozen=True)
class Benched:
    """One game of a benchmark. Several boards' answers have spaces between them."""

    answer: str
    guesses: int
    solved: bool
    line: tuple[Word, ...]


@dataclass(frozen=True)
class Bench(Tabular):
    """Many games played by a strategy. A lost game counts as the limit + 1.

    `hardest` are the games that took the most guesses, likeliest first, and `played` all of them.
    """

    games: int
    total: int
    mean: float
    weighted_mean: float
    losses: int
    distribution: dict[int, int]
    seconds: float
    hardest: tuple[Benched, ...] = field(default=(), repr=False)
    played: tuple[Benched, ...] = field(default=(), repr=False, metadata={"json": False})

    _ROWS = "played"

    def _table_html(self) -> str:
        counts = self.distribution.items()
        return table_html([{"guesses": n, "games": k, "share": k / self.games} for n, k in counts])


@dataclass(frozen=True)
class Tree:
    """A strategy written out: a guess, whether it can win, and what follows each other pattern."""

    guess: Word
    wins: bool
    branches: Mapping[Any, "Tree"]  # by pattern

    def __call__(self, position: Any) -> Word:
        """A tree that starts from the empty board is a strategy."""
        tree: Tree | None = self
        for clue in position.clues:
            tree = tree.branches.get(clue.pattern) if tree and tree.guess == clue.guess else None
        if tree is None:
            clues = " ".join(map(str, position.clues))
            raise InputError(f"Played from the empty board, the tree has no guess after {clues}.")
        return tree.guess

    def lines(self) -> Iterator[tuple[Word, ...]]:
        """For each answer, the guesses that reach it. A lost answer's line runs past the limit."""
        if self.wins:
            yield (self.guess,)
        for branch in self.branches.values():
            for line in branch.lines():
                yield (self.guess, *line)

    def records(self) -> list[dict[str, Any]]:
        """A dictionary for each answer."""
        return [{"answer": line[-1], "guesses": len(line), "line": line} for line in self.lines()]

    def __repr__(self) -> str:
        """A whole tree would fill many screens."""
        depths = list(map(len, self.lines()))
        answers, deepest = count(len(depths), "answer"), count(max(depths, default=0), "guess")
        return f"<Tree {self.guess}: {answers}, in at most {deepest}>"

    def _repr_html_(self) -> str:
        """Two levels, folded. A whole tree would add megabytes to a notebook."""
        return f"<p>Play <b>{escape(upper(self.guess))}</b></p>{self._branches_html(top=True)}"

    def _branches_html(self, top: bool) -> str:
        items = []
        for pattern, branch in self.branches.items():
            clue, answers = Clue(self.guess, Pattern(pattern)), [one[-1] for one in branch.lines()]
            colors = clue._repr_html_() if top else clue.pattern.emoji()
            item = f"{colors} → <b>{escape(upper(branch.guess))}</b>"
            if branch.branches:
                inside = branch._branches_html(top=False) if top else some_html(answers)
                item = (
                    f"<details><summary>{item}, {len(answers):,} left</summary>{inside}</details>"
                )
            items.append(f"<li>{item}</li>")
        return f'<ul style="list-style:none">{"".join(items)}</ul>'


@dataclass(frozen=True)
class Optimum(Tabular):
    """Best play from a position. `lower_bound` is a pair (lost, total) that no play can beat.

    A loss counts as the limit + 1, except in `worst_case`: the most guesses that the tree takes.
    If the search `rounded` the weights, the figures are still for those given, unless certified.
    """

    guess: Word
    total: float
    weight: float
    mean: float
    lost: float
    proven: bool
    lower_bound: tuple[float, float]
    worst_case: int
    distribution: dict[int, int]
    seconds: float
    tree: Tree = field(repr=False, metadata={"json": False})
    rounded: bool = False

    def records(self) -> list[dict[str, Any]]:
        return self.tree.records()

    def _table_html(self) -> str:
        return self.tree._repr_html_()


@dataclass(frozen=True)
class Opener:
    """A first guess with the value of best play after it; `proven` if that value is exact.

    It is `guaranteed` if that play loses nothing. Where only such play was sought, any other
    opener has no value, and is `proven` if no such play exists.
    """

    guess: Word
    total: int | None
    mean: float | None
    lost: int | None
    proven: bool
    guaranteed: bool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "guaranteed", self.lost == 0)


@dataclass(frozen=True)
class Ranking(Tabular):
    """Openers, best first. `proven` if all values are exact and no opener is missing."""

    proven: bool
    openers: tuple[Opener, ...]
    seconds: float
    rounded: bool = field(default=False, kw_only=True)  # whether the list's weights were

    _ROWS = "openers"


@dataclass(frozen=True)
class KnownOpeners(Ranking):
    """`first_proven` if the first is the best of all openers, even where the rest are unproven."""

    first_proven: bool


@dataclass(frozen=True)
class SecondGuess:
    """What to play after one pattern. `mean` counts the guesses from this one on."""

    pattern: str
    remaining: int
    probability: float
    guess: Word
    mean: float
    proven: bool
    loss_probability: float


@dataclass(frozen=True)
class Sheet(Tabular):
    """An opener's second guesses, likeliest pattern first. `mean` is that of the whole game.

    `rank` and `of` are its place among all words, by best play, on the plain list that the book
    ranks. Where that is unknown they are None. A loss counts as the limit, `turns`, + 1.
    """

    opener: Word
    mean: float
    loss_probability: float
    proven: bool
    rank: int | None
    of: int | None
    rows: tuple[SecondGuess, ...] = field(repr=False)
    turns: int

    def _drawn(self, record: dict[str, Any]) -> dict[str, Any]:
        return record | {"pattern": Clue(self.opener, record["pattern"])}
