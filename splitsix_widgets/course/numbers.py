"""Reading a number as a learner types it: 1/4, 0.25, 0,25, 25% and "1 in 4" are all the same."""

import ast
import operator
import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from math import comb, factorial, sqrt
from typing import NamedTuple


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    size = max(abs(base.numerator), base.denominator).bit_length()
    if size * abs(exponent) > 5000 or exponent.denominator != 1:
        raise ValueError(exponent)
    return base ** int(exponent)


def _combinations(match: re.Match[str]) -> str:
    return f"({comb(*map(int, filter(None, match.groups())))})"


_OPERATORS: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: _power,
}
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10}
_SPELLINGS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"\b(?:comb|c)\((\d{1,3}), ?(\d{1,3})\)|\b(\d{1,3}) choose (\d{1,3})\b", _combinations),
    (r"\^", "**"),
    (r" squared\b", "**2"),
    (r" cubed\b", "**3"),
    (r"(?<![\d.,])(\d{1,2})(?:!| factorial\b)", lambda match: f"({factorial(int(match[1]))})"),
    (r"√", "sqrt"),
    (r"^(?:an? )?(?=half|third|quarter|fifth|sixth|eighth|tenth)", "1 "),
    (rf"[ -]({'|'.join(_PARTS)})s?\b", lambda match: f"/{_PARTS[match[1]]}"),
    (r"[−–—]", "-"),
    (r"^(?:about|roughly|around|approx\w*\.?|[=≈~ ])+|[. ]+$", ""),
    (r"per ?cent(?:age points?)?", "%"),
    (r"[⁄÷]|\b(?:in|out of|over)\b", "/"),
    (r"(?<=[\d)]) ?[x×·] ?(?=[\d(.])", "*"),
    (r"(?<=[\d%)]) +(?!thousand|million|billion|hundred|[km]$)[a-z][a-z ]*$", ""),  # a unit
    (r"^(\d+) (\d+/\d+)", r"\1+\2"),
    (r"^([^%]*[-+*/][^%]*\d) ?%$", lambda m: m[0] if m[0][0] in "+-" else f"({m[1]})/100"),
    (r"(?<=\d)[ '’_](?=\d{3}(?![\d/]))", ""),
)
_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER = re.compile(r"([\d.,]+)(e[+-]?\d{1,2})? ?(%?)")


class Reading(NamedTuple):
    value: Fraction
    step: Fraction  # the worth of the last digit, if it may have been rounded there; else 0


def readings(typed: str) -> list[Reading]:
    """What the text can mean: nothing if it isn't a number, and two things if it is like 5,108.

    >>> [float(reading.value) for reading in readings("5,108")]
    [5108.0, 5.108]
    """
    text = re.sub(r"(\d) ?([¼-¾⅐-⅞])", r"\1+\2", typed)
    text = unicodedata.normalize("NFKC", text.replace("²", "^2").replace("³", "^3"))
    text = " ".join("".join(c for c in text if unicodedata.category(c) != "Cf").lower().split())
    for value, word in enumerate(_WORDS):
        text = re.sub(rf"\b{word}\b", str(value), text)
    for pattern, plain in _SPELLINGS:
        text = re.sub(pattern, plain, text)
    found = (_read(text, point, comma) for point, comma in (".,", ",."))
    return list(dict.fromkeys(filter(None, found)))


def _read(text: str, point: str, comma: str) -> Reading | None:
    numbers: list[Reading] = []

    def put_aside(match: re.Match[str]) -> str:
        digits, exponent, percent = match.groups("")
        if not re.fullmatch(rf"(\d*|[1-9]\d{{0,2}}([{comma}]\d{{3}})+)([{point}]\d+)?", digits):
            raise ValueError(digits)
        whole, _, decimals = digits.replace(comma, "").partition(point)
        step = Fraction(f"1{exponent}") * Fraction(1, 10) ** (len(decimals) + 2 * len(percent))
        numbers.append(Reading(int(whole + decimals) * step, step))
        return f" {len(numbers) - 1} "

    def value_of(node: ast.expr) -> Fraction:
        match node:
            case ast.Constant(int(place)) if not isinstance(place, bool):
                return numbers[place].value
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
                return value_of(operand) * (-1 if isinstance(sign, ast.USub) else 1)
            case ast.Call(ast.Name("sqrt"), [operand], []):
                return Fraction(sqrt(value_of(operand)))
            case ast.BinOp(left, operation, right) if type(operation) in _OPERATORS:
                return _OPERATORS[type(operation)](value_of(left), value_of(right))
        raise ValueError(node)

    try:
        value = value_of(ast.parse(_NUMBER.sub(put_aside, text).strip(), mode="eval").body)
    except (ValueError, SyntaxError, ArithmeticError, RecursionError, MemoryError):
        return None
    return Reading(value, numbers[0].step if len(numbers) == 1 and "(" not in text else Fraction(0))


def agrees(reading: Reading, value: float | Fraction) -> bool:
    """Whether the reading is that value, or a rounding of it. Whole numbers must be exact."""
    error = abs(reading.value - Fraction(value))
    if error < 1e-9 or isinstance(value, int):
        return error < 1e-9
    # One part in a thousand forgives a sum that was rounded along the way.
    return error <= reading.step / 2 + Fraction(1, 10**9) or error <= abs(Fraction(value)) / 1000


def is_misrounded(reading: Reading, value: float | Fraction) -> bool:
    near = abs(reading.value - Fraction(value)) < reading.step * Fraction(99, 100)
    return near and not isinstance(value, int) and not is_coarse(reading, value)


def is_coarse(reading: Reading, value: float | Fraction) -> bool:
    """Whether it was rounded to a single digit, which says too little."""
    return abs(reading.value) < 10 * reading.step and abs(reading.value - Fraction(value)) > 1e-9
