"""A number for each of several fits as one value in a compiled loop, which the vector units work on at once.

numba vectorises a plain loop over classes only from about 32 of them. With 10, an SVM fits 2.3 times as fast on these.
Lanes add, subtract, multiply, divide and take `min` and `max`, with each other or with a number, and `<` gives 0 or 1.
`total` and `highest` make one number of them. A loop is compiled once for each width of the arrays that it is given.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

import numba
import numpy as np
from llvmlite import ir
from numba.core.cgutils import get_or_insert_function
from numba.extending import intrinsic, models, overload, register_model
from numpy.typing import NDArray

from termsift.engine.arrays import Floats

MOST_LANES = 16
"""Of float32: one cache line."""
Lanes: TypeAlias = NDArray[np.void]
"""An array for `load` and `store`."""


class _LanesType(numba.types.Type):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        super().__init__(f"Lanes{width}")
        self.width = width
        # One lane is a plain number, which leaves LLVM free to vectorise the loop itself.
        self.vector = ir.VectorType(ir.FloatType(), width) if width > 1 else ir.FloatType()


register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, kind.vector))


def zero_lanes(rows: int, width: int) -> Lanes:
    """No row lies across two cache lines."""
    room = np.zeros(rows * width + MOST_LANES, np.float32)
    start = -room.ctypes.data // room.itemsize % MOST_LANES
    return room[start : start + rows * width].view([("lanes", np.float32, (width,))])


def as_lanes(table: Floats, width: int) -> Lanes:
    """Its columns in the first lanes, and 0 in the others."""
    lanes = zero_lanes(len(table), width)
    as_table(lanes)[:, : table.shape[1]] = table
    return lanes


def as_table(lanes: Lanes) -> Floats:
    """The same memory, with a column for each lane."""
    return lanes["lanes"]


@intrinsic  # type: ignore[untyped-decorator]
def load(typing_context: Any, array: Any, row: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, array, arguments), align=4)

    return _kind_in(array)(array, numba.intp), generate


@intrinsic  # type: ignore[untyped-decorator]
def store(typing_context: Any, array: Any, row: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(context, builder, array, arguments), align=4)

    return numba.void(array, numba.intp, _kind_in(array)), generate


def _kind_in(array: Any) -> _LanesType:
    return _LanesType(array.dtype.size // 4)


def _address(context: Any, builder: Any, array: Any, arguments: Any) -> Any:
    start = context.make_array(array)(context, builder, arguments[0]).data
    return builder.gep(builder.bitcast(start, _kind_in(array).vector.as_pointer()), [arguments[1]])


def _spread(context: Any, builder: Any, lanes: _LanesType, kind: Any, value: Any) -> Any:
    """A number goes into every lane."""
    if kind == lanes:
        return value
    number, place = context.cast(builder, value, kind, numba.float32), ir.IntType(32)
    if lanes.width == 1:
        return number
    first = builder.insert_element(lanes.vector(ir.Undefined), number, place(0))
    return builder.shuffle_vector(first, first, ir.VectorType(place, lanes.width)(None))


def _define(operation: Callable[..., Any], build: Callable[[Any, Any, Any], Any]) -> None:
    @intrinsic  # type: ignore[untyped-decorator]
    def apply(typing_context: Any, left: Any, right: Any) -> Any:
        lanes = left if isinstance(left, _LanesType) else right

        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            operands = (_spread(context, builder, lanes, *each) for each in zip(signature.args, arguments, strict=True))
            return build(builder, *operands)

        return lanes(left, right), generate

    overload(operation)(
        lambda left, right: (lambda left, right: apply(left, right)) if _LanesType in map(type, (left, right)) else None
    )


def _across(name: str, *start: Any) -> Any:
    @intrinsic  # type: ignore[untyped-decorator]
    def reduce(typing_context: Any, lanes: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            if lanes.width == 1:
                return arguments[0]
            kind = ir.FunctionType(ir.FloatType(), [each.type for each in (*start, *arguments)])
            function = get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.{name}.v{lanes.width}f32")
            return builder.call(function, [*start, *arguments], fastmath=("reassoc", "nnan", "nsz"))

        return numba.float32(lanes), generate

    return reduce


total, highest = _across("fadd", ir.FloatType()(0)), _across("fmax")
_FAST = "contract", "arcp", "reassoc"
_define(operator.add, lambda builder, left, right: builder.fadd(left, right, flags=_FAST))
_define(operator.sub, lambda builder, left, right: builder.fsub(left, right, flags=_FAST))
_define(operator.mul, lambda builder, left, right: builder.fmul(left, right, flags=_FAST))
_define(operator.truediv, lambda builder, left, right: builder.fdiv(left, right, flags=_FAST))
_define(operator.lt, lambda builder, left, right: builder.uitofp(builder.fcmp_ordered("<", left, right), left.type))
_define(min, lambda builder, left, right: builder.select(builder.fcmp_ordered("<", left, right), left, right))
_define(max, lambda builder, left, right: builder.select(builder.fcmp_ordered(">", left, right), left, right))
