"""Reading a notebook's cells, as the JSON that they are saved in."""

import re
from typing import Any

Cell = dict[str, Any]

# A cell is searched as text, since it may not parse.
_EXERCISE = re.compile(r"""^[^#\n]*\bExercise\(\s*(?:name\s*=\s*)?["']([\w.-]+)""", re.MULTILINE)


def source_of(cell: Cell) -> str:
    return "".join(cell["source"])


def tags_of(cell: Cell) -> list[str]:
    return list(cell["metadata"].get("tags", ()))


def exercises_in(code: str) -> list[str]:
    """Their names or numbers.

    >>> exercises_in('# sx.Exercise("old")\\nsx.Exercise(name="3.2")')
    ['3.2']
    """
    return _EXERCISE.findall(code)


def exercises_shown(cell: Cell) -> list[str]:
    code = source_of(cell) if cell["cell_type"] == "code" else ""
    return [name.lower() for name in exercises_in(code)]
