"""`quintile review`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import typer

from quintile.cli import flags, reviews
from quintile.cli.options import Options
from quintile.cli.screen import Screen
from quintile.coach.entry import dated, filled, named_day, typed_game
from quintile.coach.many import one_by_one
from quintile.coach.results import Review
from quintile.coach.share import share_text
from quintile.formats.reading import of_player, read_file, read_games
from quintile.formats.records import PlayedGame, Reading
from quintile.formats.serialize import plain
from quintile.history.cells import as_played
from quintile.history.saving import save as save_games
from quintile.history.store import saved_games
from quintile.rules.errors import InputError, NoFitError
from quintile.words.wordlist import WordList


@flags.command(
    flags.SEARCH,
    "review crane moist hotel",
    "review crane=bybby moist=bbybb --answer kefir",
    "review --file share.txt crane moist hotel --save",
    "review --file screenshot.png",
    "review --date yesterday",
)
def review(
    options: Options,
    screen: Screen,
    guesses: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[GUESS]...",
            help="Words, or clues such as crane=bygbg. They also fill a grid that has no letters.",
            show_default=False,
        ),
    ] = None,
    answer: Annotated[
        str | None, typer.Option(help="The hidden word. Default: the last guess.", metavar="WORD")
    ] = None,
    file: Annotated[
        str | None,
        typer.Option(
            help="A paste, a chat, a screenshot, or - for standard input.", metavar="FILE"
        ),
    ] = None,
    date: Annotated[
        str | None, typer.Option(help="The puzzle's day, as 2024-11-04 or yesterday.", metavar="D")
    ] = None,
    number: Annotated[int | None, typer.Option(help="The puzzle's number.", metavar="N")] = None,
    player: flags.Player = None,
    save: Annotated[bool, typer.Option("--save", help="Keep the game in your history.")] = False,
    overwrite: flags.Replace = False,
    share: Annotated[
        bool, typer.Option("--share", help="Print only the summary that spoils nothing.")
    ] = False,
) -> None:
    """Grade a game against best play: guesses = par + regret - luck.

    A date or number picks one game of a file that has many. By itself, it picks a saved game.
    """
    words, day = options.word_list(screen, past=False), named_day(number, date)
    turns = options.limit()
    if file is not None:
        reading = read_games(read_file(file), words)
        whose = of_player(reading.games, player) if save or player else reading.games
        games = _chosen(whose, day, words, guesses or (), answer)
    elif guesses or day is None:
        reading = typed_game(words, guesses or (), answer)
        games = [dated(reading.games[0], day)]
    else:
        reading, turns = _saved(day)
        games = [filled(reading.games[0], words, answer=answer)]
    games = [played.in_mode(options.mode) for played in games]
    notices = list(reading.notices)
    graded = _graded(options, screen, words, games, turns, notices)
    saving = None
    if save:
        saving = save_games([played for played, _ in graded], turns=turns, replace=overwrite)
    results = [_in_colors(result, screen) for _, result in graded]
    if len(games) == 1:
        notices += results[0].notices
    for notice in notices:
        screen.notice(notice)

    def draw() -> None:
        if share:
            screen.say("\n\n".join(result.share for result in results))
        else:
            reviews.draw_reviews(screen, results, [played.sender for played, _ in graded])

    shown = plain(results[0]) if len(games) == 1 else {"games": results}
    screen.show(shown | {"notices": notices, "saved": saving}, draw)
    if saving:
        for notice in (reviews.saving_summary(saving), *saving.notices):
            screen.notice(notice)


def _chosen(
    games: Sequence[PlayedGame],
    day: int | None,
    words: WordList,
    guesses: Sequence[str],
    answer: str | None,
) -> list[PlayedGame]:
    """The games of a file that are to be graded, with what the player typed filled in."""
    if day is not None and len(games) > 1:
        games = [played for played in games if played.number == day]
        if not games:
            raise InputError(f"The file has no game of puzzle {day:,}. 'quintile read' lists them.")
    if len(games) == 1:
        return [filled(dated(games[0], day), words, guesses, answer)]
    if guesses or answer:
        raise InputError(
            f"The file has {len(games):,} games, and the words given fit only one. "
            "Pick it with --number, --date or --player."
        )
    return list(games)


def _saved(day: int) -> tuple[Reading, int]:
    """A saved game, and the limit on turns that it was played under."""
    for game in saved_games():
        if game.number == day:
            return Reading((as_played(game),)), game.turns
    raise InputError(f"No game is saved for puzzle {day:,}. Give its guesses, or --file.")


def _graded(
    options: Options,
    screen: Screen,
    words: WordList,
    games: Sequence[PlayedGame],
    turns: int,
    notices: list[str],
) -> list[tuple[PlayedGame, Review]]:
    """A game that cannot be graded is an error if alone, and joins the notices among others."""
    coach, graded = options.coach(screen, words), []
    with screen.watching() as watch:
        if len(games) == 1:
            return [(games[0], coach.review_as_played(games[0], turns, watch))]
        try:
            for place, (played, its_watch) in enumerate(one_by_one(games, watch), 1):
                try:
                    graded.append((played, coach.review_as_played(played, turns, its_watch)))
                except (InputError, NoFitError) as error:
                    name = f"game {place}" if played.number is None else f"Wordle {played.number:,}"
                    notices.append(f"Skipped {name}. {error}")
        except KeyboardInterrupt:  # The games graded so far are still worth showing.
            if not graded:
                raise
            watch.stop()
    if not graded:
        raise InputError(f"None of the {len(games):,} games can be graded. {notices[-1]}")
    return graded


def _in_colors(result: Review, screen: Screen) -> Review:
    return replace(result, share=share_text(result, screen.high_contrast))
