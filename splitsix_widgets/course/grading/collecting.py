"""Sorting a class's files by learner, and saying which ones can't be marked or leave doubt."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from ...engine.errors import AnswerFileError
from ...engine.words import decoded, listed, squashed
from ..syllabus import TASKS
from ..tasks import OWN
from ..topics import generator_called
from ..work.hand_in import HandIn, read_hand_in
from ..work.journal import Journal
from .feedback_sheet import KEY
from .gradebook import Learner
from .report import OPENING
from .submissions import Submissions

_OWN_NAME = re.compile(r"(^|/)(gradebook|mistakes|for-lms)(-\d+)?\.csv$", re.IGNORECASE)
_OWN_HEADINGS = ("Right after the solution", "Of those who tried", "no mark on the roster", KEY)


class Pile(NamedTuple):
    learners: list[Learner]
    remarks: list[str]


def collect(place: Path, teachers_files: Collection[bytes] = ()) -> Pile:
    """The teacher's files, such as a roster, may lie among the learners', and are passed over."""
    hand_ins: dict[str, HandIn] = {}
    returned: dict[str, HandIn] = {}
    remarks = []
    for file, content, problem in Submissions(place):
        try:
            if problem:
                raise AnswerFileError(problem)
            if not (_OWN_NAME.search(file) or _is_own(content) or content in teachers_files):
                hand_in = read_hand_in(content)
                while file in hand_ins:  # a zip can hold one name twice
                    file += " (again)"
                (returned if hand_in.is_feedback else hand_ins)[file] = hand_in
        except AnswerFileError as error:
            remarks.append(f"{file}: not marked. {error}")

    learners = by_learner(hand_ins)
    remarks += [remark for learner in learners for remark in _remarks_on(learner, hand_ins)]
    known = {identity for learner in learners for identity in learner.journal.identities}
    for file, hand_in in returned.items():
        if known.isdisjoint(hand_in.journal.identities):
            remarks.append(f"{file}: not marked. It is a teacher's feedback, and has no answers.")
    return Pile(learners, [*remarks, *_doubts(learners, hand_ins)])


def by_learner(hand_ins: dict[str, HandIn]) -> list[Learner]:
    """Each with the work of all their files."""
    learners = []
    for files in _by_identity(hand_ins):
        # The latest file is the one that is named, and of copies the one with the plainest name.
        files.sort(key=lambda file: (-hand_ins[file].saved_at.timestamp(), len(file), file))
        journal = Journal(event for file in files for event in hand_ins[file].journal)
        learners.append(Learner(journal, files))
    return learners


def _is_own(content: bytes) -> bool:
    """Whether marking wrote it, under any name, with notes or without."""
    opening = decoded(content[:1000])
    headings = opening.partition("\n")[0]
    is_table = not headings.startswith("{") and any(own in headings for own in _OWN_HEADINGS)
    return is_table or opening.startswith(OPENING)


def _by_identity(hand_ins: dict[str, HandIn]) -> list[list[str]]:
    """Files that share an identity, directly or by way of another file, are one learner's."""
    holders = defaultdict(list)
    for file, hand_in in hand_ins.items():
        for identity in hand_in.journal.identities:
            holders[identity].append(file)
    groups, placed = [], set()
    for first in hand_ins:
        group, waiting = [], [first]
        while waiting:
            if (file := waiting.pop()) not in placed:
                placed.add(file)
                group.append(file)
                for identity in hand_ins[file].journal.identities:
                    waiting += holders.pop(identity, [])
        if group:
            groups.append(group)
    return groups


def _remarks_on(learner: Learner, hand_ins: dict[str, HandIn]) -> Iterator[str]:
    journal, (latest, *older) = learner.journal, learner.files
    for file in older:
        yield f"{file}: marked together with {latest}, which is the same learner's."
    names = {squashed(hand_ins[f].journal.name): hand_ins[f].journal.name for f in learner.files}
    if len(names) > 1:
        yield (
            f"{latest}: one row, though its files are named {listed(names.values())}. "
            "Either the name was changed, or one learner went on from another's work."
        )
    others = (name for name in journal.exercises if not (name in TASKS or name.startswith(OWN)))
    if unknown := [repr(name[:40]) for name in others if not generator_called(name)]:
        yield f"{latest}: marked, but for the unknown {listed(unknown[:5])}."


def _doubts(learners: list[Learner], hand_ins: dict[str, HandIn]) -> Iterator[str]:
    """Rows that may be one person's. All of them are kept, for the teacher to judge."""
    first: dict[object, str] = {}

    def earlier(likeness: object, file: str) -> str:
        return other if (other := first.setdefault(likeness, file)) != file else ""

    for journal, (file, *_), *_ in learners:
        hand_in = hand_ins[file]
        work = tuple(event.id for event in journal if event.exercise)
        if other := earlier(("name", squashed(journal.name)), file):
            if 1 in (hand_in.version, hand_ins[other].version):
                why = "A file of version 1 has no identity, so they may be one learner or two"
            else:
                why = "They are two learners, or one who began twice"
            yield f"{file}: has a row of its own, though {other} has the same name. {why}."
        elif journal.student_id and (other := earlier(("id", journal.student_id.casefold()), file)):
            yield f"{file}: has a row of its own, though {other} has the same student ID."
        if work and (other := earlier((hand_in.saved_at, work), file)):
            yield f"{file}: marked, but it is {other} under another name."
