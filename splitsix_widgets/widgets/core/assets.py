"""Joining a widget's JS and CSS files into the single strings that anywidget needs.

The files are ordinary modules, but a notebook can't follow relative imports. So each import
is replaced by the file that it names, and top-level names must differ across files.
"""

import json
import re
from pathlib import Path

from ...render import card_art

_IMPORT = re.compile(r'^(?:import \{[^}]*\} from|@import) "(\.[^"]+)";$', re.MULTILINE)
_NAMED_EXPORT = re.compile(r"^export (?!default)", re.MULTILINE)
_ART = {
    "face": card_art.FACE,
    "back": card_art.BACK,
    "suits": card_art.SUIT_ART,
    "ranks": card_art.RANK_ART,
}


def _joined(path: Path, seen: set[Path]) -> str:
    if path in seen:
        return ""
    seen.add(path)
    text = path.read_text(encoding="utf-8")
    return _IMPORT.sub(lambda match: _joined((path.parent / match[1]).resolve(), seen), text)


def assets(module_file: str) -> tuple[str, str]:
    """The script and the style sheet that stand beside a widget's Python file, with its name."""
    file = Path(module_file).resolve()
    script = _NAMED_EXPORT.sub("", _joined(file.with_suffix(".js"), set()))
    return f"const ART = {json.dumps(_ART)};\n{script}", _joined(file.with_suffix(".css"), set())
