"""A browser has no second thread to watch a search from, so there the search calls back.

Every few milliseconds of work, a kernel calls the function whose address is in its control array.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from quintile.engine import threads

_listeners: list[Callable[[], None]] = []


def is_needed() -> bool:
    return not threads.HAS_THREADS


def address() -> int:
    """Of the function for a search to call, or 0 where threads do the watching."""
    import ctypes

    return (ctypes.cast(callback(), ctypes.c_void_p).value or 0) if is_needed() else 0


@contextmanager
def calling(listener: Callable[[], None], seconds: float) -> Iterator[None]:
    """Have the searches of this block call the listener, at most once in so many seconds."""
    last = time.monotonic()

    def when_due() -> None:
        nonlocal last
        if time.monotonic() - last >= seconds:
            listener()
            last = time.monotonic()

    _listeners.append(when_due)
    try:
        yield
    finally:
        _listeners.remove(when_due)


@cache
def callback() -> Any:
    import ctypes

    def beat() -> None:
        for listener in _listeners:
            listener()

    return ctypes.CFUNCTYPE(None)(beat)
