"""Records what Quintile gives for the calls of calls.txt, or checks it against a recording.

    python -m tests.contract.replay record FILE [compact]
    python -m tests.contract.replay check FILE [TEXT]

TEXT picks the calls that hold it, or whose scenario's name does. Only public entry points are
used, so that any release can be recorded.
"""

import contextlib
import dataclasses
import gc
import hashlib
import http.client
import io
import json
import math
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from unittest import mock
from urllib.parse import quote, urlsplit

import quintile
import quintile.cli
from tests.contract import calls

PRELUDE = f"""
from quintile import *
from quintile import __all__
words = WordList({calls.POOL.split()})
game, small = Game("common", threads=1), Game(words, threads=1)
position = game.start().after("trace", "ybygb")
hard = Game("common", mode="hard", threads=1).start().after("trace", "ybygb")
stopped = Watch()
stopped.stop()
"""
ATTRIBUTES = {
    "WordList": "name length answers guesses weights",
    "Game": "words mode turns threads",
    "Position": "clues candidates weights widened won over turns_left",
}
# Text for people, a checkpoint's bounds and traced code: only the type is kept.
FREE = re.compile(
    "message|notices|fault|reason|sentence|description|why|nudges|violation|rule|share"
    "|about|compiling|upload|lower|upper|source|frames"
)
LONG, SHOWN = 8, 3


def shrunk(value):
    """A result as it is recorded: without wording, and with long arrays cut short."""
    if isinstance(value, dict):
        return {key: _field(key, item) for key, item in value.items()}
    if not isinstance(value, list):
        return value
    if len(value) <= LONG:
        return [shrunk(item) for item in value]
    # Objects may gain fields, so of each only the word that names it goes into the hash.
    names = [_name(item) if isinstance(item, dict) else item for item in value]
    exact = [name for name in names if isinstance(name, str | int)]
    return {"length": len(value), "first": shrunk(value[:SHOWN]), "hash": _hash(exact)}


def _name(item):
    return item.get("word") or item.get("guess") or item.get("pattern")


def _field(key, value):
    if key == "warnings":
        return bool(value)
    if key == "seconds" or (FREE.fullmatch(key) and not isinstance(value, float | None)):
        return f"<{type(value).__name__}>"
    return shrunk(value)


def _hash(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:12]


def differences(expected, got, path=""):
    """Where `got` departs from `expected`. It may have more fields, but not more data."""
    if isinstance(expected, dict) and isinstance(got, dict):
        is_data = path.endswith((".distribution", ".branches", ".keys", ".files"))
        for key in expected | got if is_data else expected:
            pair = (one.get(key, "<absent>") for one in (expected, got))
            yield from differences(*pair, f"{path}.{key}")
    elif isinstance(expected, list) and isinstance(got, list) and len(expected) == len(got):
        for index, pair in enumerate(zip(expected, got, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif not _same(expected, got):
        yield f"{path}: expected {expected!r:.150}, got {got!r:.150}"


def _same(expected, got):
    if {type(expected), type(got)} in ({float}, {float, int}):
        return math.isclose(expected, got, rel_tol=1e-9, abs_tol=1e-9)
    return type(expected) is type(got) and expected == got


def plain(value):
    """A Python result as JSON would hold it."""
    for name, attributes in ATTRIBUTES.items():
        if isinstance(value, getattr(quintile, name)):
            return {key: plain(getattr(value, key)) for key in attributes.split()}
    if dataclasses.is_dataclass(value):
        return {one.name: plain(getattr(value, one.name)) for one in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, str) else value


def _parsed(text):
    """One JSON value, a stream of them, or else the lines of the text."""
    values, rest = [], text.strip()
    try:
        while rest:
            value, end = json.JSONDecoder().raw_decode(rest)
            values.append(value)
            rest = rest[end:].lstrip()
    except ValueError:
        return text.splitlines()
    return values[0] if len(values) == 1 else values


def _files():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


class Scenario:
    """Makes calls in the current home and folder. `stack` ends its server, if it starts one."""

    def __init__(self, stack):
        self.stack, self.port, self.upload, self.names = stack, None, "", {}

    def call(self, line):
        before = _files()
        first, _, rest = line.partition(" ")
        try:
            if first == ">>>":
                result = self.python(rest)
            elif first in ("GET", "POST", "DELETE"):
                result = self.request(first, rest)
            elif first == "config":
                path = Path(os.environ["QUINTILE_HOME"], "config.toml")
                path.write_text(rest.replace("; ", "\n"), "utf-8")
                result = {}
            elif first in ("plain", "text"):
                result = self.command(rest, [], keep=first == "text" or "--json" in rest)
            else:
                result = self.command(line, ["--json", "--threads", "1"], keep=True)
            written = {k: _parsed(v.decode()) for k, v in _files().items() if before.get(k) != v}
            return shrunk(result | ({"files": written} if written else {}))
        except Exception as error:
            return {"crash": repr(error)}

    def command(self, line, added, keep):
        line, _, typed = line.partition(" < ")
        typed = typed and typed.replace("|", "\n") + "\n"
        stdin, stdout, stderr = (
            io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", write_through=True)
            for text in (typed, "", "")
        )
        argv, threshold = ["quintile", *shlex.split(line), *added], gc.get_threshold()
        try:
            with mock.patch.multiple(sys, argv=argv, stdin=stdin, stdout=stdout, stderr=stderr):
                quintile.cli.main()
        except SystemExit as end:
            out = stdout.buffer.getvalue().decode()
            return {"exit": int(end.code or 0), "out": _parsed(out) if keep else bool(out)}
        finally:
            gc.unfreeze()
            gc.set_threshold(*threshold)

    def request(self, method, line):
        route, _, body = line.replace("UPLOAD", self.upload).partition(" ")
        data, headers = body.encode(), {"Content-Type": "application/json"}
        if body.startswith("^"):
            data, headers = None, dict([body[1:].split(":", 1)])
        elif body.startswith("< "):
            data, headers = (
                Path(body[2:]).read_bytes(),
                {"Content-Type": "application/octet-stream"},
            )
        self.port = self.port or self.serve()
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, 120)) as link:
            link.request(method, "/api/v1" + quote(route, "/?=&"), data, headers)
            reply = link.getresponse()
            out = _parsed(reply.read().decode())
        if route.startswith("/lists"):
            self.upload = out.get("upload", self.upload)
        elif route == "/options":
            out["lists"] = dict.fromkeys(out["lists"], "<str>")
        elif route == "/openapi.json":
            out = {path: dict.fromkeys(methods, True) for path, methods in out["paths"].items()}
        return {"status": reply.status, "type": reply.headers.get_content_type(), "out": out}

    def serve(self):
        command = [sys.executable, "-m", "quintile", "serve", "--port", "0", "--no-open", "--json"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.stack.enter_context(server)
        self.stack.callback(server.kill)
        text = b""
        while b"}" not in text and (line := server.stdout.readline()):
            text += line
        return urlsplit(json.loads(text)["url"]).port

    def python(self, expression):
        if "stopped" not in self.names:
            exec(PRELUDE, self.names)
        try:
            value = eval(expression, self.names)
        except (Exception, KeyboardInterrupt) as error:
            public = [
                one.__name__
                for one in type(error).__mro__[:-3]
                if one.__module__ == "builtins" or one.__name__ in quintile.__all__
            ]
            details = {
                k: plain(getattr(error, k)) for k in ("kind", "repairs") if hasattr(error, k)
            }
            return {"raises": dict.fromkeys(public or [type(error).__name__], True), **details}
        return {"out": plain(value)}


def replay(lines, cache):
    """The results of one scenario's calls, in a fresh home that shares only `cache`."""
    with contextlib.ExitStack() as stack:
        root = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        for name in ("home", "work"):
            (root / name).mkdir()
        (root / "home/cache").symlink_to(cache, target_is_directory=True)
        calls.write_files(root / "work")
        stack.enter_context(mock.patch.dict(os.environ, QUINTILE_HOME=str(root / "home")))
        stack.enter_context(contextlib.chdir(root / "work"))
        scenario = Scenario(stack)
        return [scenario.call(line) for line in lines]


def record(path, compact, cache):
    rows = [
        json.dumps([name, *pair], ensure_ascii=False, separators=(",", ":"))
        for name, lines in calls.scenarios(compact).items()
        for pair in zip(lines, replay(lines, cache), strict=True)
    ]
    Path(path).write_text("[\n" + ",\n".join(rows) + "\n]\n", "utf-8")


def load(path):
    """A recording, as each scenario's pairs of call and result."""
    found = {}
    for name, line, result in json.loads(Path(path).read_text("utf-8")):
        found.setdefault(name, []).append((line, result))
    return found


def check(pairs, cache, text=""):
    """A report for each call that holds `text` and differs. Earlier calls run for their effects."""
    while pairs and text not in pairs[-1][0]:
        pairs = pairs[:-1]
    results = replay([line for line, _ in pairs], cache) if pairs else []
    for (line, expected), got in zip(pairs, results, strict=True):
        found = [got["crash"]] if "crash" in got else list(differences(expected, got))
        if found and text in line:
            more = [f"and {len(found) - 4} more"] if len(found) > 4 else []
            yield "\n    ".join([line, *found[:4], *more])


def main(action, path, text=""):
    print(f"Running {quintile.__file__}")
    with tempfile.TemporaryDirectory() as cache:
        if action == "record":
            return record(path, text == "compact", cache)
        failures = 0
        for name, pairs in load(path).items():
            for report in check(pairs, cache, "" if text in name else text):
                print(f"[{name}] {report}", flush=True)
                failures += 1
    print(f"Calls that differ: {failures}")
    return min(failures, 1)


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4) or sys.argv[1] not in ("record", "check"):
        sys.exit(__doc__)
    sys.exit(main(*sys.argv[1:]))
