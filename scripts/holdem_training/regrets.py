"""Counterfactual regret minimisation, compiled.

Each pass deals one board, and plays all 36 hands against all 36 at once: this is public chance
sampling (Johanson and others, 2012). The seats take turns to learn.

Two players who see only buckets never punish a leak that shows on some boards and not on others.
So the strategy also meets a rival, who on the river sees the board as it is and makes the best
reply, and who learns the earlier streets to suit that. This follows CFR-BR, by the same authors.
"""

import numba
import numpy as np

from splitsix_widgets.ai.holdem.strategy import ENDED

from .buckets import HANDS
from .tree import NODE

KINDS, ROOM = len(HANDS.ranks), 40  # with room to fill the processor's vectors
MOST_ACTIONS, MOST_LEVELS, MOST_NODES = 7, 32, 50_000
SELDOM = 0.35 * KINDS  # a line that the opponent reaches less than this is only sampled
UNHEARD_OF = np.float32(1e-3)  # added to its own chances, so that the rival always has a range

# What one thread works on.
DESK = np.dtype(
    [
        ("payoffs", np.float32, (2, KINDS, ROOM)),  # [SHOWN or FOLDED, their hand, own hand]
        ("held", np.float32, ROOM),
        ("reach", np.float32, (MOST_LEVELS, ROOM)),
        ("value", np.float32, (MOST_LEVELS, ROOM)),
        ("odds", np.float32, (MOST_LEVELS, MOST_ACTIONS, ROOM)),
        ("gains", np.float32, (MOST_LEVELS, MOST_ACTIONS, ROOM)),
        ("own_reach", np.float32, (MOST_LEVELS, ROOM)),
        ("buckets", np.uint32, (4, ROOM)),  # [street, hand]
        ("replies", np.uint8, (MOST_NODES, ROOM)),  # the rival's best, on this river
    ]
)
SHOWN, FOLDED = 0, 1
# The last index of the table, after the bucket and the node that an action leads to.
REGRET, RIVALS_REGRET, PLAYED = range(3)
RIVER = 3
# The kinds of pass. A look ahead finds the rival's replies, and changes nothing.
SELF_PLAY, AGAINST_RIVAL, RIVAL_LEARNS, LOOK_AHEAD = range(4)
# More of the rival makes the strategy safer, but too quick to fold to anyone less gifted.
KINDS_IN_TURN = (*[SELF_PLAY] * 4, AGAINST_RIVAL, RIVAL_LEARNS)

_OPTIONS = {"nogil": True, "fastmath": True, "error_model": "numpy", "_nrt": False}
_TYPES = numba.from_dtype(DESK), numba.from_dtype(NODE)[::1], numba.float32[:, :, ::1]


@numba.njit(forceinline=True, **_OPTIONS)
def _settle(desk, node, level, learner):
    stake = -node.stake if node.folder == learner else node.stake
    ending = np.uint32(FOLDED if node.folder >= 0 else SHOWN)
    for hand in range(ROOM):
        desk.value[level, hand] = 0
    for other in range(KINDS):
        weight = stake * desk.reach[level, other]
        if weight != 0:
            for hand in range(ROOM):
                desk.value[level, hand] += weight * desk.payoffs[ending, other, hand]


@numba.njit(forceinline=True, **_OPTIONS)
def _match_regrets(desk, node, place, level, table, is_rival):
    """Each action is as likely as its regret is large."""
    first, count = np.uint32(node.first_child), np.uint32(node.children)
    whose = np.uint32(RIVALS_REGRET if is_rival else REGRET)
    for action in range(count):
        for hand in range(KINDS):
            if is_rival and node.street == RIVER:
                desk.odds[level, action, hand] = desk.replies[place, hand] == action
            else:
                bucket = desk.buckets[np.uint32(node.street), hand]
                desk.odds[level, action, hand] = table[bucket, first + action, whose]
    for hand in range(ROOM):
        desk.value[level, hand] = 0
    for action in range(count):
        for hand in range(ROOM):
            desk.odds[level, action, hand] = max(desk.odds[level, action, hand], np.float32(1e-20))
            desk.value[level, hand] += desk.odds[level, action, hand]
    for action in range(count):
        for hand in range(ROOM):
            chance = desk.odds[level, action, hand] / desk.value[level, hand]
            desk.odds[level, action, hand] = chance if chance > 1e-6 else np.float32(0)


@numba.njit(forceinline=True, **_OPTIONS)
def _learn(desk, node, place, level, table, is_rival):
    """From the gains of the learner's actions, find the node's value, and add to the regrets."""
    first, count = np.uint32(node.first_child), np.uint32(node.children)
    if is_rival and node.street == RIVER:
        for hand in range(ROOM):
            desk.value[level, hand] = -1e30
        for action in range(count):
            for hand in range(ROOM):
                if desk.gains[level, action, hand] > desk.value[level, hand]:
                    desk.value[level, hand] = desk.gains[level, action, hand]
                    desk.replies[place, hand] = action
        return
    for action in range(count):
        for hand in range(ROOM):
            desk.value[level, hand] += (
                desk.odds[level, action, hand] * desk.gains[level, action, hand]
            )
    whose = np.uint32(RIVALS_REGRET if is_rival else REGRET)
    for hand in range(KINDS):
        bucket = desk.buckets[np.uint32(node.street), hand]
        for action in range(count):
            regret = desk.gains[level, action, hand] - desk.value[level, hand]
            table[bucket, first + action, whose] += regret


@numba.njit(numba.void(*_TYPES, numba.uint64, numba.uint64, numba.int64, numba.int64), **_OPTIONS)
def _walk(desk, tree, table, place, level, learner, kind):
    """From the opponent's `reach` at this level, find the `value` of the learner's hands."""
    node, below = tree[place], np.uint64(level + 1)
    if node.seat == ENDED:
        _settle(desk, node, level, learner)
        return
    first, count = np.uint32(node.first_child), np.uint32(node.children)
    learns = node.seat == learner
    is_rival = kind >= RIVAL_LEARNS if learns else kind == AGAINST_RIVAL
    if not (is_rival and learns and node.street == RIVER):
        _match_regrets(desk, node, place, level, table, is_rival)
    if not learns and kind in (SELF_PLAY, RIVAL_LEARNS):
        for hand in range(KINDS):
            weight = desk.reach[level, hand] * desk.held[hand]
            bucket = desk.buckets[np.uint32(node.street), hand]
            for action in range(count if weight else 0):
                table[bucket, first + action, PLAYED] += weight * desk.odds[level, action, hand]
    for hand in range(ROOM):
        desk.value[level, hand] = 0

    for action in range(count):
        child, total = np.uint64(first + action), np.float32(0)
        for hand in range(ROOM):
            odds = desk.odds[level, action, hand]
            desk.reach[below, hand] = desk.reach[level, hand] * (np.float32(1) if learns else odds)
            desk.own_reach[below, hand] = desk.own_reach[level, hand] * (
                odds + UNHEARD_OF if learns else np.float32(1)
            )
            total += desk.reach[below, hand]
        # A best reply must see all that can follow it.
        may_sample = tree[child].seat != ENDED and (kind < RIVAL_LEARNS or node.street < RIVER)
        if not learns and (not total or (total < SELDOM and may_sample)):
            if np.random.random() * SELDOM >= total:
                continue
            for hand in range(ROOM):
                desk.reach[below, hand] *= np.float32(SELDOM) / total
        if kind == AGAINST_RIVAL and node.street < tree[child].street == RIVER:
            aside = np.uint64(below + 1)
            for hand in range(ROOM):
                desk.reach[aside, hand] = desk.own_reach[below, hand]
            _walk(desk, tree, table, child, aside, 1 - learner, np.int64(LOOK_AHEAD))
        _walk(desk, tree, table, child, below, learner, kind)
        for hand in range(ROOM):
            desk.gains[level, action, hand] = desk.value[below, hand]
            desk.value[level, hand] += np.float32(0) if learns else desk.value[below, hand]
    if learns:
        _learn(desk, node, place, level, table, is_rival)


@numba.njit(nogil=True)
def play(desk, tree, table, deals, results, boards, buckets, seed):
    """A pass for each board, of each kind in turn. `buckets` is [pass, street, hand].

    Threads share the tables without a lock: an update that is lost now and then does no harm.
    """
    np.random.seed(seed)
    for number, board in enumerate(boards):
        for hand in range(KINDS):
            desk.held[hand] = deals[board, hand].sum()
            desk.reach[0, hand] = desk.own_reach[0, hand] = 1
            for other in range(KINDS):
                desk.payoffs[FOLDED, other, hand] = deals[board, hand, other]
                desk.payoffs[SHOWN, other, hand] = results[board, hand, other]
            for street in range(4):
                desk.buckets[street, hand] = buckets[number, street, hand]
        _walk(desk, tree, table, 0, 0, number % 2, KINDS_IN_TURN[number // 2 % len(KINDS_IN_TURN)])
