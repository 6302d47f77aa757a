"""How hot loops are compiled. Importing this loads Numba, so only kernel modules do."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., Any])


def kernel(function: F) -> F:
    """Compile on first use, keep the result on disk, and let other threads run meanwhile."""
    return cast(F, numba.njit(cache=True, nogil=True, error_model="numpy")(function))


def inlined(function: F) -> F:
    """A small step of a kernel, compiled into each of its callers."""
    return cast(F, numba.njit(forceinline=True, error_model="numpy")(function))


def _count_bits(_: Any, word: Any) -> Any:
    def generate(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return word(word), generate


count_bits = cast(Callable[[Any], int], intrinsic(_count_bits))
