"""The options that commands share, declared once, and the decorator that adds them."""

import inspect
from collections.abc import Callable, Sequence
from typing import Annotated, Any, NamedTuple

import typer

from quintile.cli.options import Options
from quintile.cli.screen import Screen
from quintile.rules.errors import InputError
from quintile.words.limits import MAX_WORDS
from quintile.words.load import BUILT_IN


class _Flag(NamedTuple):
    type: Any
    panel: str
    help: str
    metavar: str | None = None
    declared: tuple[str, ...] = ()


_LIST, _GAME, _OUTPUT = "Word list", "Game and search", "Output"
_FLAGS = {
    "words": _Flag(str, _LIST, f"{', '.join(BUILT_IN)}. Default: nyt.", "NAME"),
    "answers": _Flag(str, _LIST, "Your own list of answers.", "FILE"),
    "guesses": _Flag(str, _LIST, "Your own list of allowed guesses.", "FILE"),
    "language": _Flag(str, _LIST, "Make a list from a language's common words.", "CODE"),
    "length": _Flag(int, _LIST, "Letters in a word, 3 to 10.", "N"),
    "fold_accents": _Flag(
        bool, _LIST, "Treat é as e.", declared=("--fold-accents/--no-fold-accents",)
    ),
    "keep_letters": _Flag(str, _LIST, "Fold accents, but not on these letters.", "LETTERS"),
    "prior": _Flag(str, _LIST, "The answers' weights: uniform, frequency or a file.", "PRIOR"),
    "past": _Flag(
        list[str], _LIST, "Make earlier answers unlikely: nyt, history, a file or none.", "SOURCE"
    ),
    "mode": _Flag(str, _GAME, "normal, hard or strict. Default: normal.", "MODE"),
    "turns": _Flag(int, _GAME, "The limit on guesses, or 0 for none. Default: 6.", "N"),
    "strategy": _Flag(
        str, _GAME, "optimal (default), entropy, expected-size, minimax or most-groups.", "NAME"
    ),
    "effort": _Flag(str, _GAME, "How hard to search: quick, normal, deep or exact.", "EFFORT"),
    "threads": _Flag(int, _GAME, "How many to search on. Default: every core.", "N"),
    "high_contrast": _Flag(
        bool, _OUTPUT, "Orange and blue tiles.", declared=("--high-contrast/--no-high-contrast",)
    ),
    "json": _Flag(bool, _OUTPUT, "Print one JSON object.", declared=("--json",)),
}

SPELLING = ("language", "fold_accents", "keep_letters")
WORDS = ("words", "answers", "guesses", "length", *SPELLING)
WEIGHTED = (*WORDS, "prior", "past")
GAME = (*WEIGHTED, "mode", "turns")
SEARCH = (*GAME, "effort", "threads")
STRATEGY = (*SEARCH, "strategy")


def command(
    uses: Sequence[str], *examples: str
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Make a Typer command of a function whose first parameters are `Options` and `Screen`.

    Every command accepts every shared option, so that a script can pass one set to all of
    them, but its help shows only those that it `uses`.
    """

    def decorate(function: Callable[..., None]) -> Callable[..., None]:
        def invoke(shared_context: typer.Context, **values: Any) -> None:
            given = {name: values.pop(f"shared_{name}") for name in _FLAGS}
            options = Options.resolve({k: v for k, v in given.items() if v not in (None, [])})
            screen: Screen = shared_context.obj
            screen.json, screen.high_contrast = options.json, options.high_contrast
            screen.spelling = options.list_options.spelling
            function(options, screen, **values)

        own = list(inspect.signature(function, eval_str=True).parameters.values())[2:]
        shared = [_parameter(name, flag, name in uses) for name, flag in _FLAGS.items()]
        parameters = [inspect.signature(invoke).parameters["shared_context"], *own, *shared]
        vars(invoke)["__signature__"] = inspect.Signature(parameters)
        invoke.__annotations__ = {one.name: one.annotation for one in parameters}
        invoke.__name__ = function.__name__
        shown = "".join(f"\n  quintile {example}" for example in examples)
        invoke.__doc__ = f"{inspect.getdoc(function)}\n\nFor example:{shown}"
        return invoke

    return decorate


def _parameter(name: str, flag: _Flag, used: bool) -> inspect.Parameter:
    option = typer.Option(
        *(flag.declared or (f"--{name.replace('_', '-')}",)),
        help=flag.help,
        metavar=flag.metavar,
        rich_help_panel=flag.panel,
        hidden=not used and flag.panel != _OUTPUT,
        show_default=False,
    )
    return inspect.Parameter(
        f"shared_{name}",
        inspect.Parameter.KEYWORD_ONLY,
        default=None,
        annotation=Annotated[flag.type | None, option],
    )


def _option(help: str, *declared: str, metavar: str = "N", least: int | None = None) -> Any:
    return typer.Option(*declared, help=help, metavar=metavar, min=least, show_default=False)


# Options that only some commands have.
Clues = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[CLUE]...",
        help="The rows so far, as crane=bygbg: g green, y yellow, b gray.",
        show_default=False,
    ),
]
After = Annotated[
    list[str] | None,
    _option("A row already played, as crane=bygbg. Repeat it for each.", metavar="CLUE"),
]
Opener = Annotated[str | None, _option("The first guess.", metavar="WORD")]
Top = Annotated[int, typer.Option(help="How many to show.", metavar="N", min=1, max=MAX_WORDS)]
Boards = Annotated[int | None, _option("Play this many boards at once, up to 32.", least=1)]
Seed = Annotated[int | None, _option("The same seed draws the same answers.", least=0)]
Absurdle = Annotated[
    bool, typer.Option("--absurdle", help="Against a host who keeps the most words alive.")
]
Player = Annotated[str | None, _option("Your name, in a chat with several.", metavar="NAME")]
Replace = Annotated[
    bool, typer.Option("--replace", help="Overwrite a different game saved for the same puzzle.")
]


def check_variant(boards: int | None, absurdle: bool) -> None:
    if absurdle and boards not in (None, 1):
        raise InputError("Absurdle has one board. Give --absurdle or several boards, not both.")
