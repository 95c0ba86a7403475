"""Reviewing many games under one progress bar."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from quintile.solver.watch import Progress, Watch

T = TypeVar("T")


class _Silent(Watch):
    """Stops with another watch, and keeps its own searches off that one's progress bar."""

    def __init__(self, outer: Watch) -> None:
        self._outer = outer

    @property
    def stopped(self) -> bool:
        return self._outer.stopped

    @stopped.setter
    def stopped(self, stopped: bool) -> None:
        self._outer.stopped = stopped

    def report(self, progress: Progress) -> None:
        pass


def one_by_one(games: Sequence[T], watch: Watch) -> Iterator[tuple[T, Watch]]:
    """Each game with the watch for its review, until `watch` is stopped."""
    for done, game in enumerate(games):
        if watch.stopped:
            return
        watch.report(Progress(f"grading {len(games):,} games", done / len(games)))
        yield game, _Silent(watch)
