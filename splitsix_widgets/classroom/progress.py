"""What the teacher knows of a class's work, kept current by reading only what is new."""

import math
import time
from collections import Counter
from typing import Literal, NamedTuple

from ..course.bot_task import BotEntry
from ..course.pooled import rows_of
from ..course.syllabus import POOLED, TASKS
from ..course.tasks import Pooled, Question, Task
from ..course.work.journal import Journal, is_sound
from ..course.work.task_work import Work
from ..storage.sql.classes import Class, Classes, Member
from .state import ClassState, change_state, read_state

AWAY_SECONDS = 45
TRIES_TO_BE_STUCK = 3
GATHERING_SECONDS = 8

Status = Literal["untried", "hinted", "wrong", "stuck", "right", "done"]


class Cell(NamedTuple):
    """One learner's work on one task, at a glance."""

    status: Status
    helped: bool = False  # by a hint, or the solution
    misconception: str = ""  # in the latest try, if none is right


def cell_of(work: Work) -> Cell:
    if isinstance(work.task, BotEntry) and work.tries and not work.is_right:
        return Cell("wrong")
    if not isinstance(work.task, Question):
        return Cell("done" if work.tries else "untried")
    helped = bool(work.hints) or work.peeked
    wrong = [verdict for verdict in work.verdicts if verdict.status == "wrong"]
    if work.is_right:
        return Cell("right", helped)
    if not wrong:
        return Cell("hinted" if helped else "untried", helped)
    stuck = len(wrong) >= TRIES_TO_BE_STUCK or 0 < len(work.task.hints) <= work.hints
    return Cell("stuck" if stuck else "wrong", helped, wrong[-1].misconception)


def is_here(seen_at: float) -> bool:
    return time.time() - seen_at < AWAY_SECONDS


class Progress:
    """`members` and `journals` go by record id."""

    def __init__(self, classes: Classes, code: str) -> None:
        self.classes, self.code = classes, code
        self.members: dict[str, Member] = {}
        self.journals: dict[str, Journal] = {}
        self._cells: dict[str, dict[str, Cell]] = {}
        self._changed: set[str] = set(TASKS)  # tasks whose revealed answers may be out of date
        self._published_at = -math.inf
        self._read_class()
        self.catch_up()

    def _read_class(self) -> None:
        self.row: Class = self.classes.get(self.code)
        self.state: ClassState = read_state(self.row.state)

    def catch_up(self, in_background: bool = False) -> None:
        """In the background, late answers go out in batches, since each wakes every learner."""
        self._read_class()
        now = {member.owner: member for member in self.classes.members(self.code)}
        for owner in self.members.keys() - now.keys():
            del self.journals[owner], self._cells[owner], self.members[owner]
            self._changed.update(TASKS)
        for owner, member in now.items():
            self._read_work(member, self.members.get(owner))
            self.members[owner] = member
        if not in_background or time.monotonic() - self._published_at >= GATHERING_SECONDS:
            self._publish()

    def _read_work(self, member: Member, before: Member | None) -> None:
        if before and before.arrivals == member.arrivals:
            return
        # The count goes back only when the database has been replaced by a backup.
        after = before.arrivals if before and before.arrivals < member.arrivals else -1
        events = list(filter(is_sound, self.classes.store.events(member.owner, after)))
        if after < 0:
            self.journals[member.owner], self._cells[member.owner] = Journal(), {}
            self._changed.update(TASKS)
        self.journals[member.owner].add(events)
        for exercise in {event.task for event in events}:
            self._cells[member.owner].pop(exercise, None)
            self._changed.add(exercise)

    def _publish(self) -> None:
        """Keep what has been revealed current, as more answers come."""
        names = self._changed & self.state["revealed"].keys() & POOLED.keys()
        due = {name: self.pooled(POOLED[name]) for name in names}
        if news := {name: new for name, new in due.items() if new != self.state["revealed"][name]}:

            def update(state: ClassState) -> None:
                state["revealed"] |= {name: news[name] for name in news.keys() & state["revealed"]}

            change_state(self.classes, self.code, update)
            self._published_at = time.monotonic()
            self._read_class()
        self._changed.clear()

    def cell(self, owner: str, task: Task) -> Cell:
        cells = self._cells[owner]
        if task.name not in cells:
            cells[task.name] = cell_of(self.journals[owner].work(task))
        return cells[task.name]

    def answers(self, task: Pooled) -> dict[str, str]:
        """Of the members whose answer the task could have given. Any other text goes no further."""
        given = {owner: journal.work(task).answer for owner, journal in self.journals.items()}
        rows = rows_of(task, list(given.values())).rows
        return {owner: given[owner] for owner, row in zip(given, rows, strict=True) if row}

    def pooled(self, task: Pooled) -> list[str]:
        return sorted(self.answers(task).values())

    def misconceptions(self, tasks: list[Task]) -> list[tuple[int, Task, str]]:
        """Those that learners hold at this moment, the commonest first."""
        held = Counter(
            (task.name, mistake)
            for task in tasks
            for owner in self.members
            if (mistake := self.cell(owner, task).misconception)
        )
        return [(count, TASKS[name], mistake) for (name, mistake), count in held.most_common()]
