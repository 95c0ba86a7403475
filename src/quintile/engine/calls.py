"""How Python calls the library.

In C, every entry point is `int NAME(int64_t *words)`, and returns 0 unless its kernel raised. The
words hold its arguments in order, with records laid out field by field and arrays as addresses, and
its results are written over them. So one layout serves every platform, whatever the size of its
pointers. `ctypes` releases the GIL for each call.
"""

import ctypes
import functools
from collections.abc import Callable, Iterator
from typing import Any, TypeVar, cast, get_args

import numpy as np

from quintile.engine import library
from quintile.engine.layout import PATTERN_TYPES

Function = TypeVar("Function", bound=Callable[..., Any])


class EntryPoint:
    """A declared function, whose kernel is in `kernels/{module}.py`. Calling it runs that."""

    def __init__(self, module: str, declaration: Callable[..., Any]) -> None:
        self.module, self.name = module, declaration.__name__
        self.parameters = dict(declaration.__annotations__)
        returned = self.parameters.pop("return")
        self._results = len(get_args(returned)) or int(returned is int)
        self._records = [is_record(kind) for kind in self.parameters.values()]
        kinds = list(_flattened(self.parameters))
        self._words = ctypes.c_int64 * max(len(kinds), self._results)
        self._arrays = [(at, items_of(kind)) for at, kind in enumerate(kinds) if kind is not int]
        self._patterns = next((at for at, items in self._arrays if items == PATTERN_TYPES), None)

    @property
    def pattern_types(self) -> tuple[str, ...]:
        """Those that it is compiled for. One is enough if it takes no patterns."""
        return PATTERN_TYPES[:1] if self._patterns is None else PATTERN_TYPES

    def symbol(self, pattern_type: str) -> str:
        return f"quintile_{self.name}_{pattern_type}"

    def __call__(self, *arguments: Any) -> Any:
        values: list[Any] = []
        for is_a_record, argument in zip(self._records, arguments, strict=True):
            values += argument if is_a_record else (argument,)
        wide = self._patterns is not None and values[self._patterns].itemsize > 1
        function, arrays = self._linked(PATTERN_TYPES[wide])
        for at, items in arrays:
            # A kernel checks nothing, and would read the wrong memory.
            if values[at].dtype != items or not values[at].flags.c_contiguous:
                raise TypeError(f"Word {at} of {self.name} must be a contiguous array of {items}.")
            values[at] = values[at].ctypes.data
        words = self._words(*values)
        if function(words):
            raise RuntimeError(f"The kernel {self.name} failed.")
        return tuple(words[: self._results]) if self._results > 1 else words[0]

    @functools.cache  # noqa: B019 (entry points live as long as the process)
    def _linked(self, pattern_type: str) -> tuple[Any, list[tuple[int, np.dtype[Any]]]]:
        function = library.loaded()[self.symbol(pattern_type)]
        return function, [
            (at, np.dtype(pattern_type if items == PATTERN_TYPES else items))
            for at, items in self._arrays
        ]


def entry(module: str) -> Callable[[Function], Function]:
    """Declare an entry point by its annotations: `int`, and the types of `layout`."""

    def declare(declaration: Function) -> Function:
        return cast(Function, EntryPoint(module, declaration))

    return declare


def is_record(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, tuple)


def items_of(kind: Any) -> Any:
    """The name of an array's type of item, or `PATTERN_TYPES`."""
    return kind.__metadata__[0]


def _flattened(fields: dict[str, Any]) -> Iterator[Any]:
    for kind in fields.values():
        yield from kind.__annotations__.values() if is_record(kind) else (kind,)
