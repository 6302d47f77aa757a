"""The lessons to mark, as a teacher writes them."""

import re
from collections.abc import Sequence
from itertools import groupby

from ...engine.errors import PokerError, quoted
from ..syllabus import LESSONS, Lesson, offered_lessons
from ..without import LEFT_OUT


def chosen_lessons(text: str) -> list[Lesson]:
    """In the course's order, each once.

    >>> [lesson.number for lesson in chosen_lessons("7, 1-3")]
    [1, 2, 3, 7]
    """
    known = {lesson.number for lesson in LESSONS}
    numbers: set[int] = set()
    for part in re.split(r"[,;\s]+", re.sub(r" ?[-–] ?", "-", text).strip(", ")):
        ends = part.split("-") if re.fullmatch(r"[0-9]{1,4}(-[0-9]{1,4})?", part) else ["1", "0"]
        span = set(range(int(ends[0]), int(ends[-1]) + 1))
        if not span or not span <= known:
            raise PokerError(
                f"{quoted(part)} isn't a lesson or a run of lessons. "
                f"Choose from {min(known)} to {max(known)}, written like 1-3,7."
            )
        numbers |= span
    if not (chosen := [lesson for lesson in offered_lessons() if lesson.number in numbers]):
        raise PokerError(LEFT_OUT)
    return chosen


def lessons_label(lessons: Sequence[Lesson]) -> str:
    """
    >>> lessons_label(chosen_lessons("1,2,3,7")), lessons_label(chosen_lessons("4"))
    ('lessons 1-3, 7', 'lesson 4')
    """
    runs = []
    for _, run in groupby(enumerate(lessons), lambda pair: pair[1].number - pair[0]):
        first, *rest = (lesson.number for _, lesson in run)
        runs.append(f"{first}-{rest[-1]}" if rest else str(first))
    return f"lesson{'s' * (len(lessons) != 1)} {', '.join(runs)}"
