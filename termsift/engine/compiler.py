"""How the engine's inner loops are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """Compiles a loop on first use and keeps the result on disk. It runs without the GIL, so threads use every core.

    What is on disk is renewed only when the loop's own file changes, so it must use no function or constant of another.
    """
    options = {"nogil": True, "error_model": "numpy", "fastmath": {"reassoc", "contract", "nsz"}}
    try:
        return cast(F, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # numba found no folder that it may write to, so each run compiles anew
        return cast(F, numba.njit(**options)(function))


@intrinsic  # type: ignore[untyped-decorator]
def prefetch(typing_context: Any, array: Any, index: Any) -> Any:
    """In a compiled loop, `prefetch(array, index)` asks the processor to start loading that item. Any index is safe."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        byte_pointer, number = ir.IntType(8).as_pointer(), ir.IntType(32)
        start = context.make_array(array)(context, builder, arguments[0]).data
        item = builder.bitcast(builder.gep(start, [arguments[1]]), byte_pointer)
        kind = ir.FunctionType(ir.VoidType(), [byte_pointer, number, number, number])
        to_read, keep_close, as_data = number(0), number(3), number(1)
        hint = builder.module.declare_intrinsic("llvm.prefetch", [byte_pointer], kind)
        builder.call(hint, [item, to_read, keep_close, as_data])

    return numba.void(array, numba.intp), generate
