"""The league of a group's chat. Nothing of it is stored."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from quintile.app.outputs import Outputs
from quintile.app.parameters import Force
from quintile.app.request import Request
from quintile.coach.league import Games, Grades, League, LeaguePlayer, rank
from quintile.formats.reading import find_results, read_file
from quintile.formats.serialize import shown_fields
from quintile.played.players import with_usual_names
from quintile.played.records import BareScore, PlayedGame, Result, as_saved, merged_results
from quintile.puzzles.days import parse_day, puzzle_date
from quintile.support.declarations import Option, file_option
from quintile.support.errors import InputError
from quintile.support.files import Source, file_name
from quintile.support.text import count


def league(
    request: Request,
    file: Annotated[
        Sequence[Source], file_option("Chats or their exports, or - for standard input.")
    ],
    since: Annotated[
        str | None, Option("Only puzzles from this date or number on, as 2024-11-04.", "D")
    ] = None,
    csv: Annotated[str | Path | None, file_option("Also write the table here.")] = None,
    scores_only: Annotated[bool, Option("Do not grade the games that have words.")] = False,
    force: Force = False,
) -> League:
    """Rank the players of a group chat. What counts is their edge on the same puzzles.

    Each game that has its words is graded the first time that it is counted, which takes a while.
    """
    if not file:
        raise InputError("A league needs a chat. Give at least one file.")
    first, turns = 0 if since is None else parse_day(since), request.settings.turns
    write_table = Outputs(request, force, inputs=file).table(csv, shown_fields(LeaguePlayer))
    words, notices = request.words, list[str]()
    found: list[Result] = []
    writers: list[str] = []
    for source in file:
        place = f"{file_name(source)}: " if len(file) > 1 and not isinstance(source, bytes) else ""
        data = read_file(source)
        try:
            results, said, names = find_results(data, words)
        except InputError as error:
            raise error.within(place) from None
        found += results
        writers += names
        notices += (place + notice if place else notice for notice in said)
    found, _ = with_usual_names(found, writers)
    last = max((one.number for one in found if one.number is not None), default=first)
    if last < first:
        raise InputError(
            f"No game is of puzzle {first:,} or later: the last is {last:,}, "
            f"of {puzzle_date(last)}.",
            "Give an earlier {since}.",
        )
    found = [one for one in found if one.number is None or one.number >= first]
    games, left_out = _by_player(found, turns)
    notices += (f"Left out {count(times, 'game')} {why}." for why, times in left_out.items())
    grades = {} if scores_only else _grades(request, games)
    table = rank(games, turns, grades)
    result = replace(table, unattributed=left_out[_UNKNOWN], notices=tuple(notices))
    write_table(result)
    return result


_UNKNOWN = "whose sender is not known"


def _by_player(found: Iterable[Result], turns: int) -> tuple[Games, Counter[str]]:
    """Each player's one game of each puzzle, and how many were left out for what reason."""
    games: defaultdict[str, dict[int, Result]] = defaultdict(dict)
    left_out: Counter[str] = Counter()
    for game in sorted(found, key=lambda one: isinstance(one, BareScore)):  # A grid is surer.
        if game.title:
            left_out["of other Wordles"] += 1
        elif not game.sender:
            left_out[_UNKNOWN] += 1
        elif game.number is None:
            left_out["with no puzzle number"] += 1
        elif not game.finished(turns) or 0 < turns < game.score(0):
            left_out["left unfinished, or over the limit on turns"] += 1
        elif both := merged_results(games[game.sender].get(game.number, game), game):
            games[game.sender][game.number] = both
        else:
            left_out["whose sender had already posted another of that puzzle"] += 1
    return games, left_out


def _grades(request: Request, games: Games) -> dict[str, Grades]:
    """Stopping keeps the table, with the grades of the players that were done."""
    mode, turns, grades = request.settings.mode, request.settings.turns, dict[str, Grades]()
    try:
        for name, own in games.items():
            grids = (game for game in own.values() if isinstance(game, PlayedGame))
            lettered = (game for game in grids if all(row.guess for row in game.rows))
            if saved := [as_saved(game.graded_in(mode), turns) for game in lettered]:
                from quintile.coach.grading import grades_of

                found = grades_of(request.coach, saved, request.watch).values()
                grades[name] = [(grade.skill, grade.luck) for grade in found if grade]
    except KeyboardInterrupt:
        request.watch.stop()
    return grades
