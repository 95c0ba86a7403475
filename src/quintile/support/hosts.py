"""What differs between a machine and a browser. The site makes each call with a host of its own."""

from contextvars import ContextVar
from typing import Any


class Host:
    """An ordinary machine, which needs no help."""

    def pixels(self) -> Any:
        """The request's image as an array of RGB, or None to have Pillow decode it."""
        return None

    def supplied(self, name: str) -> bytes | None:
        """An entry of the cache that was built elsewhere."""
        return None

    def check_storage(self) -> None:
        """Raise if the history is out of reach, since it must not pass for an empty one."""


HOST = ContextVar("host", default=Host())  # noqa: B039 (it has no state)
