"""Exercises that are answered with a function.

The function runs only in the learner's own kernel. What is stored, and marked, is what it
returned for each case, so a teacher's machine never runs it.
"""

import ast
import copy
import inspect
import random
import textwrap
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import islice
from math import isclose
from numbers import Integral, Real
from typing import Any

import numpy as np

from ..engine.errors import PokerError, quoted
from .numbers.reading import readings
from .tasks import LONGEST_WRITING, RIGHT, UNTRIED, Question, Verdict
from .time_limit import OutOfTime, TimeLimit, line_of, namespace_of

CRASHED = "The function stopped with an error"
NO_RETURN = "The function returns nothing"
TEXT = "The function returns text"
ROUNDED = "Rounding too far"

# For the prompt of each exercise whose results have decimals.
PRECISION = " If you round, keep at least three decimal places."

_NOTHING = (None, str(...))  # the stored results of no `return`, and of the blank `return ...`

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
    if isinstance(value, Decimal):
        value = float(value)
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


def _at(line: str) -> str:
    return f" at the line “{line[:120]}”" if line else ""


def _shown(result: Any) -> str:
    if isinstance(result, list):
        return f"[{', '.join(map(_shown, result))}]"
    if isinstance(result, float):
        return f"{result:.4g}" if abs(result) < 1 else str(round(result, 4))
    return repr(result)


def _rounded(result: Any, places: int) -> Any:
    if isinstance(result, list):
        return [_rounded(item, places) for item in result]
    return round(result, places) if isinstance(result, float) else result


def _is_text_for(result: Any, right: Any) -> bool:
    """Whether a number, or True or False, was wanted, and came in quotes."""
    if isinstance(result, list) and isinstance(right, list):
        return any(map(_is_text_for, result, right))
    if not isinstance(result, str) or isinstance(right, str):
        return False
    return result.title() in ("True", "False") or bool(readings(result))


@contextmanager
def seeded(name: str) -> Iterator[None]:
    """Seed the shared generators for a while, so that a simulation's verdict repeats."""
    python, numpy = random.getstate(), np.random.get_state()
    random.seed(name)
    np.random.seed(list(name.encode()))
    try:
        yield
    finally:
        random.setstate(python)
        np.random.set_state(numpy)


@dataclass(frozen=True, kw_only=True)
class Code(Question):
    """`answer` is the worked solution, and each mistake's answer is a function too."""

    kind = "code"

    cases: Sequence[tuple[Any, ...]]
    truth: Callable[..., Any] | None = None  # the engine's own result, where it has one
    within: float = 0.0006  # forgives rounding to three places
    accepts: Callable[..., bool] | None = None  # of a result and its case, if several are right
    seconds: float = 4  # that a learner's function may take over one case

    @cached_property
    def right(self) -> list[Any]:
        return self._results(self.truth or self.answer)

    @property
    def signature(self) -> str:
        return f"{self.answer.__name__}({', '.join(inspect.signature(self.answer).parameters)})"

    def solution(self) -> str:
        """Without annotations, which a learner hasn't met."""
        source = textwrap.dedent(inspect.getsource(self.answer))
        function: Any = ast.parse(source).body[0]
        lines, first = source.splitlines(keepends=True), function.body[0].lineno - 1
        while lines[first - 1].lstrip().startswith("#"):
            first -= 1
        body = "".join(lines[first:]) if first else f"    {ast.unparse(function.body)}\n"
        return f"```python\ndef {self.signature}:\n{body}```\n\n{self.working}"

    def _asked(self) -> object:
        return super()._asked(), list(self.cases)

    def _results(self, function: Callable[..., Any]) -> list[Any]:
        return [self._result(function, case) for case in self.cases]

    def _result(self, function: Callable[..., Any], case: tuple[Any, ...]) -> Any:
        return plain(function(*copy.deepcopy(case)))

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
                with seeded(self.name), TimeLimit(namespace_of(function), self.seconds):
                    results.append(self._result(function, case))
            except OutOfTime as stop:
                return {"source": source, "error": self._explain_stop(stop.args[0], case)}
            except (Exception, SystemExit, KeyboardInterrupt) as error:
                return {"source": source, "error": self._explain(error, function, case)}
        body = getattr(function, "__code__", None)
        if all(result in _NOTHING for result in results) and body and len(body.co_code) <= 8:
            return None
        return {"source": source, "results": results}

    def _explain(self, error: BaseException, function: object, case: tuple[Any, ...]) -> str:
        own, frames = namespace_of(function), traceback.walk_tb(error.__traceback__)
        lines = [line_of(frame, number) for frame, number in frames if frame.f_globals is own]
        where = _at(lines[-1] if lines else "")
        what = traceback.format_exception_only(error)[-1].strip()[:300].rstrip(".")
        advice = next((text for kind, text in _ADVICE.items() if isinstance(error, kind)), "")
        return (
            f"{self._call(case)} stopped{where}, with {what}. {advice} "
            "That happens to everyone: change it, and run the cell again."
        )

    def _explain_stop(self, line: str, case: tuple[Any, ...]) -> str:
        return (
            f"{self._call(case)} was still running after {self.seconds:g} seconds, and was "
            f"stopped{_at(line)}. Look for a loop with no end, or one with far too much to do."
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
                return self._diagnose(results, case, result, right)
        return RIGHT._replace(message=f"Right, in all {len(self.cases)} test cases.")

    def _fits(self, result: Any, right: Any) -> bool:
        return _same(result, right, self.within)

    def _diagnose(
        self, results: list[Any], case: tuple[Any, ...], result: Any, right: Any
    ) -> Verdict:
        """Why `result`, the first wrong one of the `results`, is wrong."""
        if result in _NOTHING:
            where = "" if all(r in _NOTHING for r in results) else f" for {self._call(case)}"
            advice = "End it with return and the result: print only shows a value."
            if result is not None:
                advice += " The result goes in place of the three dots."
            return Verdict("wrong", f"{NO_RETURN}{where}. {advice}", NO_RETURN)
        if _is_text_for(result, right):
            advice = "Return the value itself, without quotes, str or an f-string."
            gave = f"{self._call(case)} gave {_shown(result)}, and its quotes mean that it is text"
            return Verdict("wrong", f"{TEXT}. {gave}. {advice}", TEXT)
        # All the digits are shown only if it takes them to tell the two apart.
        gave = repr(result) if _rounded(result, 4) == right else _shown(result)
        detail = f"{self._call(case)} gave {gave}, and should give {self._wanted(right)}"
        for mistake in self.mistakes:
            if self._fits(results, self._results(mistake.answer)):
                verdict = mistake.verdict()
                return verdict._replace(message=f"{verdict.message} {detail}")
        if any(results == _rounded(self.right, places) for places in (1, 2)):
            return Verdict("wrong", f"{ROUNDED}.{PRECISION} {detail}", ROUNDED)
        return Verdict("wrong", f"Not yet. {detail}")

    def _wanted(self, right: Any) -> str:
        return f"{'something like ' * bool(self.accepts)}{_shown(right)}."


@dataclass(frozen=True, kw_only=True)
class Simulation(Code):
    """The prompt gives a size, at which `within` is five standard errors or more.

    So a sound simulation passes with any generator, even one that can't be seeded from here.
    """

    seconds: float = 30

    def _wanted(self, right: Any) -> str:
        return (
            f"{_shown(right)}, give or take {self.within}. If you are close, check that your "
            "simulation is as long as the task says."
        )


def plain_results(stored: object) -> list[Any]:
    return [plain(result) for result in stored] if isinstance(stored, list) else []
