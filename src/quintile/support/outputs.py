"""The one way to write a file for the user. It replaces nothing that they could miss."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from quintile.support.errors import FileError
from quintile.support.files import MAX_TEXT_BYTES, STANDARD_INPUT, file_name
from quintile.support.folders import in_own_folder, is_own_file, write_atomically

# From the contents of a file to the reason not to replace it, or None if it is an earlier output.
Objection = Callable[[bytes], str | None]


class Output:
    """A file to write. Making one checks the path, so that it is refused before the work starts.

    `force` overrules the `objection`.
    """

    def __init__(self, name: str | Path, objection: Objection, force: bool) -> None:
        self.name, self._objection, self._force = file_name(name), objection, force
        with self._explaining():
            self.path = Path(name).expanduser()
            self._check()

    def write(self, data: bytes) -> None:
        """Write it whole or not at all. It is checked again, as the work may have taken hours."""
        with self._explaining():
            self._check()
            if self.path.exists() and not self.path.is_file():
                self.path.write_bytes(data)  # A pipe or a device must not be replaced by a file.
            else:
                write_atomically(self.path.resolve(), data)

    def contents(self) -> bytes:
        """What writing would replace."""
        with self._explaining():
            if not self.path.is_file():
                return b""
            with self.path.open("rb") as file:
                return file.read(MAX_TEXT_BYTES)

    def _check(self) -> None:
        path = self.path
        if str(path) == STANDARD_INPUT:
            raise FileError("This output goes only to a file. Give a file's name in place of -.")
        if is_own_file(path):
            raise unwritable(self.name, "it is one of Quintile's own files")
        if path.is_dir():
            raise unwritable(self.name, "it is a folder")
        if not path.parent.is_dir():
            raise unwritable(self.name, f"there is no folder {file_name(path.parent)}")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise unwritable(self.name, "permission is denied")
        if self._force and not in_own_folder(path):
            return
        contents = self.contents()
        if contents.strip() and (reason := self._objection(contents)):
            forcing = "" if in_own_folder(path) else " Or replace it with {force}."
            raise FileError(
                f"{self.name} was left as it is: {reason}.", f"Give another path.{forcing}"
            )

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except FileError:
            raise
        except (OSError, ValueError, RuntimeError, TypeError) as error:
            problem = getattr(error, "strerror", None) or "not a file name"
            raise unwritable(self.name, problem) from None


def unwritable(name: str | Path, problem: str) -> FileError:
    return FileError(f"Cannot write {file_name(name)}: {problem}. Give another path.")
