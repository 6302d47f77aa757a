"""The coach's advice, ready to draw."""

from typing import TypedDict

from ....ai.splitsix.coach import DEALS, Advice, Option
from ....games.splitsix.splits import Split
from ...core.widget import codes


class OptionScreen(TypedDict):
    label: str  # empty for a split
    hands: list[list[str]]
    lead: float
    margin: float
    sweep: float
    grade: str
    reason: str


class AdviceScreen(TypedDict):
    options: list[OptionScreen]
    chosen: int | None  # the place in `options` of the move that was made
    deals: int


def cost_in_words(option: Option) -> str:
    return f"On average, your move earns {option.loss:.2f} points less than the best one."


def option_screen(option: Option, advice: Advice) -> OptionScreen:
    move = option.move
    return {
        "label": "" if isinstance(move, Split) else move,
        "hands": [
            codes(pair)
            for pair in (move.pairs if isinstance(move, Split) else [advice.view.hands[move]])
        ],
        "lead": option.lead,
        "margin": option.margin,
        "sweep": option.sweep,
        "grade": option.grade,
        "reason": option.reason,
    }


def advice_screen(advice: Advice, chosen: Option | None = None) -> AdviceScreen:
    return {
        "options": [option_screen(option, advice) for option in advice.options],
        "chosen": advice.options.index(chosen) if chosen else None,
        "deals": DEALS,
    }
