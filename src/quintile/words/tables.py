"""The layout of a word file: JSON, a table with a header, or words with any separator."""

import csv
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, count, islice, repeat
from typing import Any, NamedTuple

from quintile.rules.letters import Spelling, is_word, letters
from quintile.support.errors import FileError
from quintile.support.text import printable

# The names of columns, likeliest first.
_WORD_COLUMNS = (
    *("word", "words", "answer", "answers", "solution", "solutions", "guess", "guesses"),
    *("wordlist", "target", "targets", "palabra", "palabras"),
    *("wort", "wörter", "mot", "mots", "parola", "parole", "palavra", "palavras", "слово", "слова"),
)
_WEIGHT_COLUMNS = (
    *("weight", "weights", "prior", "probability", "prob", "p", "frequency", "freq", "count"),
    *("occurrence", "occurrences", "score", "value", "peso", "gewicht", "poids"),
)

_ROWS_SAMPLED, _MOST_TITLE_ROWS, _LEAST_BODY = 200, 6, 3
_CHARACTERS_SAMPLED = 2_000
_COMMENT = re.compile(r"(?:^|\s)#.*")
_SEPARATOR = re.compile(r"[\s;|，、]+|(?<!\d),|,(?!\d)")
_BEFORE_NUMBER = re.compile(r"(?<=[^\W\d]) ?[:=] ?(?=\d)")
_GROUPED_DIGITS = re.compile(r"(?<=\d)[ \u00a0\u202f'’](?=\d{3}(?!\d))")
_NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,]*(?:e[-+]?\d+)?%?", re.IGNORECASE)
_WRAPPING = "\"'`“”‘’„«»[]\u200b\u200e\u200f\u2060"


class ListEntry(NamedTuple):
    """What may be a word, as written, with the numbers beside it and its place for a message.

    One that stands for many identical lines says how many `times`.
    """

    place: str
    text: str
    numbers: tuple[str, ...] = ()
    times: int = 1


class _Row(NamedTuple):
    line: int
    cells: list[str]
    times: int = 1


def entries(
    text: str, name: str, length: int | None = None, *, in_order: bool = True
) -> tuple[Iterator[ListEntry], list[str]]:
    """A file's entries, and a notice for each title or header that was left out.

    Unless they must be `in_order`, a line's last repeats may come as one entry at the end.
    """
    if re.match(r"""\s*[\[{]\s*(?:["\[\]{}]|$)""", text):
        return _json_entries(text, name), []
    rows = _rows(text, name, in_order)
    sample = list(islice(rows, _ROWS_SAMPLED))
    skipped = _heading_size(sample, length)
    notices = [
        f"{name}: skipped line {row.line} ('{printable(' '.join(row.cells).strip())}') "
        "as a title or header."
        for row in sample[:skipped]
    ]
    body = chain(sample[skipped:], rows)
    if skipped and _is_table(sample[skipped - 1], sample[skipped:]):
        names = _names(sample[skipped - 1])
        word_at = _column(names, _WORD_COLUMNS) or 0
        notices[-1] += f" The words are those in its column '{printable(names[word_at])}'."
        return _column_entries(names, word_at, body), notices
    return chain.from_iterable(map(_loose_entries, body)), notices


def _rows(text: str, name: str, in_order: bool) -> Iterator[_Row]:
    if ":" in text or "=" in text:
        text = _BEFORE_NUMBER.sub(" ", text)
    lines = [_COMMENT.sub("", line) if "#" in line else line for line in text.split("\n")]
    sample = islice(filter(str.strip, lines), _ROWS_SAMPLED)
    delimiter = _delimiter([line[:_CHARACTERS_SAMPLED] for line in sample])
    if delimiter and '"' in text:
        rows = _quoted_rows(lines, delimiter, name)
    else:
        numbered = zip(count(1), lines, repeat(1)) if in_order else _repeats_last(lines)
        rows = (_Row(number, line.split(delimiter), times) for number, line, times in numbered)
    return (row for row in rows if "".join(row.cells).strip())


def _quoted_rows(lines: list[str], delimiter: str, name: str) -> Iterator[_Row]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield _Row(number, cells)
    except csv.Error:
        raise FileError(f"{name}, line {number + 1}: a quote is never closed.") from None


def _repeats_last(lines: list[str]) -> Iterator[tuple[int, str, int]]:
    """Each line with its number and how many it stands for, so that a flood of one costs little."""
    copies: dict[str, int] = {}
    floods: dict[str, int] = {}
    for number, line in enumerate(lines, 1):
        copies[line] = so_far = copies.get(line, 0) + 1
        if so_far <= _ROWS_SAMPLED:
            yield number, line, 1
        elif line not in floods:
            floods[line] = number
    yield from ((number, line, copies[line] - _ROWS_SAMPLED) for line, number in floods.items())


def _delimiter(lines: list[str]) -> str | None:
    """What separates the cells of most lines, or None for blanks. A decimal comma does not."""
    for delimiter, sign in (("\t", "\t"), (";", ";"), ("|", r"\|"), (",", r"(?<!\d),|,(?!\d)")):
        if 2 * sum(bool(re.search(sign, line)) for line in lines) > len(lines):
            return delimiter
    return None


def _tokens(cells: Iterable[str]) -> Iterator[str]:
    for cell in cells:
        if cell.isalpha():
            yield cell
        else:
            tokens = _SEPARATOR.split(_GROUPED_DIGITS.sub("", cell))
            yield from filter(None, (token.strip(_WRAPPING) for token in tokens))


def _loose_entries(row: _Row) -> Iterator[ListEntry]:
    """Each word takes the numbers after it; failing that, those at the start of its line."""
    place, word = f"line {row.line}", None
    if len(row.cells) == 1 and row.cells[0].isalpha():  # most lines of most files
        yield ListEntry(place, row.cells[0], (), row.times)
        return
    before: list[str] = []
    after: list[str] = []
    for token in _tokens(row.cells):
        if not token.isalpha() and _NUMBER.fullmatch(token):
            (before if word is None else after).append(token)
            continue
        if word is not None:
            yield ListEntry(place, word, tuple(after or before), row.times)
            before = []
        word, after = token, []
    yield ListEntry(place, word or " ".join(before), tuple(after or before), row.times)


def _column_entries(names: list[str], word_at: int, body: Iterable[_Row]) -> Iterator[ListEntry]:
    weight_at = _column(names, _WEIGHT_COLUMNS)
    for line, cells, times in body:
        if weight_at is None:
            beside = cells[:word_at] + cells[word_at + 1 :]
        else:
            # A row longer than its header may hold a decimal comma that split the weight in two.
            beside = cells[weight_at : weight_at + 1] + cells[len(names) :]
        word = "".join(cells[word_at : word_at + 1]).strip().strip(_WRAPPING)
        yield ListEntry(
            f"line {line}", word, tuple(filter(_NUMBER.fullmatch, _tokens(beside))), times
        )


def _names(row: _Row) -> list[str]:
    return [cell.strip().strip(_WRAPPING + ":").lower() for cell in row.cells[:_ROWS_SAMPLED]]


def _column(names: list[str], wanted: tuple[str, ...]) -> int | None:
    """The column with the likeliest name, or else with such a word in its name."""
    exact = (names.index(one) for one in wanted if one in names)
    within = (
        at for one in wanted for at, name in enumerate(names) if one in re.split(r"[\W_]", name)
    )
    return next(chain(exact, within), None)


def _only_names(names: list[str]) -> bool:
    known = {*_WORD_COLUMNS, *_WEIGHT_COLUMNS}
    return known.issuperset(names) and _column(names, _WORD_COLUMNS) is not None


def _is_table(header: _Row, body: list[_Row]) -> bool:
    """Whether the row names the columns below it, one of them as the words."""
    names = _names(header)
    at = _column(names, _WORD_COLUMNS)
    if at is None or len(names) < 2:
        return False
    fitting = sum(len(row.cells) >= len(names) and is_word(_names(row)[at]) for row in body)
    return 2 * fitting > len(body)


class _Shape(NamedTuple):
    """The length of each word in a row (0 for what is no word), and whether it has a number."""

    lengths: list[int]
    numbered: bool


def _shape(row: _Row) -> _Shape:
    found = list(islice(_loose_entries(row), _ROWS_SAMPLED))
    words = [Spelling().normalize(entry.text) for entry in found]
    lengths = [len(letters(word)) if is_word(word) else 0 for word in words]
    return _Shape(lengths, any(entry.numbers for entry in found))


def _heading_size(sample: list[_Row], length: int | None) -> int:
    """How many of the first rows are titles and headers."""
    if len(sample) == 1:
        return int(_only_names(_names(sample[0])))
    shapes = [_shape(row) for row in sample]
    for at, row in enumerate(sample[: min(_MOST_TITLE_ROWS, len(sample) - 1)]):
        if not _is_heading(row, shapes[at], shapes[at + 1 :], length):
            return at
        if _is_table(row, sample[at + 1 :]):
            return at + 1
    return max(0, min(_MOST_TITLE_ROWS, len(sample) - 1))


def _is_heading(row: _Row, shape: _Shape, body: list[_Shape], length: int | None) -> bool:
    """A heading names its columns, or is plainly unlike the rows below it."""
    names = [name for name in _names(row) if name]
    lengths = Counter(one for below in body for one in below.lengths)
    usual, most = lengths.most_common(1)[0]
    odd = any(one != (length or usual) for one in shape.lengths)
    named = _column(names, _WORD_COLUMNS) is not None
    if named and not shape.numbered and (odd or _only_names(names)):
        return True
    if len(shape.lengths) > 1 or odd:
        if not shape.numbered and 2 * sum(below.numbered for below in body) > len(body):
            return True
        single = sum(len(below.lengths) == 1 for below in body)
        if len(shape.lengths) > 1 and (single >= max(_LEAST_BODY, len(body) - _LEAST_BODY)):
            return odd or (" " in " ".join(names) and not re.search("[,;]", " ".join(names)))
    uniform = most >= _LEAST_BODY and (most >= 0.9 * lengths.total() or named)
    unlike = odd and any(one != usual for one in shape.lengths)
    return unlike and (uniform or (0 in shape.lengths and len(shape.lengths) > 1))


def _json_entries(text: str, name: str) -> Iterator[ListEntry]:
    try:
        data = json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise FileError(
            f"{name}, line {error.lineno}: broken JSON ({error.msg}). Mend it, or save the "
            "words one a line."
        ) from None
    except RecursionError:
        raise FileError(f"{name} is nested too deeply. Give one array of words.") from None
    if isinstance(data, dict):
        arrays = [key for key, value in data.items() if isinstance(value, list)]
        if len(arrays) > 1:
            raise FileError(
                f"{name} holds several arrays ({printable(', '.join(arrays))}). Give each list "
                "a file of its own."
            )
        data = data[arrays[0]] if arrays else list(map(list, data.items()))
    for number, item in enumerate(data, 1):
        yield from _json_item(f"item {number}", item)


def _json_item(place: str, item: Any) -> Iterator[ListEntry]:
    values = item if isinstance(item, list) else [item]
    if isinstance(item, dict):
        names, values = [key.lower() for key in item], list(item.values())
        columns = (_column(names, _WORD_COLUMNS), _column(names, _WEIGHT_COLUMNS))
        if columns[0] is not None:
            values = [values[at] for at in columns if at is not None]
    texts = [value.strip() for value in values if isinstance(value, str)]
    numbers = tuple(filter(_NUMBER.fullmatch, texts))
    for text in [text for text in texts if text not in numbers] or [""]:
        yield ListEntry(place, text, numbers)
