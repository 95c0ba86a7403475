"""What every layout of a word file is read into, and the names that its columns may have."""

import re
from typing import Literal, NamedTuple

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

NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,]*(?:e[-+]?\d+)?%?", re.IGNORECASE)

# What a file says of its numbers: by their column's name, or only by their side of the word.
Role = Literal["weight", "rank", "before", "after"]


class ListEntry(NamedTuple):
    """What may be a word, as written, with the numbers beside it and its place for a message.

    One that stands for many identical lines says how many `times`.
    """

    place: str
    text: str
    numbers: tuple[str, ...] = ()
    role: Role = "after"
    times: int = 1
