"""The static site in Chromium, from a host on loopback."""

import math
import random
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.hints import OPENERS
from benchmarks.measure import at_least, at_most, note, timed
from quintile import Game
from quintile.puzzles.days import todays_number
from quintile.rules.coloring import pattern_of
from tests.site import visiting
from tests.site.building import built
from tests.site.host import Host, hosted
from tests.site.visiting import api, run_python
from tests.web import chromium

LINK, ROUNDS, SLOWEST = "hint/?clue=crane=bygbg", 5, 4
IDLE_SECONDS = 0.03  # the most processor time that an idle browser uses in half a second
_REVIEW = {"game": {"vocabulary": "everyday"}, "guesses": ["adieu", "story", "plonk", "clown"]}
# Notes when the board first exists, and when a hint first says that it is proven.
_STOPWATCH = """
globalThis.seen = {};
new MutationObserver(() => {
  const main = document.querySelector("main");
  if (main?.querySelector("[aria-label=Keyboard]")) seen.board ??= performance.now() / 1000;
  const labels = [...(main?.querySelectorAll("span") ?? [])].map((one) => one.textContent);
  if (labels.includes("proven")) seen.hint ??= performance.now() / 1000;
}).observe(document, { childList: true, subtree: true, characterData: true });
"""
_TARSE = """
import statistics, timeit, quintile
def prove():
    assert quintile.Game("nyt-2023", threads=THREADS).start().optimal("tarse").total == 11219
seconds = statistics.median(timeit.repeat(prove, number=1, repeat=5))
seconds
"""


@dataclass
class Player:
    """One browser's profile on one site. The browser is closed between visits."""

    playwright: Playwright
    host: Host
    profile: Path
    clues: Iterator[str] = field(default_factory=lambda: _unseen_clues())

    @contextmanager
    def tab(self) -> Iterator[Page]:
        with self.playwright.chromium.launch_persistent_context(
            self.profile, executable_path=chromium.find(self.playwright), args=chromium.ARGUMENTS
        ) as context:
            page = context.pages[0]
            page.set_default_timeout(120_000)
            page.add_init_script(_STOPWATCH)
            _wait_until_idle(page)  # the browser's own start is not the site's
            yield page

    def visit(self, then: Callable[[Page], object] = lambda page: None) -> dict[str, float]:
        """When the board and a proven hint were drawn, and the megabytes fetched until then."""
        with self.tab() as page:
            self.host.sent.clear()
            seen = _open_link(page, self.host, f"hint/?clue={next(self.clues)}")
            # The service worker is asked for only once the hint is drawn.
            before = takewhile(lambda sent: sent[0] != "service-worker.js", self.host.sent)
            seen["download"] = sum(size for _, size in before) / 1e6
            then(page)
            return seen

    def settle(self, page: Page) -> None:
        """Stay until the site has stored all that it will."""
        visiting.wait_until_offline_works(page)
        if any(self.host.folder.glob("static-*/site/snapshots.js")):
            visiting.wait_for_snapshot(page, self.host)
        page.wait_for_timeout(3000)  # the browser stores compiled code after two idle seconds


def measure(baseline: Path | None) -> None:
    """`baseline` is the folder of another version's site."""
    with tempfile.TemporaryDirectory() as folder:
        days = [site_of_day(Path(folder, str(ago)), ago) for ago in (1, 0)]
        measure_visits(days, baseline)
        with _players(days[:1]) as (player,), player.tab() as page:
            _hints(page, player.host)
            _tarse(page, player.host)


def site_of_day(folder: Path, days_ago: int) -> Path:
    """A site with a made-up answer for every puzzle until then."""
    answers = random.Random(0).choices(Game("nyt").words.answers, k=todays_number())
    return built(folder, dict(enumerate(answers[: -2 - days_ago])), ["en"])


def measure_visits(days: list[Path], baseline: Path | None) -> None:
    """The two sites take turns, so that a busy moment slows both."""
    with _players([days[0], *filter(None, [baseline])]) as players:
        for player in players:
            player.visit()  # has the host compress its files
        first = [[_first_visit(player) for player in players] for _ in range(ROUNDS)]
        _faster("A first visit", first, 1.4)
        _smaller("Download before the first hint", _medians(first, "download"), 8.5)

        memory = zip(*map(_memory, players), strict=True)
        for name, sizes in zip(("first", "returning"), memory, strict=True):
            _smaller(f"The worker's memory after a hint and a review, {name} visit", sizes, 200)

        returning = [[player.visit() for player in players] for _ in range(ROUNDS)]
        _faster("A returning visit, from the link to a proven hint", returning, 2.5)
        note(f"Its board is drawn at {_medians(returning, 'board')[0]:.2f} s")

        # Each of these starts on a version that it has not shown, and fetches the next.
        ours, renewed = players[0], []
        for day in range(1 + ROUNDS):
            ours.host.folder = days[(day + 1) % 2]
            renewed.append([ours.visit(_take_update), *(one.visit() for one in players[1:])])
        _faster("The same, after a new day's past answers", renewed[1:], 2.5)


@contextmanager
def _players(sites: list[Path]) -> Iterator[list[Player]]:
    with ExitStack() as stack:
        profiles = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        playwright = stack.enter_context(sync_playwright())
        hosts = [stack.enter_context(hosted(site, compress=True)) for site in sites]
        yield [Player(playwright, host, profiles / str(at)) for at, host in enumerate(hosts)]


def _unseen_clues() -> Iterator[str]:
    """Second turns as they come up in play, the same for every site."""
    draw, answers, seen = random.Random(0), Game("original").words.answers, set()
    while True:
        opener = draw.choice(OPENERS)
        clue = f"{opener}={pattern_of(opener, draw.choice(answers))}"
        if clue not in seen and "ggggg" not in clue:
            seen.add(clue)
            yield clue


def _open_link(page: Page, host: Host, link: str = LINK) -> dict[str, float]:
    page.goto(host.address + link)
    page.wait_for_function("() => seen.hint", polling=200)
    return page.evaluate("seen")


def _first_visit(player: Player) -> dict[str, float]:
    shutil.rmtree(player.profile)
    return player.visit()


def _take_update(page: Page) -> None:
    """The new version takes over now, or else once the browser has closed."""
    registration = "(await navigator.serviceWorker.ready)"
    page.evaluate(f"async () => void (await {registration}.update())")
    visiting.wait_until(page, f"!{registration}.installing")
    page.wait_for_timeout(500)


def _medians(rounds: list[list[dict[str, float]]], name: str) -> list[float]:
    return [statistics.median(one[name] for one in site) for site in zip(*rounds, strict=True)]


def _faster(work: str, rounds: list[list[dict[str, float]]], target: float) -> None:
    ours, *baseline = _medians(rounds, "hint")
    if not baseline:
        note(f"{work}: {ours:.2f} s")
    for theirs in baseline:
        detail = f"{ours:.2f} s against {theirs:.2f} s"
        at_least(f"{work}, beside the baseline", theirs / ours, target, "× as fast", detail)


def _smaller(work: str, sizes: Sequence[float], target: float) -> None:
    detail = "".join(f"the baseline's is {theirs:.1f} MB" for theirs in sizes[1:])
    at_most(work, sizes[0], target, " MB", detail)


def _memory(player: Player) -> tuple[float, float]:
    """What the worker adds to a page that has none, on a first visit and on the next."""

    def after_review(page: Page) -> float:
        _open_link(page, player.host)
        api(page, "post", "review", _REVIEW)
        player.settle(page)
        return _megabytes(page) - bare

    shutil.rmtree(player.profile)
    with player.tab() as page:
        player.host.gate = lambda path: not path.endswith("/worker.js")
        page.goto(player.host.address + LINK)
        page.wait_for_function("() => seen.board", polling=200)
        bare = _megabytes(page)
        player.host.go_online()
        first = after_review(page)
    with player.tab() as page:
        return first, after_review(page)


def _megabytes(page: Page) -> float:
    """Resident in the processes that hold pages and their workers."""
    renderers = [psutil.Process(one["id"]) for one in _processes(page) if one["type"] == "renderer"]
    return sum(one.memory_full_info().uss for one in renderers) / 1e6


def _processes(page: Page) -> list[dict[str, Any]]:
    tools = page.context.browser.new_browser_cdp_session()
    return tools.send("SystemInfo.getProcessInfo")["processInfo"]


def _wait_until_idle(page: Page) -> None:
    before = -math.inf
    while (used := sum(one["cpuTime"] for one in _processes(page))) - before > IDLE_SECONDS:
        before = used
        page.wait_for_timeout(500)


def _hints(page: Page, host: Host) -> None:
    _open_link(page, host)
    start = Game("nyt").start()
    splits = {opener: start.weigh(opener).split for opener in OPENERS}
    clues = [(opener, one.pattern) for opener in OPENERS for one in splits[opener]]

    def native(clue: tuple, threads: int | None) -> float:
        position = Game("nyt", threads=threads).start().after(*clue)
        return 0 if position.won else timed(position.hint, 1)

    def in_browser(clue: tuple) -> float:
        page.reload()
        api(page, "post", "hint", {"clues": ["crane=bygbg"]})
        began = time.perf_counter()
        api(page, "post", "hint", {"clues": ["{}={}".format(*clue)]})
        return time.perf_counter() - began

    slowest = sorted(clues, key=lambda clue: native(clue, 1))[-SLOWEST:]
    one, every = (
        max(statistics.median(native(clue, threads) for _ in range(3)) for clue in slowest)
        for threads in (1, None)
    )
    _beside("The slowest second-turn hint", max(map(in_browser, slowest)), one, every)


def _tarse(page: Page, host: Host) -> None:
    def native(threads: int | None) -> float:
        exec(_TARSE, names := {"THREADS": threads})
        return names["seconds"]

    seconds = run_python(page, host, _TARSE.replace("THREADS", "1"))
    _beside("TARSE on nyt-2023", seconds, native(1), native(None))


def _beside(work: str, seconds: float, one: float, every: float) -> None:
    detail = f"{seconds:.2f} s against {every:.2f} s"
    at_most(f"{work}, beside native on every core", seconds / every, 4, "×", detail)
    note(f"Beside one native thread ({one:.2f} s), it is {seconds / one:.2f}×")
