"""An image as an array, and the little that is done to one. A browser has NumPy but no Pillow."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Image = NDArray[np.uint8]  # [y, x, red green blue]
Floats = NDArray[np.floating]
Mask = NDArray[np.bool_]
LUMA = np.array([0.299, 0.587, 0.114], dtype=np.float32)


def brightness_of(image: Image) -> NDArray[Any]:
    red, green, blue = (image[..., band] * share for band, share in enumerate(LUMA))
    return np.asarray(red + green + blue + 0.5, np.uint8)


def reduced(image: Image, factor: int) -> Image:
    """Each square of this side as one pixel. What is left over at the edges is dropped."""
    if factor == 1:
        return image
    height, width = (side - side % factor for side in image.shape[:2])
    lines = np.zeros((height // factor, image.shape[1], 3), np.uint32)
    sums = np.full((height // factor, width // factor, 3), factor**2 // 2, np.uint32)
    for start in range(factor):
        lines += image[start:height:factor]
    for start in range(factor):
        sums += lines[:, start:width:factor]
    return (sums // factor**2).astype(np.uint8)


def resampled(
    pixels: NDArray[Any], left: float, top: float, width: float, height: float, side: int
) -> NDArray[np.float32]:
    """A box of an image, or of one band, as a square. Each new pixel is a mean of those near it."""
    lines = _along_first_axis(pixels, top, height, side)
    return _along_first_axis(lines.swapaxes(0, 1), left, width, side).swapaxes(0, 1)


def _along_first_axis(
    pixels: NDArray[Any], start: float, span: float, count: int
) -> NDArray[np.float32]:
    step = span / count
    reach, centers = max(step, 1), start + (np.arange(count)[:, None] + 0.5) * step
    near = np.floor(centers - reach + 0.5).astype(np.intp) + np.arange(int(2 * reach) + 1)
    shares = np.maximum(reach - np.abs(near + 0.5 - centers), 0)
    shares *= (near >= 0) & (near < len(pixels))
    shares = (shares / shares.sum(axis=1, keepdims=True)).astype(np.float32)
    taken = pixels.take(near, axis=0, mode="clip").astype(np.float32)
    return np.asarray(np.einsum("ij,ij...->i...", shares, taken))
