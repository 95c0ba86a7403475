"""Where a user's defaults, history and caches live."""

import os
import threading
import time
from contextlib import suppress
from pathlib import Path

_APP = "quintile"
_RETRY_SECONDS = (0.02, 0.1, 0.4, 1.5)


def config_folder() -> Path:
    return _folder("config", "")


def data_folder() -> Path:
    return _folder("data", "")


def cache_folder() -> Path:
    return _folder("cache", "cache")


def _folder(kind: str, below_home: str) -> Path:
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
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(path, draft)
    finally:
        draft.unlink(missing_ok=True)


def _replace(path: Path, draft: Path) -> None:
    """Windows refuses while another program has the file open, as a virus scanner briefly does."""
    for pause in _RETRY_SECONDS:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)
