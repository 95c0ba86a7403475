"""The list of commands, each command's help, and the version."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from rich.text import Text

from quintile.cli.commands import COMMANDS
from quintile.cli.defaults import defaults_path
from quintile.cli.screen import Screen
from quintile.cli.tables import Table
from quintile.words.files import file_name


def show_version(screen: Screen) -> None:
    from importlib.metadata import version

    number = version("quintile")
    screen.show({"version": number}, lambda: screen.say(f"quintile {number}"))


def show_commands(screen: Screen) -> None:
    summaries = {name: command.summary for name, command in COMMANDS.items()}
    screen.show({"commands": summaries}, lambda: _draw(screen))


def _draw(screen: Screen) -> None:
    logo = screen.tiles("quintile", "gbygbygg") if screen.colorful else "Quintile:"
    screen.say(logo, " a Wordle engine and coach\n")
    screen.say("Usage: quintile COMMAND [OPTIONS]")
    for group, commands in groupby(COMMANDS.items(), key=lambda item: item[1].group):
        screen.say(f"\n{group}", style="bold")
        for name, command in commands:
            screen.say(Text(f"  {name:<10}", "cyan"), command.summary)
    screen.say("\nFor example", style="bold")
    screen.say(Text("  quintile hint crane=bygbg", "cyan"), "   (g green, y yellow, b gray)")
    screen.say(Text("  quintile review crane moist hotel", "cyan"))
    screen.say(
        "\n'quintile COMMAND --help' has the options, and --version the version.", style="dim"
    )
    screen.say(f"Your defaults go in {file_name(defaults_path())}", style="dim")


def show_help(screen: Screen, called: str, command: Any, arguments: Sequence[str]) -> None:
    """A command's help, or that of the subcommand which `arguments` begin with."""
    screen.json = False
    subcommands = getattr(command, "commands", {})
    if arguments and arguments[0] in subcommands:
        return show_help(screen, f"{called} {arguments[0]}", subcommands[arguments[0]], ())
    sections: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    for name, subcommand in subcommands.items():
        sections["Commands"].append((name, _paragraphs(subcommand.help)[0]))
    for parameter in command.params:
        if parameter.param_type_name == "argument":
            label = parameter.metavar or parameter.name.upper()
            sections["Arguments"].append((label, parameter.help or ""))
        elif not parameter.hidden:
            sections[parameter.rich_help_panel or "Options"].append(_option(parameter))
    takes = ["COMMAND"] * bool(subcommands) + [label for label, _ in sections.get("Arguments", ())]
    screen.say(Text("Usage: ", "bold"), " ".join((called, *takes, "[OPTIONS]")))
    for paragraph in _paragraphs(command.help):
        text = Text(f"\n{paragraph}")
        text.highlight_regex(r"(?m)^  quintile .*", "cyan")
        screen.say(text)
    width = max(len(label) for rows in sections.values() for label, _ in rows)
    for title, rows in sections.items():
        screen.say(f"\n{title}", style="bold")
        cells = [(Text(f"  {label:<{width}}", "cyan"), about) for label, about in rows]
        screen.print(Table(("", ""), cells))


def _paragraphs(text: str | None) -> list[str]:
    """Prose is joined so that it wraps to the terminal; indented lines stay as they are."""
    return [re.sub(r"\n(?! )", " ", part).strip("\b ") for part in (text or "").split("\n\n")]


def _option(option: Any) -> tuple[str, str]:
    label = ", ".join(sorted(option.opts, key=len))
    about = option.help or ""
    if option.secondary_opts:
        about += f" {option.secondary_opts[0]} overrides a saved default."
    if not (option.is_flag or option.count):
        label += f" {option.metavar or 'VALUE'}"
        if option.show_default and option.default is not None:
            about += f" Default: {option.default}."
    return label, about
