"""Joining and leaving a class, as a part of every widget that shows whose work it holds."""

from collections.abc import Callable
from typing import TypedDict

from ...classroom.attendance import Attendance
from ...classroom.messages import Invitation
from ...course.work.hand_in import tidy_name
from ...course.work.workbook import Workbook
from ..core.widget import Choices, intent

LONGEST_LINK = 500


class JoiningScreen(TypedDict):
    byLink: bool  # whether the class is on another machine, so that a code alone won't do
    joined: tuple[str, str] | None  # the class's name, and the learner's there
    linked: bool  # whether work is being sent, or waits to be
    invitation: Invitation | None
    waiting: bool
    problem: str


class ClassControls:
    """`give_name(name, then)` puts the name to the learner's work, asking if it has another."""

    def __init__(
        self,
        attendance: Attendance,
        workbook: Workbook,
        give_name: Callable[[str, Callable[[], None]], None],
        ask: Callable[[str, Choices], None],
    ) -> None:
        self._attendance, self._workbook = attendance, workbook
        self._give_name, self._ask = give_name, ask

    @intent
    def _on_find_class(self, typed: str) -> None:
        self._attendance.look_up(typed[:LONGEST_LINK])

    @intent
    def _on_join_class(self, name: str, row: int, personal_code: str) -> None:
        name, code = tidy_name(name), personal_code[:100]
        self._give_name(name, lambda: self._attendance.join(name, row, code))

    @intent
    def _on_decline_class(self) -> None:
        self._attendance.invitation, self._attendance.problem = None, ""

    @intent
    def _on_leave_class(self) -> None:
        result = (
            "Your teacher will no longer see your work."
            if self._attendance.on_server
            else "No more of your work will be sent. Your teacher keeps what has been."
        )
        choices: Choices = {"Yes, leave it": self._attendance.leave, "Stay": None}
        self._ask(f"Leave the class? {result}", choices)

    def screen(self) -> JoiningScreen:
        attendance, view = self._attendance, self._workbook.class_view
        return JoiningScreen(
            byLink=not attendance.on_server,
            joined=(view["name"], view["member"]) if view else None,
            linked=attendance.is_linked,
            invitation=attendance.invitation,
            waiting=attendance.waiting,
            problem=attendance.problem,
        )
