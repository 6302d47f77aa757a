"""A learner's work on the whole course, kept in the database."""

import asyncio
import os
import secrets
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from pathlib import Path

from ..engine.errors import StorageError
from ..storage.database import Database, data_folder
from ..storage.records import Record
from .work import Work

RETRY_SECONDS = 15

Change = Callable[[Work], Work]


class Workbook:
    """Other kernels and tabs write to the same record, so it is read again before each use.

    While the database is away, `problem` says why, and changes wait here. They are kept as
    steps, not as results, so that they can't overwrite work that couldn't be read.
    """

    def __init__(self, record: Callable[[], Record], exists: Callable[[], bool]) -> None:
        self._record, self._exists = record, exists
        self.problem, self._retry_at = "", 0.0
        self._saved: dict[str, Work] = {}
        self._waiting: list[tuple[str, Change]] = []

    def read(self) -> dict[str, Work]:
        if time.monotonic() >= self._retry_at:
            self._catch_up()
        return self._saved | self._changed()

    def change(self, changes: Mapping[str, Change]) -> None:
        self._waiting += changes.items()
        self.read()

    def clear(self) -> None:
        self._record().forget_answers()
        self._saved, self._waiting = {}, []

    def _changed(self) -> dict[str, Work]:
        changed: dict[str, Work] = {}
        for name, change in self._waiting:
            changed[name] = change(changed.get(name) or self._saved.get(name, Work()))
        return changed

    def _catch_up(self) -> None:
        try:
            stored = self._record().answers() if self._waiting or self._exists() else {}
            self._saved = {name: Work.read(work) or Work() for name, work in stored.items()}
            if changed := self._changed():
                self._record().save_answers({n: asdict(work) for n, work in changed.items()})
            self._saved, self._waiting, self.problem = self._saved | changed, [], ""
        except StorageError as error:
            # Each try can cost seconds, so the next few clicks don't wait for another.
            self.problem, self._retry_at = str(error), time.monotonic() + RETRY_SECONDS
            with suppress(RuntimeError):  # no event loop: the next use tries again
                asyncio.get_running_loop().call_later(RETRY_SECONDS + 0.1, self.read)


def own_workbook() -> Workbook:
    """The workbook of whoever runs this notebook."""
    return _own_workbook(os.getenv("SPLITSIX_DATABASE"), data_folder() / "learner.key")


@cache
def _own_workbook(url: str | None, key_file: Path) -> Workbook:
    @cache
    def record() -> Record:
        return Record(Database(url), _key_in(key_file))

    # Merely running a lesson leaves nothing behind: the key is made with the first answer.
    return Workbook(record, key_file.exists)


def _key_in(path: Path) -> str:
    """A random key, since a whole class may share one database and one user name."""
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(secrets.token_hex(16), encoding="ascii")
        return path.read_text(encoding="ascii", errors="replace").strip()
    except OSError as error:
        raise StorageError(f"{path} can't be used: {error.strerror}.") from error
