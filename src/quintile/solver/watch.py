"""How much work a search may do, and how a caller follows and stops it."""

import copy
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

from quintile.support.errors import InputError
from quintile.support.text import printable

Effort = Literal["quick", "normal", "deep", "exact"]
EFFORTS: tuple[Effort, ...] = get_args(Effort)


@dataclass(frozen=True)
class Progress:
    """The share of a stage that is done, from 0 to 1, and the best result so far, if any."""

    stage: str
    done: float
    best: str = ""


class Watch:
    """Follows a long call. After `stop()` or Ctrl-C, a search returns its best so far.

    A call with no best so far to give, such as `bench`, raises `KeyboardInterrupt` instead.
    """

    def __init__(
        self,
        on_progress: Callable[[Progress], None] | None = None,
        on_notice: Callable[[str], None] | None = None,
    ) -> None:
        self._on_progress, self._on_notice = on_progress, on_notice
        self._stop = threading.Event()

    @property
    def stopped(self) -> bool:
        return self._stop.is_set()

    def stop(self) -> None:
        """Ask the call to end soon. Any thread may do so."""
        self._stop.set()

    def report(self, progress: Progress) -> None:
        if self._on_progress:
            self._on_progress(progress)

    def notice(self, message: str) -> None:
        """Say what was assumed or skipped."""
        if self._on_notice:
            self._on_notice(message)


def quiet(watch: Watch) -> Watch:
    """A watch for a step of a longer job: it stops when the job does, and reports no progress."""
    step = copy.copy(watch)
    step._on_progress = None
    return step


def check_effort(effort: str) -> None:
    if effort not in EFFORTS:
        raise InputError(f"The effort is {', '.join(EFFORTS)}, not '{printable(str(effort))}'.")
