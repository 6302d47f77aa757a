"""Exercises that are answered with a function.

The function runs only in the learner's own kernel. What is stored, and marked, is what it
returned for each case, so a teacher's machine never runs it.
"""

import copy
import inspect
import random
import re
import traceback
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from math import isclose
from numbers import Integral, Real
from typing import Any

import numpy as np

from ..engine.errors import PokerError, quoted
from .exercises import LONGEST_WRITING, RIGHT, UNTRIED, Question, Verdict

CRASHED = "The function stopped with an error"
NO_RETURN = "The function returns nothing"

_ADVICE: dict[type[BaseException], str] = {
    NameError: "Check the spelling, and that the cells above have been run.",
    ZeroDivisionError: "Something that you divide by is 0 in this case.",
    IndexError: "A list is shorter than the code expects. Places count from 0.",
    RecursionError: "The function keeps calling itself, with no case that ends it.",
    KeyboardInterrupt: "If you stopped it because it never finished, look for a loop with no end.",
    TypeError: "Check that it takes the arguments shown, and what kind of thing each one is.",
}


def plain(value: Any, depth: int = 0) -> Any:
    """A result as JSON of a bounded size, so that equal results of different types compare."""
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, Real):
        if not abs(value) < 1e100:  # type: ignore[operator]
            return "an endless or undefined number"
        return int(value) if isinstance(value, Integral) else float(value)
    if isinstance(value, Iterable) and not isinstance(value, str | Mapping) and depth < 2:
        return [plain(item, depth + 1) for item in islice(value, 16)]
    return str(value)[:40]


def _same(one: Any, other: Any, within: float) -> bool:
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_same, one, other, [within] * len(one)))
    if isinstance(one, int | float) and isinstance(other, int | float):
        if isinstance(other, int):
            return one == other or isclose(one, other, rel_tol=1e-13, abs_tol=1e-9)
        return isclose(one, other, abs_tol=within)
    return bool(one == other)


@dataclass(frozen=True, kw_only=True)
class Code(Question):
    """`answer` is the worked solution, and each mistake's answer is a function too."""

    kind = "code"

    cases: tuple[tuple[Any, ...], ...]
    truth: Callable[..., Any] | None = None  # the engine's own result, where it has one
    within: float = 0.0006  # forgives rounding to three places
    accepts: Callable[..., bool] | None = None  # of a result and its case, if several are right

    @cached_property
    def right(self) -> list[Any]:
        return self._results(self.truth or self.answer)

    @property
    def signature(self) -> str:
        return f"{self.answer.__name__}({', '.join(inspect.signature(self.answer).parameters)})"

    def solution(self) -> str:
        body = re.split(r"-> [^\n]*:\n", inspect.getsource(self.answer), maxsplit=1)[1]
        return f"```python\ndef {self.signature}:\n{body}```\n\n{self.working}"

    def _results(self, function: Callable[..., Any]) -> list[Any]:
        return [self._result(function, case) for case in self.cases]

    def _result(self, function: Callable[..., Any], case: tuple[Any, ...]) -> Any:
        state = random.getstate()
        random.seed(self.name)  # a simulation gets the same verdict every time
        try:
            return plain(function(*copy.deepcopy(case)))
        finally:
            random.setstate(state)

    def _call(self, case: tuple[Any, ...]) -> str:
        return f"{self.answer.__name__}({', '.join(map(repr, case))})"

    def attempt(self, function: object) -> dict[str, Any] | None:
        """Run the learner's function, and give the answer to store. None if it is still blank."""
        if not callable(function):
            raise PokerError(
                f"This exercise needs your function itself, not {quoted(function)}: "
                f"write {self.answer.__name__} with no brackets after it."
            )
        source, results = "", []
        with suppress(OSError, TypeError):
            source = inspect.getsource(function)[:LONGEST_WRITING]
        for case in self.cases:
            try:
                results.append(self._result(function, case))
            except (Exception, SystemExit, KeyboardInterrupt) as error:
                return {"source": source, "error": self._explain(error, function, case)}
        body = getattr(function, "__code__", None)
        if set(map(str, results)) <= {"None", "Ellipsis"} and body and len(body.co_code) <= 8:
            return None
        return {"source": source, "results": results}

    def _explain(self, error: BaseException, function: object, case: tuple[Any, ...]) -> str:
        file = getattr(getattr(function, "__code__", None), "co_filename", None)
        lines = [f.line for f in traceback.extract_tb(error.__traceback__) if f.filename == file]
        where = f" at the line “{lines[-1][:120]}”" if lines and lines[-1] else ""
        what = traceback.format_exception_only(error)[-1].strip()[:300].rstrip(".")
        advice = next((text for kind, text in _ADVICE.items() if isinstance(error, kind)), "")
        return (
            f"{self._call(case)} stopped{where}, with {what}. {advice} "
            "That happens to everyone: change it, and run the cell again."
        )

    def mark(self, answer: object) -> Verdict:
        if answer is None:
            return UNTRIED
        stored = answer if isinstance(answer, dict) else {}
        if isinstance(stored.get("error"), str):
            return Verdict("wrong", stored["error"], CRASHED)
        results = plain_results(stored.get("results"))
        if len(results) != len(self.cases):
            return Verdict("unclear", "This exercise is answered with a function, in a notebook.")
        for case, result, right in zip(self.cases, results, self.right, strict=True):
            if not (self.accepts(result, *case) if self.accepts else self._fits(result, right)):
                return self._diagnose(results, f"{self._call(case)} gave {result!r}", right)
        return RIGHT._replace(message=f"Right, in all {len(self.cases)} test cases.")

    def _fits(self, result: Any, right: Any) -> bool:
        return _same(result, right, self.within)

    def _diagnose(self, results: list[Any], gave: str, right: Any) -> Verdict:
        if all(result is None for result in results):
            advice = "End it with return and the result: print only shows a value."
            return Verdict("wrong", f"{NO_RETURN}. {advice}", NO_RETURN)
        shown = f"{right:.4g}" if isinstance(right, float) else repr(right)
        detail = f"{gave}, and should give {'something like ' * bool(self.accepts)}{shown}."
        for mistake in self.mistakes:
            if self._fits(results, self._results(mistake.answer)):
                verdict = mistake.verdict()
                return verdict._replace(message=f"{verdict.message} {detail}")
        return Verdict("wrong", f"Not yet. {detail}")


def plain_results(stored: object) -> list[Any]:
    return [plain(result) for result in stored] if isinstance(stored, list) else []
