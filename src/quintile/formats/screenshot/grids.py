"""The grids in an image, whatever their colors.

A box is anything shaped like a tile. A grid is a line of like boxes at an even pitch, grown up and
down.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from quintile.formats.screenshot.pixels import Floats, Image, Mask, brightness_of

Indexes = NDArray[np.intp]

# One of these lies between any tile and its page. They crowd at the ends, where gray is faint.
_BRIGHTNESS_CUTS = (14, 26, 36, 46, 66, 96, 130, 165, 195, 220, 242)
_CHROMA_CUT = 40
_FLAT_STEP = 2
_SHORTEST_RUN = 2
_SMALLEST_SIDE = 9
_MOST_OBLONG = 1.6
_LEAST_FILL = 0.55  # a bold letter leaves a hole
_MOST_BOXES = 1000

# From here on, lengths are in tiles unless they say otherwise.
_FEWEST_COLUMNS = 3
_SIZE_SLACK = 0.16
_PLACE_SLACK = 0.12
_LEAST_PITCH = 0.97
_MOST_PITCH_ACROSS = 1.45
_MOST_PITCH_DOWN = 1.7  # lines of emoji are set far apart
_PAST_LETTER = 0.35  # from a tile's center
_CLEAR_GAP, _FAINTEST_GAP = 10, 1.5  # in levels of brightness


@dataclass(frozen=True)
class TileGrid:
    """The centers of the columns and the rows, and the size of a tile, in pixels."""

    xs: Floats
    ys: Floats
    width: float
    height: float

    def scaled(self, factor: int) -> "TileGrid":
        return TileGrid(
            self.xs * factor, self.ys * factor, self.width * factor, self.height * factor
        )

    def holds(self, x: Floats, y: Floats) -> Mask:
        """Which of these points lie on a tile."""
        across = np.abs(self.xs - x[:, None]).min(axis=1) < self.width / 2
        return np.asarray(across & (np.abs(self.ys - y[:, None]).min(axis=1) < self.height / 2))


def find_grids(image: Image) -> list[TileGrid]:
    """Every grid of tiles. Keyboards and rows of icons are among them."""
    boxes = _boxes(image)
    brightness = brightness_of(image)
    grids: list[TileGrid] = []
    # The longest lines go first, so a keyboard has claimed its keys before the board grows.
    for line in sorted(_lines(boxes), key=lambda line: (-len(line.xs), -line.width)):
        if any(grid.holds(line.xs, line.ys).all() for grid in grids):
            continue
        grown = _grown(line, boxes, brightness)
        boxes = boxes[~grown.holds(boxes[:, 0], boxes[:, 1])]
        for at, grid in enumerate(grids):
            known = grid.holds(grown.xs[:1], grown.ys)
            if known.any() and len(grid.xs) == len(grown.xs):
                grids[at] = replace(grid, ys=np.sort(np.append(grid.ys, grown.ys[~known])))
                break
        else:
            grids.append(grown)
    return grids


def _boxes(image: Image) -> Floats:
    """The solid, nearly square regions, largest first, as (center x, center y, width, height)."""
    boxes = np.unique(np.concatenate([_solid_boxes(mask) for mask in _masks(image)]), axis=0)
    return boxes[np.argsort(-boxes[:, 2] * boxes[:, 3], kind="stable")[:_MOST_BOXES]]


def _components(count: int, first: Indexes, second: Indexes) -> Indexes:
    """For each node of a graph, the least node that the edges (first, second) connect it to."""
    root = np.arange(count)
    while len(first):
        root[np.maximum(first, second)] = np.minimum(first, second)
        while not np.array_equal(higher := root[root], root):
            root = higher
        first, second = root[first], root[second]
        apart = first != second
        first, second = first[apart], second[apart]
    return root


def _masks(image: Image) -> Iterator[Mask]:
    """Ways to cut the image in two. A tile need stand alone in only one of them."""
    brightness = brightness_of(image)
    for cut in _BRIGHTNESS_CUTS:
        yield brightness > cut
    red, green, blue = np.moveaxis(image, -1, 0)
    chroma = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
    yield chroma > _CHROMA_CUT
    signed = brightness.astype(np.int16)
    steps = (np.abs(signed - np.roll(signed, 1, axis)) for axis in (0, 1))
    yield np.maximum(*steps) > _FLAT_STEP


def _solid_boxes(mask: Mask) -> Floats:
    """The tile-like regions on both sides of a mask, put together from its horizontal runs."""
    stride = mask.shape[1]
    changes = np.ones_like(mask)
    changes[:, 1:] = mask[:, 1:] != mask[:, :-1]
    starts = np.flatnonzero(changes)
    lengths = np.diff(starts, append=mask.size)
    starts, lengths = starts[lengths >= _SHORTEST_RUN], lengths[lengths >= _SHORTEST_RUN]
    region = _components(len(starts), *_touching(starts, lengths, mask.ravel()[starts], stride))

    y, x = np.divmod(starts, stride)
    left, right, bottom = x.copy(), x + lengths, y + 1
    np.minimum.at(left, region, x)
    np.maximum.at(right, region, x + lengths)
    np.maximum.at(bottom, region, y + 1)
    width, height = right - left, bottom - y  # a region is named after its topmost run
    area = np.bincount(region, lengths, minlength=len(starts))
    short, long = np.minimum(width, height), np.maximum(width, height)
    solid = (short >= _SMALLEST_SIDE) & (long <= _MOST_OBLONG * short)
    solid &= area >= _LEAST_FILL * width * height
    return np.column_stack([left + width / 2, y + height / 2, width, height]).compress(solid, 0)


def _touching(starts: Indexes, lengths: Indexes, sides: Mask, stride: int) -> list[Indexes]:
    """Pairs of like runs on neighboring lines. Of two that overlap, one starts within the other."""
    pairs = []
    for beside in (starts - stride, starts + stride):
        other = np.searchsorted(starts, beside, side="right") - 1
        joined = (other >= 0) & (beside < (starts + lengths)[other]) & (sides == sides[other])
        pairs.append([np.flatnonzero(joined), other[joined]])
    return list(np.concatenate(pairs, axis=1))


def _lines(boxes: Floats) -> Iterator[TileGrid]:
    """Grids of one row. One tile may be several boxes, as several masks may find it."""
    x, y, width, height = boxes.T
    first, second = np.nonzero(np.abs(y - y[:, None]) < _PLACE_SLACK * height)
    apart = np.abs(x[first] - x[second]) / width[first]
    linked = (apart < _PLACE_SLACK) | ((apart > _LEAST_PITCH) & (apart < _MOST_PITCH_ACROSS))
    linked &= _alike(boxes[first, 2:], boxes[second, 2:])
    line_of = _components(len(boxes), first[linked], second[linked])
    for name in np.flatnonzero(np.bincount(line_of) >= _FEWEST_COLUMNS):
        line = boxes[line_of == name]
        line = line[np.argsort(line[:, 0])]
        _, middle, wide, high = np.median(line, axis=0)
        columns = np.split(line[:, 0], np.flatnonzero(np.diff(line[:, 0]) > wide / 2) + 1)
        if len(columns) >= _FEWEST_COLUMNS:
            for xs in _even_runs(np.array([column.mean() for column in columns]), wide):
                yield TileGrid(xs, np.array([middle]), wide, high)


def _even_runs(xs: Floats, width: float) -> Iterator[Floats]:
    """The columns at an even pitch: all of them, or those of each board that stands beside one."""
    if (even := _evened(xs, width)) is not None:
        yield even
        return
    steps = np.diff(xs)
    for run in np.split(xs, np.flatnonzero(steps > np.median(steps) + _PLACE_SLACK * width) + 1):
        if len(run) > _FEWEST_COLUMNS and (even := _evened(run, width)) is not None:
            yield even


def _evened(xs: Floats, width: float) -> Floats | None:
    even = xs.mean() + (np.arange(len(xs)) - (len(xs) - 1) / 2) * np.diff(xs).mean()
    return even if np.abs(xs - even).max() < _PLACE_SLACK * width else None


def _alike(sizes: Floats, others: Floats) -> Mask:
    return np.asarray((np.abs(sizes - others) <= _SIZE_SLACK * np.maximum(sizes, others)).all(-1))


def _grown(grid: TileGrid, boxes: Floats, brightness: Floats) -> TileGrid:
    boxes = boxes[_alike(boxes[:, 2:], np.array([grid.width, grid.height]))]
    for way in (1, -1):
        while (y := _next_row(grid, way, boxes, brightness)) is not None:
            grid = replace(grid, ys=np.sort(np.append(grid.ys, y)))
    return grid


def _next_row(grid: TileGrid, way: int, boxes: Floats, brightness: Floats) -> float | None:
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
    return y if _shows_gaps(grid, y - way * _PAST_LETTER * grid.height, brightness) else None


def _shows_gaps(grid: TileGrid, y: float, brightness: Floats) -> bool:
    """Whether the grid's gaps cross this line. That finds a row that is cut off or blurred."""
    if not 1 <= y < len(brightness) - 1:
        return False
    # Black squares on a dark chat barely show, so expect no more than the known rows have.
    known = min(
        np.abs(_steps(grid, row, brightness)).min() for row in grid.ys - _PAST_LETTER * grid.height
    )
    least = np.clip(known / 2, _FAINTEST_GAP, _CLEAR_GAP)
    steps = _steps(grid, y, brightness)
    return bool((steps >= least).all() or (steps <= -least).all())


def _steps(grid: TileGrid, y: float, brightness: Floats) -> Floats:
    """Along a line, how much brighter each tile is than the gaps beside it."""
    line = np.take(brightness, int(y) + np.arange(-1, 2), axis=0, mode="clip").mean(axis=0)
    spots = grid.xs[:, None] + np.linspace(-0.3, 0.3, 7) * grid.width
    faces = np.median(np.take(line, spots.astype(int), mode="clip"), axis=1)
    gaps = line[((grid.xs[1:] + grid.xs[:-1]) / 2).astype(int)]
    return np.concatenate([faces[1:] - gaps, faces[:-1] - gaps])
