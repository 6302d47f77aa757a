"""Handing out the lessons."""

from pathlib import Path

from ...course.without import notebook_bytes, notebook_names


def copy_lessons(folder: Path) -> tuple[list[str], list[str]]:
    """Copy each lesson that `folder` lacks. Returns the names copied, and those already there."""
    folder.mkdir(parents=True, exist_ok=True)
    copied, kept = [], []
    for name in notebook_names():
        try:
            # A new file, not a copy of a read-only one, and never opened if it exists.
            with (folder / name).open("xb") as copy:
                copy.write(notebook_bytes(name))
            copied.append(name)
        except FileExistsError:
            kept.append(name)
    return copied, kept
