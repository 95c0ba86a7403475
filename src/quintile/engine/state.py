"""What the search's kernels pass around, and how they count work and take scratch memory."""

from typing import Any, NamedTuple

from quintile.engine.jit import hot
from quintile.engine.pointers import (
    CACHE_LINE,
    Pointer,
    at,
    fetch_add,
    integer,
    item_size,
    retyped,
    shared_read,
)

# A cost is the pair (lost, total) in one integer, lost × LOSS + total, so that costs add and
# compare as the objective says.
LOSS = 1 << 32
INFINITE = 1 << 55
NONE = -1
NO_LIMIT = 1 << 20  # turns

NORMAL, HARD, STRICT = range(3)
# A search's width is how many guesses a position may try.
WIDTHS = (1, 4, 16, 64, 256)
EXHAUSTIVE = 1 << 30

# Places in `Worker.control`, which all threads share.
STOP, WORK, WORK_LIMIT, NODES = range(4)
# Places in `Worker.own`.
TOP, CAPACITY, UNREPORTED, TICK = range(4)

_REPORT_EVERY = 200_000

Key = tuple[Any, Any]


class Worker(NamedTuple):
    """One thread's view of a search. A *word* is a guess's index in the whole search."""

    mode: int
    width: int
    length: int
    win: int  # the all-green pattern
    digits: Pointer  # [pattern, spot]: 0 gray, 1 yellow, 2 green
    letters: Pointer  # [word, spot]
    feature_count: int
    features: Pointer  # [word, spot, 2]: this letter here; at least this many of it
    kind_count: int
    kinds: Pointer  # [word, spot]: tiles of one kind always show the same color
    families: Pointer  # [word, spot]: words of one family differ only in that spot
    memo: Pointer
    memo_mask: int
    control: Pointer
    own: Pointer
    arena: Pointer
    stamps: Pointer  # by pattern: the tick at which it was last seen
    slots: Pointer  # by pattern: scratch
    members: Pointer  # by family: scratch, all zeros between uses
    blame: Pointer  # by word: how often, as a candidate, it was in a group that lost


class Table(NamedTuple):
    """Patterns as [row, column]. Rows are candidates, heaviest first, and row i is column i."""

    cells: Pointer
    stride: int
    rows: int
    blocks: int  # scans read this many blocks of columns; any after them are dominated
    words: Pointer  # by column
    weights: Pointer  # by row
    keys: Pointer  # [row, 2]
    heads: Pointer  # by column: at least the weight of the rows that do not repeat
    having: Pointer  # [feature, block]: masks of the columns with that feature


class Node(NamedTuple):
    """A position: some rows of a table in rising order, and the columns that are legal."""

    rows: Pointer
    size: int
    weight: int
    turns: int
    lost: int  # weight that is known to be lost whatever is played
    key: Key  # of the candidates and the salt
    salt: Key  # of what decides the legal guesses
    legal: Pointer  # a mask for each block


@hot
def take(worker: Worker, like: Any, count: int) -> Pointer:
    """Scratch memory. A caller frees it by putting back the `TOP` that it found."""
    start = worker.own[TOP]
    worker.own[TOP] = start + (count * item_size(like) + CACHE_LINE - 1 & -CACHE_LINE)
    return retyped(at(worker.arena, start), like)


@hot
def has_room(worker: Worker, size: int) -> bool:
    return bool(worker.own[TOP] + size <= worker.own[CAPACITY])


@hot
def tick(worker: Worker) -> int:
    """A number that no stamp holds yet, so stamps never need clearing."""
    worker.own[TICK] += 1
    return integer(worker.own[TICK])


@hot
def spend(worker: Worker, work: int) -> None:
    """Count work, in units of about one processor cycle, and stop everyone at the limit."""
    worker.own[UNREPORTED] += work
    if worker.own[UNREPORTED] >= _REPORT_EVERY:
        report(worker)


@hot
def report(worker: Worker) -> None:
    work, worker.own[UNREPORTED] = worker.own[UNREPORTED], 0
    if fetch_add(worker.control, WORK, work) + work > worker.control[WORK_LIMIT]:
        worker.control[STOP] = 1


@hot
def stopped(worker: Worker) -> bool:
    return bool(shared_read(worker.control, STOP))


@hot
def limited(node: Node, rows: Pointer, legal: Pointer, lost: int) -> Node:
    """The same position on other rows and columns, or with more known to be lost."""
    return Node(rows, node.size, node.weight, node.turns, lost, node.key, node.salt, legal)


@hot
def node_room(table: Table) -> int:
    """More bytes than one level of the search takes, apart from a table of its own."""
    return 64 * table.stride + 512 * table.rows + 8192


@hot
def out_of_room(worker: Worker, table: Table) -> bool:
    """Stop a search that has gone deeper than its memory; it then ends as "best found"."""
    if not has_room(worker, 2 * node_room(table)):
        worker.control[STOP] = 1
    return stopped(worker)
