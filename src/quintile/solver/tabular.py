"""Results that are tables: they go into a data frame, and draw themselves in a notebook."""

import dataclasses
from typing import Any, ClassVar, get_args


class Tabular:
    """A dataclass whose field `_ROWS` holds the rows of a table."""

    _ROWS: ClassVar[str] = "rows"
    _DRAWN: ClassVar[str] = ""  # the columns that a notebook shows, if not all

    def records(self) -> list[dict[str, Any]]:
        """A dictionary for each row, as `pandas.DataFrame` and `polars.DataFrame` take them."""
        return list(map(_flat, getattr(self, self._ROWS)))

    def _repr_html_(self) -> str:
        from quintile.solver.notebook import facts_html

        return f"<div>{facts_html(_flat(self))}{self._table_html()}</div>"

    def _table_html(self) -> str:
        from quintile.solver.notebook import table_html

        drawn = [{name: row[name] for name in self._DRAWN.split() or row} for row in self.records()]
        return table_html(drawn, getattr(self, "guess", None))


def _flat(result: Any) -> dict[str, Any]:
    """The fields that are columns, by name: those whose type holds no further result."""
    fields = dataclasses.fields(result)
    return {one.name: getattr(result, one.name) for one in fields if not _nests(one.type)}


def _nests(kind: Any) -> bool:
    return dataclasses.is_dataclass(kind) or any(map(_nests, get_args(kind)))
