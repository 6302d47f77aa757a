"""The backend that Numba compiles. Nothing else imports Numba."""

from .calls import (
    counter,
    counting_seconds,
    play_out,
    rank_rows,
    sampler,
    seconds_a_sample,
    shares_beaten,
)

USES_THREADS = True
MAX_SAMPLES = 10_000_000_000

__all__ = [
    "MAX_SAMPLES",
    "USES_THREADS",
    "counter",
    "counting_seconds",
    "play_out",
    "rank_rows",
    "sampler",
    "seconds_a_sample",
    "shares_beaten",
]
