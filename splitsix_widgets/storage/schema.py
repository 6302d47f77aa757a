"""The tables. VERSION covers them and the JSON inside them: a change needs a migration."""

from sqlalchemy import Column, Double, Integer, MetaData, String, Table, Text

VERSION = 2

metadata = MetaData()

version = Table("splitsix_version", metadata, Column("version", Integer, nullable=False))

rooms = Table(
    "splitsix_rooms",
    metadata,
    Column("code", String(4), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("changed_at", Double, nullable=False, index=True),
)

# Tokens are stored as hashes, so reading the database doesn't let anyone sit in a seat.
seats = Table(
    "splitsix_seats",
    metadata,
    Column("token", String(64), primary_key=True),
    Column("code", String(4), nullable=False, index=True),
    Column("seat", Integer, nullable=False),
    Column("seen_at", Double, nullable=False),
)

wrong_codes = Table("splitsix_wrong_codes", metadata, Column("tried_at", Double, nullable=False))

in_progress = Table(
    "splitsix_in_progress",
    metadata,
    Column("owner", String(64), primary_key=True),
    Column("kind", String(20), primary_key=True),
    Column("state", Text, nullable=False),
)

finished_games = Table(
    "splitsix_finished_games",
    metadata,
    Column("owner", String(64), primary_key=True),
    Column("game_id", String(64), primary_key=True),
    Column("finished_at", Double, nullable=False),
    Column("opponent", String(20), nullable=False),
    Column("mode", String(20), nullable=False),
    Column("seat", Integer, nullable=False),
    Column("mine", Integer, nullable=False),
    Column("theirs", Integer, nullable=False),
    Column("luck", Double, nullable=False),
    Column("record", Text, nullable=False),
)

answers = Table(
    "splitsix_answers",
    metadata,
    Column("owner", String(64), primary_key=True),
    Column("exercise", String(40), primary_key=True),
    Column("work", Text, nullable=False),
    info={"since": 2},
)


def tables_of(number: int) -> set[str]:
    """The tables that a database of that version has."""
    return {name for name, table in metadata.tables.items() if table.info.get("since", 1) <= number}
