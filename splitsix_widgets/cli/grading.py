"""What `splitsix grade` does and says."""

from collections.abc import Iterator
from pathlib import Path

from ..course.grading.collecting import collect
from ..course.grading.gradebook import commonest_mistakes, gradebook, mistakes_table, save_table
from ..course.grading.submissions import is_zip
from ..engine.errors import AnswerFileError
from ..engine.words import counted

MISTAKES_SHOWN = 10


def grade_folder(folder: Path, output: Path, delimiter: str) -> Iterator[str]:
    """Yields the report, line by line. `folder` may be a zip, and `output` a folder."""
    if not (folder.is_dir() or (folder.is_file() and is_zip(folder.name))):
        raise AnswerFileError(f"{folder} is not a folder or a zip. Give the one with the files.")
    learners, remarks = collect(folder)
    yield from remarks
    if not learners:
        raise AnswerFileError(f"{folder} has no answers to mark.")
    tallies = commonest_mistakes(learners)
    if output == folder or output.is_dir():
        output = (output if output.is_dir() else output.parent) / "gradebook.csv"
    output.parent.mkdir(parents=True, exist_ok=True)
    marks = save_table(gradebook(learners), output, delimiter)
    yield f"Marked {counted(len(learners), 'learner')}. The gradebook is {marks}"
    if not tallies:
        yield "Nobody gave a wrong answer."
        return
    mistakes = save_table(mistakes_table(tallies), output.with_name("mistakes.csv"), delimiter)
    yield f"The commonest mistakes, all of which are in {mistakes}"
    for tally in tallies[:MISTAKES_SHOWN]:
        share = f"{tally.learners:>4} of {tally.tried:<4}"
        yield f"{share}{tally.exercise:<9}{tally.misconception} ({tally.still_wrong} still wrong)"
