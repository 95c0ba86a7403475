"""Timing calls and whole processes, and printing a figure beside its target."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

QUINTILE = str(Path(sys.executable).with_name("quintile"))
_RSS_PER_MEGABYTE = 1 << (20 if sys.platform == "darwin" else 10)
# A child starts with its parent's peak memory on Linux, so a small process stands between them.
_LAUNCHER = """
import os, subprocess, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:]).pid, 0)
print("\\n", time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    output: str

    @property
    def json(self) -> Any:
        return json.loads(self.output)


def run(command: Sequence[str | Path], repeats: int = 1) -> Run:
    """The median run of a whole process, which must succeed."""
    runs = []
    for _ in range(repeats):
        with tempfile.TemporaryDirectory() as folder:
            launch = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
            done = subprocess.run(launch, capture_output=True, text=True, cwd=folder, check=False)
        if done.returncode:
            raise SystemExit(f"{command} failed:\n{done.stderr[-2000:]}")
        output, figures = done.stdout.rstrip().rsplit("\n", 1)
        seconds, cpu_seconds, memory = map(float, figures.split())
        runs.append(Run(seconds, cpu_seconds, memory / _RSS_PER_MEGABYTE, output))
    return sorted(runs)[repeats // 2]


def quintile(arguments: str, repeats: int = 1) -> Run:
    return run([QUINTILE, *arguments.split()], repeats)


def timed(call: Callable[[], object], repeats: int = 5) -> float:
    """The median seconds of a call."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


@cache
def import_seconds(module: str) -> float:
    """The yardstick for whole processes."""
    seconds = run([sys.executable, "-c", f"import {module}"], 11).seconds
    note(f'python -c "import {module}" takes {seconds:.3f} s')
    return seconds


def note(text: str) -> None:
    print(f"       {text}", flush=True)


def at_least(work: str, figure: float, target: float, unit: str, detail: str = "") -> None:
    _report(figure >= target, f"{work}: {figure:,.4g}{unit} (at least {target:g}{unit})", detail)


def at_most(work: str, figure: float, target: float, unit: str, detail: str = "") -> None:
    _report(figure <= target, f"{work}: {figure:,.4g}{unit} (at most {target:g}{unit})", detail)


def within_imports(work: str, result: Run, target: float) -> None:
    """Report a whole process as a multiple of importing Numba."""
    at_most(work, result.seconds / import_seconds("numba"), target, "×", f"{result.seconds:.2f} s")


def _report(met: bool, text: str, detail: str) -> None:
    print(f"{'met   ' if met else 'MISSED'} {text}{f'; {detail}' * bool(detail)}", flush=True)


@contextmanager
def private_home() -> Iterator[None]:
    """An empty home, which keeps the user's defaults and caches out of the figures."""
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, QUINTILE_HOME=folder):
        yield
