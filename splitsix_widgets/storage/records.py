"""What is remembered for one learner: games in progress, finished ones, and answers."""

import json
import time
from collections.abc import Mapping
from typing import Any, NamedTuple

import sqlalchemy as sql

from ..games.splitsix import SplitSix
from .database import Database, hashed
from .schema import answers, in_progress
from .schema import finished_games as games


class Finished(NamedTuple):
    game_id: str  # the same game is kept once, however often it is reported
    opponent: str  # a level, or "friend"
    game: SplitSix
    seat: int


class Record:
    def __init__(self, database: Database, browser_key: str) -> None:
        self._database, self._owner = database, hashed(browser_key)

    def load(self, kind: str) -> Any:
        query = sql.select(in_progress.c.state).filter_by(owner=self._owner, kind=kind)
        with self._database.transaction() as connection:
            return json.loads(connection.scalar(query) or "null")

    def save(
        self, kind: str, state: object, finished: Finished | None = None, luck: float = 0
    ) -> None:
        """Keep the state, and with it the game that has just ended, if one has."""
        with self._database.transaction() as connection:
            connection.execute(sql.delete(in_progress).filter_by(owner=self._owner, kind=kind))
            row = {"owner": self._owner, "kind": kind, "state": json.dumps(state)}
            connection.execute(sql.insert(in_progress).values(row))
            if finished:
                self._add(connection, finished, luck)

    def _add(self, connection: sql.Connection, finished: Finished, luck: float) -> None:
        key, game = {"owner": self._owner, "game_id": finished.game_id}, finished.game
        if connection.scalar(sql.select(games.c.seat).filter_by(**key)) is None:
            mine, theirs = game.view(finished.seat).points
            facts = {"opponent": finished.opponent, "mode": game.mode, "seat": finished.seat}
            result = {"mine": mine, "theirs": theirs, "luck": luck, "finished_at": time.time()}
            connection.execute(
                sql.insert(games).values(
                    **key, **facts, **result, record=json.dumps(game._record())
                )
            )

    def totals(self) -> dict[tuple[str, str], tuple[int, int, int]]:
        """By opponent and mode: my points, theirs, and the games played."""
        sums = sql.func.sum(games.c.mine), sql.func.sum(games.c.theirs), sql.func.count()
        query = sql.select(games.c.opponent, games.c.mode, *sums).where(
            games.c.owner == self._owner
        )
        with self._database.transaction() as connection:
            rows = connection.execute(query.group_by(games.c.opponent, games.c.mode))
            return {(opponent, mode): (mine, theirs, n) for opponent, mode, mine, theirs, n in rows}

    def latest(self, count: int) -> list[dict[str, Any]]:
        """Oldest first."""
        columns = games.c["game_id", "finished_at", "opponent", "mine", "theirs", "luck"]
        query = (
            sql.select(*columns)
            .where(games.c.owner == self._owner)
            .order_by(games.c.finished_at.desc())
        )
        with self._database.transaction() as connection:
            return [dict(row) for row in connection.execute(query.limit(count)).mappings()][::-1]

    def game(self, game_id: str) -> Finished | None:
        with self._database.transaction() as connection:
            row = connection.execute(
                sql.select(games).filter_by(owner=self._owner, game_id=game_id)
            ).first()
        if row is None:
            return None
        return Finished(
            game_id, row.opponent, SplitSix._from_record(json.loads(row.record)), row.seat
        )

    def answers(self) -> dict[str, Any]:
        query = sql.select(answers.c.exercise, answers.c.work).filter_by(owner=self._owner)
        with self._database.transaction() as connection:
            return {exercise: json.loads(work) for exercise, work in connection.execute(query)}

    def save_answers(self, by_exercise: Mapping[str, object]) -> None:
        with self._database.transaction() as connection:
            for exercise, work in by_exercise.items():
                key = {"owner": self._owner, "exercise": exercise}
                connection.execute(sql.delete(answers).filter_by(**key))
                connection.execute(sql.insert(answers).values(**key, work=json.dumps(work)))

    def forget_answers(self) -> None:
        with self._database.transaction() as connection:
            connection.execute(sql.delete(answers).filter_by(owner=self._owner))

    def forget(self) -> None:
        with self._database.transaction() as connection:
            for table in (in_progress, games, answers):
                connection.execute(sql.delete(table).filter_by(owner=self._owner))
