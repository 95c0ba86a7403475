"""The table of commands. A command's module is imported only when that command runs."""

import importlib
from typing import Any, NamedTuple

import typer


class Command(NamedTuple):
    """`module` holds a function, or a Typer app of subcommands, with the command's name."""

    module: str
    group: str
    summary: str


COMMANDS = {
    "hint": Command("hint", "Play", "The best next guesses, given today's clues"),
    "play": Command("play", "Play", "A game in the terminal"),
    "serve": Command("serve", "Play", "The web app, on this computer"),
    "review": Command("review", "Improve", "Grade a game: skill, luck and the better guesses"),
    "read": Command("read", "Improve", "The games in a pasted text or a screenshot"),
    "stats": Command("stats", "Improve", "How your saved games have gone"),
    "history": Command("history", "Improve", "List, import, export or delete saved games"),
    "color": Command("color", "Explore", "Color a guess against an answer, and see why"),
    "weigh": Command("weigh", "Explore", "What a guess tells, in bits"),
    "solve": Command("solve", "Explore", "Watch a strategy find an answer"),
    "bench": Command("bench", "Explore", "Play every answer, and draw the histogram"),
    "anagrams": Command("anagrams", "Explore", "Words with the same letters"),
    "words": Command("words", "Explore", "List the word lists, or print one"),
    "optimal": Command("optimal", "Prove", "Search for best play, and write its tree"),
    "openers": Command("openers", "Prove", "Rank first guesses by best play"),
    "verify": Command("verify", "Prove", "Check a tree with the plain rules alone"),
}


def load_command(name: str) -> Any:
    """The command as Typer's parser has it. That class differs between versions of Typer."""
    found = getattr(importlib.import_module(f"quintile.cli.{COMMANDS[name].module}"), name)
    if not isinstance(app := found, typer.Typer):
        app = typer.Typer(add_completion=False)
        app.command()(found)
    return typer.main.get_command(app)
