"""The path through the lessons, a learner's progress along it, and the file to hand in."""

from datetime import UTC, datetime
from functools import partial
from typing import TypedDict

from ...course.lesson import Lesson
from ...course.notebook_links import notebook_link
from ...course.syllabus import LESSONS, NUMBERS, QUESTIONS, TASKS, offered_lessons
from ...course.tasks import Task
from ...course.work.drafts import Draft, change_to, shared_ends
from ...course.work.feedback import RUBRICS, TOP_MARK, Feedback
from ...course.work.hand_in import MAX_BYTES, HandIn, read_hand_in
from ...course.work.journal import Journal
from ...course.work.workbook import Workbook
from ...engine.errors import AnswerFileError
from ...engine.words import counted
from ...render import pictures
from ..core.assets import assets
from ..core.widget import intent, result_trait, uploaded
from .learner_widget import LearnerScreen, LearnerWidget

_EXCERPT = 100
Clash = tuple[Task, Draft, Draft]  # a write-up, its latest draft here, and that in a file


class DotScreen(TypedDict):
    state: str  # "right", "wrong" or "untried"
    code: bool


class LessonScreen(TypedDict):
    label: str
    title: str
    teaches: str
    exercises: list[DotScreen]


class FileScreen(TypedDict):
    name: str
    text: str


class CriterionScreen(TypedDict):
    title: str
    mark: int | None
    aim: str  # what earns the top mark


class RubricScreen(TypedDict):
    title: str
    total: int
    outOf: int
    criteria: list[CriterionScreen]


class FeedbackScreen(TypedDict):
    comment: str
    rubrics: list[RubricScreen]
    topMark: int


class CourseScreen(TypedDict):
    feedback: FeedbackScreen | None
    lessons: list[LessonScreen]
    linked: bool
    notebooks: str  # a link to them, if this host has any
    learner: LearnerScreen
    file: FileScreen | None
    news: str
    largestFile: int
    notSaved: str


class Course(LearnerWidget):
    """`solved` holds the numbers of the exercises that have been answered correctly."""

    _esm, _css = assets(__file__)
    _longest_text = 3 * MAX_BYTES // 2

    solved = result_trait(())

    def __init__(self, *, _workbook: Workbook | None = None) -> None:
        super().__init__(_workbook)
        self._file: FileScreen | None = None
        self._refresh()

    @intent
    def _on_save(self, name: str, student_id: str) -> None:
        self._news = ""
        self._give_name(name, student_id, self._write_file)

    def _write_file(self) -> None:
        file = HandIn(self._workbook.journal, datetime.now(UTC))
        self._file = {"name": file.file_name, "text": file.text()}
        self._news = f"Look for {file.file_name} among your downloads, and hand that in."
        if self._workbook.problem:
            self._news += " It may lack answers from earlier, since those can't be read just now."

    @intent
    def _on_upload(self, content: str) -> None:
        self._news = ""
        try:
            theirs = read_hand_in(uploaded(content)).journal
        except AnswerFileError as error:
            raise AnswerFileError(f"That file can't be opened. {error}") from error
        Journal().check_room_for(list(theirs), with_spare=True)
        if not self._workbook.record and self._workbook.problem:
            self._merge(theirs)
            return
        # On a server a file must not lead to more than it holds, since anyone could send it.
        # Elsewhere, whoever can send one can read the whole store anyway.
        known = (self._workbook.store().find("identity", one) for one in theirs.identities)
        record = None if self._on_server else next(filter(None, known), None)
        self._welcome(theirs, record, join=partial(self._merge, theirs))

    def _merge(self, theirs: Journal) -> None:
        clashes = _clashes(self._workbook.journal, theirs)
        is_new_here = set(self._workbook.journal.identities).isdisjoint(theirs.identities)
        self._workbook.merge(theirs)
        if not theirs.exercises and any(event.kind == "feedback" for event in theirs):
            shown = self._workbook.journal.feedback
            self._news = "Your teacher's feedback is above." if shown else "There is no feedback."
            return
        self._news = f"Added {counted(len(theirs.exercises), 'answer')} by {theirs.name}."
        if is_new_here and self._on_server:
            self._news += (
                " If you have a personal code from this server, press your name and type it too, "
                "so that all your work is in one place."
            )
        self._settle(clashes)

    def _settle(self, clashes: list[Clash]) -> None:
        if not clashes:
            return
        (task, here, filed), *others = clashes

        def choose(draft: Draft) -> None:
            self._workbook.note(task.stored_as, *change_to(draft.text, draft))
            self._settle(others)

        head, tail = shared_ends(here.text, filed.text)
        self._ask(
            f"Your {task.name.replace('-', ' ')} has two drafts. The one here says "
            f"{_excerpt(here.text, head, tail)}, where the file's says "
            f"{_excerpt(filed.text, head, tail)}. The other stays among its earlier drafts.",
            {"Use the file's": partial(choose, filed), "Keep the one here": partial(choose, here)},
        )

    def _draw(self) -> CourseScreen:
        states = {}
        for question in QUESTIONS:
            work = self._workbook.journal.work(question)
            tried = "wrong" if work.tries else "untried"
            states[question.name] = "right" if work.is_right else tried
        self.set_trait("solved", tuple(NUMBERS[n] for n in states if states[n] == "right"))
        # A file is sent once. It would otherwise stay in the page, for the next learner.
        file, self._file = self._file, None
        return CourseScreen(
            feedback=_feedback_screen(self._workbook.journal.feedback),
            lessons=[_lesson_screen(lesson, states) for lesson in offered_lessons()],
            linked=self._in_dashboard,
            notebooks=notebook_link(),
            learner=self._learner_screen(),
            file=file,
            news="" if self._panel_open else self._news,
            largestFile=MAX_BYTES,
            notSaved=self._workbook.problem,
        )

    def _picture(self) -> str:
        return pictures.stack(
            pictures.card_row(["Ac", "Ad", "Ah", "As", "Ar", "Av"], 48),
            f"{len(LESSONS)} lessons and {len(QUESTIONS)} exercises. Run this cell to see yours.",
        )


def _clashes(here: Journal, theirs: Journal) -> list[Clash]:
    """The write-ups of which each side has a draft that the other has never seen."""
    clashes = []
    for task in (task for task in TASKS.values() if task.kind == "writing"):
        match here.work(task).drafts, theirs.work(task).drafts:
            case [*_, one], [*_, other] if (
                one.text != other.text and one.id not in theirs and other.id not in here
            ):
                clashes.append((task, one, other))
    return clashes


def _excerpt(text: str, head: int, tail: int) -> str:
    """The part that differs, and a few words on either side."""
    start = max(head - 25, 0)
    end = min(len(text) - tail + 25, start + _EXCERPT)
    return f"“{'…' if start else ''}{text[start:end]}{'…' if end < len(text) else ''}”"


def _feedback_screen(feedback: Feedback) -> FeedbackScreen | None:
    if not feedback:
        return None
    rubrics = [
        RubricScreen(
            title=rubric.title,
            total=total,
            outOf=rubric.out_of,
            criteria=[
                CriterionScreen(title=c.title, mark=feedback.marks.get(c.key), aim=c.strong)
                for c in rubric.criteria
            ],
        )
        for rubric in RUBRICS
        if (total := feedback.total(rubric)) is not None
    ]
    return FeedbackScreen(comment=feedback.comment, rubrics=rubrics, topMark=TOP_MARK)


def _lesson_screen(lesson: Lesson, states: dict[str, str]) -> LessonScreen:
    return LessonScreen(
        label=lesson.label,
        title=lesson.title,
        teaches=lesson.teaches,
        exercises=[
            DotScreen(state=states[q.name], code=q.kind == "code") for q in lesson.questions
        ],
    )
