"""A choice of lessons, as a teacher writes it."""

import re
from collections.abc import Sequence
from itertools import groupby

from ..engine.errors import PokerError, quoted
from ..engine.words import listed
from .lesson import Lesson
from .syllabus import BUILT_IN, LESSONS, offered_lessons
from .without import LEFT_OUT

_RUN = re.compile(r"(t?\d{1,4})-(t?\d{1,4})", re.ASCII)


def chosen_lessons(text: str) -> list[Lesson]:
    """By numbers, runs of them or files' names. They come in the course's order, each once.

    >>> [lesson.number for lesson in chosen_lessons("7, 1-3, short-deck")]
    [1, 2, 3, 4, 7]
    """
    parts = re.split(r"[,;\s]+", re.sub(r" ?[-–] ?", "-", text).strip(", "))
    numbers = {number for part in parts for number in _numbers_in(part)}
    if not (chosen := [lesson for lesson in offered_lessons() if lesson.number in numbers]):
        raise PokerError(LEFT_OUT)
    return chosen


def _numbers_in(part: str) -> list[int]:
    run = _RUN.fullmatch(part.lower())
    first, last = map(_number_of, run.groups() if run else (part, part))
    if not 0 < first <= last:
        own = [lesson.label for lesson in LESSONS if lesson.is_own]
        raise PokerError(
            f"{quoted(part)} isn't a lesson or a run of lessons. "
            f"Choose from {listed([f'1 to {len(BUILT_IN)}', *own], 'or')}, written like 1-3,7."
        )
    return [lesson.number for lesson in LESSONS if first <= lesson.number <= last]


def _number_of(name: str) -> int:
    """0 if there is no such lesson."""
    for lesson in LESSONS:
        stem = lesson.file.removesuffix(".ipynb")
        names = lesson.label, stem.partition("-")[0], lesson.topic, stem, lesson.file
        if name and name.lower() in map(str.lower, names):
            return lesson.number
    return 0


def lessons_label(lessons: Sequence[Lesson]) -> str:
    """
    >>> lessons_label(chosen_lessons("1,2,3,7")), lessons_label(chosen_lessons("4"))
    ('lessons 1-3, 7', 'lesson 4')
    """
    runs = []
    for _, run in groupby(enumerate(lessons), lambda pair: pair[1].number - pair[0]):
        first, *rest = (lesson.label for _, lesson in run)
        runs.append(f"{first}-{rest[-1]}" if rest else first)
    return f"lesson{'s' * (len(lessons) != 1)} {', '.join(runs)}"
