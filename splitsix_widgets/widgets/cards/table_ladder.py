"""The ranking that stays in view at a table."""

from collections.abc import Mapping
from typing import TypedDict

from ...engine.ranking import Hand
from ...engine.rules import Category, Rules

_MEANINGS = {
    Category.FIVE_OF_A_KIND: "five of one rank",
    Category.STRAIGHT_FLUSH: "five in a row, one suit",
    Category.FOUR_OF_A_KIND: "four of one rank",
    Category.FULL_HOUSE: "three alike, and a pair",
    Category.FLUSH: "five of one suit",
    Category.STRAIGHT: "five ranks in a row",
    Category.THREE_OF_A_KIND: "three of one rank",
    Category.TWO_PAIR: "pairs of two ranks",
    Category.ONE_PAIR: "two of one rank",
    Category.HIGH_CARD: "none of the others",
}


class LadderScreen(TypedDict):
    """One category of the ranking."""

    name: str
    meaning: str
    holders: list[str]


def ladder_screen(rules: Rules, hands: Mapping[str, Hand]) -> list[LadderScreen]:
    """The categories, strongest first, each with the names of the `hands` that make it."""
    return [
        {
            "name": category.value,
            "meaning": _MEANINGS[category],
            "holders": [name for name, hand in hands.items() if hand.category is category],
        }
        for category in rules.order
    ]
