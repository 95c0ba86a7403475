"""A player's own records: a log of days and guesses, or the game's saved state."""

import datetime
import json
import re
import unicodedata
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any

from quintile.formats.exports.messages import first_of, parsed
from quintile.formats.exports.spreadsheets import NAME_COLUMNS, SCORE_CELL, Calendar, day_columns
from quintile.formats.findings import HAS_TILE, Finding, Skipped
from quintile.played.players import tidy_name
from quintile.played.records import BareScore, PlayedGame, PlayedRow, check
from quintile.puzzles.days import parse_day
from quintile.puzzles.past import stored_answers
from quintile.rules.coloring import pattern_of
from quintile.rules.letters import Word, is_word, letters
from quintile.rules.modes import MODES, USUAL_TURNS, Mode
from quintile.rules.patterns import Pattern, looks_like_pattern
from quintile.support import dates
from quintile.support.errors import FileError, InputError, LengthError
from quintile.support.tables import DELIMITERS, TableRow, find_table, truth_of
from quintile.support.text import printable
from quintile.words.wordlist import WordList

_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")
_ORDINAL = rf"(?:\d\d?(?:st|nd|rd|th)?|{'|'.join(_PLACES)})"
_GUESS = r"(?:guess|word|try|attempt|row|turn|g)"
_ONE_GUESS = re.compile(rf"{_GUESS}[\W_]*{_ORDINAL}|{_ORDINAL}(?:[\W_]*{_GUESS})?|opener|starter")
_BETWEEN_WORDS = re.compile(r"[\s,;./|>→-]+")
# What each of the other columns holds, by a word in its name.
_FIELDS = {
    "answer": "answer|solution|target|secret|(?:^|correct |daily |today.?s )word(?:le)?$|the day$",
    "patterns": "patterns?|colou?rs",
    "score": "(?<!skill )(?<!luck )score|result|tries|attempts|guesses",
    "won": "(?:won|win|solved|success|outcome|status)(?! streak)",
    "lost": "lost|failed|gave up",
    "mode": "(?:hard)?mode|hard",
    "player": "|".join(NAME_COLUMNS),
    "notes": "notes?|comments?",
}
_BOARD = "boardState"
_STATUSES = ("status", "gameStatus")
_DAYS = ("dayOffset", "printDate", "print_date")
_COLORS = {"correct": "g", "present": "y", "absent": "b"}
_DEEPEST = 9


def logged_games(text: str, words: WordList) -> Iterator[Finding]:
    """The games of a log. There are none if the text is something else."""
    if re.search(rf"^{HAS_TILE.pattern}", text, re.MULTILINE):
        return
    if table := find_table(text, lambda top, rows: _guess_columns(top) and day_columns(top, rows)):
        header, rows = table.header, list(table.rows)
    elif table := find_table(text, lambda top, _: _is_bare(top, words.length), DELIMITERS + " "):
        header, rows = TableRow(0, ["date", *map(str, range(1, 100))]), [table.header, *table.rows]
    else:
        return
    guess_at, calendar, assumed = _guess_columns(header), Calendar(header, rows), 0
    typed = {row.line: _split(" ".join(map(row.cell, guess_at))) for row in rows}
    if all(SCORE_CELL.fullmatch(one) or one.isdecimal() for some in typed.values() for one in some):
        return  # The column counts the guesses.
    others = {at: name for at, name in enumerate(header.names) if at not in guess_at}
    fields = _field_columns({at: others[at] for at in others if at not in calendar.columns})
    if re.match(r"(?i)[byg]{3}", rows[0].cell(fields.get("score"))):  # a `result` in colors
        fields["patterns"] = fields.pop("score")
    unknown = [at for at in others if at not in (*fields.values(), *calendar.columns)]
    # A game may take a row for each guess.
    keys = [*calendar.columns, fields.get("player")] if max(map(len, typed.values())) == 1 else []
    for _, group in groupby(rows, lambda row: [*map(row.cell, keys)] or row.line):
        row, place = (parts := list(group))[-1], f"line {parts[0].line:,}"
        guesses = [guess for part in parts for guess in typed[part.line]]
        record = {field: row.cell(at) for field, at in fields.items()}
        player = record["player"] = tidy_name(record.get("player", ""))
        record["patterns"] = " ".join(part.cell(fields.get("patterns")) for part in parts).strip()
        try:
            unsettled = not (record.get("answer") or record["patterns"]) and _won(record) is None
            if unsettled and 0 < len(guesses) < USUAL_TURNS:
                _refuse_unknown(header, row, unknown, guesses)
                record["won"], assumed = "yes", assumed + 1
            if guesses:
                yield _recorded_game(calendar.puzzle(row), guesses, record, words)
            elif score := SCORE_CELL.fullmatch(record.get("score", "")):
                yield BareScore.written(score[1], calendar.puzzle(row), player or None, place)
        except FileError:
            raise
        except InputError as error:
            yield Skipped(place, error)
    if assumed:
        yield f"The last guess was taken as the answer where the log names none ({assumed:,})."


def _recorded_game(
    number: int | None, guesses: Sequence[str], record: Mapping[str, str], words: WordList
) -> PlayedGame:
    """A game from its guesses and any of the `_FIELDS`. A lost one may take the stored answer."""
    won, patterns = _won(record), record["patterns"].split()
    answer = record.get("answer") or (guesses[-1] if won and guesses[-1] != "?" else "")
    if not (answer or patterns) and len(guesses) >= USUAL_TURNS and number is not None:
        answer = stored_answers().get(number, "") if words.spelling.language == "en" else ""
    if not (answer or patterns):
        outcome = "it may not have been won" if won is None else "it was not won"
        raise InputError(f"{outcome}, and names neither the answer nor the colors. Add its answer.")
    typed = [None if patterns and guess == "?" else _word(guess, words) for guess in guesses]
    hidden, mode = _word(answer, words) if answer else None, _mode(record)
    shown = [*map(Pattern.parse, patterns)] or [
        pattern_of(one or "", hidden or "") for one in typed
    ]
    if [len(one) for one in shown] != [words.length] * len(typed):
        raise InputError("its guesses and its colors do not match up. Give a pattern for each.")
    rows, named = tuple(map(PlayedRow, typed, shown)), None if hidden == typed[-1] else hidden
    player = record.get("player") or None
    game = PlayedGame(number, mode or "normal", rows, named, player, None, bool(mode))
    check(game)
    score = SCORE_CELL.fullmatch(record.get("score", ""))
    if score and won and score[1] != str(len(rows)):
        raise InputError(f"its score is {score[0]}, and it has {len(rows)} guesses.")
    if won not in (None, game.solved):
        raise InputError("its last guess and its outcome disagree on whether it was won.")
    return game


def _word(text: str, words: WordList) -> Word:
    word = words.spelling.normalize(unicodedata.normalize("NFKC", text))
    if not is_word(word) or len(letters(word)) != words.length:
        raise LengthError(f"'{printable(text)}' is not a word of {words.length} letters.")
    return word


def _split(cells: str) -> list[str]:
    return _BETWEEN_WORDS.sub(" ", cells).split()


def _guess_columns(header: TableRow) -> list[int]:
    """In the order of play. Beside a column for each guess, `guesses` only counts them."""

    def turn(name: str) -> int:
        spelled = (at for at, place in enumerate(_PLACES, 1) if place in name)
        return int(digits[0]) if (digits := re.search(r"\d+", name)) else next(spelled, 1)

    names = list(enumerate(header.names))
    each = sorted((turn(name), at) for at, name in names if _ONE_GUESS.fullmatch(name))
    together = [at for at, name in names if name in ("guess", "guesses", "words")]
    return [at for _, at in each] if len(each) > 1 else together


def _field_columns(names: Mapping[int, str]) -> dict[str, int]:
    """Of several columns for a field, the one with the shortest name."""
    return {
        field: at
        for at in sorted(names, key=lambda at: len(names[at]), reverse=True)
        for field, pattern in _FIELDS.items()
        if re.search(rf"\b(?:{pattern})\b", names[at].replace("_", " "))
    }


def _is_bare(row: TableRow, length: int) -> bool:
    """With no header, a row is a date and then words alone. One word would be a list of answers."""
    words = _split(" ".join(row.cells[1:]))
    fit = all(is_word(one) and len(letters(one)) == length for one in words)
    guesses = len(words) > 1 and fit and not any(map(looks_like_pattern, words))
    return guesses and bool(dates.readings(row.cells[0]))


def _refuse_unknown(header: TableRow, row: TableRow, unknown: list[int], typed: list[str]) -> None:
    for at in unknown:
        other_word = is_word(cell := row.cell(at)) and cell not in typed
        if truth_of(cell) is False or (other_word and len(cell) == len(typed[-1])):
            raise FileError(
                f"Line {row.line:,}: the column '{printable(header.cell(at))}' may tell how the "
                "game ended. Name it 'answer', 'won' or 'notes'."
            )


def _won(record: Mapping[str, str]) -> bool | None:
    if score := SCORE_CELL.fullmatch(record.get("score", "")):
        return bool(score[1]) and truth_of(record.get("won", "")) is not False
    for field in ("won", "lost", "score"):
        if (said := truth_of(cell := record.get(field, ""))) is not None:
            return said != (field == "lost")
        if cell.strip("-") and not (record.get("answer") or record["patterns"]):
            raise InputError(f"'{printable(cell)}' is no outcome. Write a score, yes or no.")
    return None


def _mode(record: Mapping[str, str]) -> Mode | None:
    """A column for the mode tells it for every game, even one that marks only the hard ones."""
    if (cell := record.get("mode")) is None:
        return None
    marked = truth_of(cell) or cell.lower() in ("x", "*", "h")
    return next(
        (one for one in MODES if cell.lower().startswith(one)), "hard" if marked else "normal"
    )


def saved_states(text: str, words: WordList) -> Iterator[Finding]:
    for at, state in enumerate(_states(parsed(text) if _BOARD in text else [], ChainMap()), 1):
        if guesses := [str(guess) for guess in state[_BOARD] if guess]:
            try:
                yield _recorded_game(_number(state), guesses, _record(state), words)
            except InputError as error:
                yield Skipped(f"saved state {at:,}", error)


def _states(value: Any, around: ChainMap[str, Any], depth: int = 0) -> Iterator[Mapping[str, Any]]:
    """Each object with a board, backed by the objects around it and by their settings."""
    if isinstance(value, str) and _BOARD in value:  # the browser stores JSON as a string
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    if isinstance(value, dict):
        if isinstance(settings := value.get("settings"), dict):
            around = around.new_child(settings)
        around = around.new_child(value)
        if isinstance(value.get(_BOARD), list):
            yield around
            return
        value = list(value.values())
    for item in value if isinstance(value, list) and depth < _DEEPEST else ():
        yield from _states(item, around, depth + 1)


def _record(state: Mapping[str, Any]) -> dict[str, str]:
    """The state as a row of a log."""
    marks = state.get("evaluations")
    rows = [row for row in marks if isinstance(row, list)] if isinstance(marks, list) else []
    return {
        "answer": str(state.get("solution") or ""),
        "patterns": " ".join("".join(_COLORS.get(str(one), "?") for one in row) for row in rows),
        "won": "yes" if str(first_of(state, _STATUSES)).strip().upper() == "WIN" else "",
    } | ({"mode": str(state["hardMode"])} if "hardMode" in state else {})


def _number(state: Mapping[str, Any]) -> int | None:
    day = first_of(state, _DAYS)
    if day is None and isinstance(played := state.get("lastPlayedTs"), int):
        with suppress(ValueError, OverflowError, OSError):
            day = datetime.date.fromtimestamp(played / 1000)
    return None if day is None else parse_day(str(day).removesuffix(".0"))
