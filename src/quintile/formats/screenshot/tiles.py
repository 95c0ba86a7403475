"""One tile: its color, its letter's ink, and whether something lies over it."""

import colorsys
from dataclasses import dataclass
from typing import Literal

import numpy as np

from quintile.formats.screenshot.pixels import LUMA, Floats, Image, Mask, resampled

# "stark" is white on a dark page or black on a light one: a toast, or an emoji's gray.
Hue = Literal["green", "yellow", "orange", "blue", "gray", "blank", "stark", "other"]

SIDE = 48  # every tile is resampled to this many pixels
_MAGENTA = (255, 0, 255)
# Each hue's range in degrees, and the chroma below which it is only a tinted gray.
_HUES: dict[Hue, tuple[int, int, int]] = {
    "orange": (5, 39, 55),
    "yellow": (39, 72, 36),
    "green": (72, 175, 22),
    "blue": (175, 255, 50),
}
# In levels of brightness or of a channel, out of 255.
_MOST_TINT = 55
_FAINTEST_FILL = 13
_STARK = 200
_NOISE = 30
_FAINTEST_INK = 40

_LEAST_EVEN = 0.93  # the share of a rim that is one color, unless the tile is covered
_LETTER_MARGIN = 8
_COVERED_MARGIN = 10
_SHORTEST_LETTER = 7


def _frame(outer: int, inner: int) -> Mask:
    frame = np.zeros((SIDE, SIDE), dtype=bool)
    frame[outer:-outer, outer:-outer] = True
    frame[inner:-inner, inner:-inner] = False
    return frame


_RIM = _frame(5, 9)  # inside an outline or a rounded corner, and outside the letter
_AROUND_LETTER = _frame(_COVERED_MARGIN, _COVERED_MARGIN + 1)
_EDGES = (np.s_[2:5, 8:-8], np.s_[-5:-2, 8:-8], np.s_[8:-8, 2:5], np.s_[8:-8, -5:-2])


@dataclass(frozen=True)
class Tile:
    """`ink` is the letter, from 0 to 1, or None if there is none or it cannot be seen."""

    hue: Hue
    brightness: float
    covered: bool
    ink: Floats | None


def cut_tile(image: Image, x: float, y: float, width: float, height: float) -> Floats:
    """The pixels of the tile centered here. What lies outside the image is magenta, no tile's."""
    left, top = x - width / 2, y - height / 2
    xs, ys = int(left // 1) + np.arange(int(width) + 2), int(top // 1) + np.arange(int(height) + 2)
    patch = image[np.ix_(ys.clip(0, len(image) - 1), xs.clip(0, image.shape[1] - 1))]
    patch[(ys < 0) | (ys >= len(image))] = patch[:, (xs < 0) | (xs >= image.shape[1])] = _MAGENTA
    return resampled(patch, left % 1, top % 1, width, height, SIDE).round()


def read_tile(pixels: Floats, page: Floats) -> Tile:
    """Read a tile that lies on a page of this color."""
    face = np.median(pixels[_RIM], axis=0)
    covered = bool(_matches(pixels[_RIM], face).mean() < _LEAST_EVEN)
    if covered or _hue(face, page) == "stark":
        face, rim = _uncovered_face(pixels, face, page), face
        covered = covered or not _matches(rim, face)
    ink = None
    if not covered:
        ink = _ink(pixels, face, _LETTER_MARGIN)
    elif _matches(pixels[_AROUND_LETTER], face).all():
        ink = _ink(pixels, face, _COVERED_MARGIN)
    return Tile(_hue(face, page), float(face @ LUMA), covered, ink)


def _matches(pixels: Floats, face: Floats) -> Mask:
    # JPEG keeps brightness sharp and smears color, so color gets more slack.
    off = pixels - face
    return np.asarray((np.abs(off @ LUMA) < _NOISE) & (np.abs(off).max(axis=-1) < 2 * _NOISE))


def _uncovered_face(pixels: Floats, face: Floats, page: Floats) -> Floats:
    """The most tile-like of the rim's color and those of the edges that are of one color."""
    colors = [face]
    for edge in _EDGES:
        color = np.median(pixels[edge], axis=(0, 1))
        if _matches(pixels[edge], color).mean() >= _LEAST_EVEN:
            colors.append(color)
    return max(colors, key=lambda color: ((hue := _hue(color, page)) in _HUES, hue == "gray"))


def _hue(face: Floats, page: Floats) -> Hue:
    chroma = np.ptp(face)
    degrees = 360 * colorsys.rgb_to_hsv(*face)[0]
    if np.abs(face - page).max() < _FAINTEST_FILL:
        return "blank"
    for hue, (start, end, least_chroma) in _HUES.items():
        if start <= degrees < end and chroma >= least_chroma:
            return hue
    if chroma >= _MOST_TINT:
        return "other"
    if abs((face - page) @ LUMA) > _STARK:
        return "stark"
    # Outlines blur into the gaps where the page is sampled, so a blank may lie beyond the page.
    toward_middle = 1 if page @ LUMA < 128 else -1
    return "gray" if (face - page) @ LUMA * toward_middle >= _FAINTEST_FILL else "blank"


def _ink(pixels: Floats, face: Floats, margin: int) -> Floats | None:
    """The letter, light or dark, without its accent: the tallest band of inked lines."""
    ink = (pixels[margin:-margin, margin:-margin] - face) @ LUMA
    ink = ink if ink.max() > -ink.min() else -ink
    if ink.max() < _FAINTEST_INK:
        return None
    ink = np.clip(ink / ink.max(), 0, 1)
    if max(ink[0].mean(), ink[-1].mean()) > 0.5:  # the shading of a glossy emoji
        return None
    inked = np.pad(ink.max(axis=1) > 0.4, 1)
    bands = np.flatnonzero(inked[1:] != inked[:-1]).reshape(-1, 2)
    top, bottom = bands[np.diff(bands).argmax()]
    if bottom - top < _SHORTEST_LETTER:
        return None
    ink[: max(top - 1, 0)] = ink[bottom + 1 :] = 0
    return np.asarray(ink)
