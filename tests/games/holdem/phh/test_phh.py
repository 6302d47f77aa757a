import random

import pytest
from pokerkit import HandHistory

import splitsix_widgets as sx
from splitsix_widgets.games.holdem.phh.reader import parse_phh
from splitsix_widgets.games.holdem.phh.writer import phh_text
from tests.games.holdem.hands import act, play_out, random_deal
from tests.rule_sets import INVENTED, NAMED

HAND = """\
variant = "NS"
antes = [10, 10, 10]
blinds_or_straddles = [0, 0, 10]
min_bet = 10
starting_stacks = [500, 300, 400]
players = ["Zoë", "Bo", "Cy"]
actions = [
  "d dh p1 ????", "d dh p2 JdTh", "d dh p3 ????",
  "p1 cbr 40 # a comment", "p2 cc", "p3 f",
  "d db 9c9d8h", "p1 cbr 450", "p2 cc",
  "p1 sm As9h", "p2 sm -",
  "d db 7s", "d db Kc",
]
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_as_editors_save_them(tmp_path, encoding, newline):
    (tmp_path / "hand.phh").write_bytes(HAND.replace("\n", newline).encode(encoding))
    deal = sx.read_phh(tmp_path / "hand.phh")
    assert (deal.stacks, deal.names[0]) == ((200, 620, 380), "Zoë")


def test_a_mucked_hand_loses_unless_the_house_rule_is_changed():
    text = HAND.replace("p1 ????", "p1 As9h").replace("p1 sm As9h", "p1 sm").encode()
    assert parse_phh(text).stacks == (200, 620, 380)
    assert parse_phh(text, rules="short-deck-trips").stacks == (820, 0, 380)


@pytest.mark.parametrize(
    ("cut", "turn", "board"),
    [('"p1 cbr 40', 0, 0), ('"d db 9c', None, 0), ('"p1 cbr 450', 0, 3), ('"d db Kc', None, 4)],
)
def test_an_unfinished_hand_stops_where_its_file_does(cut, turn, board):
    deal = parse_phh((HAND[: HAND.index(cut)] + "]").encode())
    assert (deal.over, deal.turn, len(deal.view(1).board)) == (False, turn, board)
    assert sum(deal.stacks) + deal.view(1).pot == 1200


def test_a_hand_that_was_shown_cannot_be_mucked():
    text = HAND.replace('"p2 sm -"', '"p2 sm JdTh", "p2 sm"')
    assert parse_phh(text.encode()).stacks == (200, 620, 380)


def test_a_showdown_with_unknown_cards_is_not_guessed():
    assert not parse_phh(HAND.replace('"p1 sm As9h",', "").encode()).over


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"NS"', '"PO"', "variant is 'PO'"),
        ("cbr 40", "cbr 15", r"action 4 \('p1 cbr 15.*Zoë may fold, call 10 or raise to 20 to 490"),
        ("cbr 40", "cbr 40,5", "action 4 .* not an amount"),
        ("cbr 40", "cbr 0.0000012", "action 4 .* 6 decimal places"),
        ("cbr 40", "cbr 1e999", "action 4 .* A bet must be"),
        ("p2 JdTh", "p2 Jd", "action 4 .* p2 has only one card"),
        ("p2 JdTh", 'p2 Jd", "d dh p2 Jd', "action 3 .* twice"),
        ("p3 ????", "p3 ??????", "action 3 .* two cards"),
        ('"p2 cc", "p3 f"', '"p3 f"', "action 5 .* p2's turn"),
        ('"p3 f"', '"p4 f"', "action 6 .* p1 to p3"),
        ('"p3 f"', '"p3 pb"', "action 6 .* not a hold'em action"),
        ('"p3 f",', "", "action 6 .* board can't be dealt"),
        (
            '"d db 9c9d8h", "p1 cbr 450"',
            '"p1 cbr 450", "d db 9c9d8h"',
            "action 7 .* flop has not been",
        ),
        ('"p3 f"', '"p3 f 50"', "action 6 .* not a hold'em action"),
        ("p2 sm -", "p2 sm JdJd", "action 11 .* twice"),
        ("d db 7s", "d db Jd", "action 12 .* Jd .* twice"),
        ("d db 7s", "d db 2s", "action 12 .* no twos"),
        ("p2 sm -", "p2 sm QdQh", "action 11 .* same two"),
        ('Kc",', 'Kc", "p1 f"', "action 14 .* over"),
        ("min_bet = 10", "", "min_bet is missing"),
        ("min_bet = 10", "min_bet 10", "line 4"),
        ("[10, 10, 10]", "[10, 10]", "antes needs 3"),
        ("[500, ", "[nan, ", "starting_stacks: A stack"),
        ("[500, ", "[-inf, ", "starting_stacks: A stack"),
        ("[500, ", "[true, ", "starting_stacks: A stack"),
        ("[500, 300", "[500.5, 3e8", "with decimals, amounts go up to 100,000,000"),
        ("[500, ", "[" + "500, " * 9, "2 to 10 players, not 11"),
        ("[0, 0, 10]", '[0, 0, "10"]', "Each of blinds_or_straddles"),
        ("[10, 10, 10]", "[10, 10, -10]", "Each of antes"),
        ("actions = [", "actions = [" + '"",' * 10_000, "too many actions"),
        ("min_bet", "_splitsix_version = 2\nmin_bet", "newer than this program"),
        ("min_bet", "#" * 100_000, "limit is 100,000 bytes"),
    ],
    ids=lambda text: text[:24],
)
def test_errors_name_the_place(tmp_path, old, new, message):
    (tmp_path / "bad.phh").write_text(HAND.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(sx.PokerError, match=f"bad.phh: .*{message}"):
        sx.read_phh(tmp_path / "bad.phh")


@pytest.mark.parametrize("rules", NAMED + INVENTED[:2], ids=str)
def test_a_saved_hand_reads_back_the_same(tmp_path, rules):
    for dice in map(random.Random, range(40)):
        deal = play_out(random_deal(dice, rules), dice)
        sx.write_phh(deal, tmp_path / "hand.phh")
        assert sx.read_phh(tmp_path / "hand.phh").view(1) == deal.view(1)
        assert parse_phh(phh_text(deal, seat=1).encode()).view(1) == deal.view(1)


def test_a_seats_own_record_leaves_out_what_it_never_saw():
    deal = act(sx.Holdem([100, 100], seed=1), sx.FOLD)
    assert "d dh p2 ????" in phh_text(deal, seat=0)


@pytest.mark.filterwarnings("ignore:A card being dealt")
@pytest.mark.parametrize("rules", [sx.STANDARD, sx.SHORT_DECK], ids=str)
def test_pokerkit_reads_saved_hands_and_we_read_its_copies(rules):
    for dice in map(random.Random, range(150)):
        deal = play_out(random_deal(dice, rules, most_players=6), dice)
        history = HandHistory.loads(phh_text(deal))
        *_, state = history
        wins = [event.pot for event in deal.view(0).log if event.kind == "win"]
        assert deal.stacks == pytest.approx(
            state.stacks, abs=len(wins) * (len(set(wins)) < len(wins))
        )
        theirs = HandHistory.from_game_state(
            history.create_game(), state, ante_trimming_status=True
        ).dumps()
        assert parse_phh(theirs.encode()).stacks == deal.stacks
