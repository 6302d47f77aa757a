"""Saving the dashboard's games for one browser, and playing on when that can't be done."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any, Protocol

from ..ai.review import review
from ..engine.errors import StorageError
from ..storage.database import Database
from ..storage.records import Finished, Record

RETRY_SECONDS = 30


class Kept(Protocol):
    """A widget that can be put away and taken out again."""

    def _snapshot(self) -> Any:
        """JSON for `_restore`. It holds hidden cards, so it goes only to the database."""

    def _restore(self, snapshot: Any, record: Record) -> None: ...

    def _finished(self) -> tuple[str, str, Any, int] | None:
        """The fields of a `Finished`, while a finished SplitSix game is on the table."""

    def observe(self, handler: Callable[[Any], None], names: str) -> None: ...


class Keeper:
    def __init__(self, on_change: Callable[[], None]) -> None:
        """`on_change` is called when `problem` appears or goes away."""
        self.problem, self._on_change, self._retry_at = "", on_change, 0.0
        self._browser_key: str | None = None
        self._database = cache(Database)
        self._owed: list[Finished] = []  # finished while the database was away
        # Opened now, while a preheated kernel has nothing else to do.
        with suppress(StorageError):
            self._database()

    @property
    def knows_browser(self) -> bool:
        return self._browser_key is not None

    def meet(self, browser_key: str) -> None:
        self._browser_key = browser_key

    def record(self) -> Record:
        if self._browser_key is None:
            raise StorageError("Nothing is being kept for this browser.")
        return Record(self._database(), self._browser_key)

    def forget(self) -> None:
        self.record().forget()
        self._browser_key, self._owed = None, []

    @contextmanager
    def _trying(self) -> Iterator[None]:
        before = self.problem
        try:
            yield
            self.problem = ""
        except StorageError as error:
            # Each try can cost seconds, so the next few moves don't wait for another.
            self.problem, self._retry_at = str(error), time.monotonic() + RETRY_SECONDS
        if self.problem != before:
            self._on_change()

    def look_after(self, kind: str, widget: Kept) -> None:
        """Put the widget back as it was left, and save it after each change from now on."""
        if time.monotonic() >= self._retry_at:
            with self._trying():
                widget._restore(self.record().load(kind), self.record())
        saved, noted = None, None

        def save(_change: Any = None) -> None:
            nonlocal saved, noted
            ended, snapshot = widget._finished(), widget._snapshot()
            if ended and ended[0] != noted:
                noted = ended[0]
                self._owed.append(Finished(*ended))
            due = snapshot != saved or self._owed
            if due and self.knows_browser and time.monotonic() >= self._retry_at:
                with self._trying():
                    self._save(kind, snapshot)
                    saved = snapshot

        widget.observe(save, "_screen")
        save()

    def _save(self, kind: str, snapshot: Any) -> None:
        if not self._owed:
            self.record().save(kind, snapshot)
        while self._owed:
            finished = self._owed[0]
            self.record().save(kind, snapshot, finished, review(finished.game, finished.seat).luck)
            self._owed.pop(0)
