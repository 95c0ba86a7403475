"""`quintile words`."""

from typing import Annotated

import typer

from quintile.cli import flags
from quintile.cli.drawing import facts
from quintile.cli.options import Options
from quintile.cli.screen import Screen
from quintile.cli.tables import Table
from quintile.rules.errors import InputError
from quintile.rules.letters import printable
from quintile.words.load import BUILT_IN, ListOptions, languages, load

_SHOWN = ("answers", "guesses")


@flags.command(
    flags.WORDS, "words", "words original", "words nyt --show guesses", "words --language es"
)
def words(
    options: Options,
    screen: Screen,
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="A built-in list to print.")
    ] = None,
    show: Annotated[
        str | None, typer.Option(help="Print its answers (default) or guesses.", metavar="PART")
    ] = None,
) -> None:
    """List the word lists, or print one, a word a line."""
    if show not in (None, *_SHOWN):
        raise InputError(f"--show must be answers or guesses, not '{printable(show or '')}'.")
    if name is None and show is None and options.flags.keys().isdisjoint(flags.WORDS):
        return _list_lists(screen)
    if name is not None:
        options = Options.resolve({**options.flags, "words": name})
    word_list = options.word_list(screen, past=False)
    shown = word_list.guesses if show == "guesses" else word_list.answers
    screen.show({"name": word_list.name, "words": shown}, lambda: screen.lines(shown))


def _list_lists(screen: Screen) -> None:
    lists = [load(ListOptions(name)) for name in BUILT_IN]
    rows = [(one.name, len(one.answers), len(one.guesses), BUILT_IN[one.name]) for one in lists]

    def draw() -> None:
        cells = [(name, f"{few:,}", f"{many:,}", about) for name, few, many, about in rows]
        more = {
            "Your own": "--answers FILE, and perhaps --guesses FILE",
            "Other lengths": "--length 3 to 10",
            "Other languages": f"--language {', '.join(languages())}",
        }
        screen.print(Table(("--words", ">Answers", ">Guesses", "About"), cells), "", facts(more))

    fields = ("name", "answers", "guesses", "description")
    listed = [dict(zip(fields, row, strict=True)) for row in rows]
    screen.show({"lists": listed, "languages": languages()}, draw)
