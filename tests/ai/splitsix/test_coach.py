from statistics import fmean, stdev

import pytest

import splitsix_widgets as sx
from splitsix_widgets.ai.arena.duel import Terms, fair_lead
from splitsix_widgets.ai.splitsix import coach
from splitsix_widgets.ai.splitsix.puzzles import CLEAR_GAP, decision_puzzle
from splitsix_widgets.ai.splitsix.rollouts import forecast
from splitsix_widgets.engine.cards import shuffled
from tests.ai.games import InOrder, played

EASY, MEDIUM = sx.splitsix_bot("easy", seed=1), sx.splitsix_bot("medium")


def view_of(six):
    rest = [card for card in sx.STANDARD.deck if card not in sx.cards(six)]
    return sx.SplitSix(deck=[six, rest]).view(0)


def test_all_15_splits_come_best_first_with_reasons_from_their_numbers():
    advice = sx.advise(view_of("As Ah Kc Kd 7h 7s"))
    best, worst = advice.best, advice.options[-1]
    assert len({option.label for option in advice.options}) == 15
    assert advice.on(["7s7h", "AhAs", "KdKc"]) is best
    assert [o.loss for o in advice.options] == sorted(best.lead - o.lead for o in advice.options)
    assert worst.grade == "blunder"
    assert f"{worst.loss:.2f} points" in worst.reason
    assert f"sweeps less often ({worst.sweep:.0%}, not {best.sweep:.0%})" in worst.reason


def test_a_loss_inside_the_margin_is_no_mistake():
    # Three of these splits are the same but for the names of the suits.
    options = sx.advise(view_of("Kc Kd Kh Ks 2c 2d")).options
    assert not any(option.costly for option in options[:3])
    noisy = coach.replace(options[-1], loss=0.5, loss_margin=0.6)
    assert coach._grade(noisy, "standard") == "good"


@pytest.mark.parametrize("rounds", [0, 1])
@pytest.mark.slow
def test_the_margin_covers_the_long_run_value(rounds):
    view = played(MEDIUM, MEDIUM, seed=5, rounds=rounds).view(0)
    truth = forecast(view, 1_000_000, 0).leads[0]
    runs = [forecast(view, 2000, seed) for seed in range(1, 301)]
    covered = sum(abs(run.leads[0] - truth) <= coach.margin_of(run.batch_leads)[0] for run in runs)
    assert 273 <= covered <= 295


def test_the_forced_round_gets_no_advice():
    with pytest.raises(sx.IllegalMoveError, match="forced"):
        sx.advise(played(EASY, EASY, rounds=2).view(0))


def test_a_review_has_no_hindsight():
    deck = shuffled(sx.STANDARD.deck, 3)
    # The same until round 2's board is dealt; then other hidden cards, and another last board.
    other = [deck[:8], deck[40:44], deck[12:24], deck[44:50]]
    one, two = (sx.review(played(InOrder(), InOrder(), deck=cards)) for cards in (deck, other))
    assert one.decisions == two.decisions
    assert one.opponent_loss != two.opponent_loss
    assert one.decisions[0].advice == sx.advise(sx.SplitSix(seed=3).view(0))


def play_and_forecast(game, bots):
    """For each seat, the best and the chosen expected lead at each of its three free decisions.

    The forecasts are made during play, from deals other than the coach's.
    """
    leads = [[], []]
    for seat, bot in enumerate(bots):
        view = game.view(seat)
        game.split(seat, bot.split(view))
        leads[seat].append(best_and_chosen(view, game.view(seat).hands))
    for _ in range(3):
        for seat, bot in enumerate(bots):
            view = game.view(seat)
            game.play(seat, pick := bot.choose(view))
            if len(view.remaining) > 1:
                leads[seat].append(best_and_chosen(view, pick))
    return leads


def best_and_chosen(view, move):
    ahead = forecast(view, 100_000, seed=1)
    by_move = dict(zip(map(coach.unlabelled, ahead.moves), ahead.leads, strict=True))
    return max(ahead.leads), by_move[coach.unlabelled(move)]


@pytest.mark.parametrize(("mode", "error"), [("standard", 0.08), ("high-stakes", 0.16)])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_luck_is_what_the_cards_did_to_the_expected_lead(seed, mode, error):
    game = sx.SplitSix(mode, seed=seed)
    leads = play_and_forecast(game, [InOrder(), sx.splitsix_bot("easy", seed=seed)])
    for seat in (0, 1):
        (dealt, split), (first_board, first_pick), (second_board, second_pick) = leads[seat]
        result = game.points[seat] - game.points[1 - seat]
        # The lead is 0 before the deal. Between my moves, only what is turned up changes it.
        swings = [dealt, first_board - split, second_board - first_pick, result - second_pick]
        # The forecasts expect a sound opponent, so the swings include what this one gave away.
        gifts = sum(best - chosen for best, chosen in leads[1 - seat])
        assert sx.review(game, seat).luck == pytest.approx(sum(swings) - gifts, abs=error)


@pytest.mark.parametrize("mode", ["standard", "high-stakes"])
def test_both_seats_reviews_agree(mode):
    game = played(EASY, MEDIUM, seed=2, mode=mode)
    mine, theirs = sx.review(game, seat=0), sx.review(game, seat=1)
    assert [decision.title for decision in mine.decisions] == ["The split", "Round 1", "Round 2"]
    losses = [sum(decision.loss for decision in side.decisions) for side in (mine, theirs)]
    assert mine.luck - losses[0] + losses[1] == pytest.approx(game.points[0] - game.points[1])
    assert mine.luck == pytest.approx(-theirs.luck)


@pytest.mark.slow
def test_luck_averages_zero_even_between_unequal_players(monkeypatch):
    monkeypatch.setattr(coach, "DEALS", 1500)
    lucks, leads = [], []
    for deal in map(str, range(1000, 1400)):
        luck = lead = 0
        for seat, bots in enumerate([[MEDIUM, EASY], [EASY, MEDIUM]]):
            found = sx.review(played(*bots, seed=deal), seat)
            fair = fair_lead(bots, ["a", "b"], deal, Terms()) * (1 - 2 * seat)
            luck, lead = luck + (found.luck - found.result + fair) / 2, lead + fair / 2
        lucks.append(luck)
        leads.append(lead)
    coach._options.cache_clear()
    margin = 1.96 * stdev(lucks) / len(lucks) ** 0.5
    assert abs(fmean(lucks)) < margin < 0.2
    assert fmean(leads) > 1.2


def test_only_a_finished_game_is_reviewed():
    with pytest.raises(sx.PokerError, match="Finish the game"):
        sx.review(played(EASY, EASY, rounds=2))


@pytest.mark.parametrize("kind", ["split", "pick"])
def test_puzzles_have_one_clearly_best_answer(kind):
    puzzles = [decision_puzzle(kind, str(seed)) for seed in range(8)]
    assert len({advice.view for advice in puzzles}) == 8
    assert decision_puzzle(kind, "0") == puzzles[0]
    for advice in puzzles:
        again = forecast(advice.view, 40_000, seed=99)
        assert again.moves[again.leads.argmax()] == advice.best.move
        assert sorted(again.leads)[-1] - sorted(again.leads)[-2] > CLEAR_GAP / 2
