"""How hot loops are compiled. Importing this loads Numba, so only kernel modules do."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic
from numpy import uint32, uint64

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


@inlined
def random_below(state: Any, bound: Any) -> tuple[Any, Any]:
    """The next state of a 64-bit linear congruential generator, and a number below `bound`.

    Only the top bits of such a generator are good, and only those are used. The multiplier is
    from Steele and Vigna's tables.
    """
    state = uint64(state) * uint64(0xD1342543DE82EF95) + uint64(1)
    return state, uint32((state >> uint64(32)) * uint64(bound) >> uint64(32))


@inlined
def random_fraction(state: Any) -> tuple[Any, float]:
    state, number = random_below(state, 1 << 31)
    return state, number / (1 << 31)
