"""What a caller passes to a game or a position, checked. The options import this: no NumPy."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import inf
from numbers import Integral
from typing import TYPE_CHECKING, Any, Literal, get_args

from quintile.rules.letters import Word
from quintile.support.declarations import is_several
from quintile.support.errors import InputError, LimitError
from quintile.support.text import printable
from quintile.support.watch import Watch

if TYPE_CHECKING:
    from quintile.engine.layout import Scores

Effort = Literal["quick", "normal", "deep", "exact"]
EFFORTS: tuple[Effort, ...] = get_args(Effort)

# What each one-step strategy makes least. It must rate best a guess that tells all words apart.
COSTS: dict[str, Callable[["Scores"], Any]] = {
    "entropy": lambda scores: -scores.bits,
    "expected-size": lambda scores: scores.expected_remaining,
    "minimax": lambda scores: scores.largest,
    "most-groups": lambda scores: -scores.groups,
}
STRATEGIES = ("optimal", *COSTS)
USUAL_TOP = 10  # openers: the book proves no more than this many to be the best

# Typed as `crane=bygbg`, or each a pair of a guess and its colors, or another position's.
AnyClues = Iterable[Any]


@dataclass(frozen=True)
class Question:
    """What a guess or a hint is asked for. `tried` and `opening` are the player's own words."""

    strategy: str
    effort: Effort
    watch: Watch
    top: int = 1
    tried: Sequence[Word] = ()
    opening: Sequence[Word] = ()

    def __post_init__(self) -> None:
        whole(self.top, "number to show", least=1)
        one_of(STRATEGIES, self.strategy, "strategy")
        one_of(EFFORTS, self.effort, "effort")


def several(words: Iterable[Any]) -> list[Any]:
    """One string is one word, never five."""
    return list(words) if is_several(words) else [words]


def clue_texts(clues: AnyClues) -> list[str]:
    def typed(clue: Any) -> str:
        match clue.tolist() if hasattr(clue, "tolist") else clue:  # a row of a data frame
            case (guess, str(colors)) | object(guess=str(guess), pattern=str(colors)):
                return f"{guess}={colors}"
            case (guess, Sequence() as each):
                return f"{guess}={','.join(str(colors or '') for colors in each)}"
        return str(clue)

    return list(map(typed, several(clues)))


def whole(value: object, name: str, least: float = -inf, most: float = inf) -> int:
    """NumPy's integers count, since they are what a data frame holds."""
    if not isinstance(value, Integral):
        raise InputError(f"The {name} is a whole number, not {printable(repr(value))}.")
    if (number := int(value)) < least:
        raise InputError(f"The {name} is {least} or more, not {number:,}.")
    if number > most:
        raise LimitError(f"The {name} is {number:,}, which is over the limit of {most:,}.")
    return number


def one_of(choices: Sequence[str], value: object, name: str) -> None:
    if value not in choices:
        shown = printable(str(value))
        raise InputError(f"There is no {name} '{shown}'. Choose from {', '.join(choices)}.")
