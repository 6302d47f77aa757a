import random

import numpy as np
import pytest

import splitsix_widgets as sx
from splitsix_widgets.ai.holdem.hands import hand_percentiles, showdowns, weakest_first
from splitsix_widgets.ai.holdem.range_reading import read_ranges
from splitsix_widgets.games.holdem.view import Habits
from tests.games.holdem.hands import act, random_deal
from tests.rule_sets import INVENTED, LARGEST, NAMED

LEVELS = ["easy", "medium", "hard"]
HARD = sx.holdem_bot("hard", seed=1)


@pytest.mark.parametrize("rules", [*NAMED, *INVENTED[:2], *INVENTED[3:], LARGEST], ids=str)
def test_every_level_acts_legally_under_any_rules(rules):
    for dice in map(random.Random, range(12)):
        deal = random_deal(dice, rules)
        bots = [sx.holdem_bot(dice.choice(LEVELS), seed=1) for _ in deal.stacks]
        while not deal.over:
            view = deal.view(deal.turn)
            action = bots[deal.turn].act(view)
            assert view.to_call or action != sx.FOLD
            deal.act(action)


@pytest.mark.parametrize("level", LEVELS)
def test_an_action_ignores_the_hidden_cards(level):
    decks = ["AhKh QsQd 2c Qh7h2d 3c 4c 5c 6c", "AhKh 7c2s 9c Qh7h2d Tc Jc Kc Ac"]
    views = [act(sx.Holdem([900, 900], deck=deck), 60, sx.CALL).view(0) for deck in decks]
    assert views[0] == views[1]
    assert sx.holdem_bot(level, 1).act(views[0]) == sx.holdem_bot(level, 1).act(views[1])


def test_equity_against_a_range_is_close_to_exact():
    cards, board = sx.cards("AhKh"), sx.cards("Qh 7h 8c")
    shares, possible = showdowns(sx.SIX_SUIT, cards, board)
    exact = sx.equity([cards, "random"], board, rules="six-suit").shares[0]
    assert np.average(shares, weights=possible) == pytest.approx(exact, abs=0.03)


@pytest.mark.parametrize("board", ["", "Qh 7h 8c", "Qh 7h 8c Td Ts"])
def test_tied_hands_are_in_one_order_on_every_processor(board):
    ranks = hand_percentiles(sx.SIX_SUIT, sx.cards(board))
    in_order = sorted(range(len(ranks)), key=lambda hand: (ranks[hand], hand))
    assert weakest_first(sx.SIX_SUIT, sx.cards(board)).tolist() == in_order


def test_a_raise_narrows_a_range_unless_that_player_always_raises():
    def my_equity(move, habits):
        deal = sx.Holdem([1000, 1000], deck="Jc9d QsQd 2c Qh7h2d 3c 4c 5c 6c")
        deal.recall([Habits(), habits])
        view = act(deal, move).view(0)
        shares = showdowns(view.rules, view.cards, view.board)[0]
        return np.average(shares, weights=read_ranges(view)[1].weights)

    wild = Habits(chances_to_raise=200, raises=200, bets_faced=100)
    assert my_equity(100, Habits()) + 0.07 < min(my_equity(sx.CALL, Habits()), my_equity(100, wild))


def test_hard_bluffs_those_who_fold_and_not_those_who_call():
    def bluffs(habits):
        deal = sx.Holdem([1000, 1000], deck="QsQd 4c3d 2c Kh9h8d 3c Js 5c Ac")
        deal.recall([habits, Habits()])
        view = act(deal, *[sx.CALL] * 7).view(1)
        return [sx.holdem_bot("hard", seed).act(view) for seed in range(30)]

    assert set(bluffs(Habits(200, 0, 200, 0))) == {sx.CALL}
    against_a_folder = bluffs(Habits(200, 20, 200, 140))
    assert sx.CALL not in against_a_folder
    assert len(set(against_a_folder)) > 1


@pytest.mark.parametrize("rules", ["standard", "short-deck"])
def test_without_a_learned_strategy_hard_still_defends_against_a_small_bet(rules):
    folded = []
    for seed in range(150):
        deal = act(sx.Holdem([1000, 1000], rules=rules, seed=seed), *[sx.CALL] * 6)
        if HARD.act(deal.view(0)) == sx.CALL:
            folded.append(HARD.act(act(deal, sx.CALL, 20).view(0)) == sx.FOLD)
    assert 0.1 < np.mean(folded) < 0.6


def at_six_seats(cards, seat, *moves):
    """Hard's choices with these cards, at short deck with a button ante."""
    rest = [card for card in sx.SHORT_DECK.deck if card not in sx.cards(cards)]
    deck = [rest[: 2 * seat], cards, rest[2 * seat :]]
    deal = sx.Holdem([2000] * 6, rules="short-deck", ante=20, button_ante=True, deck=deck)
    view = act(deal, *moves).view(seat)
    return {sx.holdem_bot("hard", seed).act(view).kind for seed in range(100)}


def test_at_a_full_table_hard_allows_for_those_still_to_act():
    assert at_six_seats("Kc 6d", 0) == {"fold"}
    assert at_six_seats("Kc 6d", 4, *[sx.CALL] * 4) == {"call"}
    assert at_six_seats("Kc 6d", 2, 160, sx.CALL) == {"fold"}
    assert at_six_seats("Ac Ad", 2, 160, sx.CALL) == {"raise", "call"}


@pytest.mark.parametrize("moves", [(), (60,), (2000,)])
@pytest.mark.parametrize("habits", [Habits(), Habits(200, 200, 100, 0)])
def test_hard_never_folds_kings_for_fear_of_those_still_to_act(moves, habits):
    rest = [card for card in sx.STANDARD.deck if card not in sx.cards("Kc Kd")]
    seat = 2 + len(moves)
    deal = sx.Holdem([2000] * 9, deck=[rest[: 2 * seat], "Kc Kd", rest[2 * seat :]])
    deal.recall([habits] * 9)
    view = act(deal, *moves).view(seat)
    assert sx.FOLD not in {sx.holdem_bot("hard", seed).act(view) for seed in range(40)}


def test_a_bot_waits_for_its_turn():
    with pytest.raises(sx.IllegalMoveError, match="not seat 0's turn"):
        HARD.act(sx.Holdem([100, 100]).view(0))
