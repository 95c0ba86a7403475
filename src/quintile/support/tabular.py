"""Results that are tables: they go into a data frame, and draw themselves in a notebook."""

import dataclasses
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any, ClassVar, get_args

_ROWS_SHOWN, _WORDS_SHOWN = 30, 8
_GRADES = ("skill", "luck")
_WORD_FIELDS = ("guess", "answer", "best", "everyday", "lead", "opener")


class Tabular:
    """A dataclass whose field `_ROWS` holds the rows of a table."""

    _ROWS: ClassVar[str] = "rows"
    _DRAWN: ClassVar[str] = ""  # the columns that a notebook shows, if not all

    def records(self) -> list[dict[str, Any]]:
        """A dictionary for each row, as `pandas.DataFrame` and `polars.DataFrame` take them."""
        return list(map(_flat, getattr(self, self._ROWS)))

    def _repr_html_(self) -> str:
        facts = (
            f"{name.replace('_', ' ')} <b>{_cell(name, value)}</b>"
            for name, value in _flat(self).items()
            if isinstance(value, int | float) or (isinstance(value, str) and "\n" not in value)
        )
        said = (*getattr(self, "warnings", ()), *getattr(self, "notices", ()))
        notes = "".join(f"<p>{escape(sentence)}</p>" for sentence in said)
        return f"<div><p>{' · '.join(facts)}</p>{self._table_html()}{notes}</div>"

    def _table_html(self) -> str:
        rows = map(self._drawn, self.records())
        return table_html(
            [{name: row[name] for name in self._DRAWN.split() or row} for row in rows]
        )

    def _drawn(self, record: dict[str, Any]) -> dict[str, Any]:
        """A row for a notebook, where a cell that has `_repr_html_` draws itself."""
        return record


def table_html(records: Sequence[Mapping[str, Any]]) -> str:
    """The first records as a table, less any column that is empty."""
    if not records:
        return ""
    names = [name for name in records[0] if any(one[name] is not None for one in records)]
    head = "".join(f"<th>{name.replace('_', ' ')}</th>" for name in names)
    rows = "".join(
        f"<tr>{''.join(f'<td>{_cell(name, record[name])}</td>' for name in names)}</tr>"
        for record in records[:_ROWS_SHOWN]
    )
    more = f"<p>and {len(records) - _ROWS_SHOWN:,} more</p>" if records[_ROWS_SHOWN:] else ""
    return f"<table><tr>{head}</tr>{rows}</table>{more}"


def some_html(words: Sequence[object]) -> str:
    shown = escape(_capitals(", ".join(map(str, words[:_WORDS_SHOWN]))))
    return f"{shown}, …" if words[_WORDS_SHOWN:] else shown


def _cell(name: str, value: Any) -> str:
    if hasattr(value, "_repr_html_"):
        return str(value._repr_html_())
    if name == "share" and isinstance(value, float):
        return f'<meter value="{value:.4f}"></meter> {value:.1%}'
    if isinstance(value, tuple):
        return some_html(value)
    if isinstance(value, float):
        return f"{value:.{0 if name in _GRADES else 4}f}"
    if name in _WORD_FIELDS and value and " " not in value:  # a league's `lead` is a sentence
        return escape(_capitals(value))
    return "" if value is None else escape(str(value))


def _capitals(text: str) -> str:
    """A letter such as ß, whose capital is two letters, stays as it is."""
    return "".join(one.upper() if len(one.upper()) == 1 else one for one in text)


def _flat(result: Any) -> dict[str, Any]:
    """The fields that are columns, by name: those whose type holds no further result."""
    fields = dataclasses.fields(result)
    return {one.name: getattr(result, one.name) for one in fields if not _nests(one.type)}


def _nests(kind: Any) -> bool:
    return dataclasses.is_dataclass(kind) or any(map(_nests, get_args(kind)))
