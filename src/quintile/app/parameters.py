"""The parameters that several requests take, and what those about a position return."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Generic, NamedTuple, TypeAlias, TypeVar

from quintile.support.declarations import Option
from quintile.words.limits import MAX_WORDS

if TYPE_CHECKING:
    from quintile.game import Position
    from quintile.solver.base import BasePosition

PositionT = TypeVar("PositionT", covariant=True)
ResultT = TypeVar("ResultT", covariant=True)

MOST_SERVED = 100

Clues = Annotated[
    Sequence[str],
    Option("The rows so far, as crane=bygbg: g green, y yellow, b gray.", "CLUE", longest=740),
]
Top = Annotated[
    int, Option("How many to show.", least=1, most=MAX_WORDS, served=range(1, MOST_SERVED + 1))
]
Boards = Annotated[
    int | None, Option("Play this many boards at once, up to 32.", least=1, served=range(1, 33))
]
Seed = Annotated[
    int | None, Option("The same seed draws the same answers.", least=0, served=range(2**53))
]
Absurdle = Annotated[bool, Option("Against a host who keeps the most words alive.")]
Address = Annotated[str | None, Option("Ask this address in place of the Times'.", "URL")]
Answer = Annotated[str | None, Option("The hidden word. Default: the last guess.", "WORD")]
Date = Annotated[str | None, Option("The puzzle's day, as 2024-11-04 or yesterday.", "D")]
Number = Annotated[int | None, Option("The puzzle's number.", served=range(1_000_001))]
Player = Annotated[str | None, Option("Your name, in a chat with several.", "NAME")]
Force = Annotated[bool, Option("Replace the file, whatever it holds.", file=True)]
Replace = Annotated[bool, Option("Overwrite a different game saved for the same puzzle.")]


class Outcome(NamedTuple, Generic[PositionT, ResultT]):
    """A result, with the position that it speaks of."""

    position: PositionT
    result: ResultT


# By name, so that a command which needs no game does not load NumPy.
AnyPosition: TypeAlias = "BasePosition[Any, Any]"
OnePosition: TypeAlias = "Position"
InGame: TypeAlias = Outcome[AnyPosition, ResultT]
OnBoard: TypeAlias = Outcome[OnePosition, ResultT]


def typed_words(texts: Iterable[str]) -> list[str]:
    """Words given one by one, or with commas or spaces between."""
    return " ".join(texts).replace(",", " ").split()
