"""The kit as a school offers it, which may be without hold'em."""

import json
import os
import re
from typing import Any

from ..bundled import bundled
from ..engine.errors import PokerError

WITHOUT = "SPLITSIX_WITHOUT"  # set by `--without`, for the kernels that a command starts
HOLDEM_LESSON = "11-calling.ipynb"
LEFT_OUT = "Hold'em and its lesson have been left out of this copy of the kit."
_NEXT = re.compile(r"^Next: .*", re.MULTILINE)


def has_holdem() -> bool:
    """A site has no environment to ask, and is built without the lesson's file instead."""
    wanted = os.getenv(WITHOUT, "").strip().lower() != "holdem"
    return wanted and (bundled("lessons") / HOLDEM_LESSON).exists()


def check_holdem() -> None:
    if not has_holdem():
        raise PokerError(LEFT_OUT)


def notebook_names() -> list[str]:
    names = sorted(file.name for file in bundled("lessons").glob("*.ipynb"))
    return [name for name in names if name != HOLDEM_LESSON or has_holdem()]


def notebook_bytes(name: str) -> bytes:
    """Without hold'em, nothing in it links to that lesson."""
    content = (bundled("lessons") / name).read_bytes()
    if HOLDEM_LESSON.encode() not in content or has_holdem():
        return content
    notebook = json.loads(content)
    notebook["cells"] = [new for cell in notebook["cells"] if (new := _unlinked(cell))]
    return json.dumps(notebook, indent=1).encode()


def _unlinked(cell: dict[str, Any]) -> dict[str, Any] | None:
    """“Next” passes over the lesson. Its row of the index goes, and its glossary entries."""
    if HOLDEM_LESSON not in (text := "".join(cell["source"])):
        return cell
    if text.startswith("### "):
        return None
    last_cell = json.loads((bundled("lessons") / HOLDEM_LESSON).read_bytes())["cells"][-1]
    (after,) = _NEXT.findall("".join(last_cell["source"]))
    lines = _NEXT.sub(lambda _: after, text).splitlines(keepends=True)
    return cell | {"source": [line for line in lines if HOLDEM_LESSON not in line]}
