"""Reading a game from a screenshot. Pillow and NumPy load only when an image is read."""

import re

from quintile.played.records import PlayedGame
from quintile.support.hosts import HOST
from quintile.words.wordlist import WordList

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
    """The format by the first bytes, whatever the name; or None if the file is no image."""
    found = (name for name, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL))
    return next(found, None)


def read_screenshot(data: bytes, words: WordList) -> PlayedGame:
    """The rows entered on the board in an image. It shows neither a number nor a mode."""
    from quintile.formats.screenshot.board import find_board
    from quintile.formats.screenshot.readings import read_rows

    if (pixels := HOST.get().pixels()) is None:
        from quintile.formats.screenshot.images import open_image

        pixels = open_image(data, image_format(data))
    rows = read_rows(find_board(pixels, words.length), words)
    return PlayedGame(number=None, mode="normal", rows=rows)
