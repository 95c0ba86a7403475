"""From the kernels to LLVM's code, which is the same for every platform.

Importing this stops Numba from making code that runs, so it is for a process of the build alone.
It relies on classes that Numba does not document, which is why the build pins its version.
"""

import inspect
from collections.abc import Iterator
from importlib import import_module
from itertools import count
from typing import Any

import llvmlite.binding as llvm
from llvmlite import ir
from numba import types
from numba.core import cgutils, codegen

from quintile.engine import entries
from quintile.engine.calls import EntryPoint, is_record, items_of
from quintile.engine.layout import PATTERN_TYPES

_WORD = ir.IntType(64)
_C_SIGNATURE = ir.FunctionType(ir.IntType(32), [_WORD.as_pointer()])


class _Unbuilt(codegen.JITCodeLibrary):  # type: ignore[misc]
    """Only keeps a function's code. Numba would build each again inside all of its callers."""

    def finalize(self) -> None:
        self._finalized = True

    def add_llvm_module(self, module: Any) -> None:
        self._final_module.link_in(module)

    def collect(self, modules: dict[Any, Any]) -> None:
        if self not in modules:
            modules[self] = self._final_module
            for callee in self._linking_libraries:
                callee.collect(modules)


codegen.JITCPUCodegen._library_class = _Unbuilt
codegen.JITCPUCodegen.set_env = lambda *_: None


def emit(pattern_type: str) -> bytes:
    """The bitcode of one module, which shows only the entry points for this type of pattern."""
    modules: dict[Any, Any] = {}
    wrappers = ir.Module()
    for entry in vars(entries).values():
        if isinstance(entry, EntryPoint) and pattern_type in entry.pattern_types:
            compiled = _compiled(entry, pattern_type)
            compiled.library.collect(modules)
            _wrap(compiled, ir.Function(wrappers, _C_SIGNATURE, entry.symbol(pattern_type)))
    whole = llvm.parse_assembly(str(wrappers))
    whole.triple = llvm.get_process_triple()
    symbols = {function.name for function in whole.functions if not function.is_declaration}
    for module in modules.values():
        whole.link_in(module, preserve=True)
    for value in (*whole.functions, *whole.global_variables):
        if not value.is_declaration and value.name not in symbols:
            value.linkage = "internal"
    return bytes(whole.as_bitcode())


def _compiled(entry: EntryPoint, pattern_type: str) -> Any:
    kernel = getattr(import_module(f"quintile.engine.kernels.{entry.module}"), entry.name)
    if list(inspect.signature(kernel.py_func).parameters) != list(entry.parameters):
        raise TypeError(f"The kernel {entry.name} and its declaration have different parameters.")
    arguments = tuple(_typed(kind, pattern_type) for kind in entry.parameters.values())
    kernel.compile(arguments)
    return kernel.overloads[arguments]


def _typed(kind: Any, pattern_type: str) -> Any:
    if kind is int:
        return types.int64
    if is_record(kind):
        fields = [_typed(field, pattern_type) for field in kind.__annotations__.values()]
        return types.BaseTuple.from_types(fields, kind)
    items = items_of(kind)
    return types.CPointer(getattr(types, pattern_type if items == PATTERN_TYPES else items))


def _wrap(compiled: Any, function: Any) -> None:
    """Give a C function the body that `calls` describes: read the words, call, write the words."""
    context, signature = compiled.target_context, compiled.signature
    builder, returned = ir.IRBuilder(function.append_basic_block()), signature.return_type

    def word(place: int) -> Any:
        return builder.gep(function.args[0], [_WORD(place)])

    def read(kind: Any, places: Iterator[int]) -> Any:
        if isinstance(kind, types.BaseTuple):
            return context.make_tuple(builder, kind, [read(field, places) for field in kind])
        value = builder.load(word(next(places)))
        return (
            value if kind == types.int64 else builder.inttoptr(value, context.get_value_type(kind))
        )

    arguments = cgutils.unpack_tuple(builder, read(types.Tuple(signature.args), count()))
    status, result = context.call_internal_no_propagate(
        builder, compiled.fndesc, signature, arguments
    )
    if isinstance(returned, types.BaseTuple):
        results = list(zip(cgutils.unpack_tuple(builder, result), returned, strict=True))
    else:
        results = [] if returned == types.none else [(result, returned)]
    for place, (value, kind) in enumerate(results):
        builder.store(context.cast(builder, value, kind, types.int64), word(place))
    builder.ret(builder.zext(status.is_error, _C_SIGNATURE.return_type))
