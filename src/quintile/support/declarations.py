"""How an option is declared, once: `top: Annotated[int, Option("How many.", least=1)] = 5`.

Flags, `config.toml`, HTTP bodies and their schema are all made from such parameters and fields.
"""

import inspect
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from numbers import Integral
from types import NoneType
from typing import Any, Literal, NamedTuple, TypeVar, get_args, get_origin

from quintile.support.errors import InputError
from quintile.support.text import printable

# What a shared option bears on. A command says which of these it uses.
Scope = Literal[
    "spelling",
    "words",
    "weights",
    "mode",
    "turns",
    "vocabulary",
    "offensive",
    "opener",
    "strategy",
    "effort",
    "threads",
    "output",
]

REQUIRED = inspect.Parameter.empty
T = TypeVar("T")


class Option(NamedTuple):
    """What a type and a default do not say."""

    help: str
    metavar: str = "N"
    scope: Scope | None = None
    choices: tuple[str, ...] = ()
    least: int | None = None
    most: int | None = None
    file: bool = False  # it takes a path, or else one of `keywords`
    keywords: tuple[str, ...] = ()
    displaces: tuple[str, ...] = ()  # the saved defaults that giving it sets aside
    # HTTP takes less: only these values or, of a list, lengths; and no longer text than this.
    served: range | tuple[str, ...] = ()
    longest: int = 100


def file_option(help: str) -> Option:
    return Option(help, "FILE", file=True)


class Parameter(NamedTuple):
    """A declared option. `kind` is `bool`, `int` or `str`, and a list holds `many` of those."""

    name: str
    kind: type
    many: bool
    nullable: bool
    default: Any
    option: Option

    def checked(self, value: Any) -> Any:
        """The value in its usual form, if it is one that the option takes."""
        if value is None and self.nullable:
            return None
        if not self.many:
            return self._checked(value)
        return tuple(map(self._checked, value if is_several(value) else [value]))

    def _checked(self, value: Any) -> Any:
        option = self.option
        if isinstance(value, Integral) and not isinstance(value, bool):
            value = int(value)  # NumPy's integers are what a data frame holds.
        if self.kind is not str and type(value) is not self.kind:
            takes = "true or false" if self.kind is bool else "a whole number"
        elif is_several(value) and self.name != "vocabulary":
            takes = "as text. In Python, words and weights of your own go in a WordList"
        elif option.choices and isinstance(value, str):
            if value.lower() in option.choices:
                return value.lower()
            takes = f"one of {', '.join(option.choices)}"
        elif option.least is not None and value < option.least:
            takes = f"{option.least} or more"
        else:
            return value
        own = " For a file of your own, use {answers}." if self.name == "words" else ""
        cause = f"'{printable(str(value))}' is not a value of {self.name.replace('_', ' ')}."
        raise InputError(cause, f"Give {{{self.name}}} {takes}.{own}")


def is_several(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


@cache
def parameters_of(declaring: Callable[..., Any]) -> dict[str, Parameter]:
    """The options of a function or a dataclass, by name."""
    found = {}
    for name, one in inspect.signature(declaring).parameters.items():
        if hasattr(one.annotation, "__metadata__"):
            hint, option = get_args(one.annotation)
            types: Collection[Any] = get_args(hint) or (hint,)
            kind = next((kind for kind in (bool, int) if kind in types), str)
            many = get_origin(hint) is Sequence
            found[name] = Parameter(name, kind, many, NoneType in types, one.default, option)
    return found


def call_by_name(function: Callable[..., T], offered: Mapping[str, Any]) -> T:
    """Call a function with those of the offered arguments that it takes."""
    takes = inspect.signature(function).parameters
    return function(**{name: value for name, value in offered.items() if name in takes})
