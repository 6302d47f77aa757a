"""What can be practised: each lesson's generators, under the name that a textbook would use."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from itertools import cycle, islice
from random import Random
from types import ModuleType
from typing import NamedTuple

from ..engine.errors import PokerError
from .generators import Generator
from .lesson import Lesson
from .lesson_choice import chosen_lessons
from .syllabus import LESSONS, offered_lessons

MOST_QUESTIONS = 50  # in a quiz, or on a sheet
NO_GENERATORS = "That lesson has no generators, so it has no questions with fresh numbers."


class Topic(NamedTuple):
    label: str  # its lesson's
    title: str
    generators: tuple[Generator, ...]


@cache
def _built_in(topic: str) -> ModuleType:
    # Only now, since the browser compiles whatever is imported before it shows the first cards.
    return import_module(f".practice.{topic.replace('-', '_')}", __package__)


def topic_of(lesson: Lesson) -> Topic:
    if lesson.is_own:
        return Topic(lesson.label, lesson.title, tuple(lesson.own_practice))
    module = _built_in(lesson.topic)
    return Topic(lesson.label, module.TITLE, (*module.PRACTICE, *lesson.own_practice))


def topics_of(lessons: Iterable[Lesson]) -> list[Topic]:
    return [topic for topic in map(topic_of, lessons) if topic.generators]


def offered_topics() -> list[Topic]:
    return topics_of(offered_lessons())


def generator_called(name: str) -> Generator | None:
    generators = (one for topic in topics_of(LESSONS) for one in topic.generators)
    return next((one for one in generators if one.name == name), None)


def chosen_topics(text: str) -> list[Topic]:
    """By their lessons, written as for `chosen_lessons`."""
    if not text.strip():
        raise PokerError("Choose a topic first.")
    if not (topics := topics_of(chosen_lessons(text))):
        raise PokerError(NO_GENERATORS)
    return topics


def spread_over(topics: list[Topic], count: int, shuffle: str) -> list[Generator]:
    """So many generators, in the course's order. They take turns, by topic and within each."""
    rng = Random(shuffle)
    queues = [cycle(rng.sample(one.generators, len(one.generators))) for one in topics]
    turns = cycle(rng.sample(range(len(topics)), len(topics)))
    return [next(queues[place]) for place in sorted(islice(turns, count))]
