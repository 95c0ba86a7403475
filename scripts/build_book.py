"""Rebuild pages of the opening book with Quintile's own search.

    python scripts/build_book.py                      # every list, in normal and hard mode
    python scripts/build_book.py nyt:hard --minutes 60 --checkpoints DIR
    python scripts/build_book.py nyt:hard:everyday:past   # with the shipped past answers
    python scripts/build_book.py nyt:normal --rank --minutes 60

A page holds a game's ten best openers and the famous ones. A search that runs out of time leaves
its best found; with --checkpoints, a later run goes on from there. With --rank, every opener gets
its exact value instead. That page is saved as it fills, so it is its own checkpoint.
"""

import argparse
import json
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from quintile import Game, Watch
from quintile.engine.layout import EXHAUSTIVE
from quintile.openers import ranks
from quintile.solver import book
from quintile.solver.arguments import EFFORTS, Effort
from quintile.solver.results import Opener
from quintile.solver.search import Search, unpack
from quintile.support.folders import write_atomically
from quintile.words.load import with_past
from quintile.words.shipped import BUILT_IN, shipped

FAMOUS = ["trace", "crane", "slate", "salet", "stare", "raise", "roate", "adieu", "audio"]
# Neighbors share groups, so a thread takes this many in a row and never repeats another's work.
RUN = 60
SAVE_EVERY_SECONDS = 20


def stopping_after(minutes: float) -> Watch:
    """A watch that stops after this much processor time, which a busy machine does not use up."""
    deadline = time.process_time() + 60 * minutes

    def stop_if_late(_: object = None) -> None:
        if time.process_time() >= deadline:
            watch.stop()

    watch = Watch(stop_if_late)
    stop_if_late()
    return watch


def alike_together(words: Sequence[str]) -> list[int]:
    """The words' indexes, by their commonest letters. Neighbors then share groups in the memo."""
    counts = Counter("".join(words))
    keys = [sorted({(-counts[letter], letter) for letter in word}) for word in words]
    return sorted(range(len(words)), key=keys.__getitem__)


def rank_all(game: Game, minutes: float) -> int:
    """Fill a game's page of ranks until time runs out. Returns how many openers are left."""
    search, count = Search(game.start(), "exact", stopping_after(minutes)), len(game.words.guesses)
    table, saved_at = search.bounds().table, time.monotonic()
    page = ranks.page_for(game) or {"lost": [None] * count, "total": [None] * count}
    costs = list(zip(page["lost"], page["total"], strict=True))

    def settle(words: list[int]) -> None:
        for word in words:
            if None in costs[word] and not search.workers.stopped:
                groups = table.groups(table.rows, word).values()
                after = sum(table.cost(rows, (word,), EXHAUSTIVE) for rows in groups)
                if not search.workers.stopped:
                    costs[word] = unpack(search.weight + after)

    def job() -> None:
        order = alike_together(game.words.guesses)
        search.workers.each(settle, [order[at : at + RUN] for at in range(0, count, RUN)])

    def save_page(after_seconds: float = SAVE_EVERY_SECONDS) -> None:
        nonlocal saved_at
        if time.monotonic() - saved_at >= after_seconds:
            lost, total = zip(*costs, strict=True)
            save({**_heading(game), "lost": lost, "total": total}, ranks)
            saved_at = time.monotonic()

    search.run(job, save_page)
    save_page(0)
    return costs.count((None, None))


def build_page(game: Game, minutes: float, effort: Effort, checkpoint: Path) -> dict[str, Any]:
    ranked, watch = 0, stopping_after(minutes)
    # In hard mode the best opener is far quicker to prove than the best ten.
    for top in (book.TOP,) if game.mode == "normal" else (1, book.TOP):
        ranking = game.openers(top=top, checkpoint=checkpoint, watch=watch)
        ranked = top if ranking.proven else ranked
    openers = {one.guess: one for one in ranking.openers}
    # A search that was cut short may have missed openers that did well under other weights.
    rules, _ = game.hashes
    others = [page for page in book.pages() if page["game"] == rules and ranked < book.TOP]
    leads = [opener[0] for page in others for opener in page["openers"][: book.TOP]]
    for word in dict.fromkeys([*openers, *FAMOUS, *leads]):
        playable = word in game.words.index and game.start().playable[game.words.index[word]]
        if playable and not (word in openers and openers[word].proven):
            best = game.start().optimal(word, effort=effort)
            again = Opener(word, best.total, best.mean, best.lost, best.proven)
            openers[word] = min(again, openers.get(word, again), key=_cost)
    return {
        **_heading(game),
        "ranked": ranked,
        "openers": [
            [one.guess, one.lost, one.total, one.proven]
            for one in sorted(openers.values(), key=lambda one: (*_cost(one), one.guess))
        ],
    }


def _heading(game: Game) -> dict[str, Any]:
    rules, weights = game.hashes
    about = {"words": game.words.name, "mode": game.mode, "vocabulary": game.vocabulary}
    return {**about, "past": bool(game.words.past), "game": rules, "weights": weights}


def _cost(opener: Opener) -> tuple[int, int]:
    assert opener.lost is not None
    assert opener.total is not None
    return opener.lost, opener.total


def save(page: dict[str, Any], volume: ModuleType) -> None:
    """Put a page in the file of `book` or of `ranks`."""
    volume.pages.cache_clear()  # another run may have added one
    pages = {
        (one["words"], one["mode"], one.get("vocabulary", "all"), one.get("past", False)): one
        for one in [*volume.pages(), page]
    }
    lines = ",\n".join(json.dumps(pages[key], separators=(",", ":")) for key in sorted(pages))
    text = f'{{"version": {volume.VERSION}, "pages": [\n{lines}\n]}}\n'
    write_atomically(volume.PATH, text.encode())
    volume.pages.cache_clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    # Quordle shares the original's pages, and Absurdle's host needs none.
    names = [name for name in BUILT_IN if name not in ("quordle", "absurdle")]
    plain = [f"{name}:{mode}" for name in names for mode in ("normal", "hard")]
    every = [f"{game}:all" for game in plain]
    # Where every guess is an answer, the vocabulary changes nothing.
    every += [f"{game}:everyday" for game in plain if not game.startswith(("all:", "common:"))]
    every += [f"{game}:past" for game in every if game.startswith("nyt:")]
    parser.add_argument("games", nargs="*", default=every, metavar="LIST:MODE[:VOCABULARY[:past]]")
    parser.add_argument("--rank", action="store_true", help="value every opener")
    parser.add_argument("--minutes", type=float, default=30, help="of processor time, for a game")
    parser.add_argument("--effort", choices=EFFORTS, default="deep", help="for each other opener")
    parser.add_argument("--checkpoints", type=Path, help="a folder")
    parser.add_argument("--threads", type=int)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for spec in options.games:
            name, mode, vocabulary, *_ = *spec.split(":"), "all"
            checkpoint = Path(options.checkpoints or scratch, spec.replace(":", "-") + ".json")
            words = Game(name).words
            if spec.endswith(":past"):
                words = with_past(words, shipped("past-nyt"))
            game = Game(words, mode=mode, threads=options.threads, vocabulary=vocabulary)
            if not options.rank:
                page = build_page(game, options.minutes, options.effort, checkpoint)
                save(page, book)
                print(f"{spec}: {page['ranked']} proven best; first {page['openers'][0]}")
            else:
                print(f"{spec}: {rank_all(game, options.minutes):,} openers are left")


if __name__ == "__main__":
    main()
