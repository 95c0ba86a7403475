"""Words and weights from a user's file, with a notice for all that was skipped."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise
from pathlib import Path

from quintile.rules.letters import Spelling, Word, is_word, letters
from quintile.support.errors import FileError, InputError, LengthError
from quintile.support.files import STANDARD_INPUT, Notify, file_name, read_text
from quintile.support.text import count, printable
from quintile.words import limits
from quintile.words.arrays import array_entries
from quintile.words.entries import ListEntry, Purpose, is_left_out
from quintile.words.spellings import spellings_for
from quintile.words.tables import line_entries, table_entries, uncommented, undated

_SUMMARY_ROWS = ("total", "totals", "sum")
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_GROUPED_OR_DECIMAL = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")

Listed = tuple[Word, ListEntry]


class _Reader:
    """Walks a file's words, and counts what it skips by the reason."""

    def __init__(
        self,
        text: str,
        name: str,
        spelling: Spelling,
        purpose: Purpose,
        length: int | None = None,
        in_order: bool = True,
    ) -> None:
        self._name, self._spelling, self._purpose = name, spelling, purpose
        text = _FENCE.sub("", text) if "```" in text else text
        if (array := array_entries(text, name)) is not None:
            self._entries, self._headings = array, list[str]()
        elif table := table_entries(plain := uncommented(text), name):
            self._entries, self._headings = table
        else:
            plain = undated(text, name) if purpose == "past" else plain
            self._entries, self._headings = line_entries(plain, name, length, in_order=in_order)
        self._skipped: Counter[str] = Counter()
        self._first: dict[str, ListEntry] = {}

    def __iter__(self) -> Iterator[Listed]:
        sums = dict.fromkeys(".,", 0.0)
        for above, entry in enumerate(self._entries):
            if not is_word(word := self._spelling.normalize(entry.text)):
                self.skip("not letters alone", entry)
            elif entry.fields and is_left_out(entry, self._purpose, self._name):
                self.skip("marked as no answer", entry)
            elif word in _SUMMARY_ROWS and above > 1 and _is_sum(entry, sums):
                self.skip("a sum of the column", entry)
            else:
                for mark in sums if entry.numbers else ():
                    sums[mark] += _value(entry.numbers[-1], mark)
                yield word, entry

    def skip(self, reason: str, entry: ListEntry) -> None:
        self._skipped[reason] += entry.times
        self._first.setdefault(reason, entry)

    def notices(self) -> list[str]:
        return self._headings + [
            f"{self._name}: skipped {count(times, 'entry', 'entries')} ({reason}), "
            f"such as '{printable(self._first[reason].text)}' at {self._first[reason].place}."
            for reason, times in self._skipped.items()
        ]

    def report(self, notify: Notify) -> None:
        for notice in self.notices():
            notify(notice)

    def all(self) -> list[Listed]:
        """Every word in order, repeats and all."""
        listed = list(islice(self, limits.MAX_WORDS + 1))
        limits.check_count(len(listed), self._name)
        return listed


def check_is_file(path: str | Path, remedy: str) -> None:
    """For an option that takes names too, since a mistyped name is taken for a path."""
    if path != STANDARD_INPUT and not Path(path).expanduser().exists():
        raise FileError(f"There is no file {file_name(path)}.", remedy)


def read_words(
    path: str | Path, spelling: Spelling, notify: Notify, purpose: Purpose = "words"
) -> list[Listed]:
    """Every word of a file in order. A line of `past` answers may name its puzzle."""
    reader = _Reader(read_text(path, notify), file_name(path), spelling, purpose)
    listed = reader.all()
    reader.report(notify)
    return listed


def read_list(
    text: str,
    name: str,
    spelling: Spelling,
    notify: Notify,
    length: int | None = None,
    purpose: Purpose = "words",
) -> dict[Word, ListEntry]:
    """The distinct words of a file: those of `length`, or all if they have one length."""
    reader = _Reader(text, name, spelling, purpose, length, in_order=False)
    words: dict[Word, ListEntry] = {}
    examples: dict[int, ListEntry] = {}
    for word, entry in reader:
        its_length = len(letters(word))
        if length not in (None, its_length):
            reader.skip(f"not {length} letters", entry)
        elif word in words:
            reader.skip("repeated", entry)
        else:
            words[word] = entry
            if examples.setdefault(its_length, entry) is entry and len(examples) > 1:
                raise _mixed_lengths(name, examples)
            limits.check_count(len(words), name)
    if not words:
        raise FileError(
            f"{name} has no words{f' of {length} letters' if length else ''}. "
            + " ".join(("Give a file with a word on each line.", *reader.notices()))
        )
    if purpose == "answers":  # They set the length, and another spelling may give a better one.
        limits.check_length(*examples)
    reader.report(notify)
    return words


def read_answers(
    text: str, name: str, spelling: Spelling, notify: Notify, length: int | None
) -> tuple[dict[Word, ListEntry], Spelling]:
    """A file's words, in the first spelling that makes a list of them."""
    *likelier, last = spellings_for(text, spelling)
    for one in likelier:
        with suppress(InputError):
            return read_list(text, name, one, notify, length, "answers"), one
    return read_list(text, name, last, notify, length, "answers"), last


def _mixed_lengths(name: str, examples: dict[int, ListEntry]) -> LengthError:
    first, second = (
        f"'{printable(entry.text)}' ({entry.place}) has {count(length, 'letter')}"
        for length, entry in examples.items()
    )
    return LengthError(
        f"{name} has words of mixed lengths: {first} and {second}.",
        "Keep the words of one length with {length}.",
    )


def read_weights(text: str, name: str, spelling: Spelling, notify: Notify) -> dict[Word, float]:
    reader = _Reader(text, name, spelling, "words")
    rows = reader.all()
    entries = [entry for _, entry in rows]
    for entry in entries:
        if len(entry.numbers) != 1:
            raise FileError(
                f"{name}, {entry.place}: '{printable(entry.text)}' has "
                f"{'several numbers' if entry.numbers else 'no number'}. Write a word and its "
                "weight on each line, as in 'crane 12', or name the columns 'word' and 'weight'."
            )
    decimal_mark = _decimal_mark(entries, name, notify)
    _check_ranks(entries, name, notify)
    weights: dict[Word, float] = {}
    written: dict[str, float] = {}
    for word, entry in rows:
        if not 0 <= (number := _value(entry.numbers[0], decimal_mark)) < math.inf:
            raise FileError(
                f"{name}, {entry.place}: the weight of '{printable(entry.text)}' is "
                f"{printable(entry.numbers[0])}. Give a number that is 0 or more."
            )
        if written.setdefault(entry.text.lower(), number) != number:
            raise FileError(
                f"{name}, {entry.place}: '{printable(entry.text)}' is given a second, different "
                "weight. Keep one of them."
            )
        if word in weights:
            reader.skip("repeated", entry)
        # Spellings that fold into one word keep the largest of their weights.
        weights[word] = max(number, weights.get(word, 0))
    reader.report(notify)
    return weights


def _check_ranks(rows: list[ListEntry], name: str, notify: Notify) -> None:
    """Ranks would give the likeliest word the least weight. After a word they may be weights."""
    numbers = [_value(entry.numbers[0].strip("#.:)"), ".") for entry in rows]
    counting = len(rows) > 2 and all(b - a == 1 for a, b in pairwise(numbers))
    role = rows[0].role if rows else None
    if role == "rank" or (counting and role == "before"):
        raise FileError(
            f"{name}, {rows[0].place}: no column holds weights, since the numbers are ranks or "
            "labels. Add a column named 'weight', with larger numbers for likelier words."
        )
    if counting and role == "after":
        notify(
            f"{name}: the numbers count up by one, as ranks do. They were used as weights, so the "
            "last word is the likeliest."
        )


def _decimal_mark(rows: list[ListEntry], name: str, notify: Notify) -> str:
    """Whether the file writes 0.5 or 0,5, judged by any number that can be read only one way."""
    unclear: dict[str, ListEntry] = {}
    for entry in rows:
        number = entry.numbers[0]
        if not (marks := re.findall("[.,]", number)):
            continue
        if marks.count(marks[-1]) > 1:
            return "," if marks[-1] == "." else "."
        if not _GROUPED_OR_DECIMAL.fullmatch(number):
            return str(marks[-1])
        unclear.setdefault(marks[0], entry)
    if comma := unclear.get(","):
        raise FileError(
            f"{name}, {comma.place}: is the comma in {comma.numbers[0]} a decimal mark, or "
            "does it mark thousands? Write decimals with a point, and no marks for thousands."
        )
    if point := unclear.get("."):
        number = point.numbers[0]
        notify(
            f"{name}, {point.place}: {number} was read as {float(number):g}, but could be "
            f"{number.replace('.', ',')}. Leave out any marks for thousands."
        )
    return "."


def _value(written: str, decimal_mark: str) -> float:
    """The number, or NaN if it cannot be read with this decimal mark."""
    if written.isdecimal():
        return float(written)
    grouping = re.escape("." if decimal_mark == "," else ",")
    bare = re.sub(rf"(?<=\d){grouping}(?=\d{{3}}(?!\d))", "", written.removesuffix("%"))
    try:
        return float(bare.replace(decimal_mark, ".")) / (100 if written.endswith("%") else 1)
    except ValueError:
        return math.nan


def _is_sum(entry: ListEntry, sums: dict[str, float]) -> bool:
    """Whether a row is a spreadsheet's total, given the sum above it with each decimal mark.

    TOTAL is a word too, so its number must add up.
    """
    return any(
        math.isclose(_value(written, mark), so_far)
        for written in entry.numbers[-1:]
        for mark, so_far in sums.items()
    )
