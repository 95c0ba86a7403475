"""Small cases with their right results."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent
POOL = (FOLDER / "pool.txt").read_text(encoding="utf-8").split()


def load(name):
    return json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))
