"""A position's table as Python holds it, and single questions about the positions on it."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from quintile.engine import entries
from quintile.engine.layout import (
    COLUMN,
    COLUMN_BITS,
    EXHAUSTIVE,
    FULL_LANE,
    INFINITE,
    LANES,
    NONE,
    STOP,
    Place,
    Planning,
    Table,
)
from quintile.engine.table import aligned, pattern_table
from quintile.engine.workers import Workers

Words = NDArray[np.int32]
Rows = NDArray[np.int32]
Path = tuple[int, ...]
Plan = NDArray[np.int32]  # a tree, as `Planning.steps`


class Problem(NamedTuple):
    """A position in integers. Candidates go from heaviest to lightest, then by commonness."""

    candidates: Words
    weights: NDArray[np.int64]
    others: Words  # the legal guesses that cannot win
    turns: int
    path: Path = ()  # the words played since the search's first position


class PositionTable:
    """The table of a problem: its candidates, then `others` in the order given, then `illegal`."""

    def __init__(
        self, workers: Workers, problem: Problem, scanned: int | None = None, illegal: Path = ()
    ) -> None:
        self.workers, self.problem = workers, problem
        self.words = np.concatenate([problem.candidates, problem.others, illegal]).astype(np.int32)
        self._columns = np.empty(len(workers.lexicon.codes), np.int32)
        self._columns[self.words] = np.arange(len(self.words))
        self.legal_count = len(self.words) - len(illegal)
        self.rows = np.arange(len(problem.candidates), dtype=np.int32)
        codes = workers.lexicon.codes
        self.cells = pattern_table(
            codes.take(self.words, 0), codes[problem.candidates], workers.free
        )
        stride, worker = self.cells.shape[1], workers.worker(EXHAUSTIVE)
        words = np.full(stride, NONE, np.int32)
        words[: len(self.words)] = self.words
        numbered = scanned is not None and self.cells.itemsize == 1
        self.record = Table(
            cells=self.cells,
            codes=aligned(self.cells.size, self.cells.dtype) if numbered else self.cells,
            numbered=numbered,
            stride=stride,
            rows=len(self.rows),
            blocks=-(-(scanned or self.legal_count) // LANES),
            words=words,
            weights=problem.weights,
            keys=np.empty(2 * len(self.rows), np.uint64),
            heads=np.full(stride, FULL_LANE, np.uint16),
            having=aligned(worker.feature_count * stride // LANES, np.uint64),
            rings=np.zeros(1, np.int64),
        )
        entries.prepare(worker, self.record, len(self.words))
        legal = np.packbits(np.arange(stride) < self.legal_count, bitorder="little")
        self._legal = legal.view(np.uint64)
        self._number = workers.number((problem.path, int(problem.candidates[0])))

    def place(self, rows: Rows, path: Path = ()) -> Place:
        steps = np.array(path, np.int32)
        turns = self.problem.turns
        return Place(self._number, turns, self._legal, steps, len(path), rows, len(rows))

    def column(self, word: int) -> int:
        return int(self._columns[word])

    def groups(self, rows: Rows, word: int) -> dict[int, Rows]:
        """The rows that show each pattern but the winning one."""
        groups: dict[int, list[int]] = {}
        patterns = self.cells[rows, self.column(word)]
        for row, pattern in zip(rows.tolist(), patterns.tolist(), strict=True):
            groups.setdefault(pattern, []).append(row)
        groups.pop(3**self.workers.lexicon.length - 1, None)
        return {pattern: np.array(groups[pattern], np.int32) for pattern in sorted(groups)}

    def below(self, rows: Rows, path: Path) -> Problem:
        """A later position as a problem of its own."""
        masks = np.empty_like(self._legal)
        entries.legal_at(
            self.workers.worker(EXHAUSTIVE), self.record, self.place(rows, path), masks
        )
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
        moves = np.empty(self.record.stride, np.int64)
        covers = np.empty(self.legal_count, np.int32)
        worker, place = self.workers.worker(EXHAUSTIVE), self.place(self.rows)
        count = entries.survey(worker, self.record, place, moves, dominance, covers)
        order, bounds = moves[:count] & COLUMN, np.empty(self.legal_count, np.int64)
        bounds[order] = moves[:count] >> COLUMN_BITS
        return order, bounds, covers

    def bounds_at(self, rows: Rows, path: Path) -> NDArray[np.int64]:
        """The scan's bound for each column at a later position. An illegal one gets the least."""
        moves = np.empty(self.record.stride, np.int64)
        worker, place = self.workers.worker(EXHAUSTIVE), self.place(rows, path)
        moves = moves[: entries.moves_at(worker, self.record, place, INFINITE, moves)]
        bounds = np.full(self.legal_count, moves[0] >> COLUMN_BITS, np.int64)
        bounds[moves & COLUMN] = moves >> COLUMN_BITS
        return bounds

    def floor(self, rows: Rows, path: Path) -> int:
        """A total that no play can beat at a later position with two turns or more."""
        worker = self.workers.worker(EXHAUSTIVE)
        return entries.floor_at(worker, self.record, self.place(rows, path))

    def must_lose(self, rows: Rows, path: Path) -> bool:
        """Whether it is proven that all play loses at a later position with two turns or more."""
        worker = self.workers.worker(EXHAUSTIVE)
        lost = entries.loss_at(worker, self.record, self.place(rows, path), 1)
        return lost > 0 and not self.workers.stopped

    def cost(self, rows: Rows, path: Path, width: int) -> int:
        """A later position's cost at this width, or NONE if stopped. Width 1 never stops."""
        worker = self.workers.worker(width, stoppable=width > 1)
        cost = entries.cost_at(worker, self.record, self.place(rows, path), INFINITE)
        return NONE if worker.control[STOP] else cost

    def plan(self, rows: Rows, path: Path, width: int, first: int) -> tuple[int, Plan]:
        """Play from a later position, starting with a column or NONE, and its cost or NONE."""
        worker, size = self.workers.worker(width, stoppable=width > 1), len(rows)
        place = self.place(rows.copy(), path + (NONE,) * size)._replace(depth=len(path))
        plan = Planning(np.empty((2 * size, 4), np.int32), *np.empty((3, size), np.int32))
        commonness = self.workers.lexicon.commonness
        cost, count = entries.write_plan(worker, self.record, place, first, commonness, plan)
        plan.steps[:count, 0] += len(self.problem.path)
        return cost, plan.steps[:count]
