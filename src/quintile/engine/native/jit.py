"""The ways that a kernel is compiled. None allocates, so Numba's reference counting is off."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"error_model": "numpy", "_nrt": False}


def kernel(function: Function) -> Function:
    """Compile a function. Python can call it only through a declaration in `entries`."""
    return _compile(function)


def hot(function: Function) -> Function:
    """A kernel for inner loops, which LLVM must inline."""
    return _compile(function, forceinline=True)


def pasted(function: Function) -> Function:
    """A kernel pasted into its callers. Numba links mutual recursion only in a running process."""
    return _compile(function, inline="always")


def _compile(function: Function, **options: Any) -> Function:
    compiler = njit(no_cpython_wrapper=True, no_cfunc_wrapper=True, **_OPTIONS, **options)
    return cast(Function, compiler(function))
