"""What the search's kernels pass around, and how they count work and take scratch memory."""

from typing import Any, NamedTuple

from quintile.engine.layout import (
    CACHE_LINE,
    CAPACITY,
    PULSE,
    STOP,
    TICK,
    TOP,
    UNREPORTED,
    WORK,
    WORK_LIMIT,
    Table,
    Worker,
    level_bytes,
)
from quintile.engine.native.jit import hot
from quintile.engine.native.pointers import (
    Pointer,
    at,
    call,
    fetch_add,
    integer,
    item_size,
    replaced,
    retyped,
    shared_read,
)

_REPORT_EVERY, _PULSE_EVERY = 200_000, 1 << 24
_level_bytes = hot(level_bytes)

Key = tuple[Any, Any]
# The last guess, or NONE, and a bit for each of its features that the next guess must have.
Clue = tuple[int, int]


class Node(NamedTuple):
    """A position: some rows of a table in rising order, and the columns that are legal."""

    rows: Pointer
    size: int
    weight: int
    turns: int
    lost: int  # weight that is known to be lost whatever is played
    heads: int  # under any guess, the heads weigh no more, with one that wins counted twice
    key: Key  # of the candidates and the salt
    salt: Key  # of what decides the legal guesses
    clue: Clue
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
    done = fetch_add(worker.control, WORK, work) + work
    if done > worker.control[WORK_LIMIT]:
        worker.control[STOP] = 1
    if worker.control[PULSE] and done % _PULSE_EVERY < work:
        call(worker.control[PULSE])


@hot
def stopped(worker: Worker) -> bool:
    return bool(shared_read(worker.control, STOP))


@hot
def moved(node: Node, rows: Pointer, legal: Pointer) -> Node:
    """The same position on other rows and columns."""
    return replaced(replaced(node, "rows", rows), "legal", legal)


@hot
def bounded(node: Node, lost: int, floor: int) -> Node:
    """The same position, known to lose `lost`, and to have no scan's bound under `floor`."""
    return replaced(replaced(node, "lost", lost), "heads", min(node.heads, 3 * node.weight - floor))


@hot
def node_room(table: Table) -> int:
    return _level_bytes(table.stride, table.rows)


@hot
def out_of_room(worker: Worker, table: Table) -> bool:
    """Stop a search that has gone deeper than its memory; it then ends as "best found"."""
    if not has_room(worker, 2 * node_room(table)):
        worker.control[STOP] = 1
    return stopped(worker)
