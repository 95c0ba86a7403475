"""Results and refusals as replies, in the words of the pages."""

import json
import re
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from quintile.formats.serialize import plain
from quintile.support.errors import QuintileError, Repair
from quintile.words.shipped import TITLES

# The options that the pages have a control for. A remedy that names any other is left out.
_CONTROLS = {
    "words": "the list “{}”",
    "mode": "{} mode",
    "answers": "Upload a list, in the settings",
    "language": "another language",
    "length": "the number of letters, in the settings",
    "keep_letters": "the field Letters to keep only",
    "player": "the choice of player",
    "number": "its puzzle's number",
    "clues": "clues",
    "seed": "a seed",
}
JSON = "application/json"


class Reply(NamedTuple):
    body: str
    status: int = 200
    media_type: str = JSON
    headers: dict[str, str] | None = None


@dataclass(frozen=True)
class Refusal:
    """Why a request failed: a short kind and a plain message. Bad clues may have `repairs`."""

    error: str
    message: str
    repairs: tuple[Repair, ...] = ()


class RequestError(QuintileError):
    """A fault of the request as a whole, or of its moment, which has a status of its own."""

    def __init__(self, status: int, kind: str, cause: str, **headers: str) -> None:
        super().__init__(cause)
        self.status, self.kind, self.headers = status, kind, headers


def busy(cause: str = "Quintile ran out of time for this request. Try again.") -> RequestError:
    return RequestError(503, "busy", cause, **{"Retry-After": "1"})


def reply(result: object, status: int = 200, **controls: str) -> Reply:
    """`controls` are those that only this host has."""
    body = plain(result, partial(_on_the_pages, _CONTROLS | controls))
    if "message" in body:
        body["message"] = _with_titles(body["message"])
    if "notices" in body:
        body["notices"] = list(map(_with_titles, body["notices"]))
    return Reply(json.dumps(body, allow_nan=False, separators=(",", ":")), status)


def refuse(error: QuintileError, **controls: str) -> Reply:
    if isinstance(error, RequestError):
        return reply(error, error.status)._replace(headers=error.headers)
    return reply(error, 422 if error.kind == "no_fit" else 400, **controls)


def _with_titles(sentence: str) -> str:
    """The pages show no list by its name: a built-in one has a title, and any other is in use."""
    for name, title in TITLES.items():
        sentence = sentence.replace(f"the {name} list", f"the list “{title}”")
    return re.sub(r"\bthe (custom|[a-z]+-\d+) list\b", "this list", sentence)


def _on_the_pages(controls: dict[str, str], option: str, value: str) -> str | None:
    control = controls.get(option)
    if control and (value or "{}" not in control):
        return control.format(TITLES.get(value, value))
    return None
