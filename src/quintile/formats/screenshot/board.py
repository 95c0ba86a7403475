"""Which grid is the board, and which of its rows were entered."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from quintile.formats.screenshot.grids import TileGrid, find_grids
from quintile.formats.screenshot.pixels import Floats, Image, reduced
from quintile.formats.screenshot.tiles import Hue, Tile, cut_tile, read_tile
from quintile.rules.modes import USUAL_TURNS
from quintile.rules.patterns import GRAY, GREEN, YELLOW, Pattern
from quintile.support.errors import FileError, LengthError

_FIRST_LOOK_PIXELS = 1_000_000
_CLOSEST_LOOK_PIXELS = 9_000_000
_CLEAR_TILE = 26  # pixels: in a reduced image, smaller tiles call for a closer look
_RIVAL_SIZE, _THUMBNAIL_SIZE = 0.85, 0.6
_LEAST_SQUARE = 0.8  # keys are narrower
_GRAY_SPREAD = 20  # levels of brightness
_MOST_ROWS = 40
_OFF_PAGE = 10  # levels of a channel

_LIT: dict[Hue, str] = {"green": GREEN, "orange": GREEN, "yellow": YELLOW, "blue": YELLOW}
_CLASHING: set[Hue] = {"green", "blue"}  # no theme has both

Tiles = list[Tile]


@dataclass(frozen=True)
class SeenRow:
    """A row's colors and each tile's ink. It is not `clear` if a tile is covered or odd."""

    pattern: Pattern
    inks: tuple[Floats | None, ...]
    clear: bool


@dataclass(frozen=True)
class _Board:
    grid: TileGrid
    rows: list[Tiles]

    @property
    def size(self) -> float:
        return min(self.grid.width, self.grid.height)

    @property
    def finished(self) -> bool:
        """Whether it ends as a game does, which a part of a keyboard does not."""
        won = all(_LIT.get(tile.hue) == GREEN for tile in self.rows[-1])
        return len(self.rows) >= USUAL_TURNS or (won and len(self.rows) > 1)


def find_board(image: Image, length: int) -> list[SeenRow]:
    """The entered rows of the board that is `length` tiles wide."""
    boards: list[_Board] = []
    for factor in _reductions(image):
        grids = find_grids(reduced(image, factor))
        closer = [board for grid in grids if (board := _as_board(image, grid.scaled(factor)))]
        boards = closer or boards
        if any(len(one.grid.xs) == length and one.size >= _CLEAR_TILE * factor for one in boards):
            break
    board = _choose(boards, length)
    rows = _seen_rows(board.rows)
    lettered = _has_letters(board.rows)
    if any(row.pattern.won and row.clear for row in rows[:-1]) or (
        not lettered and len(rows) > USUAL_TURNS
    ):
        raise FileError("The image shows several boards, one above another. Crop it to one.")
    if lettered and len(board.grid.ys) < USUAL_TURNS:
        _check_whole(image, board, won=rows[-1].pattern.won)
    return rows


def _check_whole(image: Image, board: _Board, *, won: bool) -> None:
    """Refuse a board that is short of rows where the image has room for them: they are covered."""
    grid, page = board.grid, _page_color(image, board.grid)
    pitch = np.diff(grid.xs).mean() - grid.width + grid.height
    above, below = grid.ys[0] - pitch, grid.ys[-1] + pitch
    room_above, room_below = above > 0, below < len(image)

    def is_covered(y: float) -> bool:
        pixels = np.array([cut_tile(image, x, y, grid.width, grid.height / 2) for x in grid.xs])
        return bool((np.abs(pixels - page).max(axis=-1) > _OFF_PAGE).mean() > 0.5)

    has_empty_rows = len(grid.ys) > len(board.rows)
    ends_in_view = below - 0.4 * grid.height < len(image) and not (room_below and is_covered(below))
    if room_above and (is_covered(above) or (has_empty_rows and ends_in_view)):
        where = "top"
    elif room_below and not (won or has_empty_rows):
        where = "lower part"
    else:
        return
    raise FileError(
        f"Only {len(grid.ys)} of the board's rows show, so a banner or a dialog seems to cover its "
        f"{where}. Take the screenshot again, or type the rows. If no row is hidden, crop the "
        "image to the board."
    )


def _reductions(image: Image) -> Iterator[int]:
    """Factors to shrink by, coarse to fine: most boards show at a fraction of the pixels."""
    factor, finest = (
        math.ceil(math.sqrt(image.shape[0] * image.shape[1] / pixels))
        for pixels in (_FIRST_LOOK_PIXELS, _CLOSEST_LOOK_PIXELS)
    )
    while factor > finest:
        yield factor
        factor //= 2
    yield finest


def _as_board(image: Image, grid: TileGrid) -> _Board | None:
    """The grid down to its last entered row, if it is even tiles with letters or colors."""
    if len(grid.ys) > _MOST_ROWS:
        return None
    page = _page_color(image, grid)
    rows = [
        [read_tile(cut_tile(image, x, y, grid.width, grid.height), page) for x in grid.xs]
        for y in grid.ys
    ]
    lettered = _has_letters(rows)
    while rows and not any(_is_played(tile, lettered) for tile in rows[-1]):
        rows.pop()
    plain = [tile for row in rows for tile in row if not tile.covered and tile.hue != "other"]
    if len(plain) < len(rows) * len(grid.xs) / 3:
        return None
    if _has_letters(rows):
        return _Board(grid, rows)
    hues = {tile.hue for tile in plain}
    # One small row of colored squares, unless it is a win, is more likely a toolbar.
    toolbar = len(rows) == 1 and len(hues) > 1 and np.ptp(grid.xs) < image.shape[1] / 3
    shared = hues & _LIT.keys() and not hues >= _CLASHING and not toolbar
    return _Board(grid, rows) if shared else None


def _is_played(tile: Tile, lettered: bool) -> bool:
    if not lettered:
        return tile.hue in (*_LIT, "gray", "stark")
    # Some versions of the game fill their empty tiles with gray.
    return tile.hue in _LIT or (tile.hue == "gray" and (tile.covered or tile.ink is not None))


def _has_letters(rows: list[Tiles]) -> bool:
    return any(sum(tile.ink is not None for tile in row) > len(row) / 3 for row in rows)


def _page_color(image: Image, grid: TileGrid) -> Floats:
    """The color of the gaps between the columns."""
    spots = [
        (int(x), min(max(int(y + shift * grid.height), 0), len(image) - 1))
        for x in (grid.xs[1:] + grid.xs[:-1]) / 2
        for y in grid.ys
        for shift in (-0.4, 0, 0.4)
    ]
    return np.asarray(np.median([image[y, x] for x, y in spots], axis=0))


def _choose(boards: list[_Board], length: int) -> _Board:
    """The largest board of the right width, unless another one holds another game."""
    boards = sorted(boards, key=lambda board: -board.size)
    fitting = [board for board in boards if len(board.grid.xs) == length]
    if boards and not fitting:
        grid = boards[0].grid
        if grid.width > _LEAST_SQUARE * grid.height:
            raise LengthError(
                f"The board in the image is {len(grid.xs)} tiles wide, but this list's words have "
                f"{length} letters. Show one whole board, or choose a list of that length."
            )
    if not fitting:
        raise FileError(
            "No board with an entered row was found in the image. Use an upright screenshot that "
            "shows the colored tiles, each about 25 pixels wide or more, or type the rows."
        )
    # Beside the game itself a small board is a thumbnail, but on a card it is another player's.
    smallest = _THUMBNAIL_SIZE * fitting[0].size * _has_letters(fitting[0].rows)
    rivals = [board for board in fitting if board.size > _RIVAL_SIZE * fitting[0].size]
    rivals += [
        board
        for board in boards
        if smallest < board.size <= _RIVAL_SIZE * fitting[0].size
        and len(board.grid.xs) % length == 0
        and board.finished
    ]
    lettered = [board for board in rivals if _has_letters(board.rows)]
    if len(lettered or rivals) > 1:
        raise FileError(
            f"The image shows {len(lettered or rivals)} boards, or one with its middle covered. "
            "Crop it to one whole board."
        )
    return (lettered or rivals)[0]


def _seen_rows(rows: list[Tiles]) -> list[SeenRow]:
    lettered = _has_letters(rows)
    hues = {tile.hue for row in rows for tile in row}
    # Yellow and orange are neighbors that never share a board, so the other color settles them.
    colors = dict(_LIT)
    if "green" in hues and "blue" not in hues:
        colors["orange"] = YELLOW
    elif "blue" in hues and "green" not in hues:
        colors["yellow"] = GREEN
    one_theme = not hues >= _CLASHING
    bare = [tile for row in rows for tile in row if not tile.covered]
    grays = [tile.brightness for tile in bare if tile.hue == "gray"]
    one_gray = not grays or np.ptp(grays) < _GRAY_SPREAD
    if not one_gray and not hues & _LIT.keys():
        raise FileError("The image has lost its colors. Use a screenshot in color.")
    usual_gray = np.median(grays or [0])
    # In a grid of emoji, gray is black or white, and so may be the color of the page.
    hidden = ("other", "blank", "stark") if lettered else ("other",)

    seen = []
    for number, row in enumerate(rows, 1):
        if any(tile.hue in hidden for tile in row):
            raise FileError(
                f"Row {number} of the board is partly hidden, or its tiles are still turning. "
                "Take the screenshot again with the whole board in view, or type the rows."
            )
        odd = any(
            tile.covered
            or (tile.hue == "gray" and abs(tile.brightness - usual_gray) > _GRAY_SPREAD)
            for tile in row
        )
        pattern = Pattern("".join(colors.get(tile.hue, GRAY) for tile in row))
        inks = tuple(tile.ink if lettered else None for tile in row)
        seen.append(SeenRow(pattern, inks, clear=one_theme and not odd))
    return seen
