"""From a file's bytes to an upright RGB image."""

import io
import struct
import warnings
from contextlib import suppress

import numpy as np
from PIL import Image, ImageOps, features

from quintile.formats.screenshot import pixels
from quintile.support.errors import FileError, LimitError

MAX_MEGAPIXELS = 50
_READABLE = ("PNG", "JPEG", "WebP", "GIF", "BMP", "AVIF")
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, TypeError, RuntimeError, struct.error)
_ON_AN_IPHONE = " On an iPhone, set Format to Most Compatible under Share, Options."
_TOO_LARGE = f"The image is over the limit of {MAX_MEGAPIXELS} megapixels. Crop it to the board."


def open_image(data: bytes, name: str | None) -> pixels.Image:
    """Decode an image, turned as its EXIF says, with anything transparent laid on white."""
    if name is None or name not in _READABLE or (name == "AVIF" and not features.check("avif")):
        what = f"{name} images cannot be read" if name else "The file is not an image"
        how = _ON_AN_IPHONE if name == "HEIC" else ""
        raise FileError(f"{what}. Save the screenshot as PNG, JPEG or WebP.{how}")
    with warnings.catch_warnings(action="ignore"):  # of odd metadata, and of sizes refused here
        image = _decode(data, name)
        if image.has_transparency_data:
            white = Image.new("RGBA", image.size, "white")
            image = Image.alpha_composite(white, image.convert("RGBA"))
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


def _decode(data: bytes, name: str) -> Image.Image:
    try:
        image = Image.open(io.BytesIO(data), formats=[name.upper()])
        if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
            raise Image.DecompressionBombError
        image.load()
    except Image.DecompressionBombError:
        raise LimitError(_TOO_LARGE) from None
    except _DAMAGE as error:
        raise FileError(
            f"The {name} image is cut off or damaged. Save or send the screenshot again."
        ) from error
    # Damaged metadata spoils no pixel. Pillow turns the image before it writes any back.
    with suppress(*_DAMAGE, AttributeError, KeyError, ZeroDivisionError):
        ImageOps.exif_transpose(image, in_place=True)
    return image
