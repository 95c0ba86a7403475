"""Handing a position to the engine, and watching over it while it searches."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, TypeVar

import numpy as np

from quintile.engine import pulse
from quintile.engine.branches import Branch, Branches, Fork
from quintile.engine.guess_bounds import WINNING, Columns, GuessBounds
from quintile.engine.layout import HARD, LOSS, NO_LIMIT, NORMAL, STRICT
from quintile.engine.lexicon import Lexicon
from quintile.engine.position_table import Plan, PositionTable, Problem
from quintile.engine.threads import thread_count
from quintile.engine.workers import Workers
from quintile.rules.clues import Clue
from quintile.rules.letters import Word
from quintile.rules.modes import violation
from quintile.rules.patterns import Pattern
from quintile.solver.arguments import EFFORTS, Effort, one_of
from quintile.solver.pools import codes_of, pattern_from_code
from quintile.solver.results import Tree, Value, Valued
from quintile.solver.state import State
from quintile.support.watch import Progress, Watch
from quintile.words.limits import check_table
from quintile.words.wordlist import WordList

Result = TypeVar("Result")

_POLL_SECONDS = 0.1
# Units of work, each about one processor cycle of a machine with AVX-512.
WORK: dict[Effort, int | None] = {
    "quick": 150_000_000,
    "normal": 3_500_000_000,
    "deep": 60_000_000_000,
    "exact": None,
}
# A browser clears all the room that a memo may grow into, so that is kept small. A search meets
# positions roughly as the square of its candidates; more where legal guesses are part of the key.
_MOST_MEMO_BYTES: dict[Effort, int] = {"quick": 1 << 23, "normal": 1 << 25, "deep": 1 << 28}
_LEAST_MEMO_BYTES, _LARGEST_MEMO_BYTES = 1 << 16, 1 << 30
_MEMO_BYTES_PER_PAIR = {"normal": 20, "hard": 100, "strict": 320}
# Showing that a trap cannot be escaped takes far more, however small the position.
_TRAP_BYTES_PER_PAIR, _LARGEST_TRAP = 2000, 90

_MODES = {"normal": NORMAL, "hard": HARD, "strict": STRICT}


class Search:
    """One position in the engine's hands, with a fresh memo and a budget of work.

    If only some guesses will be evaluated, `named` holds them. Neither the list, the mode nor
    the vocabulary need allow them.
    """

    def __init__(
        self, position: State, effort: Effort, watch: Watch, named: Sequence[Word] = ()
    ) -> None:
        one_of(EFFORTS, effort, "effort")
        self.position, self.watch, self.work = position, watch, WORK[effort]
        self.progress: Callable[[], Progress] = lambda: Progress("Searching", 0.0)
        self._named, words, pool = named, position.words, position.pool
        check_table(len(pool.ids), len(words.guesses))
        unlisted = tuple(word for word in dict.fromkeys(named) if word not in words.index)
        self.words = words.guesses + unlisted  # by the engine's numbers for them
        self.workers = Workers(
            _lexicon(words, unlisted),
            _MODES[position.game.mode],
            len(pool.ids),
            thread_count(position.game.threads),
            _memo_bytes(position, effort, named),
        )
        self.workers.allow(self.work)
        self.limited = self.work is not None
        others = position.playable.copy()
        others[pool.ids] = False
        turns = NO_LIMIT if position.turns_left is None else position.turns_left
        weights, self.rounded = pool.whole_weights, pool.rounded
        self.problem = Problem(pool.ids, weights, np.flatnonzero(others).astype(np.int32), turns)
        self.weight = int(weights.sum())
        self._table: PositionTable | None = None

    def index(self, word: Word) -> int:
        index = self.position.words.index
        return index[word] if word in index else self.words.index(word, len(index))

    def value(self, cost: int, proven: bool, rows: Any = slice(None)) -> Value:
        """The engine's cost for some or all of the candidates, in the list's own weights."""
        lost, total = unpack(cost)
        unit, weight = self.unit(rows), self.position.pool.weights[rows].sum().item()
        return Value(lost * unit, total * unit, weight, bool(proven) and not self.rounded)

    def unit(self, rows: Any = slice(None)) -> float:
        """How much of the list's weight one of the engine's stands for."""
        if self.position.words.is_whole:
            return 1
        return float(self.position.pool.weights[rows].sum() / self.problem.weights[rows].sum())

    def valued(self, bounds: GuessBounds, top: int, among: Columns | None = None) -> list[Valued]:
        """The best of these columns, each `proven` if its own value is exact."""
        lower, upper = bounds.lower, bounds.upper
        return [
            Valued(self.words[bounds.words[at]], self.value(upper[at], lower[at] == upper[at]))
            for at in bounds.ranked(among)[:top]
        ]

    def tree(self, plan: Plan) -> Tree:
        length = self.position.words.length
        line: list[dict[Pattern, Tree]] = [{}]  # the branches of each guess up to this one
        for depth, code, word, wins in plan.tolist():
            line[depth + 1 :] = [{}]
            line[depth][pattern_from_code(code, length)] = Tree(
                self.words[word], wins > 0, line[-1]
            )
        return line[0].popitem()[1]

    def bounds(self) -> GuessBounds:
        """Bounds for every legal guess. Progress follows them from here on."""
        bounds = GuessBounds(self.workers, self.problem)
        self._table = None if self._named else bounds.table
        # The likeliest guesses come first, and take by far the longest.
        self.progress = lambda: Progress(
            "Searching", self._done(bounds.done**0.4), self.leader(self.valued(bounds, 1))
        )
        return bounds

    def leader(self, found: Sequence[Valued]) -> str:
        """The first of these, as a progress bar shows it."""
        upper = self.position.words.spelling.upper
        return f"{upper(found[0].guess)} {found[0].value.mean:.4f}" if found else ""

    @property
    def table(self) -> PositionTable:
        """The table of every guess that is legal or was named."""
        if self._table is None:
            legal = self.position.playable
            named = map(self.index, self._named)
            illegal = tuple(
                index for index in dict.fromkeys(named) if index >= len(legal) or not legal[index]
            )
            self._table = PositionTable(self.workers, self.problem, illegal=illegal)
        return self._table

    def fork(self, guess: Word) -> Fork:
        """The groups of a guess that is legal or was named. Progress follows them from here on."""
        fork = Fork(self.table, self.index(guess))
        self._follow(fork)
        return fork

    def opening(self, words: Sequence[Word], must_win: bool = False) -> Value:
        """The cost of named words and then best play. With `must_win`, no least loss is sought."""
        whole = Branch(self.table, self.table.rows, ())
        leaves, spent = self._played(words, whole, self.position.clues)
        self._follow(groups := Branches(self.table, spent, leaves))
        if must_win and groups.must_lose():
            return self.value(WINNING + 1, proven=True)
        exact = groups.search(self.limited)
        return self.value(groups.upper, exact)

    def _played(
        self, words: Sequence[Word], branch: Branch, clues: tuple[Clue, ...]
    ) -> tuple[list[Branch], int]:
        """The groups that words leave, in order while the game allows, and the weight × guesses."""
        mode, length = self.position.game.mode, self.position.words.length
        if not (words and branch.turns) or (branch.path and violation(mode, clues, words[0])):
            return [branch], 0
        leaves, spent = list[Branch](), branch.weight
        fork = Fork(self.table, self.index(words[0]), branch.rows, branch.path)
        for code, group in reversed(fork.branches.items()):
            clue = Clue(words[0], pattern_from_code(code, length))
            its_leaves, its_spent = self._played(words[1:], group, (*clues, clue))
            leaves, spent = leaves + its_leaves, spent + its_spent
        return leaves, spent

    def _follow(self, groups: Branches) -> None:
        self.progress = lambda: Progress("Searching", self._done(groups.done))

    def run(self, job: Callable[[], Result], tick: Callable[[], None] = lambda: None) -> Result:
        """Run a job, reporting its progress and calling `tick` now and then."""

        def report() -> None:
            # The last hundredth of a search can take longer than all the rest.
            self.watch.report(replace(self.progress(), steady=False))
            tick()

        try:
            return watched(job, self.watch, report, self.workers.interrupt)
        finally:
            # The closure in `progress` would keep the memo alive until a garbage collection.
            self.progress = partial(Progress, "Searching", 1.0)

    def _done(self, share: float) -> float:
        return min(max(share, self.workers.budget_used), 1.0)


def pack(lost: int, total: int) -> int:
    """The engine's form of a cost: one integer, which adds and compares as the pair does."""
    return lost * LOSS + total


def unpack(cost: int) -> tuple[int, int]:
    return divmod(int(cost), LOSS)


def watched(
    job: Callable[[], Result], watch: Watch, tick: Callable[[], None], stop: Callable[[], None]
) -> Result:
    """Run a job on another thread, since Python sees Ctrl-C only between its own steps.

    This one calls `tick` about ten times a second, and `stop` when the job should end.
    """

    def look() -> None:
        tick()
        if watch.stopped:
            stop()

    if watch.stopped:
        stop()
    if pulse.is_needed():
        with pulse.calling(look, _POLL_SECONDS):
            return job()
    # `concurrent.futures` would do this, but it loads `logging`, which slows a hint's start.
    done, results, errors = threading.Event(), list[Result](), list[BaseException]()

    def work() -> None:
        try:
            results.append(job())
        except BaseException as error:
            errors.append(error)
        done.set()

    try:
        threading.Thread(target=work).start()
        while not done.is_set():
            try:
                if not done.wait(_POLL_SECONDS):
                    look()
            except KeyboardInterrupt:
                if watch.stopped:  # asked twice
                    raise
                watch.stop()
                stop()
    except BaseException:
        stop()
        raise
    if errors:
        raise errors.pop()
    return results.pop()


def _memo_bytes(position: State, effort: Effort, named: Sequence[Word]) -> int:
    size = partners = len(position.pool.ids)
    if named:  # only words of one group meet again
        scores = position.pool.scores(codes_of(position.words, named))
        partners = min(size, int(scores.expected_remaining.sum()))
    wanted = max(size * partners * _MEMO_BYTES_PER_PAIR[position.game.mode], _LEAST_MEMO_BYTES)
    if position.game.mode != "normal":
        wanted = max(wanted, _TRAP_BYTES_PER_PAIR * min(size, _LARGEST_TRAP) ** 2)
    return min(wanted, _MOST_MEMO_BYTES.get(effort, _LARGEST_MEMO_BYTES))


@lru_cache(maxsize=4)
def _lexicon(words: WordList, unlisted: tuple[Word, ...]) -> Lexicon:
    if not unlisted:
        return Lexicon(words.codes, words.commonness)
    codes = np.concatenate([words.codes, words.encode(unlisted)])
    return Lexicon(codes, np.append(words.commonness, range(len(words.codes), len(codes))))
