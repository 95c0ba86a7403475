"""A position's table as Python holds it, and single questions about the positions on it."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from quintile.engine import entries
from quintile.engine.crew import Crew
from quintile.engine.jit import just_compiled
from quintile.engine.pointers import aligned
from quintile.engine.scan import COLUMN, COLUMN_BITS
from quintile.engine.state import EXHAUSTIVE, NONE, Table
from quintile.engine.table import pattern_table
from quintile.engine.vectors import LANES

Words = NDArray[np.int32]
Rows = NDArray[np.int32]
Path = tuple[int, ...]

_NO_WORDS = np.empty(0, np.int32)


class Problem(NamedTuple):
    """A position in integers. Candidates go from heaviest to lightest, then by commonness."""

    candidates: Words
    weights: NDArray[np.int64]
    others: Words  # the legal guesses that cannot win
    turns: int
    path: Path = ()  # the words played since the crew's first position


class Sheet:
    """The table of a problem: its candidates, then `others` in the order given, then `illegal`."""

    def __init__(
        self, crew: Crew, problem: Problem, scanned: int | None = None, illegal: Path = ()
    ) -> None:
        self.crew, self.problem = crew, problem
        self.words = np.concatenate([problem.candidates, problem.others, illegal]).astype(np.int32)
        self._columns = np.empty(len(crew.lexicon.codes), np.int32)
        self._columns[self.words] = np.arange(len(self.words))
        self.legal_count = len(self.words) - len(illegal)
        self.rows = np.arange(len(problem.candidates), dtype=np.int32)
        codes = crew.lexicon.codes
        self.cells = pattern_table(codes.take(self.words, 0), codes[problem.candidates], crew.free)
        stride, worker = self.cells.shape[1], crew.worker(EXHAUSTIVE)
        words = np.full(stride, NONE, np.int32)
        words[: len(self.words)] = self.words
        self.table = Table(
            cells=self.cells,
            stride=stride,
            rows=len(self.rows),
            blocks=-(-(scanned or self.legal_count) // LANES),
            words=words,
            weights=problem.weights,
            keys=np.empty(2 * len(self.rows), np.uint64),
            heads=np.full(stride, problem.weights.sum(), np.uint32),
            having=aligned(worker.feature_count * stride // LANES, np.uint64),
        )
        entries.prepare(worker, self.table, len(self.words))
        legal = np.packbits(np.arange(stride) < self.legal_count, bitorder="little")
        self._legal = legal.view("<u8")
        self._number = crew.number((problem.path, int(problem.candidates[0])))
        if just_compiled(entries.prepare):
            self._compile_the_rest()

    def _compile_the_rest(self) -> None:
        """The kernels share most of their code, so it is quicker to compile them together."""
        row, nothing = self.rows[:1], np.zeros(2, np.int64)
        idle = entries.Sweep(_NO_WORDS, 0, 1, nothing, nothing, _NO_WORDS, nothing)
        entries.sweep(self.crew.worker(EXHAUSTIVE), self.table, self.place(row), idle)
        self.choose(row, (), 1, break_ties=False)
        self.survey(dominance=False)
        self.below(row, ())

    def place(self, rows: Rows, path: Path = ()) -> entries.Place:
        steps = np.array(path, np.int32)
        turns = self.problem.turns
        return entries.Place(self._number, turns, self._legal, steps, len(path), rows, len(rows))

    def column(self, word: int) -> int:
        return int(self._columns[word])

    def groups(self, rows: Rows, word: int) -> dict[int, Rows]:
        """The rows that show each pattern but the winning one."""
        groups: dict[int, list[int]] = {}
        patterns = self.cells[rows, self.column(word)]
        for row, pattern in zip(rows.tolist(), patterns.tolist(), strict=True):
            groups.setdefault(pattern, []).append(row)
        groups.pop(3**self.crew.lexicon.length - 1, None)
        return {pattern: np.array(groups[pattern], np.int32) for pattern in sorted(groups)}

    def below(self, rows: Rows, path: Path) -> Problem:
        """A later position as a problem of its own."""
        masks = np.empty_like(self._legal)
        entries.legal_at(self.crew.worker(EXHAUSTIVE), self.table, self.place(rows, path), masks)
        others = np.unpackbits(masks.view(np.uint8), bitorder="little").view(np.bool_)
        others[rows] = False
        return Problem(
            self.words[rows],
            self.problem.weights[rows],
            self.words[others[: len(self.words)]],
            self.problem.turns - len(path),
            self.problem.path + path,
        )

    def survey(self, dominance: bool) -> tuple[NDArray[Any], NDArray[np.int64], NDArray[np.int32]]:
        """The columns in order of their bounds; each column's bound; a column that dominates it."""
        moves = np.empty(self.table.stride, np.int64)
        covers = np.arange(self.legal_count, dtype=np.int32)
        worker, place = self.crew.worker(EXHAUSTIVE), self.place(self.rows)
        count = entries.survey(worker, self.table, place, moves, covers if dominance else _NO_WORDS)
        order, bounds = moves[:count] & COLUMN, np.empty(self.legal_count, np.int64)
        bounds[order] = moves[:count] >> COLUMN_BITS
        return order, bounds, covers

    def choose(self, rows: Rows, path: Path, width: int, break_ties: bool) -> tuple[int, int]:
        """A later position's cost and best word, or NONE twice if stopped. Width 1 never stops."""
        worker = self.crew.worker(width, stoppable=width > 1)
        commonness = self.crew.lexicon.commonness if break_ties else _NO_WORDS
        return entries.choose(worker, self.table, self.place(rows, path), commonness)
