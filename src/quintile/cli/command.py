"""A command: a function of `app`, whose parameters become its flags, and a view of the result."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from textwrap import indent
from typing import Any, Generic, TypeVar

import click

from quintile.app.defaults import saved_defaults
from quintile.app.options import SHARED, Options, resolve
from quintile.app.parameters import Outcome
from quintile.app.request import Request
from quintile.cli.flags import flag, negated
from quintile.cli.terminal.screen import Screen
from quintile.support.declarations import REQUIRED, Parameter, Scope, call_by_name, parameters_of

ResultT = TypeVar("ResultT")
View = Callable[..., int | None]

_SHORT_FLAGS = {"interactive": ["-i"]}
_COUNTED = ("nudge",)


@dataclass(frozen=True)
class Call(Generic[ResultT]):
    """A function of `app` with what was typed for it. Calling it shows its progress and notices."""

    function: Callable[..., ResultT]
    screen: Screen
    options: Options
    arguments: Mapping[str, Any]

    def __call__(self, **instead: Any) -> ResultT:
        with self.screen.watching() as watch:
            request = Request(self.options, watch)
            return call_by_name(self.function, {**self.arguments, **instead, "request": request})


class Command(click.Command):
    """The view takes by name what it needs of `screen`, `options`, the function's arguments, its
    `result` and that result's `position`. One that takes no `result` is given the `call` to make
    and to show. It may also declare parameters that only a terminal has.

    The function's docstring is the help, and the view's the examples. `arguments` take no flag,
    and a keyword-only parameter is for other front ends. Every command accepts every shared option,
    so that a script can pass one set to all of them, but its help has only those that it `uses`.
    """

    def __init__(
        self, function: Callable[..., Any], uses: Sequence[Scope], arguments: str, view: View
    ) -> None:
        self._function, self._view = function, view
        unflagged = inspect.getfullargspec(function).kwonlyargs
        declared = parameters_of(function) | parameters_of(view)
        self.own = {name: one for name, one in declared.items() if name not in unflagged}
        self._arguments = [_argument(self.own[name]) for name in arguments.split()]
        self._flags = [_flag(one) for one in self.own.values() if one.name not in arguments.split()]
        self._flags.append(click.Option(["--json"], is_flag=True, help="Print one JSON object."))
        self._shared = {name: _flag(one, shared=True) for name, one in SHARED.items()}
        for name, option in self._shared.items():
            option.hidden = SHARED[name].option.scope not in (*uses, "output")
        examples = indent(inspect.getdoc(view) or "", "  ")
        super().__init__(
            view.__name__,
            params=[*self._arguments, *self._flags, *self._shared.values()],
            help=f"{inspect.getdoc(function)}\n\n\b\nFor example:\n{examples}",
        )

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, flags in (("Options", self._flags), ("Shared options", self._shared.values())):
            with formatter.section(title):
                formatter.write_dl(filter(None, (one.get_help_record(ctx) for one in flags)))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Suggests only flags that are of use, and takes `--hard` to mean `--mode hard`."""
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            used = [name for name, option in self._shared.items() if not option.hidden]
            value, useful = error.option_name.lstrip("-"), list(map(flag, (*self.own, *used)))
            meant = [flag(name, value) for name in used if value in SHARED[name].option.choices]
            raise click.NoSuchOption(error.option_name, None, meant or useful, ctx) from None
        except click.BadOptionUsage as error:  # Click's parser does not say of which command.
            ctx.fail(error.message)

    def invoke(self, ctx: click.Context) -> int | None:
        screen: Screen = ctx.obj
        typed = {key: value for key, value in ctx.params.items() if value not in (None, ())}
        screen.json = typed["json"]
        shared = {name: typed[one.name] for name, one in self._shared.items() if one.name in typed}
        options = Options(**shared, saved=saved_defaults())
        settings = resolve(options)
        screen.high_contrast, screen.spelling = settings.high_contrast, settings.spelling
        if unused := [flag(name) for name in shared if self._shared[name].hidden]:
            screen.notice(f"'{ctx.command_path}' has no use for {', '.join(unused)}.")

        arguments = {name: typed.get(name, one.default) for name, one in self.own.items()}
        call = Call(self._function, screen, options, arguments)
        offered = arguments | {"screen": screen, "options": options, "call": call}
        if "result" not in inspect.signature(self._view).parameters:
            return call_by_name(self._view, offered)
        found = call()
        offered |= found._asdict() if isinstance(found, Outcome) else {"result": found}
        screen.show(offered["result"], lambda: call_by_name(self._view, offered))
        return 0


def command(
    function: Callable[..., Any], uses: Sequence[Scope], arguments: str = ""
) -> Callable[[View], Command]:
    return partial(Command, function, uses, arguments)


class _WholeNumber(click.types.IntParamType):
    """Also takes `1,234`, as Wordle and Quintile print a number."""

    name = "whole number"

    def __init__(self, least: int | None = None, most: int | None = None) -> None:
        self._range = click.IntRange(least, most)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        is_grouped = re.fullmatch(r"\d{1,3}(,\d{3})+", str(value))
        number = super().convert(value.replace(",", "") if is_grouped else value, param, ctx)
        return self._range.convert(number, param, ctx)


def _argument(parameter: Parameter) -> click.Argument:
    required, nargs = parameter.default is REQUIRED, -1 if parameter.many else 1
    return click.Argument([parameter.name], required, parameter.option.help, nargs=nargs)


def _flag(parameter: Parameter, *, shared: bool = False) -> click.Option:
    """A shared option may have an argument's name, and a saved default to override."""
    name, option = parameter.name, parameter.option
    spelling = flag(name)
    if shared and parameter.kind is bool:
        spelling += f"/{negated(name)}"
    names = [*_SHORT_FLAGS.get(name, ()), spelling, f"shared_{name}" if shared else name]
    if name in _COUNTED:
        return click.Option(names, count=True, help=option.help)
    if parameter.kind is bool:
        return click.Option(names, is_flag=True, default=None, help=option.help)
    default = f" Default: {parameter.default}." if parameter.default else ""
    bounds = () if shared else (option.least, option.most)  # `Options` checks its own
    return click.Option(
        names,
        type=_WholeNumber(*bounds) if parameter.kind is int else str,
        multiple=True,
        callback=None if parameter.many else _last,
        metavar=option.metavar,
        help=option.help + (" Repeat it for more." if parameter.many else default),
    )


def _last(ctx: click.Context, option: click.Parameter, values: Sequence[object]) -> object:
    if len(set(values)) > 1:
        ctx.obj.notice(f"{option.opts[0]} was given more than once. The last one counts.")
    return values[-1] if values else None
