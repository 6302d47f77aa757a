"""A learner's work on the whole course, kept in the database."""

import os
import secrets
from collections.abc import Callable, Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path

from ..engine.errors import StorageError
from ..storage.database import Database, data_folder
from ..storage.records import Record
from .work import Work


class Workbook:
    """Other kernels and tabs write to the same record, so it is read again before each use.

    While the database is away, new work waits here and `problem` says why.
    """

    def __init__(self, record: Callable[[], Record], exists: Callable[[], bool]) -> None:
        self._record, self._exists, self.problem = record, exists, ""
        self._saved: dict[str, Work] = {}
        self._unsaved: dict[str, Work] = {}

    def read(self) -> dict[str, Work]:
        try:
            if self._unsaved:
                self._record().save_answers({n: asdict(w) for n, w in self._unsaved.items()})
                self._unsaved = {}
            stored = self._record().answers() if self._exists() else {}
            self._saved = {name: Work.read(work) or Work() for name, work in stored.items()}
            self.problem = ""
        except StorageError as error:
            self.problem = str(error)
        return self._saved | self._unsaved

    def write(self, changes: Mapping[str, Work]) -> None:
        self._unsaved.update(changes)
        self.read()

    def clear(self) -> None:
        self._record().forget_answers()
        self._saved, self._unsaved = {}, {}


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
