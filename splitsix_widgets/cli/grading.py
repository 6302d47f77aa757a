"""What `splitsix grade` does and says."""

from collections.abc import Iterator
from pathlib import Path

from ..course.collecting import collect
from ..course.gradebook import commonest_mistakes, gradebook, mistakes_table, save_table
from ..engine.errors import AnswerFileError
from ..engine.words import counted

MISTAKES_SHOWN = 10


def grade_folder(folder: Path, output: Path, delimiter: str) -> Iterator[str]:
    """Yields the report, line by line."""
    if not folder.is_dir():
        raise AnswerFileError(f"{folder} is not a folder. Give the one that holds the files.")
    hand_ins, problems = collect(folder)
    yield from problems
    if not hand_ins:
        raise AnswerFileError(f"{folder} has no answers to mark.")
    tallies = commonest_mistakes(hand_ins.values())
    output.parent.mkdir(parents=True, exist_ok=True)
    marks = save_table(gradebook(hand_ins), output, delimiter)
    yield f"Marked {counted(len(hand_ins), 'learner')}. The gradebook is {marks}"
    if not tallies:
        yield "Nobody gave a wrong answer."
        return
    mistakes = save_table(mistakes_table(tallies), output.with_name("mistakes.csv"), delimiter)
    yield f"The commonest mistakes, all of which are in {mistakes}"
    for tally in tallies[:MISTAKES_SHOWN]:
        share = f"{tally.learners:>4} of {tally.tried:<4}"
        yield f"{share}{tally.exercise:<9}{tally.misconception} ({tally.still_wrong} still wrong)"
