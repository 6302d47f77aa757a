"""Carrying on while the database is away."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from ..engine.errors import StorageError

QUICK_SECONDS = 0.5
RETRY_SECONDS = 5
SLOW_RETRY_SECONDS = 30


class Outage:
    """`problem` says why the database is away, if it is. `retry` is called when it may be back."""

    def __init__(self, retry: Callable[[], object]) -> None:
        self.problem, self._retry, self._retry_at = "", retry, 0.0
        self._timer: asyncio.TimerHandle | None = None

    def attempt(self, work: Callable[[], None]) -> None:
        """After a try that was slow to fail, the next few clicks don't wait for another."""
        started = time.monotonic()
        if started < self._retry_at:
            return
        try:
            work()
            self.problem = ""
        except StorageError as error:
            self.problem, slow = str(error), time.monotonic() - started > QUICK_SECONDS
            self._retry_at = time.monotonic() + SLOW_RETRY_SECONDS if slow else 0
            self._retry_in(SLOW_RETRY_SECONDS + 0.1 if slow else RETRY_SECONDS)

    def _retry_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        with suppress(RuntimeError):  # no event loop: the next use tries again
            self._timer = asyncio.get_running_loop().call_later(seconds, self._retry)
