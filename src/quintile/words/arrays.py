"""Words in JSON, or in the one array of a program's source."""

import json
import re
from collections.abc import Iterator
from typing import Any

from quintile.rules.letters import is_word
from quintile.support.errors import FileError
from quintile.support.tables import column
from quintile.support.text import printable
from quintile.words.entries import NUMBER, WEIGHT_COLUMNS, WORD_COLUMNS, ListEntry

_JSON = re.compile(r"""\s*[\[{]\s*(?:["\[\]{}]|$)""")
_COMMENT_LINE = re.compile(r"^ *//.*", re.MULTILINE)
_ASSIGNMENT = re.compile(
    r"""^[^#\n"'=]{1,80}(?:=|<-)\s*[\w.&!\[\] <>]{0,40}[\[({"'`]|^export default\b""", re.MULTILINE
)
_QUOTED = r""""[^"\n]*+"|'[^'\n]*+'"""
_COMMENT = re.compile(rf"({_QUOTED})|(?://|#).*|/\*(?:[^*]|\*(?!/))*+(?:\*/)?")
_ITEMS_SAMPLED = 200
_ARRAY = re.compile(rf"[\[({{]\s*+(?:(?:{_QUOTED})\s*+,?\s*+)++[\])}}]")


def array_entries(text: str, name: str) -> Iterator[ListEntry] | None:
    """None if the text is neither JSON nor source code."""
    if _JSON.match(bare := _COMMENT_LINE.sub("", text)):
        return _json_entries(bare, name)
    if ("=" in text or "<-" in text or "export " in text) and _ASSIGNMENT.search(text):
        return _source_entries(text, name)
    return None


def _source_entries(text: str, name: str) -> Iterator[ListEntry]:
    code = _COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    arrays = list(_ARRAY.finditer(code))
    lines = [code.count("\n", 0, array.start()) + 1 for array in arrays[:2]]
    if len(arrays) > 1:
        raise FileError(
            f"{name} holds several lists: two arrays start at line {lines[0]} and at line "
            f"{lines[1]}. Give each list a file of its own."
        )
    if not arrays:
        raise FileError(
            f"{name} is source code with no plain array of quoted words. Save the words one a line."
        )
    for number, line in enumerate(arrays[0][0].split("\n"), lines[0]):
        for quoted in re.findall(_QUOTED, line):
            yield ListEntry(f"line {number}", quoted[1:-1].strip())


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
        arrays = [key for key, value in data.items() if _holds_words(value)]
        if len(arrays) > 1:
            raise FileError(
                f"{name} holds several arrays ({printable(', '.join(arrays))}). Give each list "
                "a file of its own."
            )
        data = data[arrays[0]] if arrays else [_keyed(*pair) for pair in data.items()]
    for number, item in enumerate(data, 1):
        yield from _json_item(f"item {number}", item)


def _holds_words(value: Any) -> bool:
    """Whether it is an array of words or their records, and not of what is known about one word."""
    if not isinstance(value, list):
        return False
    cells = [one for item in value[:_ITEMS_SAMPLED] for one in _cells(item)]
    return any(isinstance(one, str) and is_word(one.strip()) for one in cells)


def _cells(item: Any) -> list[Any]:
    if isinstance(item, dict):
        return list(item.values())
    return item if isinstance(item, list) else [item]


def _keyed(key: str, value: Any) -> Any:
    """A word is the key of what is known about it, or the value under a date, number or name."""
    under = any(map(str.isdigit, key)) or key.lower() in WORD_COLUMNS
    is_number = isinstance(value, str) and NUMBER.fullmatch(value)
    if under and not is_number:
        return value
    if isinstance(value, dict):
        return value | {"word": key}
    return [key, value] if isinstance(value, str) else {"word": key, "used": bool(value)}


def _json_item(place: str, item: Any) -> Iterator[ListEntry]:
    values, fields = _cells(item), []
    if isinstance(item, dict):
        names = [key.lower() for key in item]
        fields = [(key.lower(), "" if one is None else str(one)) for key, one in item.items()]
        columns = (column(names, WORD_COLUMNS), column(names, WEIGHT_COLUMNS))
        if columns[0] is not None:
            values = [values[at] for at in columns if at is not None]
    texts = [value.strip() for value in values if isinstance(value, str)]
    numbers = tuple(filter(NUMBER.fullmatch, texts))
    for text in [text for text in texts if text not in numbers] or [""]:
        yield ListEntry(place, text, numbers, "weight", fields=fields)
