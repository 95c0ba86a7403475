"""What a user asks for, the settings that it resolves into, and the one function that does so.

Each shared option is declared here, or in `words/options.py`.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Annotated, Any

from quintile.rules.modes import MODES, USUAL_TURNS, Mode, usual_turns
from quintile.solver.arguments import EFFORTS, STRATEGIES, Effort
from quintile.support.declarations import Option, parameters_of
from quintile.support.errors import InputError
from quintile.words.options import ListOptions
from quintile.words.shipped import DEFAULT, LENGTH, OF_ABSURDLE, OF_BOARDS
from quintile.words.vocabulary import ALL, NAMES
from quintile.words.wordlist import WordList


@dataclass(frozen=True, kw_only=True)
class Settings(ListOptions):
    """A word list, its weights, the rules and the search. `resolve` makes one from `Options`."""

    boards: int = 1
    absurdle: bool = False
    past: Annotated[
        Sequence[str | Path],
        Option(
            "Make earlier answers unlikely: nyt, history, a file or none.",
            "SOURCE",
            "weights",
            file=True,
            keywords=("nyt", "history", "none"),
            served=("nyt", "history"),
        ),
    ] = ()
    mode: Annotated[Mode, Option("normal, hard or strict.", "MODE", "mode", MODES)] = "normal"
    turns: Annotated[
        int,
        Option(
            "The limit on guesses, or 0 for none. It is one higher for each further board.",
            scope="turns",
            least=0,
            served=range(101),
        ),
    ] = USUAL_TURNS
    vocabulary: Annotated[
        str | Path | frozenset[str],
        Option(
            "The words that Quintile may choose: all, everyday or a file.",
            "WORDS",
            "vocabulary",
            file=True,
            keywords=NAMES,
            served=NAMES,
        ),
    ] = ALL
    offensive: Annotated[
        bool, Option("Let Quintile choose offensive words.", scope="offensive")
    ] = False
    opener: Annotated[
        str | None,
        Option("A fixed opening, as crane or parse+clint; none for none.", "WORD[+WORD]", "opener"),
    ] = None
    strategy: Annotated[
        str, Option(f"{', '.join(STRATEGIES)}.", "NAME", "strategy", STRATEGIES)
    ] = "optimal"
    effort: Annotated[
        Effort,
        # Deeper searches take minutes and a large memo, so they are not served.
        Option(
            "How hard to search: quick, normal, deep or exact.",
            "EFFORT",
            "effort",
            EFFORTS,
            served=EFFORTS[:2],
        ),
    ] = "normal"
    threads: Annotated[
        int | None, Option("How many to search on. Default: every core.", scope="threads", least=1)
    ] = None
    high_contrast: Annotated[bool, Option("Orange and blue tiles.", scope="output")] = False


SHARED = parameters_of(Settings)


@dataclass(frozen=True)
class Options:
    """The shared options, as the command line names them. One that is None is left to its default.

    `saved` holds the user's own defaults, which only the command line reads.
    """

    words: str | WordList | None = None
    _: KW_ONLY
    answers: str | Path | None = None
    guesses: str | Path | None = None
    language: str | None = None
    length: int | None = None
    without: Sequence[str] | None = None
    fold_accents: bool | None = None
    keep_letters: str | None = None
    prior: str | Path | None = None
    past: Sequence[str | Path] | None = None
    mode: Mode | None = None
    turns: int | None = None
    vocabulary: str | Path | frozenset[str] | None = None
    offensive: bool | None = None
    opener: str | None = None
    strategy: str | None = None
    effort: Effort | None = None
    threads: int | None = None
    high_contrast: bool | None = None
    saved: "Options | None" = field(default=None, repr=False)

    def __post_init__(self) -> None:
        for name, value in self.asked.items():
            object.__setattr__(self, name, SHARED[name].checked(value))

    @property
    def asked(self) -> dict[str, Any]:
        """The options that are set, by name."""
        return {name: value for name in SHARED if (value := getattr(self, name)) is not None}


def resolve(
    options: Options,
    boards: int | None = None,
    absurdle: bool = False,
    *,
    usual: Options | None = None,
    own: Options | None = None,
) -> Settings:
    """The game that a request means.

    What is `usual` for the request gives way to the user's saved defaults. What is its `own`, such
    as the game in a file, gives way only to what the user asked for.
    """
    boards = boards or 1
    if absurdle and boards > 1:
        raise InputError(f"Absurdle is played on one board, not on {boards}.")
    values: dict[str, Any] = {"turns": 0 if absurdle else usual_turns(boards)}
    for layer in filter(None, (usual, options.saved, own, options)):
        displaced = {other for name in layer.asked for other in SHARED[name].option.displaces}
        values = {name: value for name, value in values.items() if name not in displaced}
        values |= layer.asked
    if boards > 1 and options.mode is None:  # A saved mode is for one board.
        values.pop("mode", None)
    values["past"] = tuple(source for source in values.get("past", ()) if source != "none")
    asks_for_other_words = values.keys() & {"answers", "guesses", "language"}
    if not asks_for_other_words and values.get("length", LENGTH) == LENGTH:
        its_list = OF_BOARDS if boards > 1 else DEFAULT
        values.setdefault("words", OF_ABSURDLE if absurdle else its_list)
    return Settings(boards=boards, absurdle=absurdle, **values)


def names_a_list(options: Options) -> bool:
    asked = options.asked.keys() - {"without"}
    return any(SHARED[name].option.scope in ("spelling", "words") for name in asked)


def asked_opener(options: Options, words: WordList) -> str | None:
    """The opening to play. A saved one is only offered, by hints, and NONE may be a word."""
    turned_off = str(options.opener).lower() == "none" and "none" not in words.index
    return None if turned_off else options.opener
