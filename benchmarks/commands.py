"""Everyday commands as whole processes."""

import tempfile
from pathlib import Path

from benchmarks.measure import at_most, quintile, within_imports
from tests.formats.drawing import screenshot

# The middle rows are what a player might well try; the last is the answer.
REVIEWS = {
    "crane moist hovel hotel": 12,
    "adieu sport clean plant": 12,
    "audio stern crept theft": 12,
    "qajaq stern moist hoist": 30,
    "xviii crane moult ghost": 30,
    "immix crane sloth ghost": 30,
}
SECOND_TURNS = ("crane=bygbg", "crane=bbbbb", "audio=bbbbb --mode hard")


def measure() -> None:
    at_most("A hint, memory", quintile("hint crane=bygbg", 3).megabytes, 350, " MB")

    for clue in SECOND_TURNS:
        full, everyday = (
            quintile(f"hint {clue} --vocabulary {name}", 3).seconds for name in ("all", "everyday")
        )
        detail = f"{everyday:.2f} s against {full:.2f} s"
        at_most(f"An everyday hint for {clue}", everyday / full, 1, "×", detail)

    for guesses, target in REVIEWS.items():
        within_imports(f"Review of {guesses}", quintile(f"review {guesses}", 3), target)

    boards = "hint --words original salet=bbbbb,bybbb,bbbyb,bbybb"
    within_imports("A four-board hint", quintile(boards, 5), 8)

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "shot.png")
        path.write_bytes(screenshot(["crane=bbbby", "moist=bgbby", "hotel=ggggg"]))
        within_imports("Reading a phone screenshot", quintile(f"read {path}", 5), 5)
