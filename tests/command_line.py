import io
import json
import shlex
import sys
from typing import NamedTuple

import click
import pytest

from quintile.cli.dispatch import MODULES, quintile, run


class Result(NamedTuple):
    code: int
    out: str
    err: str


class CommandLine:
    """Runs `quintile` in this process. A command is one string, or a list of arguments."""

    def __init__(self, capsys, monkeypatch):
        self._capsys, self._monkeypatch = capsys, monkeypatch

    def __call__(self, command, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        self._monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        self._capsys.readouterr()
        code = run(_arguments(command))
        return Result(code, *self._capsys.readouterr())

    def json(self, command, stdin="", code=0):
        result = self([*_arguments(command), "--json"], stdin)
        assert result.code == code, result.err
        return json.loads(result.out)


def every_command():
    """By what is typed after `quintile`."""
    for name in MODULES:
        found = quintile.get_command(click.Context(quintile), name)
        if isinstance(found, click.Group):
            yield from ((f"{name} {part}", one) for part, one in found.commands.items())
        else:
            yield name, found


def _arguments(command):
    if not isinstance(command, str):
        return [str(one) for one in command]
    words = shlex.shlex(command, posix=True)
    # A backslash is no escape, since it is part of a path on Windows.
    words.whitespace_split, words.commenters, words.escape = True, "", ""
    return list(words)


@pytest.fixture
def cli(capsys, monkeypatch):
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "COLUMNS"):
        monkeypatch.delenv(name, raising=False)
    return CommandLine(capsys, monkeypatch)
