"""From a file's bytes to an upright RGB image."""

import io
import struct
import warnings

from PIL import Image, ImageOps

from quintile.formats.screenshot.signatures import image_format
from quintile.support.errors import FileError, LimitError

MAX_MEGAPIXELS = 50
_READABLE = ("PNG", "JPEG", "WebP", "GIF", "BMP")
_TOO_LARGE = f"The image is over the limit of {MAX_MEGAPIXELS} megapixels. Crop it to the board."


def open_image(data: bytes) -> Image.Image:
    """Decode an image, turned as its EXIF says, with anything transparent laid on white."""
    name = image_format(data)
    if name is None or name not in _READABLE:
        what = f"{name} images cannot be read" if name else "The file is not an image"
        raise FileError(f"{what}. Save the screenshot as PNG, JPEG or WebP.")
    with warnings.catch_warnings(action="ignore"):  # of odd metadata, and of sizes refused here
        image = _decode(data, name)
        if image.has_transparency_data:
            white = Image.new("RGBA", image.size, "white")
            image = Image.alpha_composite(white, image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")


def _decode(data: bytes, name: str) -> Image.Image:
    try:
        image = Image.open(io.BytesIO(data), formats=[name.upper()])
        if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
            raise Image.DecompressionBombError
        image.load()
        ImageOps.exif_transpose(image, in_place=True)
    except Image.DecompressionBombError:
        raise LimitError(_TOO_LARGE) from None
    except (OSError, SyntaxError, ValueError, EOFError, TypeError, struct.error) as error:
        raise FileError(
            f"The {name} image is cut off or damaged. Save or send the screenshot again."
        ) from error
    return image
