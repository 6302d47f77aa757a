"""A learner's work on the whole course, kept in the database."""

import os
import secrets
from collections.abc import Callable, Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path

from ..engine.errors import StorageError
from ..storage.database import Database, data_folder
from ..storage.outage import Outage
from ..storage.records import Record
from .work import Work

Change = Callable[[Work], Work]


class Workbook:
    """Other kernels and tabs write to the same record, so it is read again before each use.

    While the database is away, `problem` says why, and changes wait here. They are kept as
    steps, not as results, so that they can't overwrite work that couldn't be read.
    """

    def __init__(self, record: Callable[[], Record], exists: Callable[[], bool]) -> None:
        self._record, self._exists = record, exists
        self._outage = Outage(retry=self.read)
        self._saved: dict[str, Work] = {}
        self._waiting: list[tuple[str, Change]] = []

    @property
    def problem(self) -> str:
        return self._outage.problem

    def read(self) -> dict[str, Work]:
        self._outage.attempt(self._catch_up)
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
        stored = self._record().answers() if self._waiting or self._exists() else {}
        self._saved = {name: Work.read(work) or Work() for name, work in stored.items()}
        if changed := self._changed():
            self._record().save_answers({name: asdict(work) for name, work in changed.items()})
        self._saved, self._waiting = self._saved | changed, []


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
