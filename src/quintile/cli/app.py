"""Finds the command, runs it, and turns every way of failing into a message and an exit code."""

import os
import sys
from collections.abc import Sequence
from difflib import get_close_matches

import typer

from quintile.cli import INTERRUPTED, overview, streams
from quintile.cli.commands import COMMANDS, load_command
from quintile.cli.screen import Screen
from quintile.rules.errors import FileError, InputError, LimitError, NoFitError, QuintileError
from quintile.rules.letters import printable
from quintile.rules.patterns import looks_like_pattern

NO, BAD_INPUT = 1, 2

# Older versions of Typer take this class from Click, and newer ones keep it private.
_ParserError: type[Exception] = typer.BadParameter.__mro__[1]


class UsageError(InputError):
    kind = "usage"


class _InterruptedError(QuintileError):
    kind = "interrupted"


def run(arguments: Sequence[str]) -> int:
    """Run `quintile ARGUMENTS`, and return its exit code."""
    streams.prepare()
    screen = Screen(json="--json" in arguments)
    try:
        code = _guarded(screen, list(arguments))
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has what it wanted. Python must not flush again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return code


def _guarded(screen: Screen, arguments: list[str]) -> int:
    error: QuintileError
    try:
        _dispatch(screen, arguments)
        return INTERRUPTED if screen.stopped else 0
    except typer.Exit as ended:
        return ended.exit_code
    except (KeyboardInterrupt, typer.Abort):
        error, code = _InterruptedError("Stopped by Ctrl-C."), INTERRUPTED
    except QuintileError as refusal:
        error, code = refusal, NO if isinstance(refusal, NoFitError) else BAD_INPUT
    except MemoryError:
        error, code = LimitError("Out of memory. Use a shorter list or less effort."), BAD_INPUT
    except BrokenPipeError:
        raise
    except OSError as failure:
        place = f" ({printable(str(failure.filename), 200)})" if failure.filename else ""
        error, code = FileError(f"{failure.strerror or failure}{place}."), BAD_INPUT
    screen.fail(error)
    return code


def _dispatch(screen: Screen, arguments: list[str]) -> None:
    name, *rest = arguments or ["--help"]
    if name == "help" and rest:
        name, rest = rest[0], ["--help"]
    if name in ("--help", "-h", "help"):
        return overview.show_commands(screen)
    if name in ("--version", "-V"):
        return overview.show_version(screen)
    if name not in COMMANDS:
        raise _unknown_command(name)
    command = load_command(name)
    if "--help" in rest or "-h" in rest or (not rest and hasattr(command, "commands")):
        return overview.show_help(screen, f"quintile {name}", command, rest)
    if hasattr(command, "commands") and rest[0].startswith("-"):
        raise UsageError(f"Give one of {', '.join(command.commands)} after 'quintile {name}'.")
    try:
        with command.make_context(f"quintile {name}", _joined(rest), obj=screen) as context:
            command.invoke(context)
    except _ParserError as error:
        message = printable(error.format_message(), 400).rstrip(".")  # type: ignore[attr-defined]
        stop = "" if message.endswith("?") else "."
        raise UsageError(f"{message}{stop} See 'quintile {name} --help'.") from None


def _unknown_command(name: str) -> UsageError:
    if name.startswith("-"):
        advice = "Options follow the command, as in 'quintile hint --mode hard'."
    elif "=" in name:
        advice = f"Did you mean 'quintile hint {printable(name)}'?"
    elif close := get_close_matches(name.lower(), COMMANDS, n=1):
        advice = f"Did you mean '{close[0]}'?"
    else:
        advice = f"The commands are {', '.join(COMMANDS)}."
    return UsageError(f"There is no command '{printable(name)}'. {advice}")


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
