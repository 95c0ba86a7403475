"""Compiled kernels on disk: keyed by the whole engine's source, and rebuilt when damaged."""

import contextlib
import functools
import hashlib
import os
import pickle
import shutil
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from numba import config
from numba.core.caching import CompileResultCacheImpl, FunctionCache
from numba.core.serialize import dumps

from quintile.words.home import cache_folder

_ENGINE = Path(__file__).parent

# The kernels that were not found on disk and have not yet been compiled.
under_way: set[object] = set()


class _Checksummed(CompileResultCacheImpl):  # type: ignore[misc]
    """Damaged machine code unpickles cleanly, and would then crash or give wrong answers."""

    def reduce(self, compiled: Any) -> tuple[int, bytes]:
        data = dumps(super().reduce(compiled))
        return zlib.crc32(data), data

    def rebuild(self, context: Any, payload: tuple[int, bytes]) -> Any:
        checksum, data = payload
        if zlib.crc32(data) != checksum:
            raise ValueError("a cached kernel is damaged")
        return super().rebuild(context, pickle.loads(data))


class _KernelCache(FunctionCache):  # type: ignore[misc]
    _impl_class = _Checksummed

    def __init__(self, function: Callable[..., Any], on_miss: Callable[[], None]) -> None:
        super().__init__(function)
        self._on_miss = on_miss

    def load_overload(self, signature: Any, context: Any) -> Any:
        # Numba's own method first loads its whole compiler, a fifth of a second that kernels
        # without reference counts do not need.
        try:
            loaded = self._load_overload(signature, context)
        except Exception:  # a damaged file can fail in any way that unpickling can
            loaded = None
            with contextlib.suppress(OSError):
                self.flush()
        if loaded is None:
            under_way.add(self)
            self._on_miss()
        return loaded

    def save_overload(self, signature: Any, compiled: Any) -> None:
        under_way.discard(self)
        with contextlib.suppress(OSError):  # a full disk costs only the next start
            super().save_overload(signature, compiled)


def keep_on_disk(dispatcher: Any, on_miss: Callable[[], None]) -> None:
    """Cache a kernel in the first folder that can be written. With none, it is not kept."""
    if (folder := _folder()) is None:
        return
    before, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        dispatcher._cache = _KernelCache(dispatcher.py_func, on_miss)
    finally:
        config.CACHE_DIR = before


@functools.cache
def _folder() -> Path | None:
    # Numba notices edits only in a kernel's own file, and kernels span files.
    source = b"".join(path.read_bytes() for path in sorted(_ENGINE.glob("*.py")))
    name = f"kernels-{hashlib.sha256(source).hexdigest()[:16]}"
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    beside = _ENGINE / "__pycache__"
    for parent in (Path(chosen) if chosen else beside, cache_folder()):
        with contextlib.suppress(OSError):
            if parent == beside and not (parent / name).exists():
                for stale in parent.glob("kernels-*"):
                    shutil.rmtree(stale, ignore_errors=True)
            (parent / name).mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=parent / name).close()
            return parent / name
    return None
