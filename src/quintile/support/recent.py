"""A small cache in memory that threads share."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Kept = TypeVar("Kept")


class Recent(Generic[Kept]):
    """The values used last: at most `count`, whose sizes fit `budget`, but always the newest."""

    def __init__(self, count: int, budget: int, size: Callable[[Kept], int]) -> None:
        self._count, self._budget, self._size = count, budget, size
        self._kept: OrderedDict[Hashable, Kept] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Kept | None:
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
            return self._kept.get(key)

    def keep(self, key: Hashable, value: Kept) -> Kept:
        """The value under this key: the given one, unless another thread was first."""
        with self._lock:
            kept = self._kept
            value = kept.setdefault(key, value)
            while len(kept) > 1 and (
                len(kept) > self._count or sum(map(self._size, kept.values())) > self._budget
            ):
                kept.popitem(last=False)
            return value
