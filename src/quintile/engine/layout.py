"""The constants and records that Python and the kernels both use."""

from typing import Annotated, Any, NamedTuple, TypeAlias

# Each is a NumPy array in Python, and a pointer to its first item in a kernel.
Uint8s: TypeAlias = Annotated[Any, "uint8"]
Uint16s: TypeAlias = Annotated[Any, "uint16"]
Uint32s: TypeAlias = Annotated[Any, "uint32"]
Uint64s: TypeAlias = Annotated[Any, "uint64"]
Int32s: TypeAlias = Annotated[Any, "int32"]
Int64s: TypeAlias = Annotated[Any, "int64"]
Floats: TypeAlias = Annotated[Any, "float64"]
# A pattern takes one byte, or two above five letters. The library has code for each.
PATTERN_TYPES = ("uint8", "uint16")
Patterns: TypeAlias = Annotated[Any, PATTERN_TYPES]

CACHE_LINE = 64  # bytes
LANES = 64  # the guesses of one block, which a kernel takes at once
BYTE_CODES = 1 << 8
FULL_LANE = 0xFFFF  # of 16 bits

# Coloring

KEPT_PARTS = 1024


class Colorer(NamedTuple):
    """What one thread needs to color guesses against answers; see `kernels/table.py`."""

    spots: Uint16s  # the guesses' letters, as [spot, guess]
    stride: int
    length: int
    answers: Uint16s  # [answer, spot]
    rows: int
    parts: Int32s  # scratch, [answer, spot]
    kept: Patterns  # scratch, [KEPT_PARTS, lane]
    tags: Int64s  # the block and the part that each place of `kept` holds: zeros at first


# One-step scores

# A bin holds its group's weight above its count, so that one addition tallies both.
COUNT_BITS = 32
# Guesses tallied together: their additions overlap, and their bins stay in the first cache.
ABREAST = 8
LOGS = 4096


class Scores(NamedTuple):
    """An item for each guess."""

    bits: Floats
    groups: Int64s
    largest: Int64s
    expected_remaining: Floats
    win_probability: Floats


class Scoring(NamedTuple):
    """What one thread needs to score guesses."""

    loads: Int64s  # what each candidate adds to its bin
    candidates: int
    weight: int
    logs: Floats  # log2 of each number under LOGS
    patterns: Patterns  # scratch: one block's, as [candidate, lane]
    bins: Int64s  # scratch, [ABREAST, pattern]: all zeros between uses
    bin_count: int


# The search of one board

# A cost is the pair (lost, total) in one integer, lost × LOSS + total, so that costs add and
# compare as the objective says.
LOSS = 1 << 32
INFINITE = 1 << 55
NONE = -1
NO_LIMIT = 1 << 20  # turns
# A move is a bound above a column, so that moves sort by their bounds.
COLUMN_BITS = 20
COLUMN = (1 << COLUMN_BITS) - 1
BUCKET_WORDS = CACHE_LINE // 8  # of the memo

SHELF = LANES  # traps

NORMAL, HARD, STRICT = range(3)
# A search's width is how many guesses a position may try. With SAFE added, it first finds the least
# loss exhaustively, and counts only the guesses that keep to it.
SAFE = 1 << 24
WIDTHS = (1, 4, 16, 64, SAFE + 1, SAFE + 4)
EXHAUSTIVE = 2 * SAFE - 1

# Places in `Worker.control`, which all threads share. `PULSE` holds a function's address, or 0.
STOP, WORK, WORK_LIMIT, NODES, PULSE = range(5)
# Places in `Worker.own`.
TOP, CAPACITY, UNREPORTED, TICK, TRAPS_END, ADDED = range(6)
# Places in `Worker.memo_use`.
MASK, ENTRIES = range(2)
# Places in `Sweep.shared`.
NEXT, BAR = range(2)


class Worker(NamedTuple):
    """One thread's view of a search. A *word* is a guess's index in the whole search."""

    mode: int
    width: int
    length: int
    win: int  # the all-green pattern
    digits: Uint8s  # [pattern, spot]: 0 gray, 1 yellow, 2 green
    letters: Uint16s  # [word, spot]
    twins: Uint16s  # [word, spot]: a bit for every spot with the same letter
    feature_count: int
    features: Int32s  # [word, spot, 2]: this letter here; at least this many of it
    kind_count: int
    kinds: Int32s  # [word, spot]: tiles of one kind always show the same color
    memo: Uint64s
    memo_buckets: int
    memo_use: Int64s
    control: Int64s
    own: Int64s
    arena: Uint8s
    stamps: Int64s  # by pattern: the tick at which it was last seen
    marks: Uint8s  # by code: scratch, all zeros between uses
    loads: Int64s  # by pattern: scratch for a weight above a count, all zeros between uses
    grayed: Int32s  # by pattern: scratch
    present: Int64s  # by word: the tick at which it was last a candidate
    traps: Int32s  # their records, end to end
    trap_room: int
    shelf_mask: int
    shelved: Int64s  # by shelf: how many traps it was given. It keeps the latest
    signs: Uint64s  # [shelf, SHELF]
    trap_starts: Int32s  # [shelf, SHELF]


class Table(NamedTuple):
    """Patterns as [row, column]. Rows are candidates, heaviest first, and row i is column i."""

    cells: Patterns
    codes: Patterns  # what scans read: `cells` itself, or the same with other numbers
    numbered: int  # whether each column's codes go from its commonest pattern to its rarest
    stride: int
    rows: int
    blocks: int  # scans read this many blocks of columns; any after them are dominated
    words: Int32s  # by column
    weights: Int64s  # by row
    keys: Uint64s  # [row, 2]
    heads: Uint16s  # by column: at least the weight of the rows that do not repeat, or FULL_LANE
    having: Uint64s  # [feature, block]: masks of the columns with that feature
    rings: Int64s  # how many refutations each holds, which may be 0; see `kernels/refutations.py`


class Place(NamedTuple):
    """A position as Python names it: a table's first position, and the guesses played since."""

    number: int  # of that first position, among all that share the memo
    turns: int
    legal: Uint64s
    path: Int32s  # words
    depth: int
    rows: Int32s
    size: int


class Sweep(NamedTuple):
    """The columns to evaluate at one position, and what is known of each column's cost."""

    order: Int32s
    size: int
    top: int  # only this many best costs, and those that tie with them, need be exact
    lost: int  # weight that is known to be lost whatever is played
    floor: int  # the least of the scan's bounds
    lower: Int64s
    upper: Int64s
    covers: Int32s
    shared: Int64s  # the next item of `order`; the bar, which is the `top`th best upper bound


class Planning(NamedTuple):
    """A plan being written. The rest is scratch, about the group that starts at each candidate."""

    steps: Int32s  # [guess, 4]: its depth, the pattern before it, its word, and whether it can win
    ends: Int32s
    depths: Int32s
    patterns: Int32s


LEVELS_KEPT_FREE = 8  # whatever else is short of scratch memory


def level_bytes(stride: int, rows: int) -> int:
    """More scratch memory than one level of the search takes, apart from a table of its own."""
    return 64 * stride + 512 * rows + 32768


# Several boards

# A group's size is its weight over its heaviest member's, in fixed point.
SIZE_SHIFT = 24

MAX_SLOTS = 62
MAX_WEIGHT = 2**56
NEVER = 2**62
ANY = -1
ENDGAME_MEMO_FIELDS = 4
# Places in `Endgame.control`.
WORK_LEFT, STOPPED, PROBED = range(3)

CERTAIN = 1 << 14  # a chance of 1, in a 16-bit lane
# Sample games judge a board by its heaviest candidates, so big boards cost no more than this.
JUDGED = 40


class Endgame(NamedTuple):
    """The tables of one search. A board's slots are adjacent, and candidates lead the guesses."""

    groups: Int64s  # [guess, slot]: the slots of that board that show the same pattern
    wins: Int64s  # [guess]: the slots that it solves
    boards: Int64s  # [slot]: all the slots of its board
    weights: Int64s  # [slot]
    solvers: Int64s  # [slot]: the guess that solves it
    memo: Int64s  # [entry]: state, turns, lost, waste
    control: Int64s  # the work left; whether to stop; whether a non-candidate was ever tried
    slots: int
    candidates: int
    guesses: int
    entries: int


class Playouts(NamedTuple):
    """A *slot* is one candidate of one board. Each board's slots are adjacent, heaviest first."""

    table: Patterns  # [candidate word, column]: the first columns are the candidate words
    words: Int64s  # [slot]: its row, and so its column
    weights: Int64s  # [slot]
    starts: Int64s  # [board]: its first slot; then the number of slots
    live: Int64s  # scratch, [slot]: from each board's start, its slots that are still possible
    sizes: Int64s  # scratch, [board]: how many they are; 0 once it is solved
    totals: Int64s  # scratch, [board]: their weight
    column: Patterns  # scratch, [slot]: the first guess's patterns
    repeats: Uint16s  # scratch, [column]
    work: Int64s  # [0]: grows with the work done
    boards: int
    stride: int
    columns: int
    repeat_price: int  # in units of `CERTAIN`, while two or more boards are unsolved
