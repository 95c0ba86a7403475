"""What every layout of a word file is read into, and the names that its columns may have."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from quintile.rules.letters import is_word
from quintile.support.errors import FileError
from quintile.support.tables import truth_of
from quintile.support.text import printable

# The likeliest come first.
WORD_COLUMNS = (
    *("word", "words", "answer", "answers", "solution", "solutions", "guess", "guesses"),
    *("wordlist", "target", "targets", "palabra", "palabras"),
    *("wort", "wörter", "mot", "mots", "parola", "parole", "palavra", "palavras", "слово", "слова"),
)
WEIGHT_COLUMNS = (
    *("weight", "weights", "prior", "probability", "prob", "p", "frequency", "freq", "count"),
    *("occurrence", "occurrences", "score", "value", "peso", "gewicht", "poids"),
)
RANK_COLUMNS = (
    *("rang", "position", "pos", "place", "order", "index", "id", "no", "nr"),
    *("#", "puzzle", "day", "date", "year", "length"),
)
_USED = {"used", "past", "played", "seen", "appeared", "status", "unused", "available"}
_NOT_USED = {"unused", "available", "not", "never"}
_OF_A_GAME = {"won", "solved", "hard", "repeat", "repeated"}

NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,]*(?:e[-+]?\d+)?%?", re.IGNORECASE)

# What a file says of its numbers: by their column's name, or only by their side of the word.
Role = Literal["weight", "rank", "before", "after"]
# What a file is read as.
Purpose = Literal["words", "answers", "past"]


class ListEntry(NamedTuple):
    """What may be a word, as written, with the numbers beside it and its place for a message.

    One that stands for many identical lines says how many `times`. `fields` are the other cells
    of its row or record, by their names.
    """

    place: str
    text: str
    numbers: tuple[str, ...] = ()
    role: Role = "after"
    times: int = 1
    fields: Sequence[tuple[str, str]] = ()


def is_left_out(entry: ListEntry, purpose: Purpose, name: str) -> bool:
    """Whether a field says that the word is no answer, or was never one."""
    doubts = []
    for field, cell in entry.fields if purpose != "words" else ():
        said, parts = truth_of(cell), set(re.split(r"[\W_]+", field.removeprefix("is")))
        if purpose == "answers":
            if said is False and parts & {"answer", "solution"}:
                return True
        elif parts & _USED and (said is not None or not is_word(cell) or cell in "xX"):
            return (said is False or not cell.strip("-")) != bool(parts & _NOT_USED)
        elif parts & _USED or (said is False and cell != "0" and not parts & _OF_A_GAME):
            doubts.append(f"'{printable(cell)}' under '{printable(field)}'")
    if doubts:
        raise FileError(
            f"{name}, {entry.place}: does {doubts[0]} say that the word was not used? Name a "
            "column of yes and no 'used', or remove this one."
        )
    return False
