"""Playing a SplitSix position out many times, against an opponent of a known style.

Every option is tried on the same imagined deals, so that their differences are far less noisy
than their values.
"""

from typing import Any

import numpy as np
from numpy import uint64

from ..engine.jit import inlined, kernel, random_below, random_fraction
from ..engine.lookup import Tables
from ..games.splits import all_splits
from .board_sense import Sense, judge, read_board

SPLITS = np.array(all_splits(range(6)), np.uint8)  # the first three keep cards 0 and 1 together

POSITION = np.dtype(
    [
        ("played", np.int64),  # rounds finished: 0 or 1
        ("picking", np.int64),  # whether the next board is already dealt
        ("first_result", np.int64),
        ("unseen_count", np.int64),
        ("unseen", np.uint8, 52),
        ("boards", np.uint8, (3, 5)),
        ("their_six", np.uint8, 6),  # a hand that they have shown comes first
        ("theirs", np.uint8, (3, 2)),
        # [round, hand], in the deal being imagined
        ("my_strength", np.int32, (3, 15)),
        ("my_share", np.uint8, (3, 15)),
        ("their_strength", np.int32, (3, 3)),
        ("their_share", np.uint8, (3, 3)),
        ("chances", np.float64, 15),
    ],
    align=True,
)
Position = Any  # a record of that type
Odds = Any  # a style's record


@inlined
def _draw(position: Position, top: int, state: Any) -> tuple[Any, int]:
    """Shuffle one unseen card into place `top`."""
    deck, here = position.unseen, uint64(top)
    state, offset = random_below(state, position.unseen_count - top)
    card = deck[here + offset]
    deck[here + offset], deck[here] = deck[here], card
    return state, card


@inlined
def _weigh_splits(odds: Odds, position: Position) -> float:
    total, six = 0.0, position.their_six
    for split in range(15):
        chance = 1.0
        for hand in range(3):
            chance *= odds.split[six[SPLITS[split, hand, 0]], six[SPLITS[split, hand, 1]]]
        position.chances[split] = chance
        total += chance
    return total


@inlined
def _take_split(position: Position, split: int) -> None:
    for hand in range(3):
        for side in range(2):
            position.theirs[hand, side] = position.their_six[SPLITS[split, hand, side]]


@inlined
def _choose(position: Position, options: int, mark: float) -> int:
    """The option that `mark` falls on, with the chances laid end to end."""
    chosen = 0
    for option in range(options - 1):
        mark -= position.chances[option]
        chosen += mark > 0
    return chosen


@inlined
def _urge(odds: Odds, situation: int, share: int, hands: Any, hand: Any) -> float:
    """How much this style wants to play the hand now."""
    spend = odds.spend[min(situation, 1), hands[hand, 0], hands[hand, 1]]
    return float(odds.now[uint64(situation), share] * spend)


@kernel
def _guess_hidden_hands(
    tables: Tables, sense: Sense, odds: Odds, position: Position, state: Any, guesses: Any
) -> Any:
    """Fill `guesses` with the opponent's hands, given the one that they showed in round 1.

    By Bayes' rule, each guess is weighted by the chance that they would have split so, and would
    then have picked that hand on the first board.
    """
    board, total = read_board(tables, sense, position.boards[0]), 0.0
    candidates = np.empty((3 * len(guesses), 3, 2), np.uint8)
    cumulative = np.empty(len(candidates))
    for four in range(len(guesses)):
        for place in range(4):
            state, position.their_six[2 + place] = _draw(position, place, state)
        all_splits = _weigh_splits(odds, position)
        for split in range(3):
            _take_split(position, split)
            urges = shown = 0.0
            for hand in range(2, -1, -1):
                one, other = position.theirs[hand, 0], position.theirs[hand, 1]
                candidates[3 * four + split, hand, 0], candidates[3 * four + split, hand, 1] = (
                    one,
                    other,
                )
                shown = _urge(
                    odds, 0, judge(tables, sense, board, one, other)[1], position.theirs, hand
                )
                urges += shown
            total += position.chances[split] / all_splits * shown / urges
            cumulative[3 * four + split] = total
    candidate = 0
    for guess in range(len(guesses)):
        while cumulative[candidate] < total * (guess + 0.5) / len(guesses):
            candidate += 1
        for hand in range(3):
            for side in range(2):
                guesses[guess, hand, side] = candidates[candidate, hand, side]
    return state


@inlined
def _imagine_deal(odds: Odds, position: Position, guesses: Any, deal: int, state: Any) -> Any:
    top = held = 0
    if position.played:
        for hand in range(3):
            for side in range(2):
                position.theirs[hand, side] = guesses[deal, hand, side]
                held |= 1 << guesses[deal, hand, side]
    else:
        for top in range(1, 7):
            state, position.their_six[top - 1] = _draw(position, top - 1, state)
        state, luck = random_fraction(state)
        _take_split(position, _choose(position, 15, luck * _weigh_splits(odds, position)))
    for number in range(position.played + position.picking, 3):
        place = 0
        while place < 5:
            state, card = _draw(position, top, state)
            top += 1
            if not held >> card & 1:
                position.boards[number, place] = card
                place += 1
    return state


@inlined
def _judge_hands(tables: Tables, sense: Sense, position: Position, mine: Any) -> None:
    for number in range(uint64(position.played), uint64(3)):
        board = read_board(tables, sense, position.boards[number])
        for hand in range(uint64(len(mine))):
            strength, share = judge(tables, sense, board, mine[hand, 0], mine[hand, 1])
            position.my_strength[number, hand], position.my_share[number, hand] = strength, share
        for hand in range(3):
            strength, share = judge(
                tables, sense, board, position.theirs[hand, 0], position.theirs[hand, 1]
            )
            position.their_strength[number, hand], position.their_share[number, hand] = (
                strength,
                share,
            )


@inlined
def _result(position: Position, number: int, mine: Any, theirs: Any) -> int:
    one, other = position.my_strength[number, mine], position.their_strength[number, uint64(theirs)]
    return int(one > other) - int(one < other)


@inlined
def _to_front(first_urge: float, second_urge: float, first: Any, second: Any) -> tuple[Any, Any]:
    """The two hands, the more wanted one first. Arithmetic is quicker here than a branch."""
    swap = (first ^ second) * np.uint8(second_urge > first_urge)
    return np.uint8(first ^ swap), np.uint8(second ^ swap)


@inlined
def _ending(
    own: Odds, odds: Odds, position: Position, mine: Any, option: Any, their_first: int, luck: float
) -> int:
    """The three results as a number in base 3. `option` lists my hands, any pick first."""
    a, b, c = option[0], option[1], option[2]
    shares, first = position.my_share, position.first_result
    if not position.picking:
        a, b = _to_front(
            _urge(own, 0, shares[0, a], mine, a), _urge(own, 0, shares[0, b], mine, b), a, b
        )
        a, c = _to_front(
            _urge(own, 0, shares[0, a], mine, a), _urge(own, 0, shares[0, c], mine, c), a, c
        )
    if not position.played:
        first = _result(position, 0, a, their_first)
        urge_b, urge_c = (
            _urge(own, 2 + first, shares[1, b], mine, b),
            _urge(own, 2 + first, shares[1, c], mine, c),
        )
        b, c = _to_front(urge_b, urge_c, b, c)

    y, z = np.uint8(their_first == 0), np.uint8(2 - (their_first == 2))
    urge_y = _urge(odds, 2 - first, position.their_share[1, y], position.theirs, y)
    urge_z = _urge(odds, 2 - first, position.their_share[1, z], position.theirs, z)
    y, z = _to_front(urge_y * (1 - luck), urge_z * luck, y, z)
    return int(13 + 9 * first + 3 * _result(position, 1, b, y) + _result(position, 2, c, z))


@kernel
def play_out(
    tables: Tables,
    sense: Sense,
    own: Odds,
    odds: Odds,
    position: Position,
    mine: Any,
    options: Any,
    state: Any,
    deals: int,
    endings: Any,
) -> None:
    """Count `endings[batch, option]` over so many deals a batch. The batches are independent.

    The opponent plays by `odds`. My later picks are the likeliest ones by `own`.
    """
    guesses = np.empty((deals, 3, 2), np.uint8)
    for batch in range(len(endings)):
        if position.played:
            state = _guess_hidden_hands(tables, sense, odds, position, state, guesses)
        for deal in range(deals):
            state = _imagine_deal(odds, position, guesses, deal, state)
            _judge_hands(tables, sense, position, mine)
            their_first, total = 0, 0.0
            if not position.played:
                for hand in range(3):
                    position.chances[hand] = _urge(
                        odds, 0, position.their_share[0, hand], position.theirs, hand
                    )
                    total += position.chances[hand]
                state, luck = random_fraction(state)
                their_first = _choose(position, 3, luck * total)
            state, luck = random_fraction(state)
            for option in range(len(options)):
                ending = _ending(own, odds, position, mine, options[option], their_first, luck)
                endings[batch, option, uint64(ending)] += 1
