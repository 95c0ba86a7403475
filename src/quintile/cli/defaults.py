"""A user's saved defaults: a small TOML file whose keys are the shared options."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from quintile.rules.errors import FileError
from quintile.rules.letters import printable
from quintile.words.files import file_name, read_text
from quintile.words.home import config_folder

VERSION = 1

_TYPES: dict[str, type] = {
    **dict.fromkeys(("words", "answers", "guesses", "language", "keep_letters", "prior"), str),
    **dict.fromkeys(("mode", "effort", "strategy"), str),
    **dict.fromkeys(("length", "turns", "threads", "version"), int),
    **dict.fromkeys(("fold_accents", "high_contrast"), bool),
    "past": list,
}
_TYPE_NAMES = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    list: 'a list such as ["nyt", "history"]',
}
_NOT_PATHS = {
    "answers": (),
    "guesses": (),
    "prior": ("uniform", "frequency"),
    "past": ("nyt", "history", "none"),
}

# A flag that chooses another list also sets aside the saved keys that described the old one.
_DISPLACES = {
    "words": ("answers", "guesses", "language", "length"),
    "answers": ("guesses", "length"),
    "language": ("words", "answers", "guesses"),
    "length": ("words",),
    "fold_accents": ("keep_letters",),
}


def defaults_path() -> Path:
    return config_folder() / "config.toml"


def saved_defaults(given: Collection[str]) -> dict[str, Any]:
    """The saved options, less those that the `given` flags override."""
    path = defaults_path()
    try:
        if not path.exists():
            return {}
    except OSError:
        return {}
    saved = _checked(_parsed(path), file_name(path))
    displaced = {key for flag in given for key in (flag, *_DISPLACES.get(flag, ()))}
    return {key: _anchored(key, saved[key], path.parent) for key in saved.keys() - displaced}


def _parsed(path: Path) -> dict[str, Any]:
    import tomllib

    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise FileError(
            f"Your defaults in {file_name(path)} are not valid TOML: {error}. Write a line such "
            'as mode = "hard" for each, or delete the file.'
        ) from None


def _checked(table: Mapping[str, Any], name: str) -> dict[str, Any]:
    saved = {key.lower().replace("-", "_"): value for key, value in table.items()}
    if saved.pop("version", VERSION) != VERSION:
        raise FileError(f"{name} is not of version {VERSION}. Upgrade Quintile to read it.")
    if isinstance(saved.get("past"), str):
        saved["past"] = [saved["past"]]
    for key, value in saved.items():
        if key not in _TYPES:
            known = ", ".join(sorted(_TYPES))
            raise FileError(f"{name} has the unknown key '{printable(key)}'. The keys are {known}.")
        items = value if isinstance(value, list) else ()
        if type(value) is not _TYPES[key] or not all(isinstance(item, str) for item in items):
            raise FileError(f"In {name}, {key} must be {_TYPE_NAMES[_TYPES[key]]}.")
    return saved


def _anchored(key: str, value: Any, folder: Path) -> Any:
    """A path in the file is relative to the file, not to wherever the command is run."""
    if isinstance(value, list):
        return [_anchored(key, item, folder) for item in value]
    if key not in _NOT_PATHS or value in _NOT_PATHS[key] or value.startswith("~"):
        return value
    return str(folder / value)
