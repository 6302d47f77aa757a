import base64
import json
import random

import pytest

import splitsix_widgets as sx
from splitsix_widgets.widgets.holdem.amounts import legal_raise, read_chips, write_chips
from splitsix_widgets.widgets.holdem.learning_panel import learning_screen
from splitsix_widgets.widgets.holdem.table_screen import holdem_screen
from tests.games.holdem.hands import act, offered, random_deal
from tests.games.holdem.phh.test_phh import HAND
from tests.widgets.page import send


def move(table, intent, **details):
    return send(table, intent, moment=table._screen["moment"], **details)


def test_the_screen_agrees_with_the_engine_at_every_step():
    for dice in map(random.Random, range(60)):
        deal = random_deal(dice)
        while True:
            view = deal.view(0)
            screen = holdem_screen(view, deal.names, deal.starting_stacks, [()] * len(view.stacks))
            assert [(s["stack"], s["bet"]) for s in screen["seats"]] == [
                *zip(view.stacks, view.bets, strict=True)
            ]
            assert screen["pots"] == [pot.chips for pot in view.pots]
            if deal.over:
                break
            deal.act(dice.choice(offered(deal.view(deal.turn))))
        assert screen["result"]["headline"]


@pytest.mark.parametrize(
    ("preset", "options"), [("six-suit", {}), ("short-deck", {"players": 9, "stakes": "blinds"})]
)
def test_a_match_runs_to_its_end_and_no_screen_holds_a_hidden_card(preset, options):
    table = sx.HoldemTable(preset, "easy", seed=1, **options)
    send(table, "learn", shown=True)
    screen = send(table, "start")
    while not screen["ending"]:
        if table.view.over:
            screen = send(table, "next")
        elif table.view.turn != table.view.seat:
            screen = move(table, "tick")
        else:
            screen = (
                move(table, "raise", amount=str(screen["raise"]["range"][1]), blinds=False)
                if screen["raise"]
                else move(table, "call")
            )
        assert screen["notice"] == ""
        deal, view = table._match.deal, table.view
        hidden = {*sx.cards(deal._dealing.hands), *deal._dealing.board} - {
            *view.cards,
            *view.board,
            *sx.cards(view.shown),
        }
        sent = [screen["table"], view.over and send(table, "replay", shown=True)]
        send(table, "replay", shown=False)
        assert not [card for card in hidden if f"'{card}'" in str(sent)]
    assert "setup" in send(table, "leave")


def test_a_move_that_comes_too_late_is_not_played():
    time = [0]
    table = sx.HoldemTable(seed=1, now=lambda: time[0])
    send(table, "start")
    time[0] = 31
    assert move(table, "call")["timedOut"] == "Time ran out, so you folded."
    assert table.hands[0].stacks == (1010, 990)


def test_a_double_click_acts_once_and_a_bad_amount_is_explained():
    table = sx.HoldemTable(seed=1)
    moment = send(table, "start")["moment"]
    assert "raise to is 2 BB" in move(table, "raise", amount="1,5", blinds=True)["notice"]
    assert "Can't read" in move(table, "raise", amount="lots", blinds=False)["notice"]
    for _ in range(2):
        send(table, "raise", moment=moment, amount=" 2.5 ", blinds=True)
    assert table.view.bets == (20, 50)


@pytest.mark.parametrize(
    ("in_blinds", "typed", "words"),
    [
        (True, "1.5", "That is too little. The least you can raise to is 2 BB."),
        (True, "0", "That is too little. The least you can raise to is 2 BB."),
        (True, "51", "That is more than you have. The most you can raise to is 50 BB."),
        (False, "1.5 BB", "That is too little. The least you can raise to is 40 chips."),
        (False, "1001", "That is more than you have. The most you can raise to is 1,000 chips."),
    ],
)
def test_a_limit_is_given_in_the_unit_on_show(in_blinds, typed, words):
    table = sx.HoldemTable(seed=1)
    send(table, "start")
    assert send(table, "blinds", wanted=in_blinds)["table"]["inBlinds"] is in_blinds
    assert move(table, "raise", amount=typed, blinds=in_blinds)["notice"] == words


@pytest.mark.parametrize("big_blind", [30, 200, 300, 500, 2000])
def test_a_limit_can_be_typed_as_it_is_shown(big_blind):
    for stack in range(20_000, 20_030):
        view = sx.Holdem([stack, stack], (big_blind // 2, big_blind), seed=1).view(1)
        chips = read_chips(write_chips(stack, big_blind, True), big_blind, True)
        assert legal_raise(view, chips, True) == sx.raise_to(min(chips, stack))


def test_a_link_to_another_game_offers_to_switch_and_the_clock_waits():
    time = [0]
    table = sx.HoldemTable(level="easy", seed=1, now=lambda: time[0])
    moment = send(table, "start")["moment"]
    table.follow_link("six-suit")
    assert table._screen["question"] is None
    table.follow_link("short-deck")
    assert send(table, "shown", shown=True)["question"]["choices"][0] == "Switch to short deck"
    time[0] = 100
    screen = send(table, "choose", choice="Keep playing")
    assert (screen["moment"], screen["clock"]["running"]) == (moment, True)
    table.follow_link("short-deck")
    setup = send(table, "choose", choice="Switch to short deck")["setup"]
    assert (setup["preset"], setup["level"]) == ("short-deck", "easy")


def test_two_views_that_both_prompt_the_computer_get_one_move():
    table = sx.HoldemTable("short-deck", "easy", seed=1)
    moment, events = send(table, "start")["moment"], len(table.view.log)
    for _ in range(2):
        send(table, "tick", moment=moment)
    assert len(table.view.log) == events + 1


def saved(table):
    return json.loads(json.dumps(table.snapshot()))


def test_the_switches_and_a_banked_clock_come_back_and_time_changes_no_snapshot():
    time = [0]
    table, again = (sx.HoldemTable(seed=1, now=lambda: time[0]) for _ in range(2))
    send(table, "start")
    send(table, "blinds", wanted=True)
    send(table, "learn", shown=True)
    send(table, "range", text="QQ+")
    screen, snapshot = send(table, "bank"), saved(table)
    time[0] = 40
    send(table, "shown", shown=False)
    assert saved(table) == snapshot

    again.restore(snapshot)
    assert again._draw().items() <= screen.items()
    assert (again._screen["clock"]["remaining"], again._screen["clock"]["bank"]) == (60, False)
    move(again, "call")
    assert not saved(again)["banked"]


def test_a_snapshot_replaces_whatever_is_on_the_table_unless_it_is_damaged():
    def replaying(table):
        move(table, "fold")
        assert send(table, "replay", shown=True)["replay"]

    def reading_the_rules(table):
        send(table, "hold", reason="rules", held=True)

    playing, choosing = (sx.HoldemTable("short-deck", now=lambda: 0) for _ in range(2))
    send(playing, "start")
    for busy in (replaying, reading_the_rules, lambda table: table.follow_link("short-deck")):
        for source in (playing, choosing):
            table = sx.HoldemTable(seed=1, now=lambda: 0)
            send(table, "start")
            busy(table)
            before = table._draw()
            with pytest.raises(KeyError):
                table.restore(saved(playing) | {"match": {"hand": 1}})
            assert table._draw() == before
            table.restore(saved(source))
            assert table._screen["question"] is None
            assert (table._draw(), saved(table)) == (source._draw(), saved(source))


@pytest.mark.parametrize(
    "message", [("step", {"step": 1}), ("nudge", {"by": 1}), ("rules", {"name": "six-suit"})]
)
def test_the_replays_controls_need_a_replay(message):
    intent, details = message
    assert send(sx.HoldemTable(), intent, **details)["notice"] == "No hand is being replayed."


def test_the_learning_panel():
    deal = sx.Holdem([100, 500], (10, 20), deck="AhKh 2c3d 4c Qh7h8s 5c 9c 6c Tc")
    view = act(deal, sx.CALL, sx.CALL, 20, 300).view(0)
    screen = learning_screen(view, deal.starting_stacks, "QQ+")
    assert (screen["toCall"], screen["pot"] + screen["toCall"]) == (60, 200)
    assert (len(screen["outs"]), screen["unseen"]) == (15, 47)
    assert screen["equity"] == sx.equity(["AhKh", "QQ+"], "Qh7h8s").shares[0]
    assert "Can't read" in learning_screen(view, deal.starting_stacks, "strong")["problem"]


def test_a_replay_shows_odds_by_street_and_the_other_house_rule():
    replay = sx.HandReplay()
    screen = send(replay, "step", step=999)["replay"]
    assert screen["table"]["result"]["headline"] == "Player 2 wins the pot"
    flop = sx.equity(["Ah9h", "JdTh"], "9c9d8h", "Kd6s", "short-deck").shares
    assert screen["streets"][1]["shares"] == [*flop, None]
    screen = send(replay, "rules", name="short-deck-trips")["replay"]
    assert screen["verdict"] == "The pot changes hands: 16,400 chips more for Player 1."
    assert replay.deal.stacks == (16_400, 0, 7_600)


def test_a_big_blind_ante_makes_no_side_pot(tmp_path):
    (tmp_path / "hand.phh").write_text(HAND.replace("[10, 10, 10]", "[0, 30, 0]"), encoding="utf-8")
    table = send(sx.HandReplay(tmp_path / "hand.phh"), "step", step=6)["replay"]["table"]
    assert (table["street"], table["pots"]) == ("flop", [120])


def test_a_bad_upload_keeps_the_hand_that_was_there():
    replay = sx.HandReplay()
    send(replay, "upload", content=base64.b64encode(HAND.encode()).decode())
    screen = send(replay, "upload", content=base64.b64encode(b"#" * 100_001).decode())
    assert "limit is 100,000 bytes" in screen["notice"]
    assert replay.deal.names[0] == "Zoë"


def test_after_a_heads_up_hand_the_panel_has_hards_chances_in_the_learners_place():
    table, seen = sx.HoldemTable(level="easy", clock=False, seed=3), []
    send(table, "learn", shown=True)
    screen = send(table, "start")
    while not table.view.over:
        assert "decisions" not in screen["learning"]
        is_mine = table.view.turn == table.view.seat
        seen += [table.view] * is_mine
        screen = move(table, "call" if is_mine else "tick")
    decisions = screen["learning"]["decisions"]
    assert [one["street"] for one in decisions] == [view.street for view in seen] != []
    for decision, view in zip(decisions, seen, strict=True):
        made = [sx.holdem_bot("hard", seed).act(view) for seed in range(300)]
        passive = sum(o["chance"] for o in decision["options"] if o["kind"] in ("check", "call"))
        assert passive == pytest.approx(made.count(sx.CALL) / 300, abs=0.1)
        assert sum(option["chance"] for option in decision["options"]) == pytest.approx(1, abs=0.03)
