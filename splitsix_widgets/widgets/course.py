"""The path through the lessons, a learner's progress along it, and the file to hand in."""

from datetime import UTC, datetime
from functools import partial

from ..course.hand_in import LONGEST_NAME, MAX_BYTES, HandIn, read_hand_in, tidy_name
from ..course.syllabus import LESSONS, NUMBERS, QUESTIONS, TASKS, Lesson
from ..course.work import Work
from ..course.workbook import Workbook, own_workbook
from ..engine import pictures
from ..engine.errors import AnswerFileError
from ..engine.words import counted
from .assets import assets
from .base import Screen, Widget, intent, result_trait, uploaded


class Course(Widget):
    """`solved` holds the numbers of the exercises that have been answered correctly."""

    _esm, _css = assets("course")
    _longest_text = 3 * MAX_BYTES // 2
    _background_intents = ("look",)

    solved = result_trait(())

    def __init__(self, *, _workbook: Workbook | None = None) -> None:
        super().__init__()
        self._workbook, self._in_dashboard = _workbook or own_workbook(), _workbook is not None
        self._news = ""
        self._file: HandIn | None = None
        self._refresh()

    @intent
    def _on_look(self) -> None:
        """The page asks when it comes into view, since answers are given in other notebooks."""
        self._file = None

    @intent
    def _on_save(self, name: str) -> None:
        self._file, self._news = None, ""
        self._file = HandIn(tidy_name(name), datetime.now(UTC), self._workbook.read())
        self._news = f"Look for {self._file.file_name} among your downloads, and hand that in."
        if self._workbook.problem:
            self._news += " It may lack answers from earlier, since those can't be read just now."

    @intent
    def _on_upload(self, content: str) -> None:
        try:
            file = read_hand_in(uploaded(content))
        except AnswerFileError as error:
            raise AnswerFileError(f"That file can't be opened. {error}") from error
        known = {name: work for name, work in file.work.items() if name in TASKS}
        self._workbook.change(
            {
                name: partial(Work.joined, task=TASKS[name], other=work)
                for name, work in known.items()
            }
        )
        self._file, self._news = None, f"Added {counted(len(known), 'answer')} by {file.name}."

    @intent
    def _on_clear(self) -> None:
        self._workbook.clear()
        self._file, self._news = None, "Your answers are deleted."

    def _draw(self) -> Screen:
        done = self._workbook.read()
        states = {}
        for question in QUESTIONS:
            work = done.get(question.name, Work())
            tried = "wrong" if work.tries else "untried"
            states[question.name] = "right" if work.is_right(question) else tried
        self.set_trait("solved", tuple(NUMBERS[n] for n in states if states[n] == "right"))
        return {
            "lessons": [_lesson_screen(lesson, states) for lesson in LESSONS],
            "linked": self._in_dashboard,
            "file": self._file and {"name": self._file.file_name, "text": self._file.text()},
            "news": self._news,
            "longestName": LONGEST_NAME,
            "largestFile": MAX_BYTES,
            "notSaved": self._workbook.problem,
        }

    def _picture(self) -> str:
        return pictures.stack(
            pictures.card_row(["Ac", "Ad", "Ah", "As", "Ar", "Av"], 48),
            f"{len(LESSONS)} lessons and {len(QUESTIONS)} exercises. Run this cell to see yours.",
        )


def _lesson_screen(lesson: Lesson, states: dict[str, str]) -> Screen:
    return {
        "number": lesson.number,
        "title": lesson.title,
        "teaches": lesson.teaches,
        "exercises": [
            {"state": states[q.name], "code": q.kind == "code"} for q in lesson.questions
        ],
    }
