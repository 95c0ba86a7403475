"""Many openers at once: beside another version, beside the peer, and against the clock."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks import peer
from benchmarks.measure import QUINTILE, at_least, at_most, note, quintile, run
from quintile import Game, Watch, WordList
from quintile.engine.guess_bounds import WINNING
from quintile.engine.layout import EXHAUSTIVE
from quintile.solver.search import Search

SAMPLE, SEED = 40, 1
# The peer takes minutes on an opener that can guarantee six. Stopping it understates our lead.
_PEER_SECONDS = 120
_PEER_TABLE = "results_hard_nyt20230701"  # in his repository, beside the binary
# With every word an answer: how many openers, the work for each, and the best total found.
_EVERY_WORD_SAMPLE, _MOST_WORK, _BEST_KNOWN = 12, 25_000_000_000, 52_896


def seeded_openers(count: int = SAMPLE) -> list[str]:
    return random.Random(SEED).sample(Game("nyt-2023").words.guesses, count)


def measure_beside(baseline: Path | None) -> None:
    """Processor time of whole processes on one thread, both running at once."""
    for work, arguments, target in (
        ("60 seeded openers in hard mode", ["openers", *seeded_openers(60), "--mode", "hard"], 4),
        ("The best opener", ["optimal"], 2),
        ("200 seeded openers", ["openers", *seeded_openers(200)], 2),
    ):
        programs, shared = [QUINTILE, *filter(None, [baseline])], "--words nyt --json --threads 1"
        with ThreadPoolExecutor(2) as pool:
            ours, *others = pool.map(run, [[one, *arguments, *shared.split()] for one in programs])
        total = _total(ours.json)
        note(f"{work}: {total:,} in {ours.cpu_seconds:.1f} s and {ours.megabytes:.0f} MB")
        for theirs in others:
            peer.check_agreement(work, total, _total(theirs.json))
            detail = f"the baseline {theirs.cpu_seconds:.1f} s and {theirs.megabytes:.0f} MB"
            at_least(work, theirs.cpu_seconds / ours.cpu_seconds, target, "×", detail)


def measure_four_turns() -> None:
    result = quintile("openers --words original --turns 4 --top 1 --threads 2 --json")
    (best,) = result.json["openers"]
    detail = (
        f"{best['guess'].upper()} loses {best['lost']}; {result.cpu_seconds:.0f} s of processor"
    )
    at_most("The best opener with four turns", result.seconds, 600, " s", detail)


def measure_every_word() -> None:
    """A floor for the proof in which any original word can be the answer, from seeded openers."""
    words = Game("original").words.guesses
    search = Search(Game(WordList(words), threads=1).start(), "exact", Watch())
    bounds, times = search.bounds(), []
    for column in random.Random(SEED).sample(bounds.order.tolist(), _EVERY_WORD_SAMPLE):
        search.workers.allow(_MOST_WORK)
        began = time.process_time()
        bounds.sweep(np.array([column], np.int32), 1, EXHAUSTIVE, bar=_BEST_KNOWN)
        times.append(time.process_time() - began)
        ending = "stopped" if search.workers.stopped else "settled"
        note(f"{search.words[bounds.words[column]]}: {ending} after {times[-1]:.1f} s")
    hours = sum(times) / len(times) * len(words) / 3600
    at_most("The whole proof on two cores, at the least", hours / 2, 3, " h")


def _total(result: dict[str, Any]) -> int:
    return sum(one["total"] for one in result.get("openers", [result]))


def measure_must_win(binary: Path | None) -> None:
    """Each opener in a search of its own. Neither side's time includes making its table."""
    game, times = Game("nyt-2023", mode="hard", threads=1), []
    published = _published(binary.with_name(_PEER_TABLE)) if binary else {}
    for word in seeded_openers():
        seconds, cost = _timed_must_win(game, word)
        total, line = cost if cost <= WINNING else peer.NO_GUARANTEE, f"{word}: {seconds:.2f} s"
        peer.check_agreement(word, total, published.get(word, total))
        theirs = binary and peer.ask(binary, game, ["-w", word], most_seconds=_PEER_SECONDS)
        if theirs:
            peer.check_agreement(word, total, theirs.total or total)
            line += f", the peer {theirs.seconds:.2f} s" + " or more" * (not theirs.total)
        times.append((seconds, theirs.seconds if theirs else 0.0))
        note(f"{line}; {total if cost <= WINNING else 'no guarantee'}")
    ours, all_theirs = map(sum, zip(*times, strict=True))
    note(f"All take {ours:.1f} s, and {len(published) and SAMPLE} were checked against his table")
    if binary:
        at_least("Must win, in all", all_theirs / ours, 30, "×")
        at_least("Must win, at the least", min(slow / fast for fast, slow in times), 1, "×")


def _timed_must_win(game: Game, word: str) -> tuple[float, int]:
    search = Search(game.start(), "exact", Watch(), named=[word])

    def job() -> tuple[float, int]:
        bounds = search.bounds()
        among, began = bounds.columns(np.array([game.words.index[word]])), time.process_time()
        bounds.search(among, exhaustive=1, most=WINNING)
        return time.process_time() - began, bounds.bar(1, among)

    return search.run(job)  # which frees the memo as it ends


def _published(path: Path) -> dict[str, int]:
    lines = path.read_text(encoding="ascii").splitlines() if path.is_file() else []
    return {word: int(total) for word, _, total in map(str.split, lines)}


def measure_hard_proof() -> None:
    result = quintile("openers --words nyt-2023 --mode hard --top 1 --threads 2 --json")
    (best,) = result.json["openers"]
    peer.check_agreement("The best opener in hard mode", best["total"], 11627)
    detail = f"{best['guess'].upper()}, proven: {result.json['proven']}; {result.cpu_seconds:.0f} s"
    at_most("The best opener in hard mode", result.seconds, 600, " s", f"{detail} of processor")


def measure_pairs() -> None:
    result = quintile("openers --pairs --words nyt-2022 --threads 2 --json")
    best = result.json["openers"][0]
    at_most("The best pair found", best["total"], 8302, "", best["guess"].upper())
    at_most("Its search", result.seconds, 300, " s", f"{result.cpu_seconds:.0f} s of processor")
