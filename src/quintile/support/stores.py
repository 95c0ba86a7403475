"""What is said of a file that Quintile keeps, when it cannot be used."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from quintile.support.errors import FileError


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
