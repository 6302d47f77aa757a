import numpy as np
import pytest

import splitsix_widgets as sx
from scripts import train_holdem
from scripts.holdem_training.buckets import HANDS, deals, shares
from scripts.holdem_training.tree import betting_tree
from splitsix_widgets.ai.holdem import strategy

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("depth", [3, 10, 25])
def test_the_tree_that_ships_is_trainings_and_the_engine_agrees_with_it(depth):
    tree, shipped, dice = betting_tree(depth), strategy.Tree(depth), np.random.default_rng(depth)
    for _ in range(200):
        deal, node = sx.Holdem([10**6 * depth] * 2, (10**6 // 2, 10**6), "six-suit", 1), 0
        while children := shipped.children(node):
            view = deal.view(deal.turn)
            assert (deal.turn, children[0]) == (tree[node]["seat"], tree[node]["first_child"])
            size = float(tree[node := dice.choice(children)]["size"])
            if size > 0:
                total = view.raise_range[1] if node == children[-1] else view.pot_raise(size)
            deal.act(sx.raise_to(total) if size > 0 else sx.FOLD if size else sx.CALL)
        pot = sum(event.chips for event in deal.view(0).log if event.kind == "win")
        assert deal.over
        assert pot / 2 / 10**6 == pytest.approx(tree[node]["stake"], rel=1e-4)


def test_the_game_without_suits_is_close_to_the_real_one():
    kings, connectors = HANDS.grown_from[6, 6], HANDS.grown_from[3, 4]
    real = sx.equity(["Kc Kd", "Th Js"], rules="six-suit").shares[0]
    assert shares(0)[0, kings, connectors] == pytest.approx(real, abs=0.003)
    assert deals(0).sum() == 1128 * 1035


def test_training_goes_on_from_its_files_and_learns_to_call_with_good_hands(tmp_path):
    def train(rounds):
        train_holdem.main(rounds, 1500, [5], tmp_path, tmp_path / "strategy.npz")
        with np.load(tmp_path / "5.npz") as saved:
            return int(saved["done"]), saved["table"]

    assert train(6)[0] == 6
    done, table = train(10)
    assert (done, train(10)[1].tolist()) == (10, table.tolist())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(strategy, "FILE", tmp_path / "strategy.npz")
        learned = strategy.Tree(5)
    hands = HANDS.grown_from[[7, 0], [7, 1]]  # two aces, and a seven with an eight
    _, calls = learned.chances(learned.children(0)[-1], hands)
    assert calls.tolist() == [1, 0]
