"""Small derived files in the user's cache. A cache can be lost at any time; it only costs time."""

import zlib
from collections.abc import Callable
from contextlib import suppress

from quintile.support.folders import cache_folder, write_atomically

_VERSION = 1


def cached(name: str, inputs: str, build: Callable[[], bytes]) -> bytes:
    """What `build` returns, from the cache if that is whole and was made from the same `inputs`."""
    path = cache_folder() / f"{name}.cache"
    with suppress(OSError):
        header, _, data = path.read_bytes().partition(b"\n")
        if header == _header(inputs, data):
            return data
    data = build()
    with suppress(OSError):
        write_atomically(path, _header(inputs, data) + b"\n" + data)
    return data


def _header(inputs: str, data: bytes) -> bytes:
    return f"quintile cache {_VERSION} {inputs} {len(data)} {zlib.crc32(data)}".encode()
