"""A table of games: the day and the player of each row, and cells that hold pastes or scores."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from quintile.formats.findings import HAS_TILE, Finding, Post, Skipped, cleaned
from quintile.formats.pastes.openings import ANCHOR, as_name, count_numbers, looks_like_a_name
from quintile.played.players import tidy_name
from quintile.played.records import BareScore
from quintile.puzzles.days import parse_day, puzzle_date, puzzle_number
from quintile.rules.modes import USUAL_TURNS
from quintile.support import dates
from quintile.support.errors import FileError, InputError
from quintile.support.tables import TableRow, column, find_table
from quintile.support.text import listed, printable

NAME_COLUMNS = (
    *("player", "name", "sender", "author", "from", "who", "user", "username", "person"),
    *("players", "nombre", "jugador", "nom", "joueur", "spieler", "nome", "naam"),
)
# A loss is written in many ways, and 7 is one of them.
SCORE_CELL = re.compile(r"(?:([1-6])(?:[.,]0+)?|7|x|fail(?:ed)?|lost|loss|dnf)(?: ?/ ?6)?\*?", re.I)
_PUZZLE = re.compile(r"(?i)(?:(?:wordle|puzzle|game|day|no)\W*|#)?(\d\d?\D?\d{3}|\d+)(?:[.,]00?)?")
_DATE_PART = re.compile(rf"\d[/.-]\d|{dates.MONTH}", re.IGNORECASE)
_DAY_COLUMN = re.compile(
    r"\b(?:date|(?<!the )day|played|when|datum|fecha|timestamp)\b"
    r"|^(?=.)(?:(?:wordle|puzzle|game|round) ?)?(?:number|num|no?\.?|nr\.?|id|index|row|#)?$"
)
# Wordle was not public before puzzle 100, so a column that starts lower only counts its rows.
_LEAST_DIGITS, _CELLS_SAMPLED = 3, 5
_SCORES = ("score", "result", "tries", "attempts", "guesses", "versuche", "intentos", "essais")
_NO_PLAYERS = (
    *(*_SCORES, "results", "paste", "grid", "game", "wordle", "share", "text", "message"),
    *("content", "comment", "note", "notes", "today", "yesterday"),
)
_SUMMARY = re.compile(
    r"(?i)\b(?:averages?|avg|mean|median|totals?|sum|winner|streak|points|wins|losses)\b|^(?:best"
    r"|worst|lowest|highest|spread|count|games|players|week|month|year|rank|par|diff\w*|notes?|word"
    r"|answer|time|m(?:in|ax)imum|m(?:in|ax)(?= score))"
    r"(?: (?:score|played|won|lost|taken|of .*)|\W*)$"
)
# These are names too, so only their scores tell whether they sum up the others'.
_EXTREMES = {"min": min, "max": max}
_NO_NAMES = re.compile(r"(?<![a-z])(?:id|game|group|team|won|\d)\b")
_OWN_SCORE = re.compile(rf"(?:['’]s)?[ _](?:{'|'.join(_SCORES)})$", re.IGNORECASE)
_PASTE = re.compile(rf"{HAS_TILE.pattern}|\S +[\dxX]/\d\b(?!/)|\d/6:|dle:? #?\d.*\n")
_MAYBE_SCORE = re.compile(rf"\d[\w/.,-]*$|(?:{SCORE_CELL.pattern})$", re.IGNORECASE)
_NOT_PLAYED = re.compile(r"\W*|n/?a|dnp", re.IGNORECASE)


def day_columns(header: TableRow, rows: Sequence[TableRow]) -> list[int]:
    """Those that may hold a date or a number. The first column may have any name, or none."""
    names, first = header.names or [""], rows[0].cell(0) if rows else ""
    found = [at for at, name in enumerate(names) if _DAY_COLUMN.search(name.replace("_", " "))]
    shown = first and (dates.readings(first) if names[0] else names_a_day(first))
    return [0, *(at for at in found if at)] if shown else found


def names_a_day(cell: str) -> bool:
    return bool(_PUZZLE.fullmatch(cell) or (re.search(r"\d", cell) and _DATE_PART.search(cell)))


class Calendar:
    """The puzzle of each row of a table, by its date, its number, or both."""

    def __init__(self, header: TableRow, rows: Sequence[TableRow]) -> None:
        self._date: int | None = None
        self._number: int | None = None
        self.columns: list[int] = []
        names = header.names or [""]
        for at in reversed(day_columns(header, rows)):
            cells = [cell for row in rows if (cell := row.cell(at))]
            numbers = [found[1] for found in map(_PUZZLE.fullmatch, cells) if found]
            dated = any(map(dates.readings, cells[:_CELLS_SAMPLED]))
            if dated or ("date" in names[at] and not numbers):
                # A form's own time is when a game was entered, which may be days later.
                self._date = self._date if names[at] == "timestamp" and self.columns else at
            elif not numbers and "puzzle" not in names[at]:
                continue
            elif re.search("puzzle|wordle", names[at]) or min(map(len, numbers)) >= _LEAST_DIGITS:
                self._number = at
            self.columns.append(at)
        self._orders = dates.orders({row.cell(self._date) for row in rows})

    def puzzle(self, row: TableRow) -> int | None:
        written, cell = row.cell(self._date), row.cell(self._number)
        found = _PUZZLE.fullmatch(cell)
        number = parse_day(found[1] if found else cell) if cell else None
        if not (days := dates.readings(written)):
            return parse_day(written) if written and number is None else number
        if number is not None and puzzle_date(number) not in days:
            meant = " or ".join(f"{puzzle_number(day):,}" for day in sorted(days))
            raise InputError(f"its date is that of puzzle {meant}, not {number:,}. Correct one.")
        if number is None and len(days := dates.readings(written, self._orders)) != 1:
            raise FileError(
                f"Line {row.line:,}: nothing shows whether '{printable(written)}' has its day or "
                "its month first. Write the dates as 2024-11-04, or add the puzzles' numbers."
            )
        return parse_day(str(days.pop())) if number is None else number


def read_sheet(text: str) -> list[Post | Finding]:
    """A post for each cell with a game, and the scores. There are none if the text is no table."""
    cells = list(_cells(text))
    if not (names := _extremes([one for one in cells if isinstance(one, BareScore)])):
        return cells
    kept = [one for one in cells if not (isinstance(one, BareScore) and one.sender in names)]
    notice = "Left out as the lowest or the highest of the others' scores, and so no player"
    return [*kept, f"{notice}: {listed(names)}."]


def _extremes(scores: Sequence[BareScore]) -> list[str]:
    """`Min` and `Max`, if they have such scores of several others. One may match by chance."""
    named, others = defaultdict(list), defaultdict(list)
    for one in scores:
        if one.sender and one.sender.lower().rstrip(".") in _EXTREMES:
            named[one.sender].append(one)
        else:
            others[one.number].append(one)

    def fits(name: str, one: BareScore) -> bool:
        extreme, day = _EXTREMES[name[:3].lower()], others[one.number]
        every = [other.score(USUAL_TURNS) for other in day]
        won = [other.guesses for other in day if other.solved]  # A formula passes over an X.
        return bool(day) and one.score(USUAL_TURNS) in (extreme(every), extreme(won or every))

    names = [name for name, own in named.items() if all(fits(name, one) for one in own)]
    telling = sum(len(others[one.number]) > 1 for name in names for one in named[name])
    return names if telling > 1 else []


def _cells(text: str) -> Iterator[Post | Finding]:
    table = find_table(text := cleaned(text), _heads_games)
    if not table or any(map(HAS_TILE.search, text.split("\n", table.header.line - 1)[:-1])):
        return
    header = TableRow(0, []) if _pastes(table.header) else table.header
    every = [(row, _pastes(row)) for row in (table.header, *table.rows) if row is not header]
    rows = [row for row, pastes in every if pastes or not _SUMMARY.search(row.cell(0))]
    pasted = {at for _, pastes in every for at in pastes}
    name_at = _name_column(header, [row for row, pastes in every if pastes], pasted)
    # A player has a row, with the puzzles along the top; or a row for each game; or a column.
    days = (at for at, top in enumerate(header.cells) if names_a_day(top))
    tops = {at: TableRow(header.line, [header.cell(at)]) for at in days}
    name_at = (name_at or 0) if tops else name_at
    scored = set(tops) or _score_columns(header, rows, across=name_at is None)
    calendar = Calendar(TableRow(0, ["date"]), [*tops.values()]) if tops else Calendar(header, rows)
    across = name_at is None and (scored or len(pasted) > 1)
    own = across or tops  # Otherwise a score beside a paste only repeats it.
    players = {at: _player(header.cell(at)) for at in sorted(pasted | scored)}
    for row in rows:
        if scored and row.cells[0] == header.cell(0) != "":
            raise FileError(f"Line {row.line:,} heads another table. Give each a file of its own.")
        for at, player in players.items():
            place, cell = f"line {row.line:,} (column {at + 1})", row.cell(at)
            name = (player if across else tidy_name(row.cell(name_at))) or None
            if _PASTE.search(cell):
                stamp = next(filter(count_numbers, row.cells), "")
                yield Post(name, cell, stamp=stamp, place=place)
            elif at in scored and not _NOT_PLAYED.fullmatch(cell) and (own or not _pastes(row)):
                yield _score(cell, calendar, tops.get(at, row), name, place)


def _score_columns(header: TableRow, rows: Sequence[TableRow], *, across: bool) -> set[int]:
    """Those of the players, if they are `across` the top, or else the one that is named so."""
    tops = {at for at, top in enumerate(header.cells) if top and not _SUMMARY.search(top)}
    tops -= set(day_columns(header, rows))
    wanted = tops if across else tops & {column(header.names, _SCORES)}
    return {at for at in wanted if any(_MAYBE_SCORE.match(row.cell(at)) for row in rows)}


def _score(cell: str, calendar: Calendar, day: TableRow, name: str | None, place: str) -> Finding:
    try:
        if not (score := SCORE_CELL.fullmatch(cell)):
            raise InputError(
                "it is no score. Write 1 to 6, or X for a loss. A spreadsheet takes 3/6 for a date."
            )
        if (number := calendar.puzzle(day)) is None:
            raise InputError("its day is not known. Give a full date, or a puzzle's number.")
        return BareScore.written(score[1], number, name, place)
    except FileError:
        raise
    except InputError as error:
        return Skipped(place, error, "The cell")


def _pastes(row: TableRow) -> list[int]:
    return [at for at, cell in enumerate(row.cells) if _PASTE.search(cell)]


def _heads_games(top: TableRow, rows: Sequence[TableRow]) -> bool:
    """A chat has commas too, but only a table keeps a game's lines in one cell."""
    grids = ((row, cell) for row in (top, *rows) for cell in row.cells if HAS_TILE.search(cell))
    row, grid = next(grids, (top, ""))
    scored = any(SCORE_CELL.fullmatch(cell) for row in rows for cell in row.cells)
    has_days = day_columns(top, rows) or (top.cell(1)[2:] and names_a_day(top.cell(1)))
    named = any(name in NAME_COLUMNS for name in top.names) or (scored and has_days)
    headed = bool(named) and not ANCHOR.search(top.cells[0])
    return sum(map(bool, top.cells)) > 1 and len(row.cells) > 1 and (headed or "\n" in grid)


def _player(top: str) -> str | None:
    name = _OWN_SCORE.sub("", top)
    return None if column([name.lower()], _NO_PLAYERS) == 0 else as_name(name)


def _name_column(header: TableRow, games: Sequence[TableRow], pasted: set[int]) -> int | None:
    """The one so named, as `Your name` is and `Author ID` is not; or the one with only names."""
    names = [
        "" if at in pasted or _NO_NAMES.search(name) else name
        for at, name in enumerate(header.names)
    ]
    if (named := column(names, NAME_COLUMNS)) is not None or len(pasted) != 1:
        return named
    found = [at for at in range(min(pasted)) if all(_is_name(row.cell(at)) for row in games)]
    return found[0] if len(found) == 1 else None


def _is_name(cell: str) -> bool:
    return looks_like_a_name(as_name(cell)) and any(map(str.isalpha, cell))
