"""The hot loops that the engine and the computer players call."""

from importlib.util import find_spec


def require_numba() -> None:
    """The kit is installed without Numba where that would need a compiler."""
    if find_spec("numba") is None:
        raise ModuleNotFoundError(
            "The card engine needs Numba, which isn't installed. It comes with the kit, except "
            "that an Intel Mac needs Python 3.11 to 3.13, and Windows on ARM 3.12 or later.",
            name="numba",
        )
