"""How well the screenshot reader does on drawn boards.

python -m tests.formats.accuracy [--boards 500] [--seed 0]
"""

import argparse
from collections import Counter

from quintile.formats.screenshot import read_screenshot
from quintile.support.errors import InputError
from quintile.words.load import load
from quintile.words.options import ListOptions
from tests.formats.drawing import random_board, screenshot


def tally(seeds: range) -> Counter[str]:
    """Count the boards that are exact, doubtful, refused, or wrong without a mark on that row."""
    words = load(ListOptions())
    counts = Counter(exact=0, doubtful=0, refused=0, silently_wrong=0)
    for seed in seeds:
        clues, look = random_board(seed, words.answers, words.guesses)
        try:
            rows = read_screenshot(screenshot(clues, look), words).rows
        except InputError as error:
            counts["refused"] += 1
            print(f"seed {seed}: {error}")
            continue
        read = [f"{row.guess}={row.pattern}" for row in rows]
        doubtful = any(row.doubtful for row in rows)
        counts["exact"] += read == clues
        counts["doubtful"] += doubtful
        counts["silently_wrong"] += len(read) != len(clues) or any(
            got != clue and not row.doubtful
            for got, clue, row in zip(read, clues, rows, strict=True)
        )
        if doubtful or read != clues:
            marked = [got + "?" * row.doubtful for got, row in zip(read, rows, strict=True)]
            print(f"seed {seed}: drew {' '.join(clues)}, read {' '.join(marked)}")
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure the screenshot reader.")
    parser.add_argument("--boards", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0, help="the first board's seed")
    options = parser.parse_args()
    print(dict(tally(range(options.seed, options.seed + options.boards))))
