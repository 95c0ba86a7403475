"""Many clients ask one server for hints: `python -m benchmarks.load`.

The run starts its own server on the loopback address, with an empty home, and stops it at the
end. It fails if any reply is neither a hint nor the stated "busy".
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple

import httpx
import psutil

from quintile.rules.coloring import pattern_of
from quintile.words.load import load
from quintile.words.options import ListOptions

OPENERS = ("crane", "slate", "adieu", "audio", "raise", "stare", "trace", "salet")
MEMORY_SAMPLES = 12
MOST_CLIENTS, MOST_SECONDS = 100, 600


class Reply(NamedTuple):
    effort: str
    status: str
    seconds: float


@contextmanager
def server() -> Iterator[tuple[str, psutil.Process]]:
    command = [sys.executable, "-m", "quintile", "serve", "--port", "0", "--no-open", "--json"]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"QUINTILE_HOME": home}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as run:
            try:
                yield json.loads(run.stdout.readline())["url"], psutil.Process(run.pid)
            finally:
                run.terminate()


def client(url: str, seed: int, deadline: float) -> list[Reply]:
    """Ask without pause, as the Hint page does: for a quick hint, then for the refined one."""
    chance = random.Random(seed)
    answers = load(ListOptions()).answers
    replies = []
    with httpx.Client(base_url=url, timeout=60, trust_env=False) as http:
        while time.monotonic() < deadline:
            answer = chance.choice(answers)
            guesses = [chance.choice(OPENERS), chance.choice(answers)][: chance.randint(1, 2)]
            clues = [f"{one}={pattern_of(one, answer)}" for one in guesses if one != answer]
            replies += [ask(http, clues, effort) for effort in ("quick", "normal")]
    return replies


def ask(http: httpx.Client, clues: list[str], effort: str) -> Reply:
    start = time.perf_counter()
    try:
        response = http.post("api/v1/hint", json={"clues": clues, "effort": effort})
        status = "200" if response.is_success else response.json()["error"]
    except httpx.HTTPError as error:
        status = type(error).__name__
    return Reply(effort, status, time.perf_counter() - start)


def report(replies: list[Reply], memory: list[tuple[float, int]]) -> None:
    for effort in ("quick", "normal", None):
        times = [
            one.seconds for one in replies if one.status == "200" and effort in (one.effort, None)
        ]
        if len(times) > 1:
            slow = statistics.quantiles(times, n=100, method="inclusive")[-1]
            print(
                f"{effort or 'all':>6} hints: {len(times):6,}   median "
                f"{statistics.median(times) * 1000:7.1f} ms   99th percentile {slow * 1000:7.1f} ms"
            )
    counts = Counter(one.status for one in replies)
    print("statuses:", ", ".join(f"{status} × {count:,}" for status, count in counts.items()))
    print("memory:  ", ", ".join(f"{at:.0f} s {size / 1e6:.0f} MB" for at, size in memory))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=60)
    options = parser.parse_args()
    if not (0 < options.clients <= MOST_CLIENTS and 0 < options.seconds <= MOST_SECONDS):
        parser.error(f"The limits are {MOST_CLIENTS} clients and {MOST_SECONDS} seconds.")

    with server() as (url, process), ThreadPoolExecutor(options.clients) as pool:
        print(f"{options.clients} clients for {options.seconds:g} s on the nyt list")
        start = time.monotonic()
        deadline = start + options.seconds
        clients = [pool.submit(client, url, seed, deadline) for seed in range(options.clients)]
        memory = [(0.0, process.memory_info().rss)]
        for _ in range(MEMORY_SAMPLES):
            time.sleep(options.seconds / MEMORY_SAMPLES)
            memory.append((time.monotonic() - start, process.memory_info().rss))
        replies = [reply for one in clients for reply in one.result()]
    report(replies, memory)
    return int(any(reply.status not in ("200", "busy") for reply in replies))


if __name__ == "__main__":
    sys.exit(main())
