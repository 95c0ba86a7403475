"""Where each game starts and ends in a chat, whose it is, and which grids are not games."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from quintile.formats.pastes.posts import Post
from quintile.formats.pastes.scan import Header, OtherGame, Tiles, scan
from quintile.rules.patterns import GREEN, TILE_EMOJI
from quintile.support.text import printable

USUAL_TURNS = 6
MOST_LINES_BELOW = 24
_GREENS = {tile for tile, color in TILE_EMOJI.items() if color == GREEN} | set("gG2")


@dataclass
class Grid:
    """The tokens of one game. `below` holds the lines of text that follow its last row.

    It comes `after_text` if words stand between it and the grid before it.
    """

    line: int
    header: Header | None
    post: Post
    sender: str | None
    quoted: bool
    after_text: bool = False
    rows: list[Tiles] = field(default_factory=list)
    below: list[str] = field(default_factory=list)

    @property
    def place(self) -> str:
        where = self.post.place or f"line {self.line:,}"
        if self.header and self.header.number is not None:
            return f"{printable(self.header.title or 'Wordle')} {self.header.number:,} at {where}"
        return f"The game at {where}"

    @property
    def puzzle(self) -> tuple[str | None, int | None]:
        return (self.header.title, self.header.number) if self.header else (None, None)

    @cached_property
    def content(self) -> tuple[object, ...]:
        """What a copy of the game has too."""
        return (*self.puzzle, *[row.tiles for row in self.rows])

    @property
    def foreign(self) -> bool:
        return self.header is not None and self.header.foreign

    @property
    def scored(self) -> bool:
        return self.header is not None and self.header.rows is not None

    def won(self, length: int) -> bool:
        last = self.rows[-1].tiles if self.rows else ""
        return len(last) == length and _GREENS.issuperset(last)

    def takes(self, row: Tiles, length: int) -> bool:
        """Whether the row belongs to this game rather than starting another."""
        if not self.rows:
            return True
        if self.won(length) or row.typed != self.rows[-1].typed:
            return False
        gap = row.line - self.rows[-1].line
        if gap <= 1:
            return True
        if self.header and self.header.rows:
            return len(self.rows) < self.header.rows
        # With no score to go by, a gap ends the game, unless all its rows are spaced out.
        spaced = len(self.rows) == 1 or self.rows[1].line - self.rows[0].line >= gap
        return spaced and len(self.rows) < USUAL_TURNS


def find_grids(posts: Iterable[Post], length: int) -> list[Grid]:
    """The grids that are meant as Wordle games, well formed or not."""
    grids = [grid for grid in _gather(posts, length) if _is_game(grid, length)]
    if any(grid.header and not grid.foreign for grid in grids):
        grids = [grid for grid in grids if not grid.foreign]
    if any(grid.scored for grid in grids):
        # Where people share real games, loose tiles are a reaction or some other puzzle.
        grids = [
            grid for grid in grids if grid.header or not grid.sender or _is_whole(grid, length)
        ]
    _check_senders(grids)
    return grids


def _gather(posts: Iterable[Post], length: int) -> Iterator[Grid]:
    grid: Grid | None = None
    for post in posts:
        # Some chats put the name before every line of a message.
        if grid and not (_awaits_rows(grid) and post.sender == grid.sender and not post.place):
            yield grid
            grid = None
        other_game = after_text = False
        for token in scan(post, length):
            last = grid
            match token:
                case Tiles() if not other_game or token.typed:
                    if not grid or not grid.takes(token, length):
                        grid = Grid(token.line, None, post, post.sender, token.quoted, after_text)
                    grid.rows.append(token)
                    grid.below.clear()
                    after_text = False
                case str():
                    after_text = True
                    if grid and len(grid.below) < MOST_LINES_BELOW:
                        grid.below.append(token)
                case Header():
                    grid = Grid(token.line, token, post, post.sender, token.quoted, after_text)
                    other_game = False
                case OtherGame() if not (grid and _awaits_rows(grid)):
                    grid, other_game = None, True
            if last and last is not grid:
                yield last
    if grid:
        yield grid


def _check_senders(grids: Iterable[Grid]) -> None:
    """Take the sender from each game that its post does not vouch for."""
    first_sender: dict[tuple[object, ...], str | None] = {}
    own: dict[tuple[str | None, int | None], Grid] = {}
    post, broken = None, False
    for grid in grids:
        if grid.post is not post:
            post, own, broken = grid.post, {}, False
        if grid.quoted or not grid.sender:
            continue
        rival = own.get(grid.puzzle) if grid.puzzle[1] is not None else None
        if rival and rival.content != grid.content:
            # Nobody plays a puzzle twice. One of the two is a quote, or an unseen sender's.
            rival.quoted = first_sender[rival.content] != grid.sender
            broken = broken or not rival.quoted
        elif own and post.reach != "all":
            broken = broken or post.reach == "first" or grid.after_text
        if broken:
            grid.sender = None
        else:
            own[grid.puzzle] = grid
            first_sender.setdefault(grid.content, grid.sender)


def _awaits_rows(grid: Grid) -> bool:
    return grid.header is not None and len(grid.rows) < (grid.header.rows or 0)


def _is_game(grid: Grid, length: int) -> bool:
    """Wordle's score makes it one. Otherwise half of the rows or more must have the right width."""
    if grid.scored and not grid.foreign:
        return True
    fitting = sum(row.typed or len(row.tiles) == length for row in grid.rows)
    return 0 < len(grid.rows) <= 2 * fitting


def _is_whole(grid: Grid, length: int) -> bool:
    return 1 < len(grid.rows) <= USUAL_TURNS and grid.won(length)
