"""Raw pointers for kernels. Unlike an array, a pointer is one word and checks nothing."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic

Pointer: TypeAlias = Any
# Numba compiles a function anew for each constant or narrow integer passed to it, and a recursive
# call must match its own signature. This makes either a plain 64-bit integer.
integer = cast(Callable[[Any], int], np.int64)

Record = TypeVar("Record")

_BYTES = ir.IntType(8).as_pointer()
_I32 = ir.IntType(32)


def instruction(typer: Callable[..., Any]) -> Callable[..., Any]:
    """Define an operation by its signature and the LLVM code that it emits."""
    return cast(Callable[..., Any], intrinsic(typer))


@instruction
def at(_: Any, pointer: Any, offset: Any) -> Any:
    """The pointer `offset` items further on."""
    return pointer(pointer, types.int64), lambda _, builder, __, a: builder.gep(a[0], [a[1]])


@instruction
def retyped(_: Any, pointer: Any, like: Any) -> Any:
    """The same address, holding the items of `like`: a NumPy scalar type or another pointer."""
    result = types.CPointer(like.dtype)

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.bitcast(args[0], context.get_value_type(result))

    return result(pointer, like), emit


@instruction
def _replaced(_: Any, record: Any, field: Any, value: Any) -> Any:
    """A named tuple with another value in one field."""
    if not isinstance(field, types.StringLiteral):
        return None
    place = record.fields.index(field.literal_value)

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        item = context.cast(builder, args[2], value, record.types[place])
        return builder.insert_value(args[0], item, place)

    return record(record, field, value), emit


replaced: Callable[[Record, str, Any], Record] = _replaced


@instruction
def item_size(_: Any, like: Any) -> Any:
    size = like.dtype.bitwidth // 8
    return types.int64(like), lambda context, *_: context.get_constant(types.int64, size)


@instruction
def fetch_add(_: Any, pointer: Any, index: Any, amount: Any) -> Any:
    """Add to a counter that threads share, and return what it held before."""

    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.atomic_rmw("add", builder.gep(args[0], [args[1]]), args[2], "monotonic")

    return types.int64(pointer, types.int64, types.int64), emit


@instruction
def shared_read(_: Any, pointer: Any, index: Any) -> Any:
    """Read, exactly once, a 64-bit item that another thread may be writing."""

    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.load_atomic(builder.gep(args[0], [args[1]]), "monotonic", 8)

    return pointer.dtype(pointer, types.int64), emit


@instruction
def call(_: Any, address: Any) -> Any:
    """Call the C function `void (void)` at this address."""

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        builder.call(builder.inttoptr(args[0], ir.FunctionType(ir.VoidType(), []).as_pointer()), [])
        return context.get_dummy_value()

    return types.void(types.int64), emit


@instruction
def prefetch(_: Any, pointer: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        shape = ir.FunctionType(ir.VoidType(), [_BYTES, _I32, _I32, _I32])
        call = builder.module.declare_intrinsic("llvm.prefetch", [_BYTES], shape)
        builder.call(call, [builder.bitcast(args[0], _BYTES), _I32(0), _I32(3), _I32(1)])
        return context.get_dummy_value()

    return types.void(pointer), emit
