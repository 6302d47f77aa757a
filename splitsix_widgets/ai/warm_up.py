"""Compiling ahead of need, so that no click has to wait for it."""

from functools import cache

from ..engine.fast import strengths
from ..engine.rules import NAMED_RULES


@cache
def warm_up() -> None:
    """Compile every kernel, or load it from the cache, and build the named rule sets' tables."""
    for rules in NAMED_RULES.values():
        strengths([range(7)], rules)
