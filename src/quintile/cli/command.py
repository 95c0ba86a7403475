"""A command: a function of `app`, whose parameters become its flags, and a view of the result."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

import click

from quintile.app.defaults import saved_defaults
from quintile.app.options import SHARED, Options, resolve
from quintile.app.parameters import Outcome
from quintile.app.request import Request
from quintile.cli.flags import flag, negated
from quintile.cli.terminal.screen import Screen
from quintile.support.declarations import REQUIRED, Option, Parameter, Scope, parameters_of
from quintile.support.errors import InputError
from quintile.support.text import printable

ResultT = TypeVar("ResultT")
Group = Literal["Play", "Improve", "Explore", "Prove"]

JSON = Parameter(
    "json", bool, False, False, False, Option("Print one JSON object.", scope="output")
)
SHORT_FLAGS = {"interactive": ["-i"]}
_COUNTED = ("nudge",)


class UsageError(InputError):
    kind = "usage"


class _WholeNumber(click.IntRange):
    """Also takes `1,234`, as Wordle and Quintile print a number."""

    name = "whole number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        is_grouped = re.fullmatch(r"\d{1,3}(,\d{3})+", str(value))
        return super().convert(value.replace(",", "") if is_grouped else value, param, ctx)


@dataclass(frozen=True)
class Call(Generic[ResultT]):
    """A function of `app` with what was typed for it. Calling it shows its progress and notices."""

    function: Callable[..., ResultT]
    screen: Screen
    options: Options
    arguments: Mapping[str, Any]

    def __call__(self, **instead: Any) -> ResultT:
        takes = inspect.signature(self.function).parameters.keys()
        with self.screen.watching() as watch:
            offered = {**self.arguments, **instead, "request": Request(self.options, watch)}
            return self.function(**{name: offered[name] for name in takes & offered.keys()})


@dataclass(frozen=True)
class Command:
    """The view takes by name what it needs of `screen`, `options`, the function's arguments, its
    `result` and that result's `position`. One that takes no `result` is given the `call` to make
    and to show. It may also declare parameters that only a terminal has.

    Its docstring is a summary, a blank line and examples.
    Every command accepts every shared option, so that a script can pass one set to all of them.
    """

    view: Callable[..., int | None]
    function: Callable[..., Any]
    group: Group
    uses: Sequence[Scope]
    arguments: Sequence[str]  # the parameters that are given with no flag

    @property
    def summary(self) -> str:
        return (inspect.getdoc(self.view) or "").partition(".\n")[0]

    @property
    def examples(self) -> list[str]:
        return (inspect.getdoc(self.view) or "").splitlines()[2:]

    @property
    def own(self) -> dict[str, Parameter]:
        """Its flags and arguments. A keyword-only parameter is for other front ends."""
        every = parameters_of(self.function) | parameters_of(self.view)
        unflagged = inspect.getfullargspec(self.function).kwonlyargs
        return {name: one for name, one in every.items() if name not in unflagged}

    @property
    def shared(self) -> dict[str, Parameter]:
        """Those that it uses."""
        every = (*SHARED.values(), JSON)
        return {one.name: one for one in every if one.option.scope in (*self.uses, "output")}

    def run(self, screen: Screen, name: str, typed: list[str]) -> int:
        own, shared = self._parsed(screen, name, typed)
        screen.json = shared.pop("json", False)
        options = Options(**shared, saved=saved_defaults())
        settings = resolve(options)
        screen.high_contrast, screen.spelling = settings.high_contrast, settings.spelling
        if unused := [flag(option) for option in shared if option not in self.shared]:
            screen.notice(f"'quintile {name}' has no use for {', '.join(unused)}.")
        arguments = {key: one.default for key, one in self.own.items()} | own
        call = Call(self.function, screen, options, arguments)
        offered = arguments | {"screen": screen, "options": options, "call": call}
        takes = inspect.signature(self.view).parameters

        def view() -> int:
            return self.view(**{name: offered[name] for name in takes}) or 0

        if "result" not in takes:
            return view()
        found = call()
        offered |= found._asdict() if isinstance(found, Outcome) else {"result": found}
        screen.show(offered["result"], view)
        return 0

    def _parsed(
        self, screen: Screen, name: str, typed: list[str]
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """The command's own parameters that were typed, and the shared ones."""
        every = {("own", one.name): one for one in self.own.values()}
        every |= {("shared", one.name): one for one in (*SHARED.values(), JSON)}
        parser = click.Command(name, add_help_option=False)
        parser.params = [self._for_click(side, one) for (side, _), one in every.items()]
        try:
            values = parser.make_context(name, typed).params
        except click.UsageError as error:
            if isinstance(error, click.NoSuchOption):
                unused = set(map(flag, SHARED.keys() - self.shared.keys()))
                near = [one for one in error.possibilities or () if one not in unused]
                value = error.option_name.lstrip("-")  # as in --hard, for --mode hard
                takers = [key for key, one in self.shared.items() if value in one.option.choices]
                near = [flag(key, value) for key in takers] or near
                error = click.NoSuchOption(error.option_name, possibilities=near)
            message = printable(error.format_message(), 400).rstrip(".")
            stop = "" if message.endswith(("?", "?)")) else "."
            raise UsageError(f"{message}{stop} See 'quintile {name} --help'.") from None
        parsed: dict[str, dict[str, Any]] = {"own": {}, "shared": {}}
        for (side, key), parameter in every.items():
            value = values[f"{side}_{key}"]
            if value and isinstance(value, tuple) and not parameter.many:
                if len(set(value)) > 1:
                    screen.notice(f"{flag(key)} was given more than once. The last one counts.")
                value = value[-1]
            if value not in (None, ()):
                parsed[side][key] = value
        return parsed["own"], parsed["shared"]

    def _for_click(self, side: str, parameter: Parameter) -> click.Parameter:
        name, option, key = parameter.name, parameter.option, f"{side}_{parameter.name}"
        if side == "own" and name in self.arguments:
            required, many = parameter.default is REQUIRED, parameter.many
            return click.Argument([key], required, nargs=-1 if many else 1, metavar=option.metavar)
        if name in _COUNTED:
            return click.Option([flag(name), key], count=True)
        if parameter.kind is bool:
            off = f"/{negated(name)}" if can_be_saved(parameter) else ""
            spellings = [flag(name) + off, *SHORT_FLAGS.get(name, ()), key]
            return click.Option(spellings, is_flag=True, default=None)
        kind: Any = parameter.kind
        if kind is int:
            kind = _WholeNumber(option.least, option.most) if side == "own" else _WholeNumber()
        return click.Option([flag(name), key], type=kind, multiple=True)


def can_be_saved(parameter: Parameter) -> bool:
    return SHARED.get(parameter.name) is parameter


def command(
    function: Callable[..., Any], group: Group, uses: Sequence[Scope], arguments: str = ""
) -> Callable[[Callable[..., int | None]], Command]:
    return lambda view: Command(view, function, group, uses, arguments.split())
