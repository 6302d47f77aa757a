"""Gathering a class's files from a folder, and saying which ones can't be marked."""

import re
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import AnswerFileError
from ..engine.words import listed, squashed
from .hand_in import MAX_BYTES, HandIn, read_hand_in
from .syllabus import TASKS
from .work import MOST_TRIES

MOST_FILES = 5_000
# What file managers leave about, and what grading itself writes.
_NOT_HANDED_IN = re.compile(
    r"\.(?!.*\.icloud$).*|~\$.*|__MACOSX|thumbs\.db|desktop\.ini|(gradebook|mistakes)(-\d+)?\.csv",
    re.IGNORECASE,
)


class Pile(NamedTuple):
    hand_ins: dict[str, HandIn]  # by the file's path within the folder
    problems: list[str]


def collect(folder: Path) -> Pile:
    pile = Pile({}, [])
    for path in _files_in(folder):
        file = path.relative_to(folder).as_posix()
        try:
            if path.suffix == ".icloud":
                raise AnswerFileError("It hasn't been downloaded from iCloud yet.")
            with path.open("rb") as handle:
                pile.hand_ins[file] = read_hand_in(handle.read(MAX_BYTES + 1))
        except AnswerFileError as error:
            pile.problems.append(f"{file}: not marked. {error}")
        except OSError as error:
            pile.problems.append(f"{file}: not marked. It can't be opened: {error.strerror}.")
    _drop_duplicates(pile)
    for file, hand_in in pile.hand_ins.items():
        if unknown := [repr(name[:40]) for name in hand_in.work if name not in TASKS]:
            pile.problems.append(f"{file}: marked, but for the unknown {listed(unknown[:5])}.")
    return pile


def _files_in(folder: Path) -> list[Path]:
    files = []
    for path in folder.rglob("*"):
        parts = path.relative_to(folder).parts
        if path.is_file() and not any(map(_NOT_HANDED_IN.fullmatch, parts)):
            files.append(path)
        if len(files) > MOST_FILES:
            raise AnswerFileError(f"{folder} has over {MOST_FILES:,} files. Is it the right one?")
    return sorted(files)


def _drop_duplicates(pile: Pile) -> None:
    """Two learners can share a name, so a file goes only if a later one holds all its work."""
    kept: dict[str, HandIn] = {}
    by_age = sorted(pile.hand_ins, key=lambda file: (pile.hand_ins[file].saved_at, -len(file)))
    for file in reversed(by_age):
        hand_in = pile.hand_ins[file]
        name = squashed(hand_in.name)
        namesakes = [other for other in kept if squashed(kept[other].name) == name]
        if later := next((other for other in namesakes if _holds(kept[other], hand_in)), None):
            pile.problems.append(f"{file}: not marked. It is a duplicate: {later} has all of it.")
            del pile.hand_ins[file]
            continue
        if namesakes:
            pile.problems.append(
                f"{file}: marked, but {namesakes[0]} has the same name and other answers."
            )
        for other, known in kept.items():
            if hand_in.work and (known.saved_at, known.work) == (hand_in.saved_at, hand_in.work):
                pile.problems.append(f"{file}: marked, but it is {other} under another name.")
        kept[file] = hand_in


def _holds(later: HandIn, earlier: HandIn) -> bool:
    for name, work in earlier.work.items():
        if name not in later.work:
            return False
        tries = later.work[name].tries
        rewritten = name in TASKS and TASKS[name].kind == "writing"
        pruned = len(tries) == MOST_TRIES
        if not (rewritten or pruned or all(answer in tries for answer in work.tries)):
            return False
    return True
