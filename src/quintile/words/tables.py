"""Words in lines of text: a table whose header names their column, words and numbers alone, or
past answers with a date or a puzzle's number beside each.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from quintile.rules.letters import Spelling, is_word, letters
from quintile.support.dates import MONTH, WEEKDAY
from quintile.support.errors import FileError
from quintile.support.tables import DELIMITERS, HeadedTable, TableRow, column, find_table
from quintile.support.text import printable
from quintile.words.entries import (
    NUMBER,
    RANK_COLUMNS,
    WEIGHT_COLUMNS,
    WORD_COLUMNS,
    ListEntry,
    Role,
)

_LINES_SAMPLED, _MOST_TITLE_LINES, _LEAST_BODY = 200, 6, 3
# `#998 CIDER` is a numbered word.
_COMMENT = re.compile(r"(?:^|(?<=\s))#(?!\d[\d,.]*[^\w\n]+[^\W\d]+[^\w\n]*$|[,;\t]).*", re.M)
_SEPARATOR = re.compile(r"(?<=[^\W\d]) ?[:=] ?(?=\d)|^\s*[-*•] |[\s;|，、]+|(?<!\d),|,(?!\d)")
_GROUPED_DIGITS = re.compile(r"(?<=\d)[ \u00a0\u202f'’](?=\d{3}(?!\d))")
_WRAPPING = "\"'`“”‘’„«»[]\u200b\u200e\u200f\u2060"

_DAY = r"(?<![\d#,.])\d\d?(?:st|nd|rd|th|\.)?"
_DATE = re.compile(
    rf"(?:{WEEKDAY}\W{{1,3}})?(?:\d{{1,4}}[./-]\d\d?[./-]\d{{1,4}}"
    r"(?:[ T]\d\d?:[\d:.]+(?:Z| ?[ap]m\b)?)?"
    rf"|{_DAY}[ -](?:de )?[^\W\d]{{3,10}}\.?,?[ -](?:de )?20\d\d\b|\d\d?-{MONTH}-\d\d\b"
    rf"|{MONTH} {_DAY}(?![\d/-]|\.\d)(?:,? 20\d\d\b)?|{_DAY} {MONTH}(?=\W+[^\W\d]))",
    re.IGNORECASE,
)
_MONTH_HEADING = re.compile(rf"\W*{MONTH},? 20\d\d\W*", re.IGNORECASE)
_PUZZLE = re.compile(r"(?:\b(?:wordle|puzzle|day|no\.) *#?|#)\d[\d,.]*", re.IGNORECASE)
_REMARK = re.compile(r"(?:^|\s)#(?!\d).*")
_BETWEEN = re.compile(r"""[\s\d,;:|=()\[\]"“”*.–—-]+""")


def uncommented(text: str) -> str:
    return _COMMENT.sub("", text) if "#" in text else text


def table_entries(text: str, name: str) -> tuple[Iterator[ListEntry], list[str]] | None:
    """The entries under a header that names several columns, one of them as the words."""
    if not (table := find_table(text, _is_header, DELIMITERS + " ")):
        return None
    names, line = table.header.names, table.header.line
    notices = _skipped(_numbered(text.split("\n", line)[:line]), name)
    word_at = column(names, WORD_COLUMNS) or 0
    notices[-1] += f" The words are those in its column '{printable(names[word_at])}'."
    return _column_entries(table, word_at, name), notices


def line_entries(
    text: str, name: str, length: int | None = None, *, in_order: bool = True
) -> tuple[Iterator[ListEntry], list[str]]:
    """The entries, and a notice for each title. Unless `in_order`, a line's repeats come as one."""
    lines = _numbered(text.split("\n"))
    sample = list(islice(lines, _LINES_SAMPLED))
    found = [list(islice(_entries(*line), _LINES_SAMPLED)) for line in sample]
    titles = 0
    while titles < min(_MOST_TITLE_LINES, len(sample)) and _is_title(
        sample[titles][1], found[titles], found[titles + 1 :], length
    ):
        titles += 1
    body = chain(sample[titles:], lines)
    entries = (_entries(*line) for line in (body if in_order else _once_each(list(body))))
    return chain.from_iterable(entries), _skipped(sample[:titles], name)


def _numbered(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    return ((at, line) for at, line in enumerate(lines, 1) if line.strip(' \t\u00a0,;|"'))


def _once_each(lines: list[tuple[int, str]]) -> Iterator[tuple[int, str, int]]:
    """Each line with how many it stands for: its first copy, and later all the others."""
    left, seen = Counter(line for _, line in lines), set()
    for number, line in lines:
        if left[line]:
            times = left[line] if line in seen else 1
            left[line] -= times
            seen.add(line)
            yield number, line, times


def _skipped(lines: Iterable[tuple[int, str]], name: str) -> list[str]:
    shown = ((number, printable(" ".join(line[:200].split()))) for number, line in lines)
    return [f"{name}: skipped line {at} ('{line}') as a title or header." for at, line in shown]


def _tokens(text: str) -> Iterator[str]:
    tokens = _SEPARATOR.split(_GROUPED_DIGITS.sub("", text))
    return filter(None, (token.strip(_WRAPPING) for token in tokens))


def _entries(number: int, line: str, times: int = 1) -> Iterator[ListEntry]:
    """Each word takes the numbers after it; failing that, those at the start of its line."""
    place, word = f"line {number}", None
    if line.isalpha():  # most lines of most files
        yield ListEntry(place, line, times=times)
        return
    # Where commas part the cells, one between digits does too, unless it is in quotes.
    if '"' not in line and not re.search("[;\t|]", line) and re.search(r"[^\W\d],\d", line):
        line = line.replace(",", ";")
    before: list[str] = []
    after: list[str] = []
    for token in _tokens(line):
        if NUMBER.fullmatch(token.removeprefix("#").rstrip(":)")):
            (before if word is None else after).append(token)
            continue
        if word is not None:
            yield ListEntry(place, word, tuple(after or before), _side(after), times)
            before = []
        word, after = token, []
    yield ListEntry(place, word or " ".join(before), tuple(after or before), _side(after), times)


def _side(after: Sequence[str]) -> Role:
    return "after" if after else "before"


def _is_header(header: TableRow, rows: Sequence[TableRow]) -> bool:
    """A row of words that has GUESS among them is no header: it is like the rows below it."""
    word_at = column(header.names, WORD_COLUMNS)
    if word_at is None or any(map(NUMBER.fullmatch, header.names)):
        return False
    cells = [cell for row in (header, *rows) for cell in row.names if cell]
    if any(cell.endswith(tuple(DELIMITERS)) and is_word(cell[:-1]) for cell in cells):
        return False  # a title, whose spaces are not what parts the words below it
    # Rows of words are of one length and fill their columns, unlike those under `Words,Notes`.
    usual = sum(is_word(cell) and len(cell) == len(cells[0]) for cell in cells)
    filled = sum(sum(map(bool, row.cells)) > 1 for row in rows)
    alike = usual >= 0.9 * len(cells) and 2 * filled >= len(rows)
    alike = alike and len(set(map(len, header.names))) == 1
    fitting = sum(
        (len(row.cells) >= len(header.cells) and is_word(row.names[word_at] or "a"))
        or (word_at == 0 and len(row.cells) == 1 and is_word(row.names[0]))
        for row in rows
    )
    return 2 * fitting > len(rows) and (not alike or _only_names(header.names))


def _column_entries(table: HeadedTable, word_at: int, name: str) -> Iterator[ListEntry]:
    names = table.header.names
    weight_at = column(names, WEIGHT_COLUMNS)
    others = [at for at in range(len(names)) if at != word_at]
    unranked = [at for at in others if names[at] not in RANK_COLUMNS and "rank" not in names[at]]
    role: Role = "rank" if not unranked else "before" if unranked[-1] < word_at else "after"
    beside = unranked or others
    if weight_at is not None and weight_at in unranked:
        role, beside = "weight", [weight_at]
    try:
        for row in table.rows:
            # A row longer than its header may hold a decimal comma that split the weight in two.
            cells = ";".join([*map(row.cell, beside), *row.cells[len(names) :]])
            numbers = tuple(filter(NUMBER.fullmatch, _tokens(cells)))
            word = row.cell(word_at).strip(_WRAPPING + ":")
            fields = [(names[at], row.cell(at)) for at in others]
            yield ListEntry(f"line {row.line}", word, numbers, role, fields=fields)
    except FileError as error:
        raise error.within(f"{name}: ") from None


def _only_names(names: Sequence[str]) -> bool:
    known = {*WORD_COLUMNS, *WEIGHT_COLUMNS, "notes", ""}
    return known.issuperset(names) and column(names, WORD_COLUMNS) is not None


def _length(entry: ListEntry) -> int:
    word = Spelling().normalize(entry.text)
    return len(letters(word)) if is_word(word) else 0


def _is_title(
    line: str, own: list[ListEntry], below: list[list[ListEntry]], length: int | None
) -> bool:
    """A title names a column, or lacks what nearly every line below it has."""
    names = [entry.text.lower().rstrip(":") for entry in own]
    numbered = any(entry.numbers for entry in own)
    if _only_names(names) and not numbered:
        return True
    if not below:
        return False
    lengths = Counter(_length(entry) for row in below for entry in row)
    usual, most = lengths.most_common(1)[0]
    odd = any(_length(entry) != usual for entry in own) and {*map(_length, own)} != {length}
    named = column(names, WORD_COLUMNS) is not None
    phrase = len(own) > 1 and (odd or not re.search("[,;\t]", line.strip(",;\t")))
    return (
        (odd and named and not numbered)
        or (odd and most >= max(_LEAST_BODY, 0.9 * lengths.total()))
        or (odd and len(own) > 1 and not all(map(_length, own)) and 2 * lengths[0] < len(below))
        or (phrase and sum(len(row) == 1 for row in below) >= max(_LEAST_BODY, len(below) - 3))
        or (
            (odd or phrase)
            and not numbered
            and 2 * sum(bool(row[0].numbers) for row in below) > len(below)
        )
    )


def undated(text: str, name: str) -> str:
    """The text with nothing but the answer on each line that has a date or a number."""
    return "\n".join(
        _answers(line, f"{name}, line {at}") if re.search(r"[\d#]", line) else line
        for at, line in enumerate(text.split("\n"), 1)
    )


def _answers(line: str, place: str) -> str:
    bare = " ".join(_REMARK.sub("", line).split())
    if _MONTH_HEADING.fullmatch(bare) and not bare.isupper():
        return ""
    rest, dates = _DATE.subn(" ", bare)
    rest, numbers = _PUZZLE.subn(" ", rest)
    words = [word for word in _BETWEEN.split(rest) if is_word(word)]
    if not (dates or numbers) or not words:
        return _REMARK.sub("", line)
    capitals = [word for word in words if word.isupper()]
    for answers in (words, capitals):
        if 0 < len(answers) <= max(dates, numbers):
            return " ".join(answers)
    if bare.lstrip().startswith("#") and not dates:
        return ""  # a comment after all
    raise FileError(
        f"{place}: which word of '{printable(line.strip(), 80)}' is the answer? Write it alone or "
        "in capitals, or name its column 'answer'."
    )
