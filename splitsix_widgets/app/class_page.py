"""The page that a class's link leads to."""

from typing import TypedDict

from ..course.work.class_view import TournamentView
from ..course.work.workbook import Workbook
from ..widgets.core.assets import assets
from ..widgets.course.class_controls import JoiningScreen
from ..widgets.course.learner_widget import LearnerScreen, LearnerWidget


class ClassPageScreen(TypedDict):
    learner: LearnerScreen
    joining: JoiningScreen
    tournament: TournamentView | None
    quizIsOpen: bool


class ClassPage(LearnerWidget):
    _esm, _css = assets(__file__)

    def __init__(self, workbook: Workbook) -> None:
        super().__init__(workbook)
        self._refresh()

    def follow_link(self, detail: str) -> None:
        self._attendance.look_up(detail, unless_joined=True)

    def _draw(self) -> ClassPageScreen:
        view = self._workbook.class_view
        return ClassPageScreen(
            learner=self._learner_screen(),
            joining=self._class_controls.screen(),
            tournament=view["tournament"] if view and self._on_server else None,
            quizIsOpen=bool(
                view and self._on_server and any(not q["closed"] for q in view["quizzes"])
            ),
        )

    def _picture(self) -> str:
        return "Your class"
