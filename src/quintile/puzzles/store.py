"""The store of past puzzles: the Times' answers that were fetched, by their days."""

import datetime
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from quintile.puzzles.days import puzzle_date, puzzle_number, todays_number
from quintile.rules.letters import Word
from quintile.support.folders import puzzles_path, write_atomically
from quintile.support.stores import Store
from quintile.support.text import printable
from quintile.words.shipped import LENGTH

FORMAT, VERSION = "quintile puzzles", 1
_RECOVERY = "Move the file away, and fetch the puzzles again with 'quintile update'."
_STORE = Store("store of past puzzles", puzzles_path, _RECOVERY)
_ANSWER = re.compile(f"[a-z]{{{LENGTH}}}")


@dataclass(frozen=True)
class Update:
    """How many past answers were fetched, and the latest puzzle that is stored."""

    added: int
    last: int | None


def stored_answers() -> dict[int, Word]:
    """Each stored puzzle's answer, by its number. After a flight west, today's is held back."""
    today = todays_number()
    return {number: answer for number, answer in _read().items() if number < today}


def keep_answers(answers: Mapping[int, Word]) -> None:
    """Add to the store as it is now, since another run may have added to it too."""
    if not answers:
        return
    store = store_of({**_read(), **answers})
    try:
        write_atomically(puzzles_path(), store)
    except OSError as error:
        raise _STORE.unusable(error) from None


def store_of(answers: Mapping[int, Word]) -> bytes:
    """The file that holds these answers."""
    days = {str(puzzle_date(number)): word for number, word in sorted(answers.items())}
    text = json.dumps({"format": FORMAT, "version": VERSION, "answers": days}, indent=0)
    return f"{text}\n".encode()


def _read() -> Mapping[int, Word]:
    try:
        return _parse_store(puzzles_path().read_bytes())
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise _STORE.unusable(error) from None


@lru_cache(maxsize=1)  # every request for advice reads the store
def _parse_store(data: bytes) -> Mapping[int, Word]:
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        raise _STORE.damaged("it is not JSON") from None
    match document if isinstance(document, dict) and document.get("format") == FORMAT else None:
        case {"version": int(version)} if version > VERSION:
            raise _STORE.newer(version, VERSION)
        case {"version": version, "answers": dict(days)} if version == VERSION:
            return dict(map(_entry, days, days.values()))
    raise _STORE.damaged("it is not a store of puzzles")


def _entry(day: str, answer: object) -> tuple[int, Word]:
    try:
        number = puzzle_number(datetime.date.fromisoformat(day))
    except ValueError:
        number = -1
    if number < 0:
        raise _STORE.damaged(f"'{printable(day)}' is not a puzzle's day")
    if isinstance(answer, str) and _ANSWER.fullmatch(answer):
        return number, answer
    raise _STORE.damaged(f"the answer of {day} is not a word of {LENGTH} letters")
