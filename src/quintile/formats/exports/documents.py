"""JSON from an app, whose nesting differs from one version to the next."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from quintile.support.errors import FileError

# JSON that was copied from a page may come with a comment, or in Markdown's fence.
_BLANKS = re.compile(r"(?:\s+|//.*|```\w*)*+")
_START = re.compile(_BLANKS.pattern + r'(?:\{\s*["}]|\[\s*[\[{"])')


def is_json(text: str) -> bool:
    return bool(_START.match(text))


def parsed(text: str) -> list[Any]:
    """The document, or those of a file that has one on each line."""
    decoder, documents, end = json.JSONDecoder(strict=False), [], 0
    try:
        while (blanks := _BLANKS.match(text, end)) and blanks.end() < len(text):
            document, end = decoder.raw_decode(text, blanks.end())
            documents.append(document)
    except (ValueError, RecursionError) as error:
        raise FileError(f"The file is not valid JSON ({error}). Export it again.") from None
    return documents


def first_of(record: Mapping[str, Any], keys: Iterable[str]) -> Any:
    """The value of the first key that has one."""
    return next((record[key] for key in keys if record.get(key) not in (None, "")), None)
