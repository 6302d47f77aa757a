"""The portable backend: whole arrays of deals at a time, in plain NumPy.

It also runs in the browser, where NumPy's default integer has 32 bits and there are no threads.
"""

from .exact import counter
from .forecasts import counting_seconds, seconds_a_sample
from .judging import shares_beaten
from .ranking import rank_rows
from .rollouts import play_out
from .sampling import sampler

USES_THREADS = False  # the steps are too short for threads to gain anything
MAX_SAMPLES = 1_000_000_000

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
