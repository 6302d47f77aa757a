"""Running the Python file that holds a lesson's exercises, and saying where it goes wrong."""

import linecache
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from ...engine import errors
from ...engine.errors import PokerError
from ...engine.words import decoded, plain_spacing
from ..tasks import Task
from ..time_limit import OutOfTime, TimeLimit
from .place import Slip, SlipError

SECONDS = 20  # for the file, or for any one exercise in it

_PLAIN_WORDS = {
    r"(\w+)\.__init__\(\) missing .* arguments?: (.*)": r"This \1 needs \2.",
    r"(\w+)\.__init__\(\) got an unexpected keyword argument ('\w+').*": r"A \1 has no \2.",
    r"(\w+)\.__init__\(\) takes 1 positional .*": r"Name each part of a \1, as in prompt='…'.",
    r"Mistake\.__new__\(\) .*": "A Mistake has three parts: a wrong answer, a name, and advice.",
    r"name ('\w+') is not defined.*": r"Nothing here is called \1. Check its spelling and import.",
    r".* by zero.*|Fraction\(.*, 0\)": "Something here is divided by 0.",
}


class Script:
    def __init__(self, file: Path, content: bytes) -> None:
        """Nothing is run until `run`."""
        self.file, self._text = file, plain_spacing(decoded(content))
        self._module = ModuleType(f"splitsix_lesson_{file.stem.replace('-', '_')}")
        self._module.__file__ = str(file)
        self.names = vars(self._module)

    def run(self) -> None:
        # So that a worked solution is shown as it was run, whatever is saved there since.
        name, lines = str(self.file), f"{self._text}\n".splitlines(keepends=True)
        linecache.cache[name] = len(self._text), None, lines, name
        sys.modules[self._module.__name__] = self._module
        with self.watching():
            exec(compile(self._text, name, "exec"), self.names)

    @contextmanager
    def watching(self, task: Task | None = None, about: str = "") -> Iterator[None]:
        """Whatever goes wrong inside becomes a `SlipError`, at the file's last line to run."""
        try:
            with TimeLimit(self.names, SECONDS):
                yield
        except SlipError:
            raise
        except (Exception, SystemExit, OutOfTime) as error:
            frames = traceback.walk_tb(error.__traceback__)
            lines = [line for frame, line in frames if frame.f_globals is self.names]
            if isinstance(error, SyntaxError) and error.filename == str(self.file):
                lines.append(error.lineno or 1)
            line = lines[-1] if lines else self.line_of(task)
            slip = Slip(self.file, f"line {line}", f"{about}{in_plain_words(error)}")
            raise SlipError(slip) from error

    def slip(self, words: str, task: Task | None = None, near: str = "") -> Slip:
        return Slip(self.file, f"line {self.line_of(task, near)}", words)

    def line_of(self, task: Task | None, near: str = "") -> int:
        """Where the task is named, or the first place after that with those words."""
        start = 0
        if task:
            name, function = (re.escape(str(task.name).replace("-", dash)) for dash in "-_")
            found = re.search(rf"""["']{name}["']|def {function}\b""", self._text)
            start = found.start() if found else 0
        return 1 + self._text.count("\n", 0, max(start, self._text.find(near, start)))


def in_plain_words(error: BaseException) -> str:
    if isinstance(error, OutOfTime):
        return f"This was still running after {SECONDS} seconds. Look for a loop with no end."
    if isinstance(error, SyntaxError):
        return f"Python can't read this line: {error.msg}."
    if isinstance(error, PokerError):
        return str(error)
    return explained(type(error).__name__, str(error))


def explained(kind: str, message: str) -> str:
    """
    >>> explained("TypeError", "Chance.__init__() got an unexpected keyword argument 'hint'")
    "A Chance has no 'hint'."
    """
    for pattern, words in _PLAIN_WORDS.items():
        if found := re.fullmatch(pattern, message):
            return found.expand(words)
    if hasattr(errors, kind):  # the kit's own say it plainly already
        return message
    return f"Python stopped here, with {kind}: {message[:300].rstrip('.') or 'no message'}."
