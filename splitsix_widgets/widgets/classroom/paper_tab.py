"""Worksheets for the class, and their key."""

from typing import TypedDict

from ...course.lesson_choice import chosen_lessons
from ...course.paper.worksheet import LONGEST_SEED, MOST_COPIES, worksheets
from ...course.topics import chosen_topics, offered_topics
from ...engine.words import hyphenated, random_code, whole_number
from ..core.widget import intent
from .open_class import OpenClass


class PaperTabScreen(TypedDict):
    topics: list[tuple[str, str]]  # labels and titles
    seed: str
    longestSeed: int
    copies: int


class PaperTab:
    def __init__(self, opened: OpenClass) -> None:
        self._class, self._seed = opened, random_code(4)

    @intent
    def _on_paper(
        self, key: bool, only_fresh: bool, topics: str, questions: int, copies: str, seed: str
    ) -> None:
        """Unless `only_fresh`, it is for the lesson on show, and `topics` and `questions` wait."""
        count = int(copies) if copies.strip().isdecimal() and len(copies) < 9 else copies
        count = whole_number(count, "The number of copies", 1, MOST_COPIES)
        if only_fresh:
            lessons = chosen_lessons(",".join(topic.label for topic in chosen_topics(topics)))
            paper = worksheets(lessons, seed, count, questions, only_fresh=True)
        else:
            paper = worksheets([self._class.lesson], seed, count)
        what = "topics" if only_fresh else self._class.lesson.label
        name = f"worksheet-{what}-{hyphenated(seed)}{'-key' * key}.html"
        self._class.send_file(name, (paper.key if key else paper.sheets).encode(errors="replace"))
        self._class.news = [f"Open {name} from your downloads, and print it."]

    def screen(self) -> PaperTabScreen:
        return PaperTabScreen(
            topics=[(topic.label, topic.title) for topic in offered_topics()],
            seed=self._seed,
            longestSeed=LONGEST_SEED,
            copies=len(self._class.progress.members) or 30,
        )
