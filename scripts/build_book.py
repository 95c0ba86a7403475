"""Rebuild pages of the opening book with Quintile's own search.

    python scripts/build_book.py                      # every list, in normal and hard mode
    python scripts/build_book.py nyt:hard --minutes 60 --checkpoints DIR

A page holds a game's ten best openers and the famous ones. A search that runs out of time leaves
its best found; with --checkpoints, a later run goes on from there.
"""

import argparse
import json
import tempfile
import threading
from pathlib import Path
from typing import Any

from quintile import Game, Watch
from quintile.solver import book
from quintile.solver.results import Opener
from quintile.solver.watch import EFFORTS, Effort
from quintile.support.folders import write_atomically
from quintile.words.shipped import BUILT_IN

FAMOUS = ["trace", "crane", "slate", "salet", "stare", "raise", "roate", "adieu", "audio"]


def build_page(game: Game, minutes: float, effort: Effort, checkpoint: Path) -> dict[str, Any]:
    watch, ranked = Watch(), 0
    timer = threading.Timer(60 * minutes, watch.stop)
    timer.start()
    try:
        # In hard mode the best opener is far quicker to prove than the best ten.
        for top in (book.TOP,) if game.mode == "normal" else (1, book.TOP):
            ranking = game.openers(top=top, checkpoint=checkpoint, watch=watch)
            ranked = top if ranking.proven else ranked
    finally:
        timer.cancel()
    openers = {one.guess: one for one in ranking.openers}
    # A search that was cut short may have missed openers that did well under other weights.
    rules, weights = book.game_hashes(game)
    others = [page for page in book.pages() if page["game"] == rules and ranked < book.TOP]
    leads = [opener[0] for page in others for opener in page["openers"][: book.TOP]]
    for word in dict.fromkeys([*openers, *FAMOUS, *leads]):
        playable = word in game.words.index and game.start().playable[game.words.index[word]]
        if playable and not (word in openers and openers[word].proven):
            best = game.start().optimal(word, effort=effort)
            again = Opener(word, best.total, best.mean, best.lost, best.proven)
            openers[word] = min(again, openers.get(word, again), key=_cost)
    return {
        "words": game.words.name,
        "mode": game.mode,
        "vocabulary": game.vocabulary,
        "game": rules,
        "weights": weights,
        "ranked": ranked,
        "openers": [
            [one.guess, one.lost, one.total, one.proven]
            for one in sorted(openers.values(), key=lambda one: (*_cost(one), one.guess))
        ],
    }


def _cost(opener: Opener) -> tuple[int, int]:
    return opener.lost, opener.total


def save(page: dict[str, Any]) -> None:
    pages = {
        (one["words"], one["mode"], one.get("vocabulary", "all")): one
        for one in [*book.pages(), page]
    }
    lines = ",\n".join(json.dumps(pages[key]) for key in sorted(pages))
    write_atomically(book.PATH, f'{{"version": {book.VERSION}, "pages": [\n{lines}\n]}}\n'.encode())
    book.pages.cache_clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    every = [f"{name}:{mode}" for name in BUILT_IN for mode in ("normal", "hard")]
    every += ["nyt:normal:everyday", "nyt:hard:everyday"]
    parser.add_argument("games", nargs="*", default=every, metavar="LIST:MODE[:VOCABULARY]")
    parser.add_argument("--minutes", type=float, default=30, help="for each game's proof")
    parser.add_argument("--effort", choices=EFFORTS, default="deep", help="for each other opener")
    parser.add_argument("--checkpoints", type=Path, help="a folder")
    parser.add_argument("--threads", type=int)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for spec in options.games:
            name, mode, vocabulary, *_ = *spec.split(":"), "all"
            checkpoint = Path(options.checkpoints or scratch, f"{spec.replace(':', '-')}.json")
            game = Game(name, mode=mode, threads=options.threads, vocabulary=vocabulary)
            page = build_page(game, options.minutes, options.effort, checkpoint)
            save(page)
            print(f"{spec}: {page['ranked']} proven best; first {page['openers'][0]}", flush=True)


if __name__ == "__main__":
    main()
