"""All that a teacher gets from a class's work. Nothing here reads or writes a file."""

from collections.abc import Sequence
from typing import NamedTuple

from ..lesson import Lesson
from ..syllabus import LESSONS
from .gradebook import Learner, Tally, commonest_mistakes, gradebook, mistakes_table
from .lms import lms_csv
from .matching import Unplaced, match_roster
from .report import report_html
from .roster import Roster
from .tables import Row, csv_bytes


class ClassMarks(NamedTuple):
    gradebook_csv: bytes
    mistakes_csv: bytes
    mistakes: list[Tally]  # the commonest first
    report_html: str
    # Without a roster, these are empty.
    lms_csv: bytes = b""
    missing_csv: bytes = b""  # both of the lists below
    missing: Sequence[str] = ()  # the names on the roster that no learner is matched to
    unplaced: Sequence[Unplaced] = ()  # the learners who are on no row


def class_marks(
    learners: Sequence[Learner],
    lessons: Sequence[Lesson] = LESSONS,
    roster: Roster | None = None,
    delimiter: str = ",",
) -> ClassMarks:
    mistakes = commonest_mistakes(learners, lessons)
    marks = ClassMarks(
        gradebook_csv=csv_bytes(gradebook(learners, lessons), delimiter),
        mistakes_csv=csv_bytes(mistakes_table(mistakes), delimiter),
        mistakes=mistakes,
        report_html=report_html(learners, lessons),
    )
    if not roster:
        return marks
    matching = match_roster(learners, roster)
    missing = [roster.people[row] for row in matching.missing]
    doubts: list[Row] = [["Name", "Student ID or email", "Why there is no mark on the roster"]]
    for person in missing:
        doubts.append([person.name, ", ".join(person.ids), "Missing: no work is matched to it."])
    for place, name, reason in matching.unplaced:
        doubts.append([name, learners[place].journal.student_id, f"On no row. {reason}"])
    return marks._replace(
        lms_csv=lms_csv(learners, lessons, roster, matching, delimiter),
        missing_csv=csv_bytes(doubts, delimiter),
        missing=[person.name for person in missing],
        unplaced=matching.unplaced,
    )
