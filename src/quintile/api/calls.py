"""Making a route of a function, and a request into a call of it."""

import inspect
import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import parse_qs

from quintile.api.fields import TEXT, Schema, checked, fields_of, or_null, record
from quintile.api.replies import JSON, Reply, RequestError, busy, reply
from quintile.api.setups import SETUP, options_of
from quintile.app.options import SHARED
from quintile.app.parameters import MOST_SERVED, Outcome
from quintile.app.request import Request
from quintile.played.records import PlayedGame, PlayedRow
from quintile.support.declarations import REQUIRED, call_by_name, parameters_of
from quintile.support.errors import InputError
from quintile.support.text import printable
from quintile.support.watch import Watch

PREFIX = "/api/v1/"

Work = Callable[[Watch], Reply]

# A game as rows, whose missing words `guesses` fill. `mode` is the one that its own header names,
# and one with a `title` is another Wordle's.
_ROW = record({"guess": or_null(TEXT), "pattern": TEXT}, ["pattern"])
_PLAYED = {
    "rows": {"type": "array", "items": _ROW, "maxItems": MOST_SERVED},
    "title": or_null(TEXT),
    **fields_of([SHARED["mode"]._replace(nullable=True)]),
}


class HttpRequest(NamedTuple):
    method: str
    path: str  # below PREFIX
    query: str = ""
    media_type: str = ""
    body: bytes = b""


class Route:
    """A function's declared parameters are the request's fields, less the `fixed` ones.

    It is also given those of `request`, `watch`, `boards`, `played` and `file` that it takes. A
    POST has a `game`, and the `shared` options beside it. Its body is JSON, or else the `file`,
    with every field in the query. A `slow` route waits with the searches, as does any whose
    `effort` is not quick. `one_board` refuses a game of several.
    """

    def __init__(
        self,
        method: str,
        path: str,
        function: Callable[..., Any],
        result: Any,
        *,
        shared: Sequence[str] = (),
        slow: bool = False,
        one_board: bool = False,
        **fixed: Any,
    ) -> None:
        self.method, self.path, self.function, self.result = method, path, function, result
        self._shared, self._slow, self._one_board, self._fixed = shared, slow, one_board, fixed
        self.takes = inspect.signature(function).parameters.keys()
        self.has_json = method == "POST" and "file" not in self.takes

        own = [one for one in parameters_of(function).values() if one.name not in fixed]
        fields = fields_of(one for one in own if one.name != "boards")
        required = [one.name for one in own if one.name in fields and one.default is REQUIRED]
        self._own = list(fields)
        fields |= fields_of(SHARED[name] for name in shared)
        if "played" in self.takes:
            fields |= _PLAYED
        if method == "POST":
            fields |= {"game": SETUP} if self.has_json else SETUP["properties"]
        self.schema: Schema = record(fields, required)

    def accept(self, request: HttpRequest, in_path: dict[str, str]) -> tuple[Work, bool]:
        """The request's work, and whether it is a search."""
        given = _from_json(request) if self.has_json else self._from_query(request.query)
        values = checked(self.schema, given | in_path)
        if "effort" in self._shared:  # unset, it could mean a search with no end
            values.setdefault("effort", "normal")
        is_search = self._slow or values.get("effort", "quick") != "quick"
        return partial(self._answer, values, request.body), is_search

    def _from_query(self, query: str) -> dict[str, Any]:
        given, fields = parse_qs(query, keep_blank_values=True), self.schema["properties"]
        schemas = {name: one.get("anyOf", [one])[0] for name, one in fields.items()}
        lists = {name for name, one in schemas.items() if "items" in one}
        return {name: texts if name in lists else texts[-1] for name, texts in given.items()}

    def _answer(self, values: dict[str, Any], body: bytes, watch: Watch) -> Reply:
        setup = values.get("game", {}) if self.has_json else values
        boards = setup.get("boards")
        if self._one_board and boards not in (None, 1):
            raise InputError(f"This takes a game of one board, not of {boards}.")
        file = parameters_of(self.function).get("file")
        options = options_of(setup, **{name: values.get(name) for name in self._shared})
        offered = {
            "request": Request(options, watch),
            "watch": watch,
            "boards": 1 if self._one_board else boards,
            "played": _played(values),
            "file": [body] if file and file.many else body,
        }
        arguments = {name: one for name, one in offered.items() if one is not None}
        arguments |= {name: values[name] for name in self._own if name in values} | self._fixed
        try:
            found = call_by_name(self.function, arguments)
        except KeyboardInterrupt:  # how a stopped call says that it has no best so far
            raise busy() from None
        result = found.result if isinstance(found, Outcome) else found
        return result if isinstance(result, Reply) else reply(result)


def accept(routes: Sequence[Route], request: HttpRequest) -> tuple[Work, bool]:
    """The work that a request asks for, and whether it is a search."""
    methods = []
    for route in routes:
        if found := re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", route.path), request.path):
            if route.method == request.method:
                return route.accept(request, found.groupdict())
            methods.append(route.method)
    asked = f"{request.method} {printable(PREFIX + request.path)}"
    if methods:
        cause = f"This route takes another method: {asked}"
        raise RequestError(405, InputError.kind, cause, Allow=", ".join(methods))
    raise RequestError(404, "not_found", f"There is no such route: {asked}")


def _played(values: dict[str, Any]) -> PlayedGame:
    rows = tuple(PlayedRow(one.get("guess"), one["pattern"]) for one in values.get("rows", ()))
    mode = values.get("mode")
    return PlayedGame(None, mode or "normal", rows, title=values.get("title"), mode_said=bool(mode))


def _from_json(request: HttpRequest) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        is_json = request.media_type.partition(";")[0].strip().lower() == JSON
        if is_json and isinstance(body := json.loads(request.body), dict):
            return body
    raise InputError(f"The body must be a JSON object, sent as {JSON}.")
