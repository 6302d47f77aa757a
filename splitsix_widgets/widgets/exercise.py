"""One exercise of the course: check, hints and a worked solution."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..course.code_exercises import Code
from ..course.exercises import LONGEST_WRITING, UNTRIED, Guess, Question, Verdict
from ..course.syllabus import NUMBERS, task_called
from ..course.work import Work
from ..course.workbook import Change, Workbook, own_workbook
from ..engine import notation, pictures
from ..engine.errors import PokerError
from .assets import assets
from .base import Screen, Widget, codes, intent, result_trait
from .prose import html_of

_TITLES = {"guess": "Your guess", "writing": "Your write-up"}


class Exercise(Widget):
    """The exercise with this name, or number such as "3.2". A code exercise takes your function.

    `status` is that of the latest answer: "untried", "right", "wrong", "unclear", or "noted"
    where nothing is marked.
    """

    _esm, _css = assets("exercise")
    _longest_text = LONGEST_WRITING

    status = result_trait("untried")

    def __init__(
        self,
        name: str = "best-five",
        function: Callable[..., Any] | None = None,
        *,
        _workbook: Workbook | None = None,
    ) -> None:
        task = self._task = task_called(name)
        if function is not None and not isinstance(task, Code):
            raise PokerError(f"The exercise {task.name} is answered in its box, not with code.")
        super().__init__()
        self._workbook, self._has_function = _workbook or own_workbook(), function is not None
        self._solution_open = False
        tries = self._work().tries
        self._typed = tries[-1] if tries and isinstance(tries[-1], str) else ""
        self._judged(task.mark(tries[-1]) if tries else UNTRIED)
        if isinstance(task, Code) and function is not None:
            self._run(task, function)
        self._refresh()

    def _work(self) -> Work:
        return self._workbook.read().get(self._task.name, Work())

    def _keep(self, change: Change) -> None:
        self._workbook.change({self._task.name: change})

    def _judged(self, verdict: Verdict) -> None:
        self._verdict = verdict
        self.set_trait("status", verdict.status)

    def _run(self, task: Code, function: Callable[..., Any]) -> None:
        try:
            self._submit(task.attempt(function))
        except PokerError as error:
            self._judged(Verdict("unclear", str(error)))

    def _submit(self, answer: object) -> None:
        verdict = self._task.mark(answer)
        if verdict.status not in ("untried", "unclear"):
            self._keep(lambda work: work.after(self._task, answer))
        self._judged(verdict)

    def _question(self) -> Question:
        if not isinstance(self._task, Question):
            raise PokerError("This one isn't marked, so it has no hints or solution.")
        return self._task

    @intent
    def _on_check(self, answer: str) -> None:
        if isinstance(self._task, Guess) and self._work().tries:
            raise PokerError("Your guess is already locked in.")
        self._typed = answer
        self._submit(answer)

    @intent
    def _on_hint(self) -> None:
        most = len(self._question().hints)
        self._keep(lambda work: replace(work, hints=min(work.hints + 1, most)))

    @intent
    def _on_solution(self) -> None:
        work, question = self._work(), self._question()
        if not work.tries and work.hints < len(question.hints):
            raise PokerError("Have a go first, or take the hints.")
        self._keep(lambda work: work if work.is_right(question) else replace(work, peeked=True))
        self._solution_open = not self._solution_open

    def _title(self) -> str:
        return _TITLES.get(self._task.kind) or f"Exercise {NUMBERS[self._task.name]}"

    def _draw(self) -> Screen:
        task, work = self._task, self._work()
        screen = {
            "title": self._title(),
            "kind": task.kind,
            "prompt": html_of(task.prompt),
            "rows": [[label, codes(notation.cards(cards))] for label, cards in task.shows.items()],
            "options": task.options,
            "longest": task.longest,
            "typed": self._typed,
            "status": self._verdict.status,
            "message": self._verdict.message,
            "hasFunction": self._has_function,
            "notSaved": self._workbook.problem,
        }
        if not isinstance(task, Question):
            return screen
        return screen | {
            "solved": work.is_right(task),
            "hints": [html_of(hint) for hint in task.hints[: work.hints]],
            "hintsLeft": max(0, len(task.hints) - work.hints),
            "maySolve": bool(work.tries) or work.hints >= len(task.hints),
            "solution": html_of(task.solution()) if self._solution_open else None,
        }

    def _picture(self) -> str:
        task = self._task
        rows = [
            (label, pictures.card_row(notation.cards(c), 48)) for label, c in task.shows.items()
        ]
        return pictures.stack(
            pictures.strong(self._title()),
            pictures.Html(html_of(task.prompt)),
            rows and pictures.table(rows),
            *(f"○ {option}" for option in task.options),
        )
