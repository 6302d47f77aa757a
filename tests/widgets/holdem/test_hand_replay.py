import base64
import json

import pytest

import splitsix_widgets as sx
from splitsix_widgets.games.holdem.phh.reader import parse_phh
from tests.games.holdem.hands import history, several
from tests.games.holdem.phh.test_dialects import CHECKED_DOWN, HANDS, ONE
from tests.widgets.page import send


def upload(replay, text):
    return send(replay, "upload", content=base64.b64encode(text.encode()).decode())


@pytest.mark.parametrize("name", HANDS)
def test_every_step_of_another_programs_hand_can_be_drawn(name):
    text, stacks = HANDS[name]
    replay = sx.HandReplay()
    first, last = upload(replay, text)["replay"]["steps"]
    for step in range(first, last + 1):
        screen = send(replay, "step", step=step)
        assert not screen["notice"]
        json.dumps(screen, allow_nan=False)
    shown = [seat["stack"] for seat in screen["replay"]["table"]["seats"]]
    assert shown == [None if stack == float("inf") else stack for stack in stacks]


def test_ten_players_get_odds_from_the_first_fold():
    replay = sx.HandReplay()
    assert upload(replay, HANDS["ten seats"][0])["replay"]["streets"] == []
    (street,) = send(replay, "nudge", by=1)["replay"]["streets"]
    assert street["shares"].pop(2) is None
    assert street["shares"] == pytest.approx([1 / 9] * 9, abs=0.02)


def test_a_showdown_of_hidden_hands_has_no_winner():
    replay = sx.HandReplay()
    upload(replay, history([1000, 1000], [5, 10], f"{CHECKED_DOWN}, p1 sm ????, p2 sm ????"))
    screen = send(replay, "step", step=99)["replay"]
    assert (screen["table"]["result"], screen["table"]["pots"]) == (None, [20])
    assert "leaves out the cards" in screen["unfinished"]


@pytest.mark.parametrize(
    ("stacks", "detail"),
    [
        ([10, 30, 30, 30, 30], "Seat 1 wins side pot 1: both have one pair; kings beat queens."),
        ([10, 30, 20, 40, 40], "Seat 1 wins side pots 1 and 2. Seat 3 wins side pot 3."),
    ],
)
def test_side_pots_are_told_in_brief_when_they_are_many(stacks, detail):
    deal = sx.Holdem(stacks, (1, 2), deck="AsAh KsKh QsQh JsJh TsTh 5c 2c3d7c 5d 8d 5h 4c")
    while not deal.over:
        allowed = deal.view(deal.turn).raise_range
        deal.act(sx.raise_to(allowed[1]) if allowed else sx.CALL)
    result = send(sx.HandReplay(deal), "step", step=99)["replay"]["table"]["result"]
    assert result["headline"] == "Seat 0 wins the main pot"
    assert result["detail"].endswith(f"aces beat kings. {detail}")


def test_the_hand_is_saved_under_the_rules_shown():
    replay = sx.HandReplay()
    saved = parse_phh(send(replay, "rules", name="short-deck-trips")["replay"]["history"].encode())
    assert (saved.rules, saved.stacks) == (sx.SHORT_DECK_TRIPS, (16_400, 0, 7_600))


def test_a_file_of_hands_is_listed_and_a_bad_one_named():
    replay = sx.HandReplay()
    hands = upload(replay, several("variant = 'PO'", ONE, HANDS["ten seats"][0]))["hands"]
    assert hands["labels"] == ["2: p3 won, 3 players", "3: p2 won, 10 players"]
    assert hands["problems"][0].startswith("hand 1: The variant is 'PO'")
    assert replay.deal.stacks == (149.25, 198, 83.5)
    assert send(replay, "hand", place=1)["hands"]["place"] == 1
    assert "from 0 to 1" in send(replay, "hand", place=2)["notice"]
    assert len(replay.deal.stacks) == 10


def test_a_long_list_comes_a_page_at_a_time(tmp_path):
    (tmp_path / "night.phhs").write_text(several(*[ONE] * 120), encoding="utf-8")
    for given in (tmp_path / "night.phhs", sx.read_phh_hands(tmp_path / "night.phhs")):
        hands = send(sx.HandReplay(given), "hand", place=105)["hands"]
        assert hands["pages"] == [(0, "1 to 100"), (100, "101 to 120")]
        assert (len(hands["labels"]), hands["labels"][0]) == (20, "101: p3 won, 3 players")


@pytest.mark.parametrize(
    ("text", "notice"),
    [("", "The file is empty."), ("#" * 5_000_001, "limit is 5,000,000 bytes")],
    ids=["empty", "too big"],
)
def test_an_upload_that_is_refused_says_why(text, notice):
    replay = sx.HandReplay()
    assert notice in upload(replay, text)["notice"]
    assert replay.deal.names[0] == "Player 1"
