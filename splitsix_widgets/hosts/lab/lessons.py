"""Handing out the lessons."""

from pathlib import Path

from ...bundled import bundled


def copy_lessons(folder: Path) -> tuple[list[str], list[str]]:
    """Copy each lesson that `folder` lacks. Returns the names copied, and those already there."""
    folder.mkdir(parents=True, exist_ok=True)
    copied, kept = [], []
    for lesson in sorted(bundled("lessons").glob("*.ipynb")):
        try:
            # A new file, not a copy of a read-only one, and never opened if it exists.
            with (folder / lesson.name).open("xb") as copy:
                copy.write(lesson.read_bytes())
            copied.append(lesson.name)
        except FileExistsError:
            kept.append(lesson.name)
    return copied, kept
