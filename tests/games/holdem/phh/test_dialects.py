"""Hand histories as other programs write them."""

import random
from decimal import Decimal
from math import inf

import pytest
from pokerkit import HandHistory

import splitsix_widgets as sx
from splitsix_widgets.games.holdem.phh.reader import parse_phh
from splitsix_widgets.games.holdem.phh.writer import phh_text
from tests.games.holdem.hands import act, history, play_out, random_deal, several

pytestmark = pytest.mark.filterwarnings("ignore:A card being dealt")

CHECKS = "p1 cc, p2 cc"
RUNOUT = f"d db 2c7d9s, {CHECKS}, d db Jh, {CHECKS}, d db 3s, {CHECKS}"
CHECKED_DOWN = f"p2 cc, p1 cc, {RUNOUT}"
TEN_FOLD = ", ".join(f"p{n} f" for n in [*range(3, 11), 1])

HANDS = {
    "decimals": (
        history([150.25, 200, 80.5], [1, 2], "p3 cbr 6.5, p1 f, p2 f"),
        (149.25, 198, 83.5),
    ),
    "tenths": (history([0.3, 1.1, 2.3], [0.1, 0.2], "p3 cbr .7, p1 f, p2 f"), (0.2, 0.9, 2.6)),
    "an odd cent": (
        history(
            [9, 9, 9],
            [0.05, 0.1],
            "p3 cbr 9, p1 f, p2 cc, d db AsKsQs, d db Js, d db Ts",
            ["????", "2c3c", "2d3d"],
        ),
        (8.95, 9.03, 9.02),
    ),
    "another program's drift": (history([0.1 + 0.2, 1], [0.1, 0.2], "p2 f"), (0.4, 0.9)),
    "unknown stacks": (history([inf, inf, 50], [0.5, 1], "p3 cbr 3, p1 f, p2 f"), (inf, inf, 51.5)),
    "ten seats": (history([100] * 10, [1, 2], TEN_FOLD), (99, 101, *[100] * 8)),
    "cards one at a time": (
        history(
            [50, 50],
            [1, 2],
            f"d dh p1 As, d dh p2 Kd, d dh p1 Ah, d dh p2 Kc, {CHECKED_DOWN}, "
            "p1 sm AsAh, p2 sm KdKc",
            [],
        ),
        (52, 48),
    ),
    "a blind paid to join": (
        history(
            [400, 400, 90, 800],
            [2, 4, -4],
            "p3 cc, p4 f, p1 f, p2 cc, d db 2c7d9s, p2 cc, p3 cbr 8, p2 f",
        ),
        (398, 396, 96, 800),
    ),
    "a straddle, and a blind paid to join": (
        history([100] * 5, [1, 2, 4, 0, -2], "p4 f, p5 f, p1 f, p2 f"),
        (99, 98, 105, 100, 98),
    ),
    "equal blinds, the button last": (history([50, 50], [5, 5], "p1 cbr 10, p2 f"), (55, 45)),
    "one hand shown": (
        history([1000, 1000], [5, 10], f"{CHECKED_DOWN}, p1 sm AsAh, p2 sm ????"),
        (1010, 990),
    ),
    "hidden until the river": (
        history(
            [50, 50],
            [1, 2],
            "p2 cbr 50, p1 cc, p2 sm ????, p1 sm ????, d db 2c7d9s, "
            "p1 sm ????, p2 sm ????, d db Jh, p1 sm ????, p2 sm ????, d db 3s, "
            "p1 sm KsKh, p2 sm AsAh",
        ),
        (0, 100),
    ),
}


def read(text):
    return parse_phh(text.encode())


def by_pokerkit(text):
    *_, state = HandHistory.loads(text)
    return [float(stack) for stack in state.stacks]


@pytest.mark.parametrize("name", HANDS)
def test_a_hand_replays_and_is_written_back(name):
    text, stacks = HANDS[name]
    deal = read(text)
    assert (deal.over, repr(deal.stacks), deal.stacks) == (True, repr(stacks), stacks)
    assert read(phh_text(deal)).view(0) == deal.view(0)
    # PokerKit splits a cent.
    assert by_pokerkit(phh_text(deal)) == pytest.approx(stacks, abs=0.006)


@pytest.mark.parametrize(
    ("showdown", "over", "stacks"),
    [
        ("p1 sm ????, p2 sm ????", False, (990, 990)),
        ("p1 sm ????", False, (990, 990)),
        ("p1 sm ??Ad, p2 sm ????", False, (990, 990)),
        ("p1 sm ????, p2 sm", True, (1010, 990)),
        ("p1 sm, p2 sm ????", True, (990, 1010)),
    ],
)
def test_hiding_a_hand_is_not_mucking_it(showdown, over, stacks):
    deal = read(history([1000, 1000], [5, 10], f"{CHECKED_DOWN}, {showdown}"))
    assert (deal.over, deal.turn, deal.stacks) == (over, None, stacks)
    assert read(phh_text(deal)).view(0) == deal.view(0)


def test_a_hand_in_cents_is_the_same_hand_in_whole_chips():
    for dice in map(random.Random, range(150)):
        deal = play_out(random_deal(dice), dice)
        whole = HandHistory.loads(phh_text(deal))
        for name in ("antes", "blinds_or_straddles", "starting_stacks"):
            setattr(whole, name, [Decimal(chips) / 100 for chips in getattr(whole, name)])
        whole.min_bet = Decimal(whole.min_bet) / 100
        whole.actions = [f"{line}e-2" if "cbr" in line else line for line in whole.actions]
        cents = read(whole.dumps())
        assert cents.stacks == tuple(chips / 100 for chips in deal.stacks)
        assert sum(cents.stacks) == sum(deal.starting_stacks) / 100


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("stacks", [[10.15, 7.3, 20.05], [inf, inf, 20.05]])
def test_bots_can_finish_a_hand_with_decimals_or_unknown_stacks(level, stacks):
    deal = read(history(stacks, [0.05, 0.1], "p3 cbr 0.35", ["AsAh", "KsKh", "QsQh"]))
    view = deal.view(0)
    assert (view.pot, view.to_call, view.raise_range[0]) == (0.5, 0.3, 0.6)
    while deal.turn is not None:
        deal.act(sx.holdem_bot(level, seed=1).act(deal.view(deal.turn)))
    assert deal.view(0).pot + sum(deal.stacks) == (37.5 if inf not in stacks else inf)


def test_pokerkit_reads_heads_up_hands_with_equal_blinds():
    for dice in map(random.Random, range(60)):
        stacks = [dice.choice([dice.randint(1, 60), 400]) for _ in range(2)]
        deal = play_out(sx.Holdem(stacks, (20, 20), seed=dice.getrandbits(32)), dice)
        assert by_pokerkit(phh_text(deal)) == list(deal.stacks)
        assert read(phh_text(deal)).view(0) == deal.view(0)


def test_equal_blinds_without_a_mark_may_start_with_the_button():
    saved = read(history([100, 100], [20, 20], "p2 cbr 40, p1 f"))
    played = act(sx.Holdem([100, 100], (20, 20)), 40, sx.FOLD)
    assert saved.view(0).log == played.view(0).log


def test_a_file_of_several_hands(tmp_path):
    texts, stacks = zip(*HANDS.values(), strict=True)
    (path := tmp_path / "night.phhs").write_text(several(*texts), encoding="utf-8")
    assert tuple(deal.stacks for deal in sx.read_phh_hands(path)) == stacks
    with pytest.raises(sx.PokerError, match=r"hand 3: .* no twos"):
        sx.read_phh_hands(path, rules="short-deck")
    with pytest.raises(sx.PokerError, match=f"holds {len(texts)} hands.* use read_phh_hands"):
        sx.read_phh(path)

    path.write_text(several(*texts * 40), encoding="utf-8")
    assert len(sx.read_phh_hands(path)) == 40 * len(texts)
    with pytest.raises(sx.PokerError, match="use read_phh_hands"):
        sx.read_phh(path)


ONE = HANDS["decimals"][0]


@pytest.mark.parametrize("text", [ONE, several(ONE), ONE + "[_notes]\nactions = 3"])
def test_either_reader_takes_a_lone_hand(tmp_path, text):
    (path := tmp_path / "one.phh").write_text(text, encoding="utf-8")
    assert [deal.stacks for deal in sx.read_phh_hands(path)] == [sx.read_phh(path).stacks]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "The file is empty"),
        ("\ufeff \n", "The file is empty"),
        ("# nothing yet", "empty, apart from comments"),
        (several(ONE, ONE.replace("p1 f", "p2 f")), "hand 2: action 5 .* p1's turn"),
        (several(ONE, ""), "hand 2: The field variant is missing"),
        (ONE + several(ONE), "first of these hands needs a heading"),
        (several(ONE) + several(ONE), "not a PHH file.* line"),
        ('variant = "NT"\nactions = [\n"p1 f",\n', "not a PHH file.* line 3"),
        ("# a note\n" + "a . 'b'." * 5000 + "c = 1", "key on line 2 is too long"),
        ("actions = " + "[" * 5000, "not a PHH file"),
        ("min_bet = 0x" + "f" * 5000, "number on line 1 is too long"),
    ],
    ids=range(11),
)
def test_a_bad_file_of_hands_names_the_cause(tmp_path, text, message):
    (tmp_path / "bad.phhs").write_text(text, encoding="utf-8")
    with pytest.raises(sx.PokerError, match=f"bad.phhs: .*{message}"):
        sx.read_phh_hands(tmp_path / "bad.phhs")


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "big.phhs").write_bytes(b"#" * 20_000_001)
    with pytest.raises(sx.PokerError, match="limit is 20,000,000 bytes"):
        sx.read_phh_hands(tmp_path / "big.phhs")
