"""The glyph model: from a letter's ink to the odds of A to Z.

It is a network with one hidden layer, made by scripts/build_glyphs.py.
"""

import functools
from pathlib import Path
from typing import NamedTuple

import numpy as np

from quintile.formats.screenshot.pixels import Floats, resampled

MODEL_FILE = Path(__file__).with_name("glyphs-v1.npz")
_SIDE = 16
_MARGIN = 0.08
_NARROWEST = 0.7  # of the height: an I is not stretched into a block
_PAD = 16


class Model(NamedTuple):
    hidden_weights: Floats
    hidden_bias: Floats
    letter_weights: Floats
    letter_bias: Floats

    def run(self, glyphs: Floats) -> tuple[Floats, Floats]:
        """For each glyph, the hidden layer and the log probability of each letter."""
        hidden = np.maximum(glyphs @ self.hidden_weights + self.hidden_bias, 0)
        scores = hidden @ self.letter_weights + self.letter_bias
        scores -= scores.max(axis=-1, keepdims=True)
        return hidden, scores - np.log(np.exp(scores).sum(axis=-1, keepdims=True))


def glyph(ink: Floats) -> Floats:
    """The model's input: the letter stretched to fill a small square, then its proportions."""
    ink = np.pad(ink, _PAD).astype(np.float32)
    ys, xs = np.nonzero(ink > 0.4)
    width, height = np.ptp(xs) + 1, np.ptp(ys) + 1
    x, y = xs.min() + width / 2, ys.min() + height / 2
    across, down = (0.5 + _MARGIN) * max(width, _NARROWEST * height), (0.5 + _MARGIN) * height
    square = resampled(ink, x - across, y - down, 2 * across, 2 * down, _SIDE)
    return np.append(square - 0.4, width / height - 1).astype(np.float32)


def letter_odds(ink: Floats) -> Floats:
    """The log probability of each of A to Z."""
    return _model().run(glyph(ink))[1]


@functools.cache
def _model() -> Model:
    with np.load(MODEL_FILE) as arrays:
        return Model(*(arrays[name].astype(np.float32) for name in Model._fields))
