"""The OpenAPI schema of the routes."""

import inspect
import re
from collections.abc import Sequence
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from quintile import __version__
from quintile.api.calls import PREFIX, Route
from quintile.api.fields import Schema
from quintile.api.replies import JSON, Refusal, Reply
from quintile.api.routes import EXPORTS
from quintile.api.setups import SETUP
from quintile.formats.serialize import shown_fields

_MODEL = "#/components/schemas/{model}"
_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


class _AsSerialized(GenerateJsonSchema):
    """A result has every field that JSON shows, and no other."""

    def dataclass_schema(self, schema: Any) -> Schema:
        shown = shown_fields(schema["cls"])
        fields = [one for one in schema["schema"]["fields"] if one["name"] in shown]
        model = super().dataclass_schema(schema | {"schema": schema["schema"] | {"fields": fields}})
        return model if schema["cls"] is Refusal else model | {"required": list(shown)}

    def tuple_schema(self, schema: Any) -> Schema:
        """Some tools misread `prefixItems`, which a pair of one type can do without."""
        found = super().tuple_schema(schema)
        if (items := found.get("prefixItems")) and items.count(items[0]) == len(items):
            found["items"] = found.pop("prefixItems")[0]
        return found


def schema(routes: Sequence[Route]) -> Schema:
    kinds = [Refusal, *(route.result for route in routes if route.result is not Reply)]
    results, models = TypeAdapter.json_schemas(
        [(kind, "serialization", TypeAdapter(kind)) for kind in kinds],
        ref_template=_MODEL,
        schema_generator=_AsSerialized,
    )
    contents = {kind: {JSON: {"schema": found}} for (kind, _), found in results.items()}
    contents[Reply] = {media_type: {} for media_type in EXPORTS.values()}
    paths: dict[str, Schema] = {}
    for route in routes:
        paths.setdefault(PREFIX + route.path, {})[route.method.lower()] = _request(route) | {
            "operationId": re.sub(r"\W+", "_", f"{route.method.lower()} {route.path}").strip("_"),
            "description": inspect.getdoc(route.function) or "",
            "responses": {
                "200": {"description": "The result", "content": contents[route.result]},
                "4XX": {"description": "It cannot be met", "content": contents[Refusal]},
                "503": {"description": "Busy: try again", "content": contents[Refusal]},
            },
        }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Quintile", "version": __version__},
        "paths": paths,
        "components": {"schemas": models["$defs"] | {"Setup": SETUP}},
    }


def _request(route: Route) -> Schema:
    fields, required = route.schema["properties"], route.schema["required"]
    if route.has_json:
        game = {"game": {"$ref": _MODEL.format(model="Setup")}}
        content = {JSON: {"schema": route.schema | {"properties": fields | game}}}
        return {"requestBody": {"content": content, "required": True}}
    places = {name: "path" if f"{{{name}}}" in route.path else "query" for name in fields}
    parameters = [
        {"name": name, "in": places[name], "required": name in required, "schema": field}
        for name, field in fields.items()
    ]
    body = {"requestBody": {"content": _FILE, "required": True}} if "file" in route.takes else {}
    return {"parameters": parameters, **body}
