"""Where each game starts and ends in a stream of tokens, and which grids are not games."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from quintile.formats.pastes.scan import Header, OtherGame, Sender, Tiles, Token
from quintile.rules.patterns import GREEN, TILE_EMOJI

USUAL_TURNS = 6
MOST_LINES_BELOW = 24
_GREENS = {tile for tile, color in TILE_EMOJI.items() if color == GREEN} | set("gG2")


@dataclass
class Grid:
    """The tokens of one game. `below` holds the lines of text that follow its last row."""

    line: int
    header: Header | None
    sender: str | None
    rows: list[Tiles] = field(default_factory=list)
    below: list[str] = field(default_factory=list)

    @property
    def place(self) -> str:
        if self.header and self.header.number is not None:
            return f"Wordle {self.header.number:,} at line {self.line:,}"
        return f"The game at line {self.line:,}"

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


def find_grids(tokens: Iterable[Token], length: int) -> list[Grid]:
    """The grids that are meant as Wordle games, well formed or not."""
    grids = [grid for grid in _gather(tokens, length) if _is_game(grid, length)]
    if any(grid.scored for grid in grids):
        # Where people share real games, loose tiles are a reaction or some other puzzle.
        return [grid for grid in grids if grid.header or not grid.sender or _is_whole(grid, length)]
    return grids


def _gather(tokens: Iterable[Token], length: int) -> Iterator[Grid]:
    grid: Grid | None = None
    sender: str | None = None
    other_game = False
    for token in tokens:
        last = grid
        match token:
            case str():
                if grid and token and len(grid.below) < MOST_LINES_BELOW:
                    grid.below.append(token)
            case Tiles() if not other_game or token.typed:
                if not grid or not grid.takes(token, length):
                    grid = Grid(token.line, None, sender)
                grid.rows.append(token)
                grid.below.clear()
            case Header():
                grid, other_game = Grid(token.line, token, sender), False
            case Sender(name):
                # Some chats put the name before every line of a message.
                if not (grid and name == sender and _awaits_rows(grid)):
                    grid = None
                sender, other_game = name, False
            case OtherGame() if not (grid and _awaits_rows(grid)):
                grid, other_game = None, True
        if last and last is not grid:
            yield last
    if grid:
        yield grid


def _awaits_rows(grid: Grid) -> bool:
    return grid.header is not None and len(grid.rows) < (grid.header.rows or 0)


def _is_game(grid: Grid, length: int) -> bool:
    """A score makes it one. Otherwise at least half of the rows must have the right width."""
    fitting = sum(row.typed or len(row.tiles) == length for row in grid.rows)
    return grid.scored or 0 < len(grid.rows) <= 2 * fitting


def _is_whole(grid: Grid, length: int) -> bool:
    return 1 < len(grid.rows) <= USUAL_TURNS and grid.won(length)
