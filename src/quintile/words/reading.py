"""Words and weights from a user's file, with a notice for all that was skipped."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from quintile.rules.errors import FileError, LengthError
from quintile.rules.letters import Spelling, Word, is_word, letters, printable
from quintile.words import limits
from quintile.words.tables import Entry, entries

_SUMMARY_ROWS = ("total", "totals", "sum")


@dataclass(frozen=True)
class Found:
    words: tuple[Word, ...]
    has_numbers: bool
    notices: tuple[str, ...]


@dataclass(frozen=True)
class Listed:
    """Words in the order of their file, each with its place there, such as "line 3"."""

    words: tuple[Word, ...]
    places: tuple[str, ...]
    notices: tuple[str, ...]


class _Reader:
    """Walks a file's words, and counts what it skips by the reason."""

    def __init__(self, text: str, name: str, spelling: Spelling, length: int | None = None) -> None:
        self._name, self._spelling = name, spelling
        self._entries, self._headings = entries(text, name, length)
        self._skipped: Counter[str] = Counter()
        self._first: dict[str, Entry] = {}

    def __iter__(self) -> Iterator[tuple[Word, Entry]]:
        for entry in self._entries:
            if is_word(word := self._spelling.normalize(entry.text)):
                yield word, entry
            else:
                self.skip("not letters alone", entry)

    def skip(self, reason: str, entry: Entry) -> None:
        self._skipped[reason] += 1
        self._first.setdefault(reason, entry)

    def notices(self) -> tuple[str, ...]:
        return tuple(self._headings) + tuple(
            f"{self._name}: skipped {count:,} {'entry' if count == 1 else 'entries'} ({reason}), "
            f"such as '{printable(self._first[reason].text)}' at {self._first[reason].place}."
            for reason, count in self._skipped.items()
        )


def read_words(text: str, name: str, spelling: Spelling) -> Listed:
    """Every word of a file in order, repeats and all."""
    reader = _Reader(text, name, spelling)
    words, places = [], []
    for word, entry in reader:
        words.append(word)
        places.append(entry.place)
        limits.check_count(len(words), name)
    return Listed(tuple(words), tuple(places), reader.notices())


def read_list(text: str, name: str, spelling: Spelling, length: int | None = None) -> Found:
    """The distinct words of a file: those of `length`, or all if they have one length."""
    reader = _Reader(text, name, spelling, length)
    words: dict[Word, None] = {}
    examples: dict[int, Entry] = {}
    numbered = 0
    for word, entry in reader:
        its_length = len(letters(word))
        if length not in (None, its_length):
            reader.skip(f"not {length} letters", entry)
        elif word in words:
            reader.skip("repeated", entry)
        else:
            words[word] = None
            numbered += bool(entry.numbers)
            if examples.setdefault(its_length, entry) is entry and len(examples) > 1:
                raise _mixed_lengths(name, examples)
            limits.check_count(len(words), name)
    if not words:
        raise FileError(
            f"{name} has no words{f' of {length} letters' if length else ''}. "
            "Give a file with a word on each line."
        )
    return Found(tuple(words), 2 * numbered > len(words), reader.notices())


def _mixed_lengths(name: str, examples: dict[int, Entry]) -> LengthError:
    first, second = (
        f"'{printable(entry.text)}' ({entry.place}) has {length}"
        for length, entry in examples.items()
    )
    return LengthError(
        f"{name} has words of mixed lengths: {first} letters and {second}. "
        "Add --length N to keep the words of one length."
    )


def read_weights(
    text: str, name: str, spelling: Spelling
) -> tuple[dict[Word, float], tuple[str, ...]]:
    """Each word's number, and the notices."""
    reader = _Reader(text, name, spelling)
    rows = []
    for word, entry in reader:
        if len(entry.numbers) != 1:
            raise FileError(
                f"{name}, {entry.place}: '{printable(entry.text)}' has "
                f"{'several numbers' if entry.numbers else 'no number'}. Write a word and its "
                "weight on each line, as in 'crane 12', or name the columns 'word' and 'weight'."
            )
        rows.append((word, entry))
        limits.check_count(len(rows), name)
    decimal_mark = _decimal_mark([entry for _, entry in rows], name)
    numbers = [_number(entry, decimal_mark, name) for _, entry in rows]
    if rows[2:] and rows[-1][0] in _SUMMARY_ROWS and math.isclose(numbers[-1], sum(numbers[:-1])):
        reader.skip("a sum", rows.pop()[1])
    weights: dict[Word, float] = {}
    written: dict[str, float] = {}
    for (word, entry), number in zip(rows, numbers, strict=False):
        if written.setdefault(entry.text.lower(), number) != number:
            raise FileError(
                f"{name}, {entry.place}: '{printable(entry.text)}' is given a second, different "
                "weight. Keep one of them."
            )
        if word in weights:
            reader.skip("repeated", entry)
        # Spellings that fold into one word keep the largest of their weights.
        weights[word] = max(number, weights.get(word, 0))
    return weights, reader.notices()


def _decimal_mark(rows: list[Entry], name: str) -> str:
    """Whether the file writes 0.5 or 0,5, judged by any number that can be read only one way."""
    unclear = None
    for entry in rows:
        number = entry.numbers[0]
        if not (marks := re.findall("[.,]", number)):
            continue
        if marks.count(marks[-1]) > 1:
            return "," if marks[-1] == "." else "."
        if not re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", number):
            return str(marks[-1])
        unclear = unclear or (entry if marks == [","] else None)
    if unclear:
        raise FileError(
            f"{name}, {unclear.place}: is the comma in {unclear.numbers[0]} a decimal mark, or "
            "does it mark thousands? Write decimals with a point, and no marks for thousands."
        )
    return "."


def _number(entry: Entry, decimal_mark: str, name: str) -> float:
    written = entry.numbers[0]
    grouping = re.escape("." if decimal_mark == "," else ",")
    bare = re.sub(rf"(?<=[0-9]){grouping}(?=\d{{3}}(?!\d))", "", written.removesuffix("%"))
    try:
        number = float(bare.replace(",", "." if decimal_mark == "," else ","))
    except ValueError:
        number = math.nan
    if not 0 <= number < math.inf:
        raise FileError(
            f"{name}, {entry.place}: the weight of '{printable(entry.text)}' is "
            f"{printable(written)}. Give a number that is 0 or more."
        )
    return number / 100 if written.endswith("%") else number
