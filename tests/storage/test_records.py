import pytest

import splitsix_widgets as sx
from splitsix_widgets.storage import outage
from tests.browser.hosts import free_port
from tests.widgets.page import play_game, section, send, split_in_order, visit


@pytest.fixture
def database(database_url, monkeypatch):
    monkeypatch.setenv("SPLITSIX_DATABASE", database_url)


def test_a_game_its_score_and_its_review_come_back_to_the_same_browser_only(database):
    table = section(visit(address="play/MONDAY"), "play")
    send(table, "level", level="easy")
    play_game(table)
    send(table, "rematch")
    split_in_order(table)
    send(table, "play", label="B")

    navigation = visit()
    assert section(navigation, "play")._draw() == table._draw()
    record = section(navigation, "record")
    (game,) = record._screen["games"]
    assert record._screen["totals"] == [["easy", "standard", *table.score, 1]]
    assert send(record, "open", game=game["game_id"])["review"]["parts"]["luck"] == game["luck"]

    stranger = section(visit("s" * 32), "record")
    assert stranger._screen["games"] == []
    assert "not in your record" in send(stranger, "open", game=game["game_id"])["notice"]


def test_a_finished_game_is_counted_once_however_often_the_page_is_reloaded(database):
    play_game(section(visit(), "play"))
    visit()
    assert len(section(visit(), "record")._screen["games"]) == 1


def test_a_holdem_match_comes_back(database):
    table = section(visit(address="holdem/short-deck"), "holdem")
    send(table, "start")
    for _ in range(40):
        intent = "call" if table.view.turn == table.view.seat else "tick"
        send(table, "next") if table.view.over else send(
            table, intent, moment=table._screen["moment"]
        )
    assert section(visit(), "holdem").view == table.view


def test_forget_me_deletes_everything_and_saves_no_more(database):
    navigation = visit()
    table = section(navigation, "play")
    play_game(table)
    assert send(section(navigation, "record"), "forget")["forgotten"]
    send(table, "rematch")
    later = visit()
    assert section(later, "record")._screen["games"] == []
    assert section(later, "play").view != table.view


def test_without_a_database_solo_play_goes_on_and_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv(
        "SPLITSIX_DATABASE", f"postgresql://ada:secret@127.0.0.1:{free_port()}/games"
    )
    monkeypatch.setattr(outage, "RETRY_SECONDS", 0)
    navigation = visit()
    table = section(navigation, "play")
    assert play_game(table)["phase"] == "over"
    assert "can't be reached" in navigation._screen["notSaved"]
    assert "secret" not in str(navigation._screen)
    assert "can't be reached" in send(sx.Lobby(), "create", name="Ada", mode="standard")["notice"]

    monkeypatch.setenv("SPLITSIX_DATABASE", str(tmp_path / "back.db"))
    send(table, "rematch")
    assert navigation._screen["notSaved"] == ""
    assert len(section(navigation, "record")._screen["games"]) == 1


def test_an_outage_while_the_page_loads_wipes_nothing(monkeypatch, tmp_path):
    monkeypatch.setattr(outage, "RETRY_SECONDS", 0)
    monkeypatch.setenv("SPLITSIX_DATABASE", str(tmp_path / "games.db"))
    table = section(visit(), "play")
    split_in_order(table)

    monkeypatch.setenv("SPLITSIX_DATABASE", "sqlite://two-slashes.db")
    navigation = visit()
    assert "must look like" in navigation._screen["notSaved"]
    monkeypatch.setenv("SPLITSIX_DATABASE", str(tmp_path / "games.db"))
    assert section(navigation, "play").view == section(visit(), "play").view == table.view
