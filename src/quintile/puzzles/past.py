"""Earlier answers: all of them for a hint, and none from hindsight for a review."""

import itertools
from collections.abc import Callable, Collection, Iterable
from datetime import date
from pathlib import Path

from quintile.puzzles.days import puzzle_date, todays_number
from quintile.puzzles.store import stored_answers
from quintile.rules.letters import Spelling, Word
from quintile.support.errors import FileError
from quintile.support.files import Notify, file_name
from quintile.support.text import count, printable
from quintile.words.shipped import shipped

# The shipped list holds the answers up to this puzzle, in no order.
LAST_NYT_PUZZLE = 1_563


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
            elif source == "nyt":
                self._nyt = set(shipped("past-nyt"))
                try:
                    self._fetched = stored_answers()
                except FileError as error:  # A hint uses these unasked, so they must not stop it.
                    notify(error.message)
            else:
                self._undated.update(past_in_file(source, spelling, notify, answers))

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
