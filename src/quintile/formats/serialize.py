"""The one serializer: results as the plain values that JSON can hold."""

import dataclasses
import datetime
from collections.abc import Mapping
from functools import cache
from typing import Any

from quintile.rules.errors import NoFitError, QuintileError


def plain(value: Any) -> Any:
    """Dataclasses become objects, less any field whose metadata says `"json": False`."""
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, str):
        return str(value)
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, QuintileError):
        repairs = {"repairs": plain(value.repairs)} if isinstance(value, NoFitError) else {}
        return {"error": value.kind, "message": str(value)} | repairs
    if dataclasses.is_dataclass(value):
        kind: type = type(value)
        return {name: plain(getattr(value, name)) for name in _shown_fields(kind)}
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, datetime.date):
        return value.isoformat()
    return value


@cache
def _shown_fields(kind: Any) -> tuple[str, ...]:
    return tuple(one.name for one in dataclasses.fields(kind) if one.metadata.get("json", True))
