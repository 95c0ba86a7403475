"""How a caller follows a long call, and stops it."""

import copy
import threading
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

from quintile.support.errors import InputError

T = TypeVar("T")


@dataclass(frozen=True)
class Progress:
    """The share of a stage that is done, from 0 to 1, and the best result so far, if any."""

    stage: str
    done: float
    best: str = ""
    note: str = ""  # any other result so far
    steady: bool = True  # whether `done` grows evenly, and so tells the time left


class Watch:
    """Follows a long call. After `stop()` or Ctrl-C, a search returns its best so far.

    A call with no best so far to give, such as `bench`, raises `KeyboardInterrupt` instead.
    A watch stays stopped, so make a new one to go on.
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


_OUTER: ContextVar[Watch | None] = ContextVar("outer", default=None)


def watch_of(given: Watch | None) -> Watch:
    """The watch that a caller gave, or else that of the call which this one is `under`."""
    if given is None:
        return quiet(outer) if (outer := _OUTER.get()) else Watch()
    if not isinstance(given, Watch):
        raise InputError("A watch is made by a call, as in Watch(on_progress=print).")
    return given


def under(watch: Watch, call: Callable[[], T]) -> T:
    """Run a user's function, so that stopping a search inside it stops the whole job."""
    token = _OUTER.set(watch)
    try:
        return call()
    finally:
        _OUTER.reset(token)


def quiet(watch: Watch) -> Watch:
    """A watch for a step of a longer job: it stops when the job does, and reports no progress."""
    step = copy.copy(watch)
    step._on_progress = None
    return step


def one_by_one(
    items: Sequence[T], watch: Watch, stage: str, note: Callable[[], str] = str
) -> Iterator[tuple[T, Watch]]:
    """Each item with a quiet watch, under one progress bar. Stopping raises `KeyboardInterrupt`."""
    for done, item in enumerate(items):
        watch.report(Progress(stage, done / len(items), note=note()))
        yield unless_stopped(item, watch), quiet(watch)


def unless_stopped(result: T, watch: Watch) -> T:
    """For work that has no best so far, such as a grade."""
    if watch.stopped:
        raise KeyboardInterrupt
    return result
