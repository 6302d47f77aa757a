"""Slowing down whoever tries codes at random, for rooms and for learners' records.

Wrong codes in the last minute slow everyone's next try, so more connections don't help.
"""

import time
from typing import Any

import sqlalchemy as sql

from .database import Database
from .schema import wrong_codes

FREE_GUESSES, SECONDS_A_GUESS, LONGEST_DELAY = 3, 0.2, 5.0


def _is_recent() -> Any:
    return wrong_codes.c.tried_at > time.time() - 60


def wait_after_wrong_codes(database: Database) -> None:
    with database.transaction() as connection:
        misses = connection.execute(sql.select(sql.func.count()).where(_is_recent())).scalar_one()
    time.sleep(min(max(misses - FREE_GUESSES, 0) * SECONDS_A_GUESS, LONGEST_DELAY))


def note_wrong_code(database: Database) -> None:
    with database.transaction() as connection:
        connection.execute(sql.delete(wrong_codes).where(~_is_recent()))
        connection.execute(sql.insert(wrong_codes).values(tried_at=time.time()))
