"""Finds the command, runs it, and turns every way of failing into a message and an exit code."""

import errno
import json
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import cast

import click
from click.exceptions import Exit, NoArgsIsHelpError

from quintile import __version__
from quintile.cli.terminal.screen import Screen, prepare_streams
from quintile.rules.patterns import looks_like_pattern
from quintile.support.errors import FileError, InputError, LimitError, NoFitError, QuintileError
from quintile.support.files import file_name
from quintile.support.folders import defaults_path
from quintile.support.text import printable

NO, BAD_INPUT, INTERRUPTED = 1, 2, 130

_SECTIONS = {
    "Play": ("hint", "play", "serve", "sheet", "update"),
    "Improve": ("drill", "history", "league", "read", "review", "stats"),
    "Explore": ("anagrams", "bench", "color", "solve", "weigh", "words"),
    "Prove": ("openers", "optimal", "verify"),
}
# The module of each command in `commands/`, which is imported only when it is needed.
MODULES = {
    **{name: name for name in ("drill", "hint", "league", "serve")},
    **dict.fromkeys(("history", "stats"), "history"),
    **dict.fromkeys(("sheet", "weigh"), "advising"),
    **dict.fromkeys(("anagrams", "color", "words"), "exploring"),
    **dict.fromkeys(("bench", "play", "solve", "update"), "playing"),
    **dict.fromkeys(("openers", "optimal", "verify"), "proving"),
    **dict.fromkeys(("read", "review"), "reviewing"),
}


class _Commands(click.Group):
    ignore_unknown_options = True  # so that `get_command` says where options go

    def get_command(self, ctx: click.Context, name: str) -> click.Command:
        if name.startswith("-"):
            ctx.fail("Options follow the command, as in 'quintile hint --mode hard'.")
        if "=" in name:
            ctx.fail(f"A clue is no command. Did you mean 'quintile hint {name}'?")
        if name not in MODULES:
            raise click.NoSuchCommand(name, possibilities=MODULES, ctx=ctx)
        module = import_module(f"quintile.cli.commands.{MODULES[name]}")
        return cast(click.Command, getattr(module, name))

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in _SECTIONS.items():
            summaries = (self.get_command(ctx, name).get_short_help_str(80) for name in names)
            with formatter.section(title):
                formatter.write_dl(zip(map("{:8}".format, names), summaries, strict=True))

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write("\n'quintile COMMAND --help' has the options.\n")
        formatter.write(f"Your defaults go in {file_name(defaults_path())}")


def _version(ctx: click.Context) -> str:
    return json.dumps({"version": __version__}) if ctx.obj.json else f"quintile {__version__}"


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.custom_version_option(_version, "-V", "--version")
def quintile() -> None:
    """Quintile: a Wordle engine and coach.

    \b
    For example:
      quintile hint crane=bygbg   (g green, y yellow, b gray)
      quintile review crane moist hotel
    """


class _UsageError(InputError):
    kind = "usage"


class _InterruptedError(QuintileError):
    kind = "interrupted"


def run(arguments: Sequence[str]) -> int:
    """Run `quintile ARGUMENTS`, and return its exit code."""
    prepare_streams()
    screen = Screen(json="--json" in arguments)
    try:
        code = _guarded(screen, list(arguments))
        sys.stdout.flush()
    except OSError as failure:
        # Python must not try again at exit. A reader such as `head` has what it wanted.
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return 0 if _is_closed_pipe(failure) else BAD_INPUT
    return code


def _is_closed_pipe(failure: OSError) -> bool:
    """Windows calls a write to one an invalid argument, as it does a bad name for a file."""
    is_invalid_write = failure.errno == errno.EINVAL and not failure.filename
    return isinstance(failure, BrokenPipeError) or (sys.platform == "win32" and is_invalid_write)


def _guarded(screen: Screen, arguments: list[str]) -> int:
    error: QuintileError
    try:
        code = _dispatch(screen, arguments)
        sys.stdout.flush()  # so that a full disk is reported
        return INTERRUPTED if screen.stopped else code
    except KeyboardInterrupt:
        error, code = _InterruptedError("Stopped by Ctrl-C."), INTERRUPTED
    except QuintileError as refusal:
        error, code = refusal, NO if isinstance(refusal, NoFitError) else BAD_INPUT
    except MemoryError:
        error, code = LimitError("Out of memory. Use a shorter list or less effort."), BAD_INPUT
    except OSError as failure:
        if _is_closed_pipe(failure):
            raise
        place = f" ({printable(str(failure.filename), 200)})" if failure.filename else ""
        error, code = FileError(f"{failure.strerror or failure}{place}."), BAD_INPUT
    screen.fail(error)
    return code


def _dispatch(screen: Screen, arguments: list[str]) -> int:
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:], "--help"]
    try:
        context = quintile.make_context("quintile", _joined(arguments), obj=screen)
        return quintile.invoke(context) or 0
    except NoArgsIsHelpError as bare:
        click.echo(bare.message)
    except click.UsageError as error:
        place = error.ctx.command_path if error.ctx else "quintile"
        message = printable(error.format_message(), 400).rstrip(".")
        stop = "" if message.endswith(("?", "?)")) else "."
        raise _UsageError(f"{message}{stop} See '{place} --help'.") from None
    except Exit:  # Click has shown the help or the version.
        pass
    return 0


def _joined(arguments: list[str]) -> list[str]:
    """Keep a pattern with its word where the parser would part them.

    That is `crane -y-g-`, whose pattern looks like an option, and `--after crane bygbg`.
    """
    joined: list[str] = []
    for argument in arguments:
        before, word = ["", "", *joined][-2:]
        is_pattern = len(argument) > 2 and looks_like_pattern(argument.replace(",", ""))
        if word.startswith("--after="):
            before, word = word.split("=", 1)
        parted = argument.startswith("-") or (before == "--after" and word.isalpha())
        if is_pattern and parted and word[:1].isalpha():
            joined[-1] += f" {argument}"
        else:
            joined.append(argument)
    return joined
