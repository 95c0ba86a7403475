"""Everyday commands as whole processes."""

import shlex
import tempfile
from collections.abc import Sequence
from pathlib import Path

from benchmarks.measure import at_least, at_most, note, quintile, run, within_imports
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


def measure(rivals: Sequence[str]) -> None:
    hint = quintile("hint crane=bygbg", 11)
    within_imports("A warm hint", hint, 2.5)
    at_most("A warm hint, memory", hint.megabytes, 350, " MB")

    bench = quintile("bench --words original --opener salet --strategy entropy --json", 7)
    note(f"The entropy bench takes {bench.seconds:.2f} s; its mean is {bench.json['mean']:.4f}")
    times = [run(shlex.split(rival)).seconds for rival in rivals]
    if times:
        detail = f"the others take {', '.join(f'{seconds:.1f} s' for seconds in times)}"
        at_least(
            "That bench, beside the fastest rival", min(times) / bench.seconds, 50, "×", detail
        )

    for guesses, target in REVIEWS.items():
        within_imports(f"Review of {guesses}", quintile(f"review {guesses}", 3), target)

    boards = "hint --words original salet=bbbbb,bybbb,bbbyb,bbybb"
    quintile(boards)  # compiles its kernels
    within_imports("A four-board hint", quintile(boards, 5), 8)

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "shot.png")
        path.write_bytes(screenshot(["crane=bbbby", "moist=bgbby", "hotel=ggggg"]))
        within_imports("Reading a phone screenshot", quintile(f"read {path}", 5), 5)
