"""What the commands share: options, and ways to speak and to fail."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from ..course.own.place import OWN_LESSONS
from ..course.without import WITHOUT
from ..engine.errors import PokerError


def say(line: str) -> None:
    """A file's name may hold control codes, or letters that this terminal lacks."""
    encoding = sys.stdout.encoding or "utf-8"
    printable = "".join(c if c.isprintable() else "?" for c in line)
    typer.echo(printable.encode(encoding, errors="replace").decode(encoding))


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


@contextmanager
def failing_plainly(advice: str = " Choose a place with --output.") -> Iterator[None]:
    """`advice` is for a file that can't be written."""
    try:
        yield
    except PokerError as error:
        fail(str(error))
    except OSError as error:
        fail(f"Can't write {error.filename or 'there'}: {error.strerror or error}.{advice}")


class Part(StrEnum):
    HOLDEM = "holdem"


def _leave_out(part: Part | None) -> Part | None:
    if part:
        os.environ[WITHOUT] = part
    return part


def name_own_folder(folder: Path) -> Path:
    """For this process, and the kernels that it starts."""
    if not (folder := folder.expanduser().resolve()).is_dir():
        fail(f"{folder} is not a folder. `splitsix new FOLDER` starts one for your lessons.")
    os.environ[OWN_LESSONS] = str(folder)
    return folder


def _add_lessons(folder: Path | None) -> Path | None:
    if not folder:
        return None
    from ..course.syllabus import LESSONS, SLIPS, load_lessons

    folder = name_own_folder(folder)
    load_lessons()
    for slip in SLIPS:
        say(f"Left out: {slip}")
    labels = [lesson.label for lesson in LESSONS if lesson.notebook]
    say(f"Lessons from {folder}: {', '.join(labels) or 'none'}")
    return folder


Without = Annotated[
    Part | None,
    typer.Option(
        envvar=WITHOUT,
        callback=_leave_out,
        case_sensitive=False,
        help="Leave out the betting table and its lesson.",
    ),
]
OwnLessons = Annotated[
    Path | None,
    typer.Option(
        envvar=OWN_LESSONS,
        callback=_add_lessons,
        metavar="FOLDER",
        help="Add your own lessons. The Python in FOLDER is run.",
    ),
]
Browser = Annotated[bool, typer.Option(help="Open a browser window.")]
