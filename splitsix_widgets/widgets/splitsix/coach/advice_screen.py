"""The coach's advice, ready to draw."""

from ....ai.splitsix.coach import DEALS, Advice, Option
from ....games.splitsix.splits import Split
from ...core.widget import Screen, codes


def option_screen(option: Option, advice: Advice) -> Screen:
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


def advice_screen(advice: Advice, chosen: Option | None = None) -> Screen:
    return {
        "options": [option_screen(option, advice) for option in advice.options],
        "chosen": advice.options.index(chosen) if chosen else None,
        "deals": DEALS,
    }
