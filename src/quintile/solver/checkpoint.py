"""Checkpoints: the bounds found so far for each opener of one game.

Version 1 is a JSON object: `format`, `version`, `game` (a hash), `about` (for people), and
`lower` and `upper`, which map an opener to a pair [lost, total]. A bound holds however many
openers a run asks for, so any run on the same game can resume from the file.
"""

import json
import time
from pathlib import Path
from typing import Any

import numpy as np

from quintile.engine.standings import Standings
from quintile.engine.state import INFINITE, LOSS
from quintile.rules.errors import FileError
from quintile.solver.book import game_hashes
from quintile.solver.game import Game
from quintile.words.files import file_name, read_text
from quintile.words.home import write_atomically

FORMAT, VERSION = "quintile-checkpoint", 1
_SAVE_EVERY_SECONDS = 2.0


class Checkpoint:
    """A checkpoint file. Making one reads the file, and refuses any but this game's."""

    def __init__(self, path: str | Path, game: Game) -> None:
        self._path, self._game = Path(path).expanduser(), game
        self._hash = "".join(one[:32] for one in game_hashes(game))
        self._bounds: dict[str, dict[int, int]] = {"lower": {}, "upper": {}}
        self._standings: Standings | None = None
        self._saved_at = 0.0
        if self._path.exists() and (text := read_text(self._path).strip()):
            self._read(text)
        self.save()

    def attach(self, standings: Standings) -> None:
        """Give the standings what the file knows, and follow them from now on."""
        columns = np.argsort(standings.words)
        self._scanned = standings.lower.copy()
        for index, cost in self._bounds["lower"].items():
            standings.lower[columns[index]] = max(cost, standings.lower[columns[index]])
        for index, cost in self._bounds["upper"].items():
            standings.upper[columns[index]] = cost
        self._standings = standings

    def save_now_and_then(self) -> None:
        if time.monotonic() - self._saved_at >= _SAVE_EVERY_SECONDS:
            self.save()

    def save(self) -> None:
        if standings := self._standings:
            lower, upper = standings.lower.copy(), standings.upper.copy()
            for side, costs, news in (
                ("lower", lower, lower > self._scanned),
                ("upper", upper, upper < INFINITE),
            ):
                pairs = zip(standings.words[news].tolist(), costs[news].tolist(), strict=True)
                self._bounds[side] = dict(pairs)
        game, guesses = self._game, self._game.words.guesses
        about = f"{game.words.name}, {game.mode} mode, {game.turns or 'no limit on'} turns"
        content: dict[str, Any] = {
            "format": FORMAT,
            "version": VERSION,
            "game": self._hash,
            "about": about,
        }
        for side, bounds in self._bounds.items():
            content[side] = {guesses[index]: divmod(cost, LOSS) for index, cost in bounds.items()}
        try:
            write_atomically(self._path, json.dumps(content, ensure_ascii=False).encode())
        except OSError as error:
            raise FileError(
                f"Cannot write the checkpoint {file_name(self._path)}: {error.strerror}."
            ) from error
        self._saved_at = time.monotonic()

    def _read(self, text: str) -> None:
        try:
            content = json.loads(text)
            if content["format"] != FORMAT:
                raise self._refusal("is not a checkpoint")
            if content["version"] > VERSION:
                raise self._refusal("was written by a newer Quintile")
            if content["game"] != self._hash:
                raise self._refusal(
                    "belongs to another game: its words, weights, mode or limit differ"
                )
            for side, bounds in self._bounds.items():
                for word, (lost, total) in content[side].items():
                    if not (
                        type(lost) is type(total) is int
                        and 0 <= total < LOSS
                        and 0 <= lost <= INFINITE // LOSS
                    ):
                        raise ValueError(word)
                    bounds[self._game.words.index[word]] = lost * LOSS + total
            if any(
                self._bounds["lower"].get(index, 0) > cost
                for index, cost in self._bounds["upper"].items()
            ):
                raise ValueError("crossed bounds")
        except FileError:
            raise
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise self._refusal("is damaged, or is not a checkpoint") from error

    def _refusal(self, why: str) -> FileError:
        return FileError(
            f"{file_name(self._path)} {why}. It was left as it is; give --checkpoint another file."
        )
