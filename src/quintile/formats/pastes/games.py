"""What becomes of each grid and score in a chat. None goes without a word."""

import datetime
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from quintile.formats.findings import Finding, Post, Skipped
from quintile.formats.pastes.grids import Grid, find_grids
from quintile.formats.pastes.guesses import guesses_of, is_remark, named_answer
from quintile.formats.pastes.openings import days_of
from quintile.played.players import tidy_name
from quintile.played.records import BareScore, PlayedGame, PlayedRow, check
from quintile.puzzles.days import puzzle_number
from quintile.rules.letters import Spelling, letters, upper
from quintile.rules.modes import USUAL_TURNS, Mode
from quintile.rules.patterns import Pattern
from quintile.support import dates
from quintile.support.errors import InputError, LengthError
from quintile.support.text import count, printable

# A long chat repeats the same few hundred rows.
_pattern = lru_cache(maxsize=4096)(Pattern.parse)
_row = lru_cache(maxsize=4096)(PlayedRow)
_SUMMARY = re.compile(r"yesterday['’]?s results", re.IGNORECASE)
_STREAK = re.compile(r"(\d{1,5})[ -]day streak")
_SCORE = re.compile(r"\W*(?::\w+:\W*)?(?:([1-6])|X)/6\**:\** *(.*)")
_UNCLEAR = "its post has no sure date, or names nobody with @. Export the chat as JSON."


def account_for(posts: Sequence[Post], length: int, spelling: Spelling) -> Iterator[Finding]:
    """Each grid and score that may be a Wordle's is read, is a copy of one, or is `Skipped`."""
    grids = [grid for grid in find_grids(posts, length) if _may_be_wordle(grid, length)]
    among_wordles = any(grid.headed and not grid.foreign for grid in grids)
    among_scores = any(grid.turns for grid in grids)
    signed = any(post.sender for post in posts)
    borrowed = _borrowed(grids, length, signed)
    # A reaction may cut its copy short.
    copies = borrowed | {at for at, grid in enumerate(grids) if signed and grid.maybe_quoted}
    copied = {grids[at].number for at in copies}
    originals = {
        _content(grid, length, rows)
        for at, grid in enumerate(grids)
        if grid.number in copied and at not in copies
        for rows in range(USUAL_TURNS + 1)
    }
    for at, grid in enumerate(grids):
        if at in copies and _content(grid, length) in originals:
            continue
        sender, place = None if at in borrowed else grid.post.sender, grid.post.place_of(grid.line)
        reason = None
        if grid.foreign and (among_wordles or not grid.headed):
            reason = "it has another puzzle's title. If it is a Wordle, head it so."
        elif _is_quoted(grid) and (signed or originals):
            why = "quoted, or was edited later" if grid.quoted else "a score inside a sentence"
            reason = f"it is {why}, so its player is not known."
        elif among_scores and sender and not grid.headed and not _is_whole(grid, length):
            reason = "it has no header, and is no whole game. Copy all of it."
        elif not grid.rows:
            yield BareScore(grid.number, grid.turns or 0, not grid.lost, sender, place, grid.title)
        else:
            try:
                yield from _game(grid, sender, length, spelling)
            except InputError as error:
                yield Skipped(place, error, _name(grid))
        if reason and not _is_noise(grid):
            yield Skipped(place, InputError(reason), _name(grid))


def _may_be_wordle(grid: Grid, length: int) -> bool:
    """Wordle's score makes it one. Otherwise half of the rows or more must have the right width."""
    fitting = (row.typed or len(row.tiles) == length for row in grid.rows)
    return bool(grid.turns and not grid.foreign) or 0 < len(grid.rows) <= 2 * sum(fitting)


def _is_noise(grid: Grid) -> bool:
    """One loose row is a cheer, and rows with arrows or more tiles beside them are no Wordle's."""
    beside = [row.before + row.after for row in grid.rows]
    if grid.foreign:
        return all(text and not any(map(str.isalpha, text)) for text in beside)
    return not grid.headed and len(beside) == 1


def _is_whole(grid: Grid, length: int) -> bool:
    return len(grid.rows) == USUAL_TURNS or (1 < len(grid.rows) < USUAL_TURNS and grid.won(length))


def _is_quoted(grid: Grid) -> bool:
    """A score in the middle of a sentence may be anyone's."""
    return grid.quoted or (grid.in_prose and not grid.rows)


def _content(grid: Grid, length: int, rows: int = USUAL_TURNS) -> tuple[object, ...]:
    """What a copy of the game has too, if it has so many rows."""
    whole = [row.tiles for row in grid.rows[:rows] if len(row.tiles) == length]
    return grid.number, grid.turns, *whole


def _borrowed(grids: Sequence[Grid], length: int, signed: bool) -> set[int]:
    """Which grids are nobody's: quoted, forwarded, unsigned, or posted beside the sender's own."""
    borrowed: set[int] = set()
    first_senders: dict[tuple[object, ...], str] = {}
    posted: defaultdict[tuple[object, ...], list[tuple[int, bool]]] = defaultdict(list)
    counts = Counter((grid.number, grid.post.sender) for grid in grids)
    crowded = {number for (number, _), times in counts.items() if times > 1} - {None}
    for at, grid in enumerate(grids):
        sender = grid.post.sender
        if _is_quoted(grid) or (signed and not sender):
            borrowed.add(at)
        elif sender and grid.rows and grid.number in crowded:
            is_new = first_senders.setdefault(_content(grid, length), sender) == sender
            posted[sender, grid.title, grid.number].append((at, is_new))
    # Of a sender's games of one puzzle, theirs is one that nobody else had posted before.
    for games in posted.values():
        own = [at for at, is_new in games if is_new] or [at for at, _ in reversed(games)]
        one_a_post = {id(grids[at].post): at for at in reversed(own)}
        borrowed |= {at for at, _ in games}.difference(one_a_post.values())
    return borrowed


def _name(grid: Grid) -> str:
    title = printable(grid.title or "Wordle")
    return "The game" if grid.number is None else f"{title} {grid.number:,}"


def _game(grid: Grid, sender: str | None, length: int, spelling: Spelling) -> Iterator[Finding]:
    patterns = [_pattern(row.tiles) for row in grid.rows]
    _check_rows(grid, patterns, length)
    guesses = guesses_of(grid, patterns, length, spelling)
    for place, guess in enumerate(guesses, 1):
        if guess and len(letters(guess)) != length:
            raise LengthError(
                f"the word in row {place}, {upper(printable(guess))}, has {len(letters(guess))} "
                f"letters, not {length}. Check its spelling."
            )
    named = named_answer(grid, length, spelling)
    answer = named or (guesses[-1] if patterns[-1].won else None)
    if answer and not grid.rows[0].typed and is_remark(guesses, patterns, answer):
        remark = upper(printable(" ".join(filter(None, guesses)), 80))
        where = f"{_name(grid)} at {grid.post.place_of(grid.line)}"
        yield f"{where}: '{remark}' fits none of its rows, and was taken as a remark."
        guesses = [None] * len(patterns)
    mode: Mode = "hard" if grid.hard else "normal"
    rows = tuple(map(_row, guesses, patterns))
    post = grid.post
    key = post.account or (f"{post.stamp} {grid.number} {patterns}" if ":" in post.stamp else "")
    game = PlayedGame(grid.number, mode, rows, named, sender, grid.title, grid.headed, key)
    if named or any(guesses):  # Colors alone were checked above.
        check(game)
    yield game


def _check_rows(grid: Grid, patterns: Sequence[Pattern], length: int) -> None:
    remedy, won = "Copy the whole grid again.", patterns[-1].won
    for place, pattern in enumerate(patterns, 1):
        if len(pattern) != length:
            raise LengthError(f"row {place} has {len(pattern)} tiles, not {length}. {remedy}")
    if grid.turns and grid.turns != len(patterns):
        rows = count(grid.turns, "row")
        raise InputError(f"the header says {rows} and the grid has {len(patterns)}. {remedy}")
    if grid.turns and grid.lost == won:
        said = f"the header says that the game was {'lost' if won else 'won'}"
        raise InputError(f"{said}, and the last row says otherwise. {remedy}")


def summary_scores(posts: Sequence[Post]) -> Iterator[Finding]:
    """The scores in lines such as `4/6: @Ana @Ben`."""
    summaries = [post for post in posts if "results" in post.text and _SUMMARY.search(post.text)]
    orders = dates.orders(post.stamp for post in posts) if summaries else set()
    start = last = 0
    for post in summaries:
        days = days_of(post.stamp, datetime.date.today().year, orders)
        number = puzzle_number(days.pop()) - 1 if len(days) == 1 else -1
        streak = int(found[1]) if (found := _STREAK.search(post.text)) else 0
        # A stamp may be a day off, in another time zone, but a streak goes on by one.
        if number < 0 or abs(streak - last) != 1 or abs(number - streak - start) > 1:
            start = number - streak
        number, last = start + streak, streak
        for line, text in enumerate(post.text.split("\n"), post.line):
            if not (found := _SCORE.match(text)):
                continue
            place, names = post.place_of(line), re.split(r"(?:^|,? )@", found[2])[1:]
            if number < 0 or not names:
                yield Skipped(place, InputError(_UNCLEAR), "The score")
                continue
            for name in names:
                yield BareScore.written(found[1], number, tidy_name(name.replace("\\", "")), place)
