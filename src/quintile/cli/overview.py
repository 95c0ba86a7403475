"""What `quintile` shows without a command."""

from itertools import groupby

from rich.text import Text

from quintile.cli.commands import COMMANDS
from quintile.cli.defaults import defaults_path
from quintile.cli.screen import Screen
from quintile.words.files import file_name


def show_version(screen: Screen) -> None:
    from importlib.metadata import version

    number = version("quintile")
    screen.show({"version": number}, lambda: screen.say(f"quintile {number}"))


def show_commands(screen: Screen) -> None:
    summaries = {name: command.summary for name, command in COMMANDS.items()}
    screen.show({"commands": summaries}, lambda: _draw(screen))


def _draw(screen: Screen) -> None:
    name = screen.tiles("quintile", "gbygbygg") if screen.colorful else "Quintile:"
    screen.say(name, " a Wordle engine and coach\n")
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
