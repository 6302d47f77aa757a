"""Marks on the roster's own rows, for the LMS to import."""

import csv
import io
import re
from collections.abc import Sequence

from ..lesson import Lesson
from ..lesson_choice import lessons_label
from ..syllabus import offered_lessons
from .gradebook import Learner, marked_rubrics, questions_of, quizzes_of
from .matching import Matching
from .roster import Roster, role_of
from .tables import Row, as_text

_FORMULA = re.compile(r"\s*[-=+@].*\w")


def lms_csv(
    learners: Sequence[Learner],
    lessons: Sequence[Lesson],
    roster: Roster,
    matching: Matching,
    delimiter: str,
) -> bytes:
    """Whoever is missing gets blanks, and not 0. A roster's own comma or semicolon is kept."""
    rubrics = marked_rubrics(learners, lessons)
    is_whole = len(lessons) == len(offered_lessons())
    title = "SplitSix" if is_whole else f"SplitSix {lessons_label(lessons)}"
    items = {title: len(questions_of(lessons))} | {f"SplitSix {r.title}": r.out_of for r in rubrics}
    items |= {f"SplitSix {quiz.title}": quiz.out_of for quiz in quizzes_of(learners)}
    # Canvas makes an assignment of every other column, and takes what it is out of from a row.
    comments = not roster.is_canvas and any(one.given.comment for one in learners)
    table: list[Row]
    if roster.is_canvas:
        blanks = [""] * (len(roster.headings) - 1)
        table = [[*roster.headings, *items], ["    Points Possible", *blanks, *items.values()]]
    else:
        titles = [f"{item} (of {out_of})" for item, out_of in items.items()]
        table = [[*roster.headings, *titles, *["SplitSix comment"] * comments]]

    placed = dict(zip(matching.rows, learners, strict=True))
    for row, person in enumerate(roster.people):
        marks: Row = [""] * (len(items) + comments)
        if learner := placed.get(row):
            marks = [learner.right(lessons), *map(learner.rubric_cell, rubrics)]
            marks += [quiz.right for quiz in learner.quizzes]
            marks += [as_text(learner.given.comment)] * comments
        table.append([*map(_identifying, roster.headings, person.cells), *marks])

    text = io.StringIO()
    own = roster.delimiter in (",", ";")
    csv.writer(text, delimiter=roster.delimiter if own else delimiter).writerows(table)
    # Excel needs the mark, but Canvas reads it as part of the first heading.
    with_bom = roster.has_bom or not roster.is_canvas
    return text.getvalue().encode("utf-8-sig" if with_bom else "utf-8", errors="replace")


def _identifying(heading: str, cell: str) -> str | float:
    """Learners can edit their names in an LMS, which matches by the IDs."""
    is_name = role_of(heading) in ("name", "given", "family")
    return as_text(cell) if is_name and _FORMULA.match(cell) else cell
