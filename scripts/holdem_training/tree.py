"""The betting of one heads-up hand, with only a few sizes of bet. Amounts are in big blinds."""

from typing import NamedTuple

import numpy as np

from splitsix_widgets.ai.holdem.strategy import ENDED, FOLDS

# [street][bets so far in it] -> fractions of the pot. All in is always allowed too.
SIZES = (
    ((0.5, 1.2), (0.5, 1.1), (0.6,)),
    ((0.33, 0.85), (0.7,)),
    ((0.33, 0.75, 1.6), (0.7,)),
    ((0.3, 0.75, 1.8), (0.7,)),
)
MOST_OF_A_STACK = 0.62  # of what is left after calling: a larger bet is as good as all in
LEAST_GAP = 1.25  # times the next smaller size


class Spot(NamedTuple):
    seat: int  # to act, or ENDED; seat 0 is the big blind
    street: int
    put_in: tuple[float, float]
    size: float = 0  # of the action that led here
    bets: int = 0  # in this street
    least_raise: float = 1
    is_first: bool = False  # nobody has acted in this street
    folder: int = -1


def _after(spot: Spot, depth: float) -> list[Spot]:
    """By size: a fold if there is a bet, a check or call, and the raises."""
    seat, other = spot.seat, 1 - spot.seat
    matched = spot.put_in[other]
    level, pot, left = (matched, matched), 2 * matched, depth - matched
    spots = []
    if spot.put_in[seat] < matched:
        spots.append(Spot(ENDED, spot.street, spot.put_in, FOLDS, folder=seat))
    if spot.is_first:
        spots.append(Spot(other, spot.street, level))
    elif spot.street == 3 or not left:
        spots.append(Spot(ENDED, spot.street, level))
    else:
        spots.append(Spot(0, spot.street + 1, level, is_first=True))

    raises = []
    for size in SIZES[spot.street][spot.bets] if spot.bets < len(SIZES[spot.street]) else ():
        chips = max(size * pot, spot.least_raise)
        if chips <= MOST_OF_A_STACK * left and (not raises or chips >= LEAST_GAP * raises[-1]):
            raises.append(chips)
    for chips in [*raises, left] if left else []:
        total = depth if chips == left else matched + chips
        put_in = (total, matched) if seat == 0 else (matched, total)
        spots.append(Spot(other, spot.street, put_in, chips / pot, spot.bets + 1, chips))
    return spots


NODE = np.dtype(
    [
        ("first_child", np.int32),
        ("stake", np.float32),  # that changes hands, if it ends here
        ("size", np.float32),
        ("children", np.int8),
        ("seat", np.int8),
        ("street", np.int8),
        ("folder", np.int8),
    ]
)


def betting_tree(depth: float) -> np.ndarray:
    """Breadth first, so that a node's children stand together."""
    spots, nodes = [Spot(1, 0, (1, 0.5), is_first=True)], []
    for spot in spots:
        children = _after(spot, depth) if spot.seat != ENDED else []
        facts = len(children), spot.seat, spot.street, spot.folder
        nodes.append((len(spots), min(spot.put_in), spot.size, *facts))
        spots += children
    return np.array(nodes, NODE)
