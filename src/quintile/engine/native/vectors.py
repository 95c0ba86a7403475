"""A vector of 64 unsigned lanes, one for each guess of a block.

Numba's loop vectorizer misses the hot loops, so they are written on this type. LLVM lowers it to
AVX-512, AVX2, SSE or NEON. A *mask* is a `uint64` with a bit for each lane.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, register_model

from quintile.engine.layout import LANES
from quintile.engine.native import lookups
from quintile.engine.native.pointers import instruction

_MASK = ir.IntType(LANES)


class Vector(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int) -> None:
        self.bits = bits
        super().__init__(f"Vector{bits}")

    @property
    def llvm(self) -> Any:
        return ir.VectorType(ir.IntType(self.bits), LANES)


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: Vector) -> None:
        super().__init__(manager, vector, vector.llvm)


def _address(builder: Any, pointer: Any, offset: Any, vector: Vector) -> Any:
    return builder.bitcast(builder.gep(pointer, [offset]), vector.llvm.as_pointer())


def _splat(builder: Any, number: Any, vector: Vector) -> Any:
    zero = ir.Constant(vector.llvm, None)
    item = builder.trunc(number, vector.llvm.element)
    first = builder.insert_element(zero, item, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.Constant(Vector(32).llvm, None))


def _saturating(builder: Any, operation: str, vector: Vector, first: Any, second: Any) -> Any:
    shape = ir.FunctionType(vector.llvm, [vector.llvm] * 2)
    name = f"llvm.{operation}.sat.v{LANES}i{vector.bits}"
    return builder.call(
        cgutils.get_or_insert_function(builder.module, shape, name), [first, second]
    )


def _compare(relation: str, vector: Vector) -> Any:
    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        flags = builder.icmp_unsigned(relation, args[0], _splat(builder, args[1], vector))
        return builder.bitcast(flags, _MASK)

    return types.uint64(vector, types.int64), emit


@instruction
def load(_: Any, pointer: Any, offset: Any) -> Any:
    vector = Vector(pointer.dtype.bitwidth)

    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.load(_address(builder, args[0], args[1], vector), align=1)

    return vector(pointer, types.int64), emit


@instruction
def store(_: Any, pointer: Any, offset: Any, vector: Any) -> Any:
    """Write 64 items, widening the lanes if the items are wider."""
    target = Vector(pointer.dtype.bitwidth)

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        value = args[2] if target == vector else builder.zext(args[2], target.llvm)
        builder.store(value, _address(builder, args[0], args[1], target), align=1)
        return context.get_dummy_value()

    return types.void(pointer, types.int64, vector), emit


@instruction
def splat(_: Any, like: Any, number: Any) -> Any:
    """`number` in every lane. `like`, a NumPy scalar type or a pointer, gives their width."""
    vector = Vector(like.dtype.bitwidth)
    return vector(like, types.int64), lambda _, builder, __, a: _splat(builder, a[1], vector)


@instruction
def xor(_: Any, first: Any, second: Any) -> Any:
    return first(first, second), lambda _, builder, __, args: builder.xor(*args)


@instruction
def both(_: Any, first: Any, second: Any) -> Any:
    return first(first, second), lambda _, builder, __, args: builder.and_(*args)


@instruction
def smaller(_: Any, first: Any, second: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.select(builder.icmp_unsigned("<", *args), *args)

    return first(first, second), emit


@instruction
def either(_: Any, first: Any, second: Any) -> Any:
    return first(first, second), lambda _, builder, __, args: builder.or_(*args)


@instruction
def plus(_: Any, first: Any, second: Any) -> Any:
    """The sum, or a full lane if it does not fit."""
    return first(first, second), lambda _, b, __, args: _saturating(b, "uadd", first, *args)


@instruction
def minus(_: Any, vector: Any, number: Any) -> Any:
    """The difference, or zero if it would be less."""

    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return _saturating(builder, "usub", vector, args[0], _splat(builder, args[1], vector))

    return vector(vector, types.int64), emit


@instruction
def without(_: Any, first: Any, second: Any) -> Any:
    """The same, lane by lane."""
    return first(first, second), lambda _, b, __, args: _saturating(b, "usub", first, *args)


@instruction
def times(_: Any, vector: Any, number: Any) -> Any:
    """The product, in lanes of 16 bits."""
    wide = Vector(16)

    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.mul(builder.zext(args[0], wide.llvm), _splat(builder, args[1], wide))

    return wide(vector, types.int64), emit


@instruction
def where_equal(_: Any, vector: Any, number: Any, values: Any) -> Any:
    """`values` in the lanes where `vector` holds `number`, and zero in the others."""

    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        flags = builder.icmp_unsigned("==", args[0], _splat(builder, args[1], vector))
        return builder.select(flags, args[2], ir.Constant(values.llvm, None))

    return values(vector, types.int64, values), emit


@instruction
def lookup(_: Any, vector: Any, low: Any, high: Any) -> Any:
    """In each lane, that byte of the 16 that `low` and `high` hold, or zero past them."""
    halves, table, narrow = ir.VectorType(_MASK, 2), ir.VectorType(ir.IntType(8), 16), Vector(8)

    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        both = ir.Constant(halves, None)
        for place, half in enumerate(args[1:]):
            both = builder.insert_element(both, half, _MASK(place))
        shape = ir.FunctionType(narrow.llvm, [table, narrow.llvm])
        function = cgutils.get_or_insert_function(builder.module, shape, lookups.NAME)
        found = builder.call(
            function, [builder.bitcast(both, table), builder.trunc(args[0], narrow.llvm)]
        )
        return builder.zext(found, vector.llvm)

    return vector(vector, types.uint64, types.uint64), emit


@instruction
def count_from(_: Any, counts: Any, vector: Any, number: Any) -> Any:
    """Add one to the counts of the lanes where `vector` holds `number` or more. They may wrap."""

    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        flags = builder.icmp_unsigned(">=", args[1], _splat(builder, args[2], vector))
        return builder.add(args[0], builder.zext(flags, counts.llvm))

    return counts(counts, vector, types.int64), emit


@instruction
def lane_sum(_: Any, vector: Any) -> Any:
    """The sum of the lanes, which must fit in one."""

    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        shape = ir.FunctionType(vector.llvm.element, [vector.llvm])
        name = f"llvm.vector.reduce.add.v{LANES}i{vector.bits}"
        add = cgutils.get_or_insert_function(builder.module, shape, name)
        return builder.zext(builder.call(add, args), _MASK)

    return types.int64(vector), emit


@instruction
def bit_counts(_: Any, vector: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, args: Any) -> Any:
        shape = ir.FunctionType(vector.llvm, [vector.llvm])
        name = f"llvm.ctpop.v{LANES}i{vector.bits}"
        return builder.call(cgutils.get_or_insert_function(builder.module, shape, name), args)

    return vector(vector), emit


@instruction
def equal(_: Any, vector: Any, number: Any) -> Any:
    """The mask of the lanes that hold `number`."""
    return _compare("==", vector)


@instruction
def below(_: Any, vector: Any, number: Any) -> Any:
    """The mask of the lanes under `number`, which must fit in a lane."""
    return _compare("<", vector)


@instruction
def first_lane(_: Any, mask: Any) -> Any:
    """The lowest lane of a mask that is not empty."""
    return types.int64(types.uint64), lambda _, b, __, a: b.cttz(a[0], cgutils.true_bit)


@instruction
def lane_count(_: Any, mask: Any) -> Any:
    return types.int64(types.uint64), lambda _, builder, __, args: builder.ctpop(args[0])


@instruction
def later_lanes(_: Any, mask: Any) -> Any:
    """The mask without its lowest lane."""
    return mask(mask), lambda _, b, __, a: b.and_(a[0], b.sub(a[0], _MASK(1)))


@instruction
def lane_bit(_: Any, index: Any) -> Any:
    """The mask of the one lane that item `index` has in its block."""
    return types.uint64(types.int64), lambda _, b, __, a: b.shl(_MASK(1), b.and_(a[0], _MASK(63)))
