"""The one way that kernels are compiled, and where the compiled code is kept.

Kernels release the GIL and never allocate, so Numba's reference counting is switched off.
Importing this module does not load Numba.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_listeners: list[Callable[[], None]] = []


def on_first_compile(listener: Callable[[], None]) -> None:
    """Call `listener` once, just before a kernel that is not in the cache is compiled."""
    _listeners.append(listener)


def is_compiling() -> bool:
    """Whether some thread is compiling now, which cannot be cut short."""
    from quintile.engine.cache import under_way

    return bool(under_way)


def just_compiled(function: Any) -> bool:
    """Whether a kernel has had to be compiled since this was last asked."""
    misses = function.stats.cache_misses
    missed = bool(misses)
    misses.clear()
    return missed


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, and keep it on disk."""
    from quintile.engine.cache import keep_on_disk

    compiled = _compile(function)
    keep_on_disk(compiled, on_miss=_announce)
    return compiled


def helper(function: Function) -> Function:
    """Compile a function that only kernels call. It is cached as part of them."""
    return _compile(function, no_cpython_wrapper=True)


def hot(function: Function) -> Function:
    """A helper for inner loops, which LLVM must inline."""
    return _compile(function, no_cpython_wrapper=True, forceinline=True)


def pasted(function: Function) -> Function:
    """A helper pasted into its callers. Numba can cache self-recursion but not mutual recursion."""
    return _compile(function, inline="always")


def _compile(function: Function, **options: Any) -> Function:
    from numba import njit

    return cast(Function, njit(**_OPTIONS, **options)(function))


def _announce() -> None:
    while _listeners:
        _listeners.pop()()
