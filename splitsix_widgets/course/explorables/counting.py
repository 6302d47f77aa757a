"""Lesson 3: permutations, gathered into combinations."""

from itertools import combinations, permutations
from math import comb, factorial, perm

from ...render.svg import MUTED, TONES, WIDTH, Drawing, shape, text
from ..exploring import Exploration, Scene, Slider

LETTERS = "ABCDEFG"
_COLUMNS, _ROWS, _DOTS_ACROSS = 7, 5, 8
_WIDE, _HIGH, _GAP = (WIDTH - 8) / _COLUMNS, 50, 6


def _box(place: int, letters: str) -> str:
    row, column = divmod(place, _COLUMNS)
    x, y = 4 + _WIDE * (column + 0.5), 6 + _HIGH * row
    orders, width = factorial(len(letters)), _WIDE - 4
    left = x - _GAP * (min(orders, _DOTS_ACROSS) - 1) / 2
    places = (divmod(order, _DOTS_ACROSS) for order in range(orders))
    dots = "".join(f"M{left + _GAP * c:.1f} {y + 26 + _GAP * r}h0" for r, c in places)
    outline = f"fill:none;stroke:{MUTED}"
    return (
        shape("rect", outline, x=x - width / 2, y=y, width=width, height=_HIGH - 4, rx=5)
        + text(x, y + 12, letters)
        + shape("path", f"stroke:{TONES['main']};stroke-width:5;stroke-linecap:round", d=dots)
    )


def boxes(n: int, r: int) -> Scene:
    chosen = ["".join(letters) for letters in combinations(LETTERS[:n], r)]
    orders = ["".join(order) for order in permutations(chosen[0])]
    examples = ", ".join(orders[:6]) + " and so on" * (len(orders) > 6)
    shapes = "".join(_box(place, letters) for place, letters in enumerate(chosen))
    description = f"A box for each combination, with a dot for each order: {', '.join(chosen)}."
    return Scene(
        Drawing(shapes, 8 + _HIGH * _ROWS, description),
        f"Dots: {n}P{r} = {perm(n, r)}. Dots in each box: {r}! = {len(orders)} ({examples}). "
        f"So the boxes number exactly {n}C{r} = {perm(n, r)} ÷ {len(orders)} = {comb(n, r)}.",
    )


EXPLORATION = Exploration(
    "Dividing out the order",
    {
        "n": Slider("Letters to choose from, n", range(4, len(LETTERS) + 1), 6),
        "r": Slider("Number chosen, r", range(1, 5), 2),
    },
    boxes,
)
