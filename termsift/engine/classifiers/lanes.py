"""A number for each of 16 classes as one value in a compiled loop, which the processor's vector units work on at once.

numba vectorises a plain loop over classes only from about 32 of them. With 10, an SVM fits 2.3 times as fast on these.
Lanes add, subtract, multiply, divide and take `max`, with each other or with a number.
`total` and `highest` make one number of them.
"""

import operator
from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core.cgutils import get_or_insert_function
from numba.extending import intrinsic, models, overload, register_model

from termsift.engine.arrays import Floats

LANES = 16
"""Of float32: one cache line."""
_VECTOR = ir.VectorType(ir.FloatType(), LANES)


class _LanesType(numba.types.Type):  # type: ignore[misc]
    pass


_LANES = _LanesType("Lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def zero_lanes(rows: int) -> Floats:
    """An array for `load` and `store`, with each row on a cache line of its own."""
    room = np.zeros((rows + 1) * LANES, np.float32)
    start = -room.ctypes.data // room.itemsize % LANES
    return room[start : start + rows * LANES].reshape(rows, LANES)


@intrinsic  # type: ignore[untyped-decorator]
def load(typing_context: Any, array: Any, row: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, array, arguments), align=4)

    return _LANES(array, numba.intp), generate


@intrinsic  # type: ignore[untyped-decorator]
def store(typing_context: Any, array: Any, row: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(context, builder, array, arguments), align=4)

    return numba.void(array, numba.intp, _LANES), generate


def _address(context: Any, builder: Any, array: Any, arguments: Any) -> Any:
    start = context.make_array(array)(context, builder, arguments[0]).data
    return builder.gep(builder.bitcast(start, _VECTOR.as_pointer()), [arguments[1]])


def _spread(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    """A number goes into every lane."""
    if kind == _LANES:
        return value
    number, place = context.cast(builder, value, kind, numba.float32), ir.IntType(32)
    first = builder.insert_element(_VECTOR(ir.Undefined), number, place(0))
    return builder.shuffle_vector(first, first, ir.VectorType(place, LANES)(None))


def _define(operation: Callable[..., Any], build: Callable[[Any, Any, Any], Any]) -> None:
    @intrinsic  # type: ignore[untyped-decorator]
    def apply(typing_context: Any, left: Any, right: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            operands = (_spread(context, builder, *each) for each in zip(signature.args, arguments, strict=True))
            return build(builder, *operands)

        return _LANES(left, right), generate

    overload(operation)(
        lambda left, right: (lambda left, right: apply(left, right)) if _LANES in (left, right) else None
    )


def _across(name: str, *start: Any) -> Any:
    @intrinsic  # type: ignore[untyped-decorator]
    def reduce(typing_context: Any, lanes: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            kind = ir.FunctionType(ir.FloatType(), [each.type for each in (*start, *arguments)])
            function = get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.{name}.v{LANES}f32")
            return builder.call(function, [*start, *arguments], fastmath=("reassoc", "nnan", "nsz"))

        return numba.float32(_LANES), generate

    return reduce


total, highest = _across("fadd", ir.FloatType()(0)), _across("fmax")
_FAST = "contract", "arcp"
_define(operator.add, lambda builder, left, right: builder.fadd(left, right, flags=_FAST))
_define(operator.sub, lambda builder, left, right: builder.fsub(left, right, flags=_FAST))
_define(operator.mul, lambda builder, left, right: builder.fmul(left, right, flags=_FAST))
_define(operator.truediv, lambda builder, left, right: builder.fdiv(left, right, flags=_FAST))
_define(max, lambda builder, left, right: builder.select(builder.fcmp_ordered(">", left, right), left, right))
