"""Carrying on while the database is away."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from ..engine.errors import StorageError

RETRY_SECONDS = 30


class Outage:
    """`problem` says why the database is away, if it is. `retry` is called when it may be back."""

    def __init__(self, retry: Callable[[], object]) -> None:
        self.problem, self._retry, self._retry_at = "", retry, 0.0

    def attempt(self, work: Callable[[], None]) -> None:
        """A failed try can cost seconds, so the next few clicks don't wait for another."""
        if time.monotonic() < self._retry_at:
            return
        try:
            work()
            self.problem = ""
        except StorageError as error:
            self.problem, self._retry_at = str(error), time.monotonic() + RETRY_SECONDS
            with suppress(RuntimeError):  # no event loop: the next use tries again
                asyncio.get_running_loop().call_later(RETRY_SECONDS + 0.1, self._retry)
