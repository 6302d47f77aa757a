"""Timing ours beside a peer."""

from collections.abc import Callable
from statistics import median
from time import perf_counter


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def race(*entrants: Callable[[], object], rounds: int = 7) -> list[float]:
    """Each entrant's median time. They take turns, so that a busy moment slows them alike."""
    laps = [[seconds(entrant) for entrant in entrants] for _ in range(rounds)]
    return [median(times) for times in zip(*laps, strict=True)]
