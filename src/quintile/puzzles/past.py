"""Past answers: the store of those that were fetched, and the sources that a game draws on.

A hint takes them all, and a review none that is known only from hindsight.
"""

import datetime
import itertools
import json
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from pathlib import Path

from quintile.puzzles.days import puzzle_date, puzzle_number, todays_number
from quintile.rules.letters import Spelling, Word
from quintile.support.errors import FileError
from quintile.support.files import Notify, file_name
from quintile.support.folders import Store, puzzles_path, write_atomically
from quintile.support.text import count, printable
from quintile.words.shipped import LENGTH, shipped

FORMAT, VERSION = "quintile puzzles", 1
_RECOVERY = "Move the file away, and fetch the puzzles again with 'quintile update'."
_STORE = Store("store of past puzzles", puzzles_path, _RECOVERY)
_ANSWER = re.compile(f"[a-z]{{{LENGTH}}}")
# The shipped list holds the answers up to this puzzle, in no order.
LAST_NYT_PUZZLE = 1_563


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


class Past:
    """The answers in some sources: `nyt`, `history`, or the path of a list."""

    def __init__(
        self,
        sources: Iterable[str | Path],
        spelling: Spelling,
        notify: Notify = lambda _: None,
        answers: Collection[Word] = (),
        saved_answers: Callable[[], dict[int, Word]] = dict,
    ) -> None:
        self._dated: dict[int, Word] = {}
        self._fetched: dict[int, Word] = {}
        self._nyt: set[Word] = set()
        self._undated: set[Word] = set()
        for source in sources:
            if source == "history":
                self._dated = saved_answers()
            elif source != "nyt":
                self._undated.update(past_in_file(source, spelling, notify, answers))
            elif spelling.language == "en":  # TOTAL was no answer of the Spanish game.
                self._nyt = set(shipped("past-nyt"))
                try:
                    self._fetched = stored_answers()
                except FileError as error:  # A hint uses these unasked, so they must not stop it.
                    notify(error.message)

    def answers(self) -> frozenset[Word]:
        dated = (*self._dated.values(), *self._fetched.values())
        return frozenset(self._nyt.union(self._undated, dated))

    def until(self) -> date | None:
        """The day up to which the Times' answers are all there, if they are in use."""
        days = itertools.count(LAST_NYT_PUZZLE + 1)
        missing = next(day for day in days if day not in self._fetched)
        return puzzle_date(missing - 1) if self._nyt else None

    def before(self, puzzle: int | None, own: Word | None = None) -> frozenset[Word]:
        """The answers that the player could have known of. An undated game counts as today's.

        The game's own answer is among them only if a game that is surely earlier had it too.
        """
        number = todays_number() if puzzle is None else puzzle
        surely = {answer for day, answer in self._dated.items() if day < number}
        perhaps = set(self._undated)
        nyt = {answer for day, answer in self._fetched.items() if day < number}
        nyt.update(self._nyt if number > LAST_NYT_PUZZLE else ())
        (perhaps if puzzle is None else surely).update(nyt)
        return frozenset(surely | (perhaps - {own}))


def past_in_file(
    path: str | Path, spelling: Spelling, notify: Notify, answers: Iterable[Word]
) -> tuple[Word, ...]:
    """A file's earlier answers. A notice counts those that are among `answers`."""
    from quintile.words.reading import read_words

    past = tuple(word for word, _ in read_words(path, spelling, notify, "past"))
    notify(_discounts(file_name(path), set(past), answers))
    return past


def _discounts(name: str, past: set[Word], answers: Iterable[Word]) -> str:
    if not past:
        return f"{name} holds no word, so nothing is discounted. Check the file."
    others = past.difference(answers)
    example = f"such as '{printable(min(others, default=''))}'"
    if others == past:
        return f"{name}: none of its words, {example}, is a listed answer, so none is discounted."
    unlisted = f" The list lacks {count(len(others), 'other word')}, {example}." if others else ""
    return f"{name}: discounted {count(len(past - others), 'past answer')}.{unlisted}"
