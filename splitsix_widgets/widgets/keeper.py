"""Saving the dashboard's games for one browser, and playing on when that can't be done."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol

from ..ai.review import review
from ..engine.errors import StorageError
from ..storage.database import Database
from ..storage.outage import Outage
from ..storage.records import Finished, Record


class Kept(Protocol):
    """A widget that can be put away and taken out again."""

    def _snapshot(self) -> Any:
        """JSON for `_restore`. It holds hidden cards, so it goes only to the database."""

    def _restore(self, snapshot: Any, record: Record) -> None: ...

    def _finished(self) -> tuple[str, str, Any, int] | None:
        """The fields of a `Finished`, while a finished SplitSix game is on the table."""

    def observe(self, handler: Callable[[Any], None], names: str) -> None: ...


@dataclass
class _Charge:
    widget: Kept
    untouched: Any  # its snapshot when it was new
    loaded: bool = False
    saved: Any = None
    noted: str = ""  # the last finished game taken from it


class Keeper:
    def __init__(self, on_change: Callable[[], None]) -> None:
        """`on_change` is called when `problem` appears or goes away."""
        self._on_change, self._outage = on_change, Outage(retry=self.catch_up)
        self._browser_key: str | None = None
        self._database = cache(Database)
        self._charges: dict[str, _Charge] = {}
        self._busy = False
        self._owed: list[Finished] = []  # finished while the database was away
        # Opened now, while a preheated kernel has nothing else to do.
        with suppress(StorageError):
            self._database()

    @property
    def problem(self) -> str:
        return self._outage.problem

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

    def look_after(self, kind: str, widget: Kept) -> None:
        """Put the widget back as it was left, and save it after each change from now on."""
        self._charges[kind] = _Charge(widget, untouched=widget._snapshot())
        widget.observe(lambda _change: self.catch_up(), "_screen")
        self.catch_up()

    def catch_up(self) -> None:
        """Load and save whatever is due, unless the database failed a moment ago."""
        for charge in self._charges.values():
            ended = charge.widget._finished()
            if ended and ended[0] != charge.noted:
                charge.noted = ended[0]
                self._owed.append(Finished(*ended))
        if self._busy or not self.knows_browser:
            return
        before, self._busy = self.problem, True
        try:
            self._outage.attempt(self._bring_all_up_to_date)
        finally:
            self._busy = False
        if self.problem != before:
            self._on_change()

    def _bring_all_up_to_date(self) -> None:
        for kind, charge in self._charges.items():
            self._bring_up_to_date(kind, charge)

    def _bring_up_to_date(self, kind: str, charge: _Charge) -> None:
        if not charge.loaded:
            # After an outage, a game begun meanwhile goes on; an untouched table gives way.
            if charge.widget._snapshot() == charge.untouched:
                charge.widget._restore(self.record().load(kind), self.record())
            charge.loaded = True
        snapshot = charge.widget._snapshot()
        if snapshot != charge.saved or self._owed:
            self._save(kind, snapshot)
            charge.saved = snapshot

    def _save(self, kind: str, snapshot: Any) -> None:
        if not self._owed:
            self.record().save(kind, snapshot)
        while self._owed:
            finished = self._owed[0]
            self.record().save(kind, snapshot, finished, review(finished.game, finished.seat).luck)
            self._owed.pop(0)
