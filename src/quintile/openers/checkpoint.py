"""Checkpoints: the bounds found so far for each opener of one game.

Version 1 is a JSON object: `format`, `version`, `game` (a hash), `about` (for people), and
`lower` and `upper`, which map an opener to a pair [lost, total]. A bound holds however many
openers a run asks for, so any run on the same game can resume from the file.
"""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from quintile.engine.guess_bounds import GuessBounds
from quintile.engine.layout import INFINITE
from quintile.rules.letters import Word
from quintile.solver.base import BaseGame
from quintile.solver.search import pack, unpack
from quintile.support.errors import FileError
from quintile.support.outputs import Output
from quintile.support.watch import Watch

FORMAT, VERSION = "quintile-checkpoint", 1
_SAVE_EVERY_SECONDS = 2.0


class Checkpoint:
    """A checkpoint file. Any but this game's is refused at once, or with `force` replaced."""

    def __init__(self, path: str | Path, game: BaseGame[Any], force: bool = False) -> None:
        self._words, digest = game.words, "".join(one[:32] for one in game.hashes)
        about = f"{game.words.name}, {game.mode} mode, {game.turns or 'no limit on'} turns"
        self._header = {"format": FORMAT, "version": VERSION, "game": digest, "about": about}
        self._bounds: GuessBounds | None = None
        self._written: bytes | None = None
        self._saved_at = time.monotonic()
        self._output = Output(path, self._objection, force)

    def attach(self, bounds: GuessBounds) -> None:
        """Give the bounds what the file knows, and follow them from now on."""
        self._scanned = bounds.lower.copy()
        if not self._objection(contents := self._output.contents()):
            lower, upper = (self._costs(json.loads(contents)[side]) for side in ("lower", "upper"))
            for index, cost in lower.items():
                column = bounds.table.column(index)
                bounds.lower[column] = max(cost, bounds.lower[column])
            for index, cost in upper.items():
                bounds.upper[bounds.table.column(index)] = cost
        self._bounds = bounds
        self.save()

    def save_now_and_then(self) -> None:
        """A failure here must not end the search: the next save may work, and the last reports."""
        if time.monotonic() - self._saved_at >= _SAVE_EVERY_SECONDS:
            with suppress(FileError):
                self.save()
            self._saved_at = time.monotonic()

    def close(self, watch: Watch) -> None:
        """The last save. If it fails, the ranking is still worth having."""
        try:
            self.save()
        except FileError as error:
            watch.notice(error.message)

    def save(self) -> None:
        if not (bounds := self._bounds):
            return

        def tighter(costs: NDArray[np.int64], first: Any) -> dict[Word, tuple[int, int]]:
            news = np.flatnonzero(costs != first)
            return {self._words.guesses[bounds.words[at]]: unpack(costs[at]) for at in news}

        lower, upper = tighter(bounds.lower, self._scanned), tighter(bounds.upper, INFINITE)
        data = json.dumps(self._header | {"lower": lower, "upper": upper}, ensure_ascii=False)
        self._output.write(data.encode())
        self._written = data.encode()

    def _objection(self, contents: bytes) -> str | None:
        """Why a file is no checkpoint to resume. The last one saved need not be parsed."""
        if contents == self._written:
            return None
        try:
            content = json.loads(contents)
            if content["format"] != FORMAT:
                return "it is not a checkpoint"
            if content["version"] > VERSION:
                return "it was written by a newer Quintile"
            if content["game"] != self._header["game"]:
                return "it belongs to another game, with other words, weights, mode or limit"
            lower, upper = self._costs(content["lower"]), self._costs(content["upper"])
            if any(lower.get(index, 0) > cost for index, cost in upper.items()):
                raise ValueError("crossed bounds")
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            return "it is damaged, or is not a checkpoint"
        return None

    def _costs(self, side: dict[Word, Any]) -> dict[int, int]:
        """One side of the file, in the engine's numbers."""
        for lost, total in side.values():
            whole = type(lost) is type(total) is int and 0 <= lost <= unpack(INFINITE)[0]
            if not whole or unpack(pack(lost, total)) != (lost, total):
                raise ValueError(lost, total)
        return {self._words.index[word]: pack(*pair) for word, pair in side.items()}
