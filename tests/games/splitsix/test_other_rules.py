"""The game, its record and its deal codes under any rule set."""

import json

import pytest

import splitsix_widgets as sx
from splitsix_widgets.engine.rule_links import write_rules_link
from splitsix_widgets.games.splitsix.deal_codes import read_deal, write_deal
from splitsix_widgets.games.splitsix.record import from_record, rules_link_in, to_record
from tests.rule_sets import PLAYABLE

SMALL = sx.Rules("89TJQKA")


def played(rules, seed=0):
    game, bot = sx.SplitSix(seed=seed, rules=rules), sx.splitsix_bot("easy", seed)
    for seat in (0, 1):
        game.split(seat, bot.split(game.view(seat)))
    while not game.over:
        for seat in (0, 1):
            game.play(seat, bot.choose(game.view(seat)))
    return game


@pytest.mark.parametrize("rules", PLAYABLE, ids=str)
def test_rounds_are_judged_by_the_rules_and_the_record_keeps_them(rules):
    for game in (played(rules, seed) for seed in range(10)):
        assert sorted(game.deck) == sorted(rules.deck)
        for one in game.view(0).rounds:
            rows = [rules.index_array(one.board + pair) for pair in (one.mine, one.theirs)]
            mine, theirs = map(int, sx.strengths(rows, rules))
            assert one.result == (mine > theirs) - (mine < theirs)
        again = from_record(json.loads(json.dumps(to_record(game))))
        assert (again.rules, again.view(0), again.view(1)) == (rules, game.view(0), game.view(1))


@pytest.mark.parametrize("version", [{}, {"version": 1}])
def test_a_record_of_version_1_is_a_standard_game(version):
    game = played(sx.STANDARD)
    old = {key: to_record(game)[key] for key in ("mode", "deck", "splits", "picks")} | version
    assert from_record(old).view(0) == game.view(0)
    assert rules_link_in(old) == write_rules_link(sx.STANDARD)


@pytest.mark.parametrize("rules", PLAYABLE[1:], ids=str)
def test_a_deal_code_carries_its_rules(rules):
    code = write_deal("MONDAY", rules)
    for typed in (code, f" {code.lower()}.\n", code.upper().replace("/", " / "), f"{code}/"):
        assert read_deal(typed) == ("MONDAY", rules)
    assert read_deal(write_rules_link(rules)) == (None, rules)


@pytest.mark.parametrize(
    ("typed", "word"),
    [("3/4", "34"), ("Year 12/B", "YEAR12B"), ("six-suit", "SIXSUIT"), ("v1.2", "V12")],
)
def test_a_code_that_names_no_rules_is_read_as_ever(typed, word):
    assert read_deal(typed) == (word, None)


def test_a_code_with_damaged_rules_is_refused():
    with pytest.raises(sx.RulesError, match="cut short"):
        read_deal(write_deal("MONDAY", PLAYABLE[-1])[:-4])


@pytest.mark.parametrize(
    "start",
    [
        lambda: sx.SplitSix(rules=SMALL),
        lambda: sx.SplitSixTable(rules=SMALL),
        lambda: sx.SplitSixTable(seed=write_deal("A", SMALL)),
        lambda: sx.Splitter(rules=SMALL),
        lambda: sx.Puzzles(rules=SMALL),
        lambda: sx.Lobby(rules=SMALL),
        lambda: sx.Rooms().create("Ada", rules=SMALL),
        lambda: sx.duel(sx.splitsix_bot(), sx.splitsix_bot(), rules=SMALL),
    ],
)
def test_a_small_deck_is_refused_everywhere(start):
    with pytest.raises(sx.RulesError, match="uses 30 cards, but this deck has only 28"):
        start()
