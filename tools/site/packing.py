"""Dividing Python's files into packs: what a first visit uses, and the rest by package."""

import json
import tempfile
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from quintile.site import runtime
from tools.site import files, supplies
from tools.site.files import Files, under
from tools.site.modules import PACKAGES, module_of

_HOME, _INDEX, _SUPPLIED = (
    path.as_posix().lstrip("/") for path in (runtime.HOME, runtime.INDEX, runtime.SUPPLIED)
)


@dataclass
class Packed:
    """A first hint takes `code`, `compiled` and `puzzles`. With `later`, the site works offline."""

    recorded: list[Any]  # the requests that a page starts with, and their replies
    libraries: dict[str, str] = field(default_factory=dict)  # each one's address, by its path
    compiled: Files = field(default_factory=dict)  # the shared libraries
    code: Files = field(default_factory=dict)
    puzzles: Files = field(default_factory=dict)
    later: Files = field(default_factory=dict)
    optional: Files = field(default_factory=dict)


def pack(python: Files, supplied: Files, puzzles: bytes) -> Packed:
    store = {f"{_HOME}/puzzles.json": puzzles}
    home = _rehearsed(python | under(_SUPPLIED, supplied) | store)
    rehearsal = json.loads(home["rehearsal.json"])
    packed = Packed(rehearsal["recorded"])
    index: dict[str, Any] = {"first": rehearsal["loaded"], "modules": {}, "supplied": {}}

    parts = _divided(python, set(rehearsal["modules"]))
    first = parts.pop("first")
    for path in sorted(path for path in first if path.endswith((".so", ".wasm"))):
        address = f"files/compiled-{files.digest({path: first[path]})}.wasm"
        packed.libraries[f"/{path}"], packed.compiled[address] = address, first[path]
        if path.endswith(".so"):  # Python need only find it, whereas the engine checks its own
            first[path] = b""
    for name, part in parts.items():
        address = _add(packed.later, name, part)
        index["modules"] |= {module: address for module in map(module_of, part) if module}
    for name, data in supplied.items():
        kind = packed.later if f"cache/{name}.cache" in home else packed.optional
        index["supplied"][name] = _add(kind, f"words-{name}", {f"{_SUPPLIED}/{name}": data})

    # These spare a first hint the parsing of all English. Each device checks the engine itself.
    own = under(_HOME, {path: home[path] for path in home if path.startswith("cache/frequencies")})
    own[_INDEX] = json.dumps(index, sort_keys=True).encode()
    own |= {path: first.pop(path) for path in list(first) if _package_of(path) == "quintile"}
    # Apart, so that a new day or a new release leaves the others as they are.
    _add(packed.code, "libraries", first)
    _add(packed.code, "quintile", own)
    _add(packed.puzzles, "puzzles", store)
    return packed


def _rehearsed(everything: Files) -> Files:
    """The home folder after a first visit."""
    with tempfile.TemporaryDirectory() as folder:
        files.write(
            Path(folder), everything | {_INDEX: b'{"first": [], "modules": {}, "supplied": {}}'}
        )
        script = Path(__file__).with_name("rehearsal.py")
        supplies.node("Rehearsing a visit", "in_pyodide.mjs", script, folder, PACKAGES, _HOME)
        return files.read(Path(folder, _HOME))


def _divided(python: Files, imported: set[str]) -> dict[str, Files]:
    """Data goes with the module of its folder, which would otherwise pass for an empty one."""
    modules = set(map(module_of, python))

    def owner(path: str) -> str | None:
        around = (module_of(f"{folder}/__init__.py") for folder in PurePosixPath(path).parents)
        return module_of(path) or next((name for name in around if name in modules), None)

    parts: defaultdict[str, Files] = defaultdict(dict)
    for path, data in python.items():
        package = _package_of(path)
        is_first = package == "quintile" or owner(path) in imported
        parts["first" if is_first else package][path] = data
    return parts


def _package_of(path: str) -> str:
    if not path.startswith(PACKAGES):
        return "python"
    return path.removeprefix(f"{PACKAGES}/").partition("/")[0].partition(".")[0]


def _add(kind: Files, name: str, part: Files) -> str:
    # Not named .gz, which some hosts would have the browser unpack.
    address = f"files/{name}-{files.digest(part)}.bin"
    kind[address] = files.packed(part)
    return address
