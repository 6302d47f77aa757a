"""Opening the database, SQLite or PostgreSQL, and saying plainly when that can't be done."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
import sqlalchemy as sql
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from ..engine.errors import StorageError
from . import schema

CONNECT_SECONDS = 3
LOCK_SECONDS = 10
_BAD_URL = "The database URL must look like sqlite:///games.db or postgresql://server/games."
_SETUP_LOCK = 0x53504C36  # any number that all our processes agree on


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def data_folder() -> Path:
    return platformdirs.user_data_path("splitsix", appauthor=False)


def _address(url: str | os.PathLike[str] | None) -> sql.URL:
    if not isinstance(url, str | os.PathLike | None):
        raise StorageError(_BAD_URL)
    text = os.fspath(url or os.getenv("SPLITSIX_DATABASE", "")).strip()
    if "://" not in text:
        default = data_folder() / "splitsix.db"
        return sql.URL.create("sqlite", database=str(Path(text or default).expanduser()))
    try:
        address = sql.make_url(text)
    except (ArgumentError, ValueError):
        raise StorageError(_BAD_URL) from None
    if address.drivername in ("postgres", "postgresql"):
        return address.set(drivername="postgresql+psycopg")
    if address.get_backend_name() not in ("sqlite", "postgresql"):
        raise StorageError(_BAD_URL)
    return address


class Database:
    """Without a URL: SPLITSIX_DATABASE, or else a SQLite file in the user's data folder."""

    def __init__(self, url: str | os.PathLike[str] | None = None) -> None:
        address = _address(url)
        self._sqlite = address.get_backend_name() == "sqlite"
        try:
            if self._sqlite:
                Path(address.database or "").parent.mkdir(parents=True, exist_ok=True)
            waits = (
                {"timeout": LOCK_SECONDS} if self._sqlite else {"connect_timeout": CONNECT_SECONDS}
            )
            self._engine = sql.create_engine(
                address, connect_args=waits, pool_pre_ping=not self._sqlite
            )
        except ImportError:
            raise StorageError('PostgreSQL needs its driver: pip install ".[postgres]"') from None
        except (SQLAlchemyError, ValueError):
            raise StorageError(_BAD_URL) from None
        except OSError as error:
            raise StorageError(f"The database's folder can't be made: {error.strerror}.") from error
        self._check_or_create()

    @contextmanager
    def transaction(self) -> Iterator[sql.Connection]:
        """All of it is on disk when this ends, or none of it is."""
        try:
            with self._engine.begin() as connection:
                yield connection
        except SQLAlchemyError as error:
            # Only the driver's first line: the rest can quote a statement, with cards in it.
            cause = str(getattr(error, "orig", None) or type(error).__name__).partition("\n")[0]
            if "malformed" in cause or "not a database" in cause:
                raise _damaged(cause) from error
            raise StorageError(f"The database can't be reached: {cause}") from error

    def _check_or_create(self) -> None:
        with self.transaction() as connection:
            if self._version(connection) == schema.VERSION:
                return
        with self.transaction() as connection:
            # Thirty kernels may start at once, and only one of them is to make the tables.
            lock = (
                "BEGIN IMMEDIATE"
                if self._sqlite
                else f"SELECT pg_advisory_xact_lock({_SETUP_LOCK})"
            )
            connection.exec_driver_sql(lock)
            if self._version(connection) != schema.VERSION:
                # Versions differ only by added tables, so this is the migration too.
                schema.metadata.create_all(connection)
                connection.execute(sql.delete(schema.version))
                connection.execute(sql.insert(schema.version).values(version=schema.VERSION))

    def _version(self, connection: sql.Connection) -> int:
        """0 if our tables aren't there. It only reads, so a refused database is untouched."""
        if (
            self._sqlite
            and (report := connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()) != "ok"
        ):
            raise _damaged(str(report).splitlines()[-1])
        present = set(sql.inspect(connection).get_table_names())
        if present.isdisjoint(schema.metadata.tables):
            return 0
        found = schema.version.name in present and connection.scalar(sql.select(schema.version))
        if not isinstance(found, int) or found < 1:
            raise _damaged("it has no version")
        if found > schema.VERSION:
            raise StorageError(
                f"The database is of version {found}, newer than this program's {schema.VERSION}. "
                "It has been left as it is. Upgrade splitsix-widgets."
            )
        if missing := schema.tables_of(found) - present:
            raise _damaged(f"{min(missing)} is missing")
        return found


def _damaged(cause: str) -> StorageError:
    return StorageError(
        f"The database is damaged ({cause}). It has been left as it is. Restore it from a "
        "backup, or set SPLITSIX_DATABASE to a new one."
    )
