"""How the engine's inner loops are compiled."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., Any])


class _QuickCache(FunctionCache):  # type: ignore[misc]
    """Before it reads a loop from disk, numba imports its whole compiler, which adds 0.2 s to every command.

    A compiled loop needs only numba's runtime. The compiler still sets itself up if there is anything to compile.
    """

    def load_overload(self, signature: Any, context: Any) -> Any:
        rtsys.initialize(context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)


def compiled(function: F) -> F:
    """Compiles a loop on first use and keeps the result on disk. It runs without the GIL, so threads use every core.

    What is on disk is renewed only when the loop's own file changes, so it must use no function or constant of another.
    """
    loop = numba.njit(nogil=True, error_model="numpy", fastmath={"reassoc", "contract", "nsz"})(function)
    with suppress(RuntimeError):  # numba found no folder that it may write to, so each run compiles anew
        loop._cache = _QuickCache(function)
    return cast(F, loop)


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
