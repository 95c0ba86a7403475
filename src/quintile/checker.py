"""Checks a certificate that a Wordle strategy is the best there is.

    python checker.py FILE [--numpy]

This file stands alone: it needs only NumPy, and imports nothing of Quintile. With Numba it is
faster, unless `--numpy` is given. `docs/certificates.md` has the format and the argument, whose
numbered rules the comments here cite.
"""

import argparse
import gzip
import hashlib
import io
import json
import math
import os
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

FORMAT, VERSION = "quintile-certificate", 1
GZIP_MAGIC = b"\x1f\x8b"
MAX_BYTES, MAX_LINE_BYTES, MAX_LINES = 1_000_000_000, 50_000_000, 20_000_000
LIMITS = "the limits are 1 GB, 50 MB in one line, and 20 million lines"
MAX_WORDS, MAX_CELLS, MAX_LENGTH, MAX_WEIGHT, MAX_TURNS = 200_000, 1_000_000_000, 10, 255, 100
# A cost is lost × LOSS + total. Within those limits, a total is under LOSS and a cost under 2⁶³.
LOSS = 1 << 39
COLORS = "byg"  # gray, yellow, green: the digits of a pattern's number, in base 3

Array = NDArray[Any]


class UnreadableError(Exception):
    """The file is not a whole certificate within the limits."""


class UnprovenError(Exception):
    """The file can be read, but does not prove that its tree is the best."""


# The game


def letters_of(word: str) -> list[str]:
    """Where a letter takes several characters, spaces part the letters."""
    return word.split(" ") if " " in word else list(word)


def color(guess: Array, answer: Array) -> Array:
    """The number of the pattern. Words are letter codes by spot; either side may be many words."""
    spots = range(len(guess))
    missed = [guess[spot] != answer[spot] for spot in spots]
    pattern: Any = np.uint16(0)
    for spot in spots:
        # Yellows go from the left, while the answer has copies that no green has taken.
        copies: Any = np.int8(0)
        for other in spots:
            copies = copies + (missed[other] & (answer[other] == guess[spot]))
            if other < spot:
                copies = copies - (missed[other] & (guess[other] == guess[spot]))
        pattern = 3 * pattern + np.where(missed[spot], copies > 0, np.uint16(2))
    return np.asarray(pattern)


def allowed_after(mode: str, guess: Array, pattern: int, words: Array) -> Array:
    """Which of `words`, given as [spot, word], hard or strict mode allows after a clue."""
    if mode == "strict":
        return np.asarray(color(guess, words) == pattern)
    digits = [pattern // 3**place % 3 for place in reversed(range(len(guess)))]
    lit = [letter for letter, digit in zip(guess.tolist(), digits, strict=True) if digit]
    allowed = np.ones(words.shape[1], np.bool_)
    for spot, digit in enumerate(digits):
        if digit == 2:
            allowed &= words[spot] == guess[spot]
    for letter in set(lit):
        allowed &= (words == letter).sum(axis=0, dtype=np.uint8) >= lit.count(letter)
    return allowed


class Position(NamedTuple):
    rows: Array  # the candidates, each once
    legal: Array  # whether each column may be played
    turns: float  # that are left: a whole number, or infinity


class Game:
    """The first line's game, with a table of patterns as [candidate, guess]."""

    def __init__(self, header: dict[str, Any]) -> None:
        self.mode, self.limit = header["mode"], whole(header["turns"], 0, MAX_TURNS)
        self.answers = {word: whole(n, 1, MAX_WEIGHT) for word, n in header["answers"].items()}
        self.guesses: set[str] = set(header["guesses"])
        self.clues: list[str] = list(header["clues"])
        self.first: str | None = header["first"]
        if self.mode not in ("normal", "hard", "strict"):
            raise ValueError(f"the mode is unknown: {self.mode!r:.40}")
        if 0 < self.limit <= len(self.clues):
            raise ValueError("no turn is left")

        forced = [] if self.first is None else [self.first]
        played = [clue.partition("=")[0] for clue in self.clues]
        words = sorted({*self.answers, *self.guesses, *forced, *played})
        codes = encode(words)
        self.length, self.win = len(codes), 3 ** len(codes) - 1
        fits = np.array([word in self.answers for word in words])
        allowed = np.ones(len(words), np.bool_)
        for word, pattern in map(self.clue, self.clues):
            guess = codes[:, words.index(word)]
            fits &= color(guess, codes) == pattern
            if self.mode != "normal":
                allowed &= allowed_after(self.mode, guess, pattern, codes)
        legal = fits | allowed & np.array([word in self.guesses for word in words])
        named = allowed & np.array([word in forced for word in words])
        if not fits.any() or named.sum() < len(forced):
            raise ValueError("no answer fits the clues, or the first guess breaks the mode")

        # The candidates lead the columns, so that a candidate's row is also its column.
        order = np.concatenate([np.flatnonzero(fits), np.flatnonzero((legal | named) & ~fits)])
        rows = np.arange(fits.sum())
        if len(rows) * len(order) > MAX_CELLS:
            raise UnreadableError(f"is over the limit of {MAX_CELLS:,} answers × guesses")
        self.words, self.codes = [words[at] for at in order], codes.take(order, axis=1)
        self.column = {word: column for column, word in enumerate(self.words)}
        self.weights = np.array([self.answers[self.words[row]] for row in rows], np.uint8)
        self.table = np.empty((len(rows), len(order)), np.min_scalar_type(self.win))
        for row in rows:
            self.table[row] = color(self.codes, self.codes[:, row])
        turns = self.limit - len(self.clues) if self.limit else math.inf
        self.start = Position(rows, legal[order], turns)
        self.allowed = lru_cache(4096)(self._allowed)

    def clue(self, text: str) -> tuple[str, int]:
        """The word and the pattern's number in `crane=bygbg`."""
        word, _, colors = text.partition("=")
        if len(colors) != self.length or colors.strip(COLORS):
            raise ValueError(f"{text[:40]!r} is not a clue")
        return word, int(colors.translate(str.maketrans(COLORS, "012")), 3)

    def after(self, position: Position, guess: int, pattern: int) -> Position:
        rows, legal, turns = position
        if self.mode != "normal":
            legal = legal & self.allowed(guess, pattern)
        return Position(rows[self.table[rows, guess] == pattern], legal, turns - 1)

    def patterns(self, rows: Array, guesses: Array) -> Array:
        """The table's [row, guess], for guesses in rising order and each once."""
        every = len(guesses) == len(self.words)
        return self.table[rows] if every else self.table[rows[:, None], guesses]

    def weight(self, rows: Array) -> int:
        return int(self.weights[rows].sum())

    def _allowed(self, guess: int, pattern: int) -> Array:
        return allowed_after(self.mode, self.codes[:, guess], pattern, self.codes)


def encode(words: list[str]) -> Array:
    """Letter codes as [spot, word]. The words must differ, and have one length."""
    if len(words) > MAX_WORDS:
        raise UnreadableError(f"is over the limit of {MAX_WORDS:,} words")
    spelled = [tuple(letters_of(word)) for word in words]
    length = whole(len(spelled[0]), 1, MAX_LENGTH)
    if len({word for word in spelled if len(word) == length}) < len(words):
        raise ValueError("two words differ in length, or have the same letters")
    if not "".join(words).isprintable():  # a line break could forge a fingerprint
        raise ValueError("a word holds a control character")
    alphabet: dict[str, int] = {}
    codes = [[alphabet.setdefault(letter, len(alphabet)) for letter in word] for word in spelled]
    return np.array(codes, np.min_scalar_type(len(alphabet))).T.copy()


def price(guesses: int, turns: float) -> int:
    """What one unit of weight costs, if its answer takes this many guesses."""
    return guesses if guesses <= turns else LOSS + int(turns) + 1


def replay(game: Game, tree: dict[str, Any]) -> dict[int, int]:
    """The guesses that a tree takes for each candidate's row. Every move must be legal."""
    if game.first not in (None, tree["guess"]):
        raise UnprovenError("The tree does not open with the first guess")
    depths, waiting = {}, [(tree, game.start, 1)]
    while waiting:
        node, position, depth = waiting.pop()
        word = node["guess"]
        guess = game.column.get(word)
        if guess is None or not (position.legal[guess] or (depth == 1 and word == game.first)):
            raise UnprovenError(f"The tree plays {word[:40].upper()} where that is not legal")
        branches = {game.clue(f"={key}")[1]: one for key, one in node.get("branches", {}).items()}
        for pattern in set(game.table[position.rows, guess].tolist()):
            after = game.after(position, guess, pattern)
            if pattern == game.win:
                depths[guess] = depth
            elif pattern in branches:
                waiting.append((branches[pattern], after, depth + 1))
            else:
                raise UnprovenError(f"The tree never reaches {game.words[after.rows[0]].upper()}")
    return depths


# The scan


def heaviest_by_sorting(patterns: Array, weights: Array) -> Array:
    """For each column, the sum over its groups of the group's heaviest weight."""
    sums = np.empty(patterns.shape[1], np.int64)
    step = 1 + 200_000 // len(weights)
    for start in range(0, len(sums), step):
        keys = patterns[:, start : start + step].T.astype(np.uint32, order="C") << 8 | weights
        keys.sort(axis=1)  # by pattern and then by weight, so a group ends with its heaviest
        ends = np.ones(keys.shape, np.bool_)
        ends[:, :-1] = keys[:, :-1] ^ keys[:, 1:] > 255
        sums[start : start + step] = (keys.astype(np.uint8) * ends).sum(axis=1, dtype=np.uint32)
    return sums


def heaviest_by_loop(patterns: Array, weights: Array) -> Array:
    """The same for patterns of one byte, as a loop for Numba to compile."""
    sums = np.zeros(patterns.shape[1], np.int32)
    for start in range(0, len(sums), 256):  # so many columns at a time stay in the cache
        block, heaviest = sums[start : start + 256], np.zeros((256, 256), np.uint8)
        for row in range(len(weights)):
            shown, weight = patterns[row, start : start + 256], weights[row]
            for at in range(len(block)):
                heaviest[shown[at], at] = max(heaviest[shown[at], at], weight)
        for pattern in range(256):
            for at in range(len(block)):
                block[at] += heaviest[pattern, at]
    return sums


# The claims


class Claim(NamedTuple):
    """No strategy for this position costs less."""

    position: Position
    cost: int


class Certificate:
    """A file's game, tree and claims. Nothing is believed until `check` has returned."""

    def __init__(self, data: bytes) -> None:
        self.lines = unpack(data)
        self.count = len(self.lines) - 2  # claim 1 follows the game, and the conclusion is last
        with reading("its first line"):
            self.header = json.loads(self.lines[0])
            if (version := whole(self.header["version"], 0, 10**9)) != VERSION:
                raise UnreadableError(f"has version {version}, and this checker reads {VERSION}")
            if b'"conclusion"' not in self.lines[-1] or self.count < 0:
                raise UnreadableError("is cut short: it has no conclusion")
            self.game = Game(self.header)
        self.heaviest = heaviest_by_sorting
        self.claim, self.position = lru_cache(16384)(self._claim), lru_cache(4096)(self._position)

    def check(
        self, threads: int, report: Callable[[float], None], numba: bool = True
    ) -> tuple[int, dict[int, int]]:
        """The tree's cost, which is then the least, and its depths. `report` hears the progress."""
        game = self.game
        with reading("its tree"):
            depths = replay(game, self.header["tree"])
        cost = sum(int(game.weights[row]) * price(n, game.start.turns) for row, n in depths.items())
        if numba and game.table.itemsize == 1 and self.count * len(game.words) > 10_000_000:
            with suppress(ImportError):
                from numba import njit

                self.heaviest = njit(heaviest_by_loop, nogil=True)
        # A claim rests only on earlier ones, so once all follow, all are true.
        numbers = range(1, self.count + 1)
        batches = [numbers[start : start + 32] for start in range(0, self.count, 32)]
        pool = ThreadPoolExecutor(threads)
        try:
            for done, _ in enumerate(pool.map(self._check_claims, batches), 1):
                report(done / len(batches))
        finally:
            pool.shutdown(cancel_futures=True)
        with reading("its conclusion"):
            bound = self._conclusion()
        if bound < cost:
            raise UnprovenError(f"The tree has {spoken(cost)}, but the bound is {spoken(bound)}")
        return cost, depths

    def _conclusion(self) -> int:
        game, start = self.game, self.game.start
        cited = self._cited(json.loads(self.lines[-1])["conclusion"], self.count + 1)
        if game.first is None:
            return self._by_parts(start, cited)
        return self._by_groups(start, np.array([game.column[game.first]]), cited)

    def _check_claims(self, numbers: Iterable[int]) -> None:
        for number in numbers:
            with reading(f"claim {number:,}"):
                line = json.loads(self.lines[number])
                try:
                    self._check_claim(number, line)
                except UnprovenError as error:
                    after = " ".join(line["after"]) or "no further clue"
                    said = f"at least {spoken(self.claim(number).cost)} after {after}"
                    raise UnprovenError(
                        f"Claim {number:,} ({said}) does not follow. {error}"
                    ) from None

    def _check_claim(self, number: int, line: dict[str, Any]) -> None:
        """Rule 6: every legal guess must be shown to cost as much as is claimed."""
        game, (position, cost) = self.game, self.claim(number)
        rows = position.rows
        lost = self._by_parts(position, self._cited(line.get("traps", []), number)) // LOSS
        unsettled = position.legal.copy()
        for words, numbers in line.get("cases", []):
            guesses = np.array(sorted({game.column[word] for word in words}), np.intp)
            bound = self._by_groups(position, guesses, self._cited(numbers, number))
            if bound < cost:
                raise UnprovenError(f"The case of {words[0].upper()} shows only {spoken(bound)}")
            unsettled[guesses] = False
        if cost <= lost * LOSS + 2 * game.weight(rows):  # which any guess that cannot win totals
            guesses = rows[unsettled[rows]]
        else:
            guesses = np.flatnonzero(position.legal)
        bounds = self._scan(position, guesses)
        bounds = np.maximum(bounds, lost * LOSS + bounds % LOSS)  # rule 5
        short = guesses[(bounds < cost) & unsettled[guesses]]
        shown = game.patterns(rows, short)
        # Rule 2: a guess that neither wins nor splits the candidates is never the best.
        short = short[(shown != shown[0]).any(axis=0) | (shown[0] == game.win)]
        if len(short):
            raise UnprovenError(f"Nothing shows that {game.words[short[0]].upper()} costs as much")

    def _scan(self, position: Position, guesses: Array) -> Array:
        """Rule 3: the guess wins in one, a word of each other group in two, the rest in three."""
        game, (rows, _, turns) = self.game, position
        if not len(rows):
            return np.zeros(len(guesses), np.int64)
        own = np.zeros(len(game.words), np.uint8)
        own[rows] = game.weights[rows]
        in_one = own[guesses].astype(np.int64)
        in_two = self.heaviest(game.patterns(rows, guesses), game.weights[rows]) - in_one
        later = game.weight(rows) - in_one - in_two
        one, two, three = (price(count, turns) for count in (1, 2, 3))
        return np.asarray(in_one * one + in_two * two + later * three)

    def _by_groups(self, position: Position, guesses: Array, cited: list[Claim]) -> int:
        """Rule 4: a bound for these guesses, from claims about what each of them leaves."""
        game, spent = self.game, 0
        rest = self._without(position._replace(turns=position.turns - 1), cited)
        for part, cost in cited:
            shown = game.patterns(part.rows, guesses)
            if ((shown != shown[0]) | (shown == game.win)).any():
                raise UnprovenError("A cited claim's candidates are not all left in one group")
            if game.mode != "normal":
                left_out = position.legal & ~part.legal
                for guess, pattern in zip(guesses.tolist(), shown[0].tolist(), strict=True):
                    if (left_out & game.allowed(guess, pattern)).any():
                        raise UnprovenError("A cited claim leaves out a legal guess")
            spent += game.weight(part.rows) + cost
        return spent + int(self._scan(position._replace(rows=rest), guesses).min())

    def _by_parts(self, position: Position, cited: list[Claim]) -> int:
        """Rule 1: a bound for a position, from claims about parts of it."""
        self._without(position, cited)
        if any((position.legal & ~part.legal).any() for part, _ in cited):
            raise UnprovenError("A cited claim leaves out a legal guess")
        return sum(claim.cost for claim in cited)

    def _without(self, position: Position, cited: list[Claim]) -> Array:
        """The candidates that no cited claim holds. Each must be about a part of its own."""
        rest = np.zeros(len(self.game.weights), np.bool_)
        rest[position.rows] = True
        for part, _ in cited:
            if not rest[part.rows].all():
                raise UnprovenError("The cited claims overlap, or hold words that do not fit")
            if part.turns < position.turns:
                raise UnprovenError("A cited claim has too few turns")
            rest[part.rows] = False
        return np.flatnonzero(rest)

    def _cited(self, numbers: list[int], citing: int) -> list[Claim]:
        for number in numbers:
            if type(number) is not int or not 1 <= number < citing:
                raise UnprovenError(f"It cites {number!r:.40}, which is no earlier claim")
        return list(map(self.claim, numbers))

    def _claim(self, number: int) -> Claim:
        line = json.loads(self.lines[number])
        rows, legal, turns = self.position(tuple(line["after"]))
        if "only" in line:
            rows = rows[np.isin(rows, [self.game.column[word] for word in line["only"]])]
        if not len(rows) or turns < 1:
            raise ValueError("it has no candidate, or no turn left")
        lost = whole(line.get("lost", 0), 0, MAX_WEIGHT * len(rows))
        return Claim(Position(rows, legal, turns), lost * LOSS + whole(line["total"], 0, LOSS - 1))

    def _position(self, clues: tuple[str, ...]) -> Position:
        if not clues:
            return self.game.start
        word, pattern = self.game.clue(clues[-1])
        return self.game.after(self.position(clues[:-1]), self.game.column[word], pattern)


# Reading and reporting


def unpack(data: bytes) -> list[bytes]:
    """A file's lines. It may be compressed with gzip."""
    try:
        if data.startswith(GZIP_MAGIC):
            with gzip.open(io.BytesIO(data)) as file:
                data = file.read(MAX_BYTES + 1)
    except EOFError:
        raise UnreadableError("is cut short") from None
    except (OSError, zlib.error):
        raise UnreadableError("is damaged: it cannot be unpacked") from None
    too_large = len(data) > MAX_BYTES or data.count(b"\n") > MAX_LINES
    lines = [] if too_large else data.strip().split(b"\n")
    if too_large or max(map(len, lines)) > MAX_LINE_BYTES:
        raise UnreadableError(f"is too large once unpacked: {LIMITS}")
    if FORMAT.encode() not in lines[0]:
        raise UnreadableError("is not a certificate")
    return lines


@contextmanager
def reading(place: str) -> Iterator[None]:
    """Whatever is malformed raises one of these errors, and so is refused."""
    try:
        yield
    except (json.JSONDecodeError, UnicodeError, RecursionError):
        raise UnreadableError(f"is damaged or cut short: {place} is broken JSON") from None
    except KeyError as error:
        missing = f"{str(error)[:40]} is missing or unknown"
        raise UnreadableError(f"is damaged: in {place}, {missing}") from None
    except (ValueError, TypeError, AttributeError, IndexError) as error:
        raise UnreadableError(f"is damaged: in {place}, {str(error)[:100]}") from None


def whole(value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"{value!r:.40} is not a whole number from {least} to {most:,}")
    return value


def spoken(cost: int) -> str:
    lost, total = divmod(cost, LOSS)
    return (f"a weight of {lost:,} lost and " if lost else "") + f"a total of {total:,}"


def fingerprints(game: Game) -> list[str]:
    """Of the answers and of the guesses: the start of what `LC_ALL=C sort | sha256sum` prints."""
    answers = [f"{word} {weight}" for word, weight in game.answers.items()]
    texts = ("".join(f"{line}\n" for line in sorted(lines)) for lines in (answers, game.guesses))
    return [hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32] for text in texts]


def listing(game: Game) -> str:
    """A game's words by their content, since a name in the file proves nothing."""
    answers, guesses = fingerprints(game)
    weights = "equal" if len(set(game.answers.values())) == 1 else "uneven"
    return (
        f"a list of {len(game.answers):,} answers of {weights} weight (SHA-256 {answers}) and "
        f"{len(game.guesses):,} guesses (SHA-256 {guesses})"
    )


def statement(game: Game, cost: int, words: str) -> str:
    """What a certificate that passed has shown. `words` describes its list."""
    opening = f" that starts with {game.first.upper()}" if game.first else ""
    after = f" after {' '.join(game.clues)}" if game.clues else ""
    limit = f"a limit of {game.limit}" if game.limit else "no limit"
    safe = " and loses nothing" if cost < LOSS else ""
    return (
        f"No strategy{opening}{after} beats the tree, which has {spoken(cost)}"
        f"{safe}, on {words}, in {game.mode} mode with {limit} on guesses."
    )


def main() -> int:
    parser = argparse.ArgumentParser(description="Check that a Wordle strategy is the best.")
    parser.add_argument("file", type=Path)
    parser.add_argument("--numpy", action="store_true", help="do not use Numba")
    options = parser.parse_args()

    def report(done: float) -> None:
        if sys.stderr.isatty():
            print(f"{done:.1%}", end="\r", file=sys.stderr)

    try:
        with options.file.open("rb") as file:
            certificate = Certificate(file.read(MAX_BYTES + 1))
        cost, _ = certificate.check(os.cpu_count() or 1, report, not options.numpy)
        status, text = 0, statement(certificate.game, cost, listing(certificate.game))
    except UnprovenError as error:
        status, text = 1, f"Not proven. {error}."
    except UnreadableError as error:
        status, text = 2, f"{options.file} {error}."
    except OSError as error:
        status, text = 2, f"Cannot read {options.file}: {error.strerror}."
    print("".join(char if char.isprintable() else "?" for char in text))
    return status


if __name__ == "__main__":
    sys.exit(main())
