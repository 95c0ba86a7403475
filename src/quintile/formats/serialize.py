"""The one serializer: results as the plain values that JSON can hold."""

import dataclasses
import datetime
from collections.abc import Mapping
from typing import Any

from quintile.rules.errors import NoFitError, QuintileError


def plain(value: Any) -> Any:
    """Dataclasses become objects, less any field whose metadata says `"json": False`."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, QuintileError):
        repairs = {"repairs": plain(value.repairs)} if isinstance(value, NoFitError) else {}
        return {"error": value.kind, "message": str(value)} | repairs
    if dataclasses.is_dataclass(value):
        fields = (one for one in dataclasses.fields(value) if one.metadata.get("json", True))
        return {one.name: plain(getattr(value, one.name)) for one in fields}
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, datetime.date):
        return value.isoformat()
    return value
