"""Marking a class's answers, as tables for a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple, cast

from ...engine.words import decoded
from ..syllabus import LESSONS, NUMBERS, QUESTIONS, TASKS
from ..tasks import Question, Verdict, Writing
from ..work.journal import Journal

Row = list[str | int]

_SAFE_NUMBER = re.compile(r"[1-9][0-9]{0,10}")
_SAFE_EMAIL = re.compile(r"\w[\w.+-]*@[\w.-]+")
_WRITINGS = [task for task in TASKS.values() if isinstance(task, Writing)]


class Learner(NamedTuple):
    journal: Journal
    files: list[str]  # the latest first


class Tally(NamedTuple):
    learners: int  # who made this mistake at least once
    tried: int
    still_wrong: int  # of those who made it
    exercise: str
    misconception: str


def _marks(learner: Learner, question: Question) -> list[Verdict]:
    verdicts = learner.journal.work(question).verdicts
    return [verdict for verdict in verdicts if verdict.status != "untried"]


def _row(learner: Learner) -> Row:
    journal = learner.journal
    statuses = {q.name: [verdict.status for verdict in _marks(learner, q)] for q in QUESTIONS}
    right = {name for name, tries in statuses.items() if "right" in tries}
    return [
        journal.name,
        len(right),
        len(QUESTIONS),
        sum(map(bool, statuses.values())),
        sum(tries[:1] == ["right"] for tries in statuses.values()),
        sum(journal.work(TASKS[name]).peeked for name in right),
        *(sum(question.name in right for question in lesson.questions) for lesson in LESSONS),
        *(int(name in right) if tries else "" for name, tries in statuses.items()),
        *(journal.work(task).answer or "" for task in _WRITINGS),
        learner.files[0],
        # An LMS matches an ID exactly, so a number that can't come to harm gets no apostrophe.
        int(journal.student_id)
        if _SAFE_NUMBER.fullmatch(journal.student_id)
        else journal.student_id,
    ]


def gradebook(learners: Iterable[Learner]) -> list[Row]:
    """Headings, then a row a learner. An exercise is 1 if right, 0 if wrong, blank if not tried."""
    headings: Row = [
        *("Name", "Right", "Out of", "Tried", "Right first time", "Right after the solution"),
        *(f"Lesson {lesson.number} (of {len(lesson.questions)})" for lesson in LESSONS),
        *(f"Ex {number}" for number in NUMBERS.values()),
        *(task.name.replace("-", " ").capitalize() for task in _WRITINGS),
        *("File", "Student ID or email"),
    ]

    def alphabetical(learner: Learner) -> tuple[str, str]:
        return unicodedata.normalize("NFKD", learner.journal.name).casefold(), learner.files[0]

    return [headings, *map(_row, sorted(learners, key=alphabetical))]


def commonest_mistakes(learners: Sequence[Learner]) -> list[Tally]:
    """A learner counts once for each mistake, even one that was put right later."""
    tallies = []
    for question in QUESTIONS:
        made, unmended, tried = Counter[str](), Counter[str](), 0
        for learner in learners:
            verdicts = _marks(learner, question)
            own = {
                v.misconception or "Other wrong answers" for v in verdicts if v.status == "wrong"
            }
            tried += bool(verdicts)
            made.update(own)
            unmended.update(() if any(v.status == "right" for v in verdicts) else own)
        tallies += [
            Tally(made[mistake], tried, unmended[mistake], f"Ex {NUMBERS[question.name]}", mistake)
            for mistake in sorted(made)
        ]
    return sorted(tallies, key=lambda tally: (-tally.learners, -tally.still_wrong))


def mistakes_table(tallies: Iterable[Tally]) -> list[Row]:
    headings: Row = ["Learners", "Of those who tried", "Still wrong", "Exercise", "Mistake"]
    return [headings, *(cast(Row, list(tally)) for tally in tallies)]


def is_own_table(content: bytes) -> bool:
    """Whether it is a gradebook or a table of mistakes, under any name, with notes or without."""
    headings = decoded(content[:1000]).partition("\n")[0]
    return not headings.startswith("{") and any(
        own in headings for own in ("Right after the solution", "Of those who tried")
    )


def _as_text(cell: str | int) -> str | int:
    """An apostrophe stops a spreadsheet from taking text for a formula, a number or a date."""
    if isinstance(cell, int) or _SAFE_EMAIL.fullmatch(cell):
        return cell
    cell = re.sub(r"[\x00-\x08\x0b-\x1f]", "", cell)
    risky = re.match(r"\s*[-=+@\d]|(true|false)$", unicodedata.normalize("NFKC", cell), re.I)
    return f"'{cell}" if risky else cell


def save_table(rows: Iterable[Row], path: Path, delimiter: str) -> Path:
    """Save it as `path`, or beside it if another file is there: that may hold added marks."""
    text = io.StringIO()
    # All text is quoted, so that it stays in one cell whichever delimiter a spreadsheet expects.
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_as_text, row) for row in rows)
    content = text.getvalue().encode("utf-8-sig", errors="replace")  # Excel needs the mark
    names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    free = next(name for name in names if not name.exists() or name.read_bytes() == content)
    if not free.exists():
        free.write_bytes(content)
    return free
