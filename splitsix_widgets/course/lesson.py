"""One lesson: its notebook, and its exercises."""

from collections.abc import Sequence
from typing import NamedTuple

from .generators import Generator
from .tasks import Question, Task

OWN_NUMBERS = 1000  # a teacher's lesson T1 is number 1001, so it comes after any of the kit's


class Lesson(NamedTuple):
    number: int
    file: str
    title: str
    teaches: str
    tasks: tuple[Task, ...]
    notebook: bytes = b""  # if it is a teacher's, or their edited copy
    own_practice: Sequence[Generator] = ()  # a teacher's, those among its tasks included

    @property
    def is_own(self) -> bool:
        return self.number > OWN_NUMBERS

    @property
    def label(self) -> str:
        """Its number, as people see it."""
        return f"T{self.number - OWN_NUMBERS}" if self.is_own else str(self.number)

    @property
    def topic(self) -> str:
        return self.file.removesuffix(".ipynb").partition("-")[2]

    @property
    def questions(self) -> list[Question]:
        """The tasks that are marked."""
        return [task for task in self.tasks if isinstance(task, Question)]
