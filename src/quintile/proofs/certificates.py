"""Writing a certificate: a game, a tree and claims, as lines of JSON. `checker.py` reads it."""

import gzip
import io
import json
import zlib
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from quintile import checker
from quintile.engine.prover import Case, FalseClaimError, Known, Prover
from quintile.engine.shares import Shares
from quintile.engine.subgames import StoppedError, Subgame
from quintile.rules.clues import Clue
from quintile.rules.letters import spaced
from quintile.solver.pools import pattern_from_code
from quintile.solver.results import Optimum, Tree
from quintile.solver.search import Search, pack, unpack
from quintile.solver.state import State
from quintile.support.errors import EngineError, LimitError
from quintile.support.watch import Progress, Watch


def certificate_of(position: State, optimum: Optimum, forced: bool, watch: Watch) -> bytes:
    """The file for a proven optimum: the best of all, or of those with its guess if `forced`."""
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        lines = _Lines(file)
        first = spaced(optimum.guess) if forced else None
        about = {"format": checker.FORMAT, "version": checker.VERSION}
        lines.add(about | _game(position) | {"first": first, "tree": _node(optimum.tree)})
        lines.add({"conclusion": _write_claims(position, optimum, forced, lines, watch)})
    return packed.getvalue()


def is_written_certificate(data: bytes) -> bool:
    """Whether the file starts as `certificate_of` starts one."""
    start = f'{{"format":"{checker.FORMAT}","version":{checker.VERSION},'.encode()
    try:
        return gzip.GzipFile(fileobj=io.BytesIO(data)).read(len(start)) == start
    except (OSError, EOFError, zlib.error):
        return False


def _game(position: State) -> dict[str, Any]:
    """What a certificate says of its game. Its `guesses` are those that a search may choose."""
    words, game = position.words, position.game
    choosable = replace(position, clues=()).playable.nonzero()[0].tolist()
    return {
        "name": game.words.name,
        "mode": game.mode,
        "turns": game.turns,
        "clues": _clues(position.clues),
        "answers": dict(zip(map(spaced, words.answers), words.weights, strict=True)),
        "guesses": [spaced(words.guesses[index]) for index in choosable],
    }


class _Lines:
    """Writes lines, for as long as the checker would read them."""

    def __init__(self, file: gzip.GzipFile) -> None:
        self._file, self._count = file, 0

    def add(self, fields: dict[str, Any]) -> int:
        """Write a line, and return its number. The first is 0."""
        line = (json.dumps(fields, ensure_ascii=False, separators=(",", ":")) + "\n").encode()
        self._count += 1
        if (
            len(line) > checker.MAX_LINE_BYTES
            or self._file.tell() + len(line) > checker.MAX_BYTES
            or self._count > checker.MAX_LINES
        ):
            raise LimitError(
                f"The certificate would be too large: {checker.LIMITS}.",
                "Certify a later position, or one {guess} at a time.",
            )
        self._file.write(line)
        return self._count - 1


def _node(tree: Tree) -> dict[str, Any]:
    branches = {pattern: _node(branch) for pattern, branch in sorted(tree.branches.items())}
    return {"guess": spaced(tree.guess)} | ({"branches": branches} if branches else {})


def _clues(clues: Iterable[Clue]) -> list[str]:
    return [f"{spaced(clue.guess)}={clue.pattern}" for clue in clues]


def _write_claims(
    position: State, optimum: Optimum, forced: bool, lines: _Lines, watch: Watch
) -> list[int]:
    """Bound every rival of the tree, and return the claims that the conclusion cites.

    If the optimum's guess was `forced`, its rivals start with that guess too.
    """
    search = Search(position, "exact", watch, named=[optimum.guess] if forced else [])
    start = Subgame.first(search.fork(optimum.guess).table if forced else search.bounds().table)
    costs = {start: pack(int(optimum.lost), int(optimum.total))}
    if forced:
        costs = _group_costs(search, start, optimum)
    prover = Prover(lambda *claim: lines.add(_claim(search, *claim)))
    search.progress = lambda: Progress("Writing the certificate", prover.done)
    try:
        return _numbers(search.run(lambda: prover.prove(costs)))
    except FalseClaimError as error:
        line = ", ".join(position.words.spelling.upper(search.words[word]) for word in error.line)
        raise EngineError(
            f"The engine contradicts itself: play that starts {line} costs less than its search "
            "had shown. Do not trust this result, and please report it with the command."
        ) from None
    except (StoppedError, RecursionError):
        if watch.stopped:
            raise KeyboardInterrupt from None
        raise LimitError(
            "The proof runs past the limit of a certificate's depth. Add guesses that tell these "
            "answers apart."
        ) from None


def _group_costs(search: Search, start: Subgame, optimum: Optimum) -> Shares:
    """What the tree spends on each group of its first guess, where a scan does not show it."""
    turns = start.turns - 1
    if turns <= 1:
        return {}
    later = {line[-1]: len(line) - 1 for line in optimum.tree.lines()}
    guesses = np.array([later[word] for word in search.position.candidates], np.int64)
    prices = start.weights * np.where(guesses > turns, pack(1, turns + 1), guesses)
    groups = start.groups(start.table.column(search.index(optimum.guess)))
    costs = {group: int(prices[group.rows].sum()) for group in groups}
    return {group: cost for group, cost in costs.items() if cost > group.least_total}


def _claim(
    search: Search, game: Subgame, cost: int, traps: list[Known], cases: list[Case]
) -> dict[str, Any]:
    """That no play after these further clues costs less. Numbers cite other claims."""
    table, length = game.table, search.position.words.length
    shown = table.cells[game.rows[0]]

    def clue(word: int) -> Clue:
        return Clue(search.words[word], pattern_from_code(int(shown[table.column(word)]), length))

    def words(columns: Iterable[int]) -> list[str]:
        return list(map(spaced, sorted(search.words[table.words[at]] for at in columns)))

    lost, total = unpack(cost)
    optional = {
        "lost": lost,
        "only": [] if game.whole else words(game.rows),
        "traps": _numbers(traps),
        "cases": [[words(case.columns), _numbers(case.cited)] for case in cases],
    }
    given = {key: value for key, value in optional.items() if value}
    return {"after": _clues(map(clue, game.path)), "total": total} | given


def _numbers(cited: list[Known]) -> list[int]:
    return [known.number for known in cited]
