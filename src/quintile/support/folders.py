"""Where a user's defaults, history and caches live, and what is said if one cannot be used."""

import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from quintile.support.errors import FileError

_APP = "quintile"
_RETRY_SECONDS = (0.02, 0.1, 0.4, 1.5)


class Store(NamedTuple):
    name: str
    path: Callable[[], Path]
    recovery: str

    def fault(self, problem: str, remedy: str) -> FileError:
        cause = f"The {self.name} in {self.path()} {problem}, and was left untouched."
        return FileError(f"{cause} {remedy}")

    def damaged(self, cause: object) -> FileError:
        return self.fault(f"is damaged ({cause})", self.recovery)

    def newer(self, version: int, ours: int) -> FileError:
        problem = f"is from a newer Quintile (version {version}; this one reads {ours})"
        return self.fault(problem, "Upgrade Quintile to use it.")

    def unusable(self, cause: object) -> FileError:
        remedy = "Check the disk's free space and the folder's permissions."
        return self.fault(f"cannot be used ({getattr(cause, 'strerror', None) or cause})", remedy)


def cache_folder() -> Path:
    return _folder("cache", "cache")


def defaults_path() -> Path:
    return _folder("config") / "config.toml"


def database_path() -> Path:
    return _folder("data") / "history.sqlite"


def puzzles_path() -> Path:
    return _folder("data") / "puzzles.json"


def is_own_file(path: Path) -> bool:
    """Whether Quintile keeps a file there, or would: a store, its journal or a cache."""
    place = _place(path)
    stores = map(_place, (defaults_path(), database_path(), puzzles_path()))
    return place.is_relative_to(_place(cache_folder())) or any(
        str(place) in (f"{store}{end}" for end in ("", "-journal", "-wal", "-shm"))
        for store in stores
    )


def in_own_folder(path: Path) -> bool:
    return _place(path).parent in (_place(_folder("config")), _place(_folder("data")))


def _place(path: Path) -> Path:
    """One spelling for a path. Windows and macOS take no heed of letter case."""
    return Path(os.path.realpath(path).lower())


def _folder(kind: str, below_home: str = "") -> Path:
    if home := os.environ.get("QUINTILE_HOME"):
        return Path(home).expanduser() / below_home
    import platformdirs

    return Path(getattr(platformdirs, f"user_{kind}_dir")(_APP, appauthor=False))


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file, making its folder if need be. A crash leaves the old file or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.{threading.get_ident()}.tmp")
    try:
        with draft.open("wb") as file:
            _copy_access(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(path, draft)
    finally:
        draft.unlink(missing_ok=True)


def _copy_access(path: Path, draft: Path) -> None:
    """A file keeps its permissions and, where we may say so, its owner."""
    with suppress(OSError):  # There is no such file yet, or its disk has no permissions.
        old = path.stat()
        draft.chmod(old.st_mode)
        if hasattr(os, "geteuid"):  # Neither Windows nor a browser has owners.
            os.chown(draft, old.st_uid if os.geteuid() == 0 else -1, old.st_gid)


def _replace(path: Path, draft: Path) -> None:
    """Windows refuses while another program has the file open, as a virus scanner briefly does."""
    for pause in _RETRY_SECONDS:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)
