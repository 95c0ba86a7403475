"""`quintile read`."""

from typing import Annotated

import typer

from quintile.cli import flags, reviews
from quintile.cli.options import Options
from quintile.cli.screen import Screen
from quintile.formats.reading import of_player, read_file, read_games
from quintile.formats.records import Reading, doubts


@flags.command(flags.WORDS, "read chat.txt", "read screenshot.png", "read - --json")
def read(
    options: Options,
    screen: Screen,
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A text, a screenshot, or - for standard input.")
    ],
    player: flags.Player = None,
) -> None:
    """Show the games in a pasted text, a chat export or a screenshot, without grading them."""
    reading = read_games(read_file(file), options.word_list(screen, past=False))
    games = of_player(reading.games, player) if player else reading.games
    notices = (*reading.notices, *(doubt for played in games for doubt in doubts(played)))
    screen.show(Reading(games, notices), lambda: reviews.draw_played(screen, games))
    for notice in notices:
        screen.notice(notice)
