"""Where a teacher's folder is, and how a place in it is named."""

import os
from pathlib import Path
from typing import NamedTuple

from ...bundled import bundled

OWN_LESSONS = "SPLITSIX_LESSONS"  # set by `--lessons`, for the kernels that a command starts
IN_A_SITE = "own_lessons"  # a site has no environment, so it carries the folder with the kit
FILES = "files"  # the one subfolder that is handed out


class Slip(NamedTuple):
    file: Path
    place: str  # such as "line 12", or "cell 3, line 1"
    words: str

    def __str__(self) -> str:
        return f"{self.file.name}{', ' * bool(self.place)}{self.place}: {self.words}"


class SlipError(Exception):
    """Its argument is the `Slip`."""


def own_folder() -> Path | None:
    if named := os.getenv(OWN_LESSONS, "").strip():
        return Path(named).expanduser()
    return carried if (carried := bundled(IN_A_SITE)).is_dir() else None
