import pytest

import splitsix_widgets as sx


def lead(first, second, seed):
    game = sx.SplitSix(seed=seed)
    for seat, bot in enumerate((first, second)):
        game.split(seat, bot.split(game.view(seat)))
    while not game.over:
        for seat, bot in enumerate((first, second)):
            game.play(seat, bot.choose(game.view(seat)))
    return game.points[0] - game.points[1]


@pytest.mark.parametrize(("better", "worse"), [("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(better, worse):
    one, other = sx.splitsix_bot(better, seed=1), sx.splitsix_bot(worse, seed=2)
    assert sum(lead(one, other, seed) - lead(other, one, seed) for seed in range(150)) > 0


def test_a_bot_says_when_there_is_nothing_to_choose():
    with pytest.raises(sx.IllegalMoveError, match="Split your six cards"):
        sx.splitsix_bot("Hard").choose(sx.SplitSix().view(0))


def test_an_unknown_level_lists_the_known_ones():
    with pytest.raises(sx.PokerError, match="easy, medium or hard"):
        sx.splitsix_bot("expert")
