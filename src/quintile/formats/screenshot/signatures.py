"""Telling an image's format by its first bytes."""

import re

_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II\*\0|MM\0\*",
    "AVIF": rb"....ftypavi[fs]",
    "HEIC": rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)",
}


def image_format(data: bytes) -> str | None:
    """The name of the format, or None if the file is no image."""
    found = (name for name, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL))
    return next(found, None)
