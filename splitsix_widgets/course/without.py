"""The kit as a school offers it, which may be without hold'em."""

import os

from ..bundled import bundled
from ..engine.errors import PokerError

WITHOUT = "SPLITSIX_WITHOUT"  # set by `--without`, for the kernels that a command starts
HOLDEM_LESSON = "11-calling.ipynb"
LEFT_OUT = "Hold'em and its lesson have been left out of this copy of the kit."


def has_holdem() -> bool:
    """A site has no environment to ask, and is built without the lesson's file instead."""
    wanted = os.getenv(WITHOUT, "").strip().lower() != "holdem"
    return wanted and (bundled("lessons") / HOLDEM_LESSON).exists()


def check_holdem() -> None:
    if not has_holdem():
        raise PokerError(LEFT_OUT)
