"""Stopping a learner's function that never finishes.

The clock is read at each line of their code. Threads and signals won't do, since a kernel in the
browser has neither. One endless call into C, such as `sum(itertools.count())`, can't be stopped.
"""

import dis
import inspect
import linecache
import sys
import weakref
from functools import partial
from time import monotonic
from types import FrameType
from typing import Any

LONGEST_LINE = 1.0  # seconds that one line can be charged, since it may be compiling the engine
LOOKING_FOR_THE_LOOP = 0.2  # seconds of overtime, in which to come round to a `while`

_JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])


class OutOfTime(BaseException):
    """Its argument is the line that was running. `except Exception` doesn't catch it."""


def namespace_of(function: Any) -> dict[str, Any]:
    """The globals that a learner's function shares with their helpers, in any cell."""
    return getattr(inspect.unwrap(function), "__globals__", vars(sys.modules["__main__"]))


def line_of(frame: FrameType, number: int) -> str:
    return linecache.getline(frame.f_code.co_filename, number).strip()


class TimeLimit:
    """Inside `with`, code of that namespace raises `OutOfTime` after so many seconds."""

    def __init__(self, namespace: dict[str, Any], seconds: float) -> None:
        self._namespace, self._left = namespace, seconds
        self._stopped_at: str | None = None

    def __enter__(self) -> None:
        self._tracer_before, self._last_read = sys.gettrace(), monotonic()
        sys.settrace(self._on_call)

    def __exit__(self, *_: object) -> None:
        self._namespace = {}
        sys.settrace(self._tracer_before)

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        if frame.f_globals is not self._namespace:
            return None
        # In Python 3.11, `while True: pass` never starts a new line, so each step is watched.
        frame.f_trace_opcodes = _JUMP_TO_ITSELF in frame.f_code.co_code
        return self._on_line

    def _on_line(self, frame: FrameType, event: str, _argument: object) -> Any:
        now = monotonic()
        spent, self._last_read = now - self._last_read, now
        self._left -= spent if spent < LONGEST_LINE else LONGEST_LINE
        if self._left < 0 and event in ("line", "opcode"):
            self._stop(frame)
        return self._on_line

    def _stop(self, frame: FrameType) -> None:
        if frame.f_globals is not self._namespace:  # a generator that has outlived the limit
            return
        if self._stopped_at is None:
            line = line_of(frame, frame.f_lineno)
            if not line.startswith("while") and self._left > -LOOKING_FOR_THE_LOOP:
                return
            self._stopped_at = line
        # When a tracer raises, Python turns tracing off and drops `f_trace`, so a bare `except:`
        # would run on unwatched. Dropping this one turns tracing back on, to raise again there.
        frame.f_trace = partial(self._on_line)
        weakref.finalize(frame.f_trace, self._watch_again, frame)
        raise OutOfTime(self._stopped_at)

    def _watch_again(self, frame: FrameType) -> None:
        if frame.f_globals is self._namespace:
            sys.settrace(self._on_call)
            frame.f_trace = self._on_line
