"""The proof over all openers on a Dask cluster.

The client keeps the bounds, and hands out small batches of openers with the best bar known.
Each worker process keeps its own table and memo from batch to batch. If one dies, Dask runs its
batches again elsewhere. A batch names the version that made it, and any other refuses it.
"""

import contextlib
import importlib.util
import logging
import math
import threading
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from quintile import __version__
from quintile.engine import library
from quintile.engine.guess_bounds import Columns, GuessBounds
from quintile.engine.layout import EXHAUSTIVE
from quintile.engine.threads import thread_count
from quintile.solver.base import BaseGame
from quintile.solver.search import Search
from quintile.support.errors import InputError
from quintile.support.text import printable
from quintile.support.watch import Progress, Watch

# The likeliest openers are the slowest and may lower the bar, so batches start small.
_LARGEST_BATCH, _BATCH_GROWTH = 64, 32
_BATCHES_PER_THREAD = 2
_POLL_SECONDS, _CONNECT_SECONDS = 0.1, 10
# With no workers, say so after this long, and give up after this long.
_IDLE_NOTICE_SECONDS, _IDLE_SECONDS = 2, 30
_LOGGERS = ("distributed", "distributed.client", "tornado.application")
_KEPT = "Any checkpoint is kept, so the same command resumes."

# On a worker: the bounds of the one game that it is working on.
_kept: dict[tuple[str, str], GuessBounds] = {}
_keeping = threading.Lock()


class Batch(NamedTuple):
    """Openers, as indexes into the list's guesses, with their bounds."""

    words: NDArray[np.int32]
    lower: NDArray[np.int64]
    upper: NDArray[np.int64]
    work: int = 0


def check_installed() -> None:
    if importlib.util.find_spec("distributed") is None:
        raise InputError(
            "A cluster needs Dask. Install Quintile with its extra: quintile[cluster]."
        )


def prove(
    search: Search, bounds: GuessBounds, top: int, among: Columns, most: int, address: str
) -> None:
    """The exhaustive stage, on the cluster at `address`."""
    game, queue = search.position.game, bounds.unsettled(top, among, most)
    sent = finished = work = 0
    allowed = search.work or math.inf
    shown, version, name = search.progress, _version(), printable(address, 80)
    search.progress = lambda: Progress("Searching", finished / max(len(queue), 1), shown().best)
    with _client(address, name, thread_count(game.threads)) as client:
        # As a task's result the game travels once, and is made again if its worker dies.
        remote_game = client.submit(partial(replace, game, threads=1), pure=False)
        running: dict[Any, Columns] = {}
        news = threading.Event()
        while finished < len(queue) and not search.workers.interrupted and work < allowed:
            room = _BATCHES_PER_THREAD * _threads(client, search, name)
            while sent < len(queue) and len(running) < room:
                columns = queue[sent : sent + min(1 + sent // _BATCH_GROWTH, _LARGEST_BATCH)]
                batch = Batch(bounds.words[columns], bounds.lower[columns], bounds.upper[columns])
                bar = min(bounds.bar(top, among), most)
                future = client.submit(evaluate, version, remote_game, batch, bar, pure=False)
                future.add_done_callback(lambda _: news.set())
                running[future] = columns
                sent += len(columns)
            news.wait(_POLL_SECONDS)
            news.clear()
            for future in [future for future in running if future.done()]:
                columns, batch = running.pop(future), _result(future, name)
                bounds.upper[columns], bounds.lower[columns] = batch.upper, batch.lower
                finished, work = finished + len(columns), work + batch.work


def evaluate(version: str, game: BaseGame[Any], batch: Batch, bar: int) -> Batch:
    """On a worker: find the exact cost of each opener, or show that it is above the bar."""
    if version != _version():
        raise RuntimeError(f"it runs Quintile {_version()}")
    with _keeping:
        if (key := game.hashes) not in _kept:
            _kept.clear()
            _kept[key] = Search(game.start(), "exact", Watch()).bounds()
        bounds = _kept[key]
    columns = np.array(list(map(bounds.table.column, batch.words)), np.int32)
    bounds.lower[columns] = np.maximum(bounds.lower[columns], batch.lower)
    bounds.upper[columns] = np.minimum(bounds.upper[columns], batch.upper)
    before = bounds.workers.work
    bounds.sweep(columns, len(columns), EXHAUSTIVE, bar=bar)
    work = bounds.workers.work - before
    return Batch(batch.words, bounds.lower[columns], bounds.upper[columns], work)


@cache
def _version() -> str:
    return f"{__version__} (engine {library.source_digest()[:8]})"


def _threads(client: Any, search: Search, name: str) -> int:
    """How many threads the workers have. With none, wait a while for some, or for a stop."""
    began, told, idle = time.monotonic(), False, f"The scheduler at {name} has no workers"
    while not (threads := sum(client.nthreads().values())) and not search.workers.interrupted:
        waited = time.monotonic() - began
        if waited > _IDLE_SECONDS:
            raise InputError(f"{idle}. Start some with `dask worker {name}`. {_KEPT}")
        if waited > _IDLE_NOTICE_SECONDS and not told:
            search.watch.notice(f"{idle}. Waiting {_IDLE_SECONDS} s for one.")
            told = True
        time.sleep(_POLL_SECONDS)
    return int(threads)


def _result(future: Any, name: str) -> Batch:
    if future.status != "error":  # any trouble now is the connection's
        batch: Batch = future.result()
        return batch
    raise InputError(
        f"A worker at {name} failed: {printable(repr(future.exception()), 200)}. Check that every "
        f"worker runs this version of Quintile, {_version()}, and has about 2 GB of memory. {_KEPT}"
    )


@contextlib.contextmanager
def _client(address: str, name: str, workers: int) -> Iterator[Any]:
    from distributed import Client, LocalCluster

    with contextlib.ExitStack() as stack:
        # Dask logs a traceback for each thing that it cannot reach.
        for logger in map(logging.getLogger, _LOGGERS):
            stack.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL + 1)
        target: Any = address
        if address == "local":
            target = LocalCluster(
                n_workers=workers,
                threads_per_worker=1,
                host="127.0.0.1",
                dashboard_address=None,
                scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
                memory_limit=0,
                silence_logs=logging.CRITICAL,
            )
            stack.enter_context(target)
        try:
            client = Client(target, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(
                f"No Dask scheduler answers at {name}. Start one with `dask scheduler`.",
                "Or use {cluster local}.",
            ) from error
        stack.enter_context(client)
        try:
            yield client
        except InputError:
            raise
        except Exception as error:  # Dask has many names for a connection that is gone
            if client.status == "running" and not isinstance(error, OSError | CancelledError):
                raise
            raise InputError(
                f"The scheduler at {name} stopped answering. Start it again. {_KEPT}"
            ) from error
