"""From boxes to grids: a line of like boxes at an even pitch, grown up and down."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from quintile.formats.screenshot.boxes import Floats, components, find_boxes

# Lengths are in tiles unless they say otherwise.
_FEWEST_COLUMNS = 3
_SIZE_SLACK = 0.16
_PLACE_SLACK = 0.12
_LEAST_PITCH = 0.97
_MOST_PITCH_ACROSS = 1.45
_MOST_PITCH_DOWN = 1.7  # lines of emoji are set far apart
_FAINTEST_GAP = 4  # in levels of brightness


@dataclass(frozen=True)
class Grid:
    """The centers of the columns and the rows, and the size of a tile, in pixels."""

    xs: Floats
    ys: Floats
    width: float
    height: float

    def scaled(self, factor: int) -> "Grid":
        return Grid(self.xs * factor, self.ys * factor, self.width * factor, self.height * factor)

    def holds(self, x: float, y: float) -> bool:
        across, down = np.abs(self.xs - x).min(), np.abs(self.ys - y).min()
        return bool(across < self.width / 2 and down < self.height / 2)


def find_grids(image: Image.Image) -> list[Grid]:
    """Every grid of tiles. Keyboards and rows of icons are among them."""
    boxes = find_boxes(image)
    brightness = np.asarray(image.convert("L"))
    grids: list[Grid] = []
    for line in sorted(_lines(boxes), key=lambda line: (-len(line.xs), -line.width)):
        if not any(grid.holds(line.xs[0], line.ys[0]) for grid in grids):
            grids.append(_grown(line, boxes, brightness))
    return grids


def _lines(boxes: Floats) -> Iterator[Grid]:
    """Grids of one row. One tile may be several boxes, as several masks may find it."""
    x, y, width, height = boxes.T
    first, second = np.nonzero(np.abs(y - y[:, None]) < _PLACE_SLACK * height)
    apart = np.abs(x[first] - x[second]) / width[first]
    linked = (apart < _PLACE_SLACK) | ((apart > _LEAST_PITCH) & (apart < _MOST_PITCH_ACROSS))
    linked &= _alike(boxes[first, 2:], boxes[second, 2:])
    line_of = components(len(boxes), first[linked], second[linked])
    for name in np.flatnonzero(np.bincount(line_of) >= _FEWEST_COLUMNS):
        line = boxes[line_of == name]
        line = line[np.argsort(line[:, 0])]
        _, middle, wide, high = np.median(line, axis=0)
        columns = np.split(line[:, 0], np.flatnonzero(np.diff(line[:, 0]) > wide / 2) + 1)
        if len(columns) >= _FEWEST_COLUMNS:
            xs = np.array([column.mean() for column in columns])
            even = xs.mean() + (np.arange(len(xs)) - (len(xs) - 1) / 2) * np.diff(xs).mean()
            if np.abs(xs - even).max() < _PLACE_SLACK * wide:
                yield Grid(even, np.array([middle]), wide, high)


def _alike(sizes: Floats, others: Floats) -> Floats:
    return np.asarray((np.abs(sizes - others) <= _SIZE_SLACK * np.maximum(sizes, others)).all(-1))


def _grown(grid: Grid, boxes: Floats, brightness: Floats) -> Grid:
    boxes = boxes[_alike(boxes[:, 2:], np.array([grid.width, grid.height]))]
    for way in (1, -1):
        while (y := _next_row(grid, way, boxes, brightness)) is not None:
            grid = replace(grid, ys=np.sort(np.append(grid.ys, y)))
    return grid


def _next_row(grid: Grid, way: int, boxes: Floats, brightness: Floats) -> float | None:
    """The center of the row below (way 1) or above (way -1), if there is one."""
    last = grid.ys[-1 if way > 0 else 0]
    pitch = np.diff(grid.xs).mean() - grid.width + grid.height
    least, most = _LEAST_PITCH * grid.height, _MOST_PITCH_DOWN * grid.height
    if len(grid.ys) > 1:
        pitch = np.diff(grid.ys).mean()
        least, most = pitch - _PLACE_SLACK * grid.height, pitch + _PLACE_SLACK * grid.height
    step = (boxes[:, 1] - last) * way
    aside = np.abs(boxes[:, :1] - grid.xs).min(axis=1) / grid.width
    near = (step > least) & (step < most) & (aside < 1)
    in_column = near & (aside < _PLACE_SLACK)
    if in_column.sum() > near.sum() / 2:  # a key may fall in a column by chance, but few do
        return float(np.median(boxes[in_column, 1]))
    y = float(last + way * pitch)
    return y if _shows_gaps(grid, y - way * 0.35 * grid.height, brightness) else None


def _shows_gaps(grid: Grid, y: float, brightness: Floats) -> bool:
    """Whether the grid's gaps cross this line. That finds a row that is cut off or blurred."""
    if not 1 <= y < len(brightness) - 1:
        return False
    line = brightness[int(y) - 1 : int(y) + 2].mean(axis=0)
    spots = grid.xs[:, None] + np.linspace(-0.3, 0.3, 7) * grid.width
    faces = np.median(np.take(line, spots.astype(int), mode="clip"), axis=1)
    gaps = line[((grid.xs[1:] + grid.xs[:-1]) / 2).astype(int)]
    steps = np.concatenate([faces[1:] - gaps, faces[:-1] - gaps])
    return bool((steps >= _FAINTEST_GAP).all() or (steps <= -_FAINTEST_GAP).all())
