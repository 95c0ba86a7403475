"""A user's saved defaults: a small TOML file whose keys are the shared options."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from quintile.app.options import Options
from quintile.support.declarations import Parameter, parameters_of
from quintile.support.errors import FileError, InputError
from quintile.support.files import file_name, read_bytes, read_text
from quintile.support.folders import config_folder
from quintile.support.messages import worded
from quintile.support.text import printable

VERSION = 1

_TYPE_NAMES = {str: "text in quotes", int: "a whole number", bool: "true or false"}
_LIST_NAME = 'a list such as ["nyt", "history"]'


def over_defaults(given: Mapping[str, Any]) -> Options:
    """These options, over the saved ones that they do not set aside."""
    path, shared = defaults_path(), parameters_of(Options)
    displaced = {key for name in given for key in (name, *shared[name].option.displaces)}
    saved = {key: value for key, value in _saved(path).items() if key not in displaced}
    try:
        saved = {key: _anchored(shared[key], value, path.parent) for key, value in saved.items()}
    except InputError as error:
        as_keys = worded(error.message, lambda key, _: key)
        raise InputError(f"In {file_name(path)}: {as_keys}") from None
    return Options(**saved, **given, _given=frozenset(given))


def defaults_path() -> Path:
    return config_folder() / "config.toml"


def _saved(path: Path) -> dict[str, Any]:
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises in a folder that is barred)
        return {}
    saved = {key.lower().replace("-", "_"): value for key, value in _parsed(path).items()}
    name, shared = file_name(path), parameters_of(Options)
    if saved.pop("version", VERSION) != VERSION:
        raise FileError(f"{name} is not of version {VERSION}. Upgrade Quintile to read it.")
    for key, value in saved.items():
        if key not in shared:
            known = ", ".join(sorted([*shared, "version"]))
            raise FileError(f"{name} has the unknown key '{printable(key)}'. The keys are {known}.")
        kind, many = shared[key].kind, shared[key].many
        if any(
            type(item) is not kind for item in (value if many and type(value) is list else [value])
        ):
            raise FileError(
                f"In {name}, {key} must be {_LIST_NAME if many else _TYPE_NAMES[kind]}."
            )
    return saved


def _parsed(path: Path) -> dict[str, Any]:
    import tomllib

    # TOML is UTF-8 by rule, and asking for a file's encoding would slow every start.
    with suppress(ValueError):
        return tomllib.loads(read_bytes(path).decode())
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise FileError(
            f"Your defaults in {file_name(path)} are not valid TOML: {error}. Write a line such "
            'as mode = "hard" for each, or delete the file.'
        ) from None


def _anchored(parameter: Parameter, value: Any, folder: Path) -> Any:
    """A path in the file is relative to the file, not to wherever the command is run."""

    def anchored(item: Any) -> Any:
        is_path = parameter.option.file and item not in parameter.option.keywords
        return str(folder / item) if is_path and not item.startswith("~") else item

    value = parameter.checked(value)
    return tuple(map(anchored, value)) if parameter.many else anchored(value)
