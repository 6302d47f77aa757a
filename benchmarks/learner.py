"""An exploiter that shares nothing with Hard: no style, no rollouts, and no rough shares.

It records the target's moves in some games, and replays each game with many other cards in its
own seat, trying every move. Three small neural networks learn what a move gains from what the
seat could see: first the second pick, then the first pick, and then the split.
"""

from dataclasses import dataclass
from functools import partial
from itertools import combinations

import numpy as np
from sklearn.neural_network import MLPRegressor

import splitsix_widgets as sx
from benchmarks.rivals import average_strengths
from splitsix_widgets.ai.arena.duel import Terms
from splitsix_widgets.ai.splitsix.rollouts import leads_by_ending, moves_in
from splitsix_widgets.ai.splitsix.style import starting_hand
from splitsix_widgets.games.splitsix.splits import all_splits

GAMES, GAMES_A_TASK = 8000, 100
REPLAYS = 24  # of each game
LAST_BOARDS = 12  # in each replay; the last round is forced, so its board can be dealt again
EPOCHS = 4

PAIRS = list(combinations(range(6), 2))
SPLITS = np.array([[PAIRS.index(pair) for pair in split] for split in all_splits(range(6))])
FIRST_PICKS = np.array([[0, 1, 2], [1, 0, 2], [2, 0, 1]])
SECOND_PICKS = np.array([[0, 1], [1, 0]])


def strengths(rules, hands, boards):
    """The two arrays of cards are broadcast, but for their last axes."""
    shape = np.broadcast_shapes(hands.shape[:-1], boards.shape[:-1])
    parts = [np.broadcast_to(cards, (*shape, cards.shape[-1])) for cards in (hands, boards)]
    return sx.strengths(np.concatenate(parts, axis=-1).reshape(-1, 7), rules).reshape(shape)


def exact_shares(rules, hands, board):
    """Of all the hands that the board leaves, those that each of these beats."""
    rest = np.setdiff1d(rules.index_array(rules.deck), board)
    others = np.sort(strengths(rules, rest[np.transpose(np.triu_indices(len(rest), 1))], board))
    made = strengths(rules, hands, board)
    return (others.searchsorted(made) + others.searchsorted(made, "right")) / (2 * len(others))


def describe(rules, hands):
    """[..., trait]: what there is to say of two cards before any board."""
    one, other = np.moveaxis(hands.astype(int), -1, 0)
    high, low = np.maximum(one, other) // rules.suits, np.minimum(one, other) // rules.suits
    worth = average_strengths(rules)[starting_hand(one, other, rules)]
    suited, gap = one % rules.suits == other % rules.suits, np.minimum(high - low, 5)
    traits = [8 * (worth - 0.5), high / 6 - 1, low / 6 - 1, high == low, suited, gap / 3]
    return np.stack(traits, axis=-1).astype(np.float32)


def on_board(traits, shares):
    """A hand's traits with its share, and that again with the top of the scale stretched."""
    extra = np.stack([4 * shares - 2, 3 * shares**8], axis=-1)
    return np.concatenate([traits, extra], axis=-1, dtype=np.float32)


def split_features(rules, hands):
    """[deal, 15 hands, side] -> [deal, split, feature]."""
    traits = describe(rules, hands)[:, SPLITS]
    ordered = np.take_along_axis(traits, traits[..., :1].argsort(axis=2), axis=2)
    return ordered.reshape(*traits.shape[:2], -1)


def pick_features(hands, picks, *known):
    """[deal, hand, trait] -> [deal, pick, feature]: the hand played, and then those kept."""
    played, kept = hands[:, picks[:, 0]], hands[:, picks[:, 1:]]
    kept = np.take_along_axis(kept, kept[..., :1].argsort(axis=2), axis=2)
    facts = [np.repeat(fact[:, None], len(picks), axis=1) for fact in known]
    parts = [played, kept.reshape(*played.shape[:2], -1), *facts]
    return np.concatenate(parts, axis=-1, dtype=np.float32)


def their_hands(target, terms, six, boards, rest):
    """[my result in round 1, plus 1; round; side]: the hands that the target plays.

    Its second pick may hang on that result, so it is met with a hand that gives each.
    """
    rules, spare = terms.rules, rest[: len(rest) // 2 * 2].reshape(-1, 2)

    def seated(lead):
        others = [card for card in rest if card not in lead]
        order = [*lead, *others[:4], *six, others[4], *boards[0], others[5], *boards[1]]
        game = sx.SplitSix(
            terms.mode, deck=[rules.deck[c] for c in order + others[6:]], rules=rules
        )
        game.split(0, [game.deck[:2], game.deck[2:4], game.deck[4:6]])
        return game

    game = seated(spare[0])
    split = target.split(game.view(1))
    game.split(1, split)
    first, hands = target.choose(game.view(1)), game.view(1).hands

    def order_against(lead):
        game = seated(lead)
        game.split(1, split)
        game.play(0, "A")
        game.play(1, first)
        labels = sorted(game.view(1).remaining, key=target.choose(game.view(1)).__ne__)
        return [rules.index_array(hands[label]) for label in (first, *labels)]

    shown = strengths(rules, rules.index_array(hands[first]), boards[0])
    results = np.sign(strengths(rules, spare, boards[0]) - shown)
    leads = [int(np.abs(results - wanted).argmin()) for wanted in (-1, 0, 1)]
    orders = {lead: order_against(spare[lead]) for lead in set(leads)}
    return np.array([orders[lead] for lead in leads])


@dataclass
class Replays:
    """The first axis is the replay, and `hand` is one of the 15 that my six cards can make."""

    hands: np.ndarray  # [hand, side]
    shares: np.ndarray  # [round 1 or 2, hand]
    shown: np.ndarray  # [trait] of the target's first hand
    first: np.ndarray  # [hand] -> my result, plus 1
    second: np.ndarray  # [first result, hand] -> the same
    third: np.ndarray  # [first result, hand, result] -> its chance

    @classmethod
    def joined(cls, parts):
        return cls(*map(np.concatenate, zip(*(vars(p).values() for p in parts), strict=True)))


def replay_game(target, terms, rng) -> Replays:
    rules = terms.rules
    deck = rng.permutation(rules.index_array(rules.deck))
    boards, rest = deck[6:16].reshape(2, 5), deck[16:]
    theirs = their_hands(target, terms, deck[:6], boards, rest)

    decks = rng.permuted(np.tile(rest, (REPLAYS, 1)), axis=1)
    hands = decks[:, PAIRS]
    last = rng.permuted(np.repeat(decks[:, None, 6:], LAST_BOARDS, axis=1), axis=2)[..., :5]

    def results(mine, other, board):
        return 1 + np.sign(strengths(rules, mine, board) - strengths(rules, other, board))

    third = results(hands[:, None, :, None], theirs[:, 2, None, None], last[:, None, None])
    shown = on_board(describe(rules, theirs[0, 0]), exact_shares(rules, theirs[0, 0], boards[0]))
    return Replays(
        hands,
        np.stack([exact_shares(rules, hands, board) for board in boards], axis=1),
        np.tile(shown, (REPLAYS, 1)),
        results(hands, theirs[0, 0], boards[0]),
        results(hands[:, None], theirs[:, 1, None], boards[1]),
        np.eye(3, dtype=np.float32)[third].mean(axis=3),
    )


def replay_games(target, terms, seed) -> Replays:
    rng = np.random.default_rng(seed)
    return Replays.joined([replay_game(target, terms, rng) for _ in range(GAMES_A_TASK)])


class Chooser:
    """Learns how far each option is ahead of the average one, and takes the best."""

    def __init__(self, features, leads) -> None:
        rows, gains = self._rows(features), (leads - leads.mean(axis=1, keepdims=True)).ravel()
        self._network = MLPRegressor(hidden_layer_sizes=(64, 32), batch_size=1024, random_state=0)
        for epoch in range(EPOCHS):
            # Smaller steps at the end average out the luck in each replay.
            vars(self._network).pop("_optimizer", None)
            self._network.set_params(learning_rate_init=0.003 / 3**epoch).partial_fit(rows, gains)

    @staticmethod
    def _rows(features):
        both = np.concatenate([features, features - features.mean(axis=1, keepdims=True)], axis=2)
        return both.reshape(-1, both.shape[2])

    def best(self, features):
        return self._network.predict(self._rows(features)).reshape(features.shape[:2]).argmax(1)


class Learner:
    name = "learner"

    def __init__(self, target, terms: Terms, pool) -> None:
        tasks = pool.map(partial(replay_games, target, terms), range(GAMES // GAMES_A_TASK))
        games, rules = Replays.joined(list(tasks)), terms.rules
        each, rng = np.arange(len(games.hands)), np.random.default_rng(0)
        traits = describe(rules, games.hands)
        seen = [on_board(traits, games.shares[:, number]) for number in (0, 1)]
        points = leads_by_ending(terms.mode).reshape(3, 3, 3).astype(np.float32)

        # In these, `order` is [replay, round] -> the hand played.
        def lead(order):
            first = games.first[each, order[:, 0]]
            second, third = games.second[each, first, order[:, 1]], games.third[each, first]
            return (points[first, second] * third[each, order[:, 2]]).sum(axis=1)

        def second_view(order):
            result = np.eye(3)[games.first[each, order[:, 0]]]
            left = seen[1][each[:, None], order[:, 1:]]
            return pick_features(left, SECOND_PICKS, result, games.shown)

        def after_first_pick(order):
            swap = self._second.best(second_view(order))[:, None]
            return lead(np.where(swap, order[:, [0, 2, 1]], order))

        def first_view(order):
            return pick_features(seen[0][each[:, None], order], FIRST_PICKS)

        def after_split(order):
            picks = FIRST_PICKS[self._first.best(first_view(order))]
            return after_first_pick(np.take_along_axis(order, picks, axis=1))

        def any_order():
            return rng.permuted(SPLITS[rng.integers(len(SPLITS), size=len(each))], axis=1)

        def learn_pick(view, value, picks):
            orders = [any_order() for _ in range(3)]
            leads = [np.transpose([value(order[:, pick]) for pick in picks]) for order in orders]
            return Chooser(np.concatenate([view(o) for o in orders]), np.concatenate(leads))

        self._second = learn_pick(second_view, lead, [[0, 1, 2], [0, 2, 1]])
        self._first = learn_pick(first_view, after_first_pick, FIRST_PICKS)
        leads = np.transpose([after_split(np.tile(split, (len(each), 1))) for split in SPLITS])
        self._split = Chooser(split_features(rules, games.hands), leads)

    def split(self, view):
        hands = view.rules.index_array(view.cards)[None, PAIRS]
        return moves_in(view)[self._split.best(split_features(view.rules, hands))[0]]

    def choose(self, view):
        rules = view.rules

        def seen(hands, board):
            cards = np.array([rules.index_array(hand) for hand in hands])
            shares = exact_shares(rules, cards, rules.index_array(board))
            return on_board(describe(rules, cards), shares)

        if len(view.remaining) == 1:
            return view.remaining[0]
        mine = seen([view.hands[label] for label in view.remaining], view.board)[None]
        if not view.rounds:
            return view.remaining[self._first.best(pick_features(mine, FIRST_PICKS))[0]]
        (first,) = view.rounds
        known = np.eye(3)[[first.result + 1]], seen([first.theirs], first.board)
        return view.remaining[self._second.best(pick_features(mine, SECOND_PICKS, *known))[0]]
