"""The league of a group's chat. Nothing of it is stored."""

from collections import defaultdict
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
from quintile.played.players import joined, with_usual_names
from quintile.played.records import BareScore, PlayedGame, Result, as_saved, merged_results
from quintile.puzzles.days import is_out, parse_day, puzzle_date
from quintile.support.declarations import Option, file_option
from quintile.support.errors import InputError
from quintile.support.files import Source, file_name
from quintile.support.text import count, printable

_UNKNOWN = "whose sender is not known"
_MOST_NAMED = 20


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
    files: list[list[Result]] = []
    writers: list[str] = []
    for source in file:
        place = f"{file_name(source)}: " if len(file) > 1 and not isinstance(source, bytes) else ""
        data = read_file(source)
        try:
            results, said, names = find_results(data, words)
        except InputError as error:
            raise error.within(place) from None
        files.append(results)
        writers += names
        notices += (place + notice if place else notice for notice in said)
    found, renamings = joined(files)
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
    notices += (*renamings, *map(_left_out_notice, left_out, left_out.values()))
    grades = {} if scores_only else _grades(request, games)
    table = rank(games, turns, grades)
    result = replace(table, unattributed=len(left_out.get(_UNKNOWN, ())), notices=tuple(notices))
    write_table(result)
    return result


def _by_player(found: Iterable[Result], turns: int) -> tuple[Games, dict[str, list[Result]]]:
    """Each player's one game of each puzzle, and those that were left out, by the reason."""
    games: defaultdict[str, dict[int, Result]] = defaultdict(dict)
    left_out: defaultdict[str, list[Result]] = defaultdict(list)
    for game in sorted(found, key=lambda one: isinstance(one, BareScore)):  # A grid is surer.
        if game.title:
            left_out["of other Wordles"].append(game)
        elif not game.sender:
            left_out[_UNKNOWN].append(game)
        elif game.number is None:
            left_out["with no puzzle number"].append(game)
        elif not is_out(game.number):
            left_out["whose puzzle is not out yet"].append(game)
        elif not game.finished(turns) or 0 < turns < game.score(0):
            left_out["left unfinished, or over the limit on turns"].append(game)
        elif both := merged_results(games[game.sender].get(game.number, game), game):
            games[game.sender][game.number] = both
        else:
            left_out["whose sender had already posted another of that puzzle"].append(game)
    return games, left_out


def _left_out_notice(reason: str, games: Sequence[Result]) -> str:
    def named(game: Result) -> str:
        number = "" if game.number is None else f" {game.number:,}"
        sender = f" from {printable(game.sender)}" if game.sender else ""
        return f"{printable(game.title or 'Wordle')}{number}{sender}"

    names = list(dict.fromkeys(map(named, games)))
    shown = "; ".join(names[:_MOST_NAMED]) + ("; and more" if names[_MOST_NAMED:] else "")
    return f"Left out {count(len(games), 'game')} {reason}: {shown}."


def _grades(request: Request, games: Games) -> dict[str, Grades]:
    """Stopping keeps the table, with the grades of the players that were done."""
    turns, grades = request.settings.turns, dict[str, Grades]()
    try:
        for name, own in games.items():
            grids = (game for game in own.values() if isinstance(game, PlayedGame))
            lettered = (game for game in grids if all(row.guess for row in game.rows))
            if saved := [as_saved(request.in_mode(game), turns) for game in lettered]:
                from quintile.coach.grading import grades_of

                found = grades_of(request.coach, saved, request.watch).values()
                grades[name] = [(grade.skill, grade.luck) for grade in found if grade]
    except KeyboardInterrupt:
        request.watch.stop()
    return grades
