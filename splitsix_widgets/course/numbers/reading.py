"""Reading a number as a learner types it: 1/4, 0.25, 0,25, 25% and "1 in 4" are all the same."""

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from .calculation import calculate

# The only words that are dropped after a number. Any other might change what it means.
_UNITS = (
    r"(?:point|pt|hand|split|way|deal|game|round|chip|card|rank|pair|combination|combo|arrangement"
    r"|option|outcome|sample|trial)s?|flush(?:es)?|blush(?:es)?|match(?:es)?|possibilit(?:y|ies)"
    r"|different|distinct|possible|unique|red|(?:two|five|seven|[257])[ -]card|chance|probability"
    r"|of (?:the )?(?:time|games|deals|hands|luck)|(?:a|per) game|on average|(?:in )?total|in all"
    r"|altogether|exactly|ahead|lead|luck|needed"
    r"|(?:out|board|straight|player|tie|win|pairing)s|to (?:split|pair|choose)(?: them)?|of them"
)
_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10}
_PART = "|".join(_PARTS)

Spellings = tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...]

# These come before Unicode's normal form, in which 10⁴ is 104 and 1½ is 11/2.
_SMALL_DIGITS: Spellings = (
    (r"(?<=\d) ?([¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+)", r" \1"),
    (r"(?<=[\d)\]!%])[⁺⁻]?[⁰¹²³⁴-⁹]+", r"^(\g<0>)"),
)
_IN_WORDS: Spellings = (
    (r"^(?:about|roughly|around|approx\w*\.?|exactly|an? (?=\d)|[=≈~ ])+|[. ]+$", ""),
    (r"per ?cent(?:age points?)?", "%"),
    (rf"(?: ?\b(?:{_UNITS})\b)+$", ""),
    (rf"(?<![a-z])(?:times?|{_UNITS}) (?=in |out of )", ""),
    (rf"\b(?:{'|'.join(_WORDS)})\b", lambda match: str(_WORDS.index(match[0]))),
    (r"\b(in|out of) (?:a|1) (hundred|thousand)\b", lambda m: "/100" + "0" * (m[2] != "hundred")),
    (rf"(^|and )(?:an? )?(?={_PART})", r"\g<1>1 "),
    (rf"[ -]({_PART})s?\b", lambda match: f"/{_PARTS[match[1]]}"),
    (r"(?<=\d) and (?=\d+/\d)", " "),
    (r" squared\b", "^2"),
    (r" cubed\b", "^3"),
    (r"\bto the power(?: of)?\b", "^"),
    (r"(?<=[\d)]) factorial\b(?! ?\()", "!"),
    (r"\b(?:the )?(?:square )?root(?: of)?\b", "√"),
    (r"\bplus\b", "+"),
    (r"\bminus\b", "-"),
)
_IN_SYMBOLS: Spellings = (
    (r"\b(?:math|np|numpy|fractions)\.|\\(?:left|right|,)|^\$|\$$", ""),
    (r"\\", " "),
    (r"\} ?\{", ";"),
    (r"[{\[]", "("),
    (r"[}\]]", ")"),
    (r"[−–—‐]", "-"),
    (r"\*\*", "^"),
    (r"[⁄∕÷]|\b(?:in|out of|over|divided by|div)\b", "/"),
    (r"[×·⋅∙•∗✕]|(?<![a-z])(?:x|times|cdot)(?![a-z])", "*"),
    (r"√", " sqrt "),
    (r"∛", " cbrt "),
    (r"(?<=\d) ?[eᴇ] ?(?=[+-]?\d)", "e"),
    # After a number these stand between their arguments, as in 26C5, and otherwise before them.
    (r"(?<![a-z])(?:ncr|choose)(?![a-z])", "c"),
    (r"(?<![a-z])npr(?![a-z])", "p"),
    (r"(?<![a-z])(?:c|combin|binom|binomial) ?(?=\([^()]*[,;])", "comb"),
    (r"(?<![a-z])(?:p|permut) ?(?=\([^()]*[,;])", "perm"),
    (r"\b(?:fraction|dfrac)\b", "frac"),
    (r"\bfact\b", "factorial"),
    (r"((?:comb|perm|pow|frac) ?\((?:[^(),;]|\([^()]*\))*),(?![^()]*;)", r"\1;"),
    # A mixed number; then digits in groups, after the point and before it.
    (r"(?<![\d.,/^])(\d+) (\d+/\d+)(?![\d.,])", r"(\1+\2)"),
    (r"(?<=[.,])(?:\d{3}[ _])+\d{1,3}(?!\d)", lambda match: re.sub("[ _]", "", match[0])),
    (r"(?<=\d)[ '’_](?=\d{3}(?!\d))", ""),
    (r"\) ?(?=\d)", ")*"),
)


class Reading(NamedTuple):
    value: Fraction
    step: Fraction  # the worth of the last digit, if it may have been rounded there; else 0
    bare: bool = False  # it could be a percentage without its sign


@lru_cache(maxsize=4096)  # a class gives the same few answers
def readings(typed: str) -> list[Reading]:
    """What the text can mean: nothing if it isn't a number, and two things if it is like 5,108.

    >>> [float(reading.value) for reading in readings("5,108")]
    [5108.0, 5.108]
    """
    text = "".join(c for c in typed if unicodedata.category(c) != "Cf")
    text = unicodedata.normalize("NFKC", _respelt(text, _SMALL_DIGITS))
    text = " ".join(text.lower().split())
    # A name, as in "p = 1/4", is dropped, and "1/4 (25%)" is read as "1/4 = 25%".
    text = re.sub(r"^(?:[a-z]+|p\([a-z ]+\)) ?(?=[=≈])", "", text)
    text = re.sub(r"^([^()]*[\d%]) \(([^()]+)\)$", r"\1=\2", text)
    *working, answer = (_side(side) for side in re.split("[=≈]", text.lstrip("=≈ ")))
    return [
        reading
        for reading in answer
        if all(any(_are_equal(reading, other) for other in side) for side in working)
    ]


def _respelt(text: str, spellings: Spellings) -> str:
    for pattern, plain in spellings:
        text = re.sub(pattern, plain, text)
    return text


def _side(text: str) -> list[Reading]:
    """The readings of one side of an equation."""
    text = _respelt(text, _IN_WORDS + _IN_SYMBOLS).strip()
    bare = bool(re.fullmatch(r"\+?[\d.,e]+|[^%]*\* ?100", text))
    # A last percent sign may belong to one number, as in 1 - 60%, or to all, as in 100 - 60%.
    texts = [text, f"({text[:-1]})%"] if re.fullmatch("[^%]+%", text) else [text]
    amounts = (calculate(text, point) for text in texts for point in ".,")
    return list(dict.fromkeys(Reading(a.value, a.step, bare) for a in amounts if a))


def _are_equal(one: Reading, other: Reading) -> bool:
    return abs(one.value - other.value) <= (one.step + other.step) / 2 + abs(one.value) / 1000


def agrees(reading: Reading, value: float | Fraction) -> bool:
    """Whether the reading is that value, or a rounding of it. Whole numbers must be exact."""
    error = abs(reading.value - Fraction(value))
    if error < 1e-9 or isinstance(value, int):
        return error < 1e-9
    return error <= reading.step / 2 + Fraction(1, 10**9) or _is_all_but(reading, value)


def _is_all_but(reading: Reading, value: float | Fraction) -> bool:
    """One part in a thousand forgives a sum that was rounded along the way."""
    return abs(reading.value - Fraction(value)) <= abs(Fraction(value)) / 1000


def is_misrounded(reading: Reading, value: float | Fraction) -> bool:
    """Whether it is out only in its last digit, or is a count rounded as in 6.58×10⁴."""
    near = abs(reading.value - Fraction(value)) < reading.step * Fraction(99, 100)
    return (
        near and (reading.step > 1 or not isinstance(value, int)) and not is_coarse(reading, value)
    )


def is_coarse(reading: Reading, value: float | Fraction) -> bool:
    """Whether it was rounded to a single digit, which says too little."""
    return abs(reading.value) < 10 * reading.step and not _is_all_but(reading, value)
