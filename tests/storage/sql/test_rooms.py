import multiprocessing
import time

import pytest
import sqlalchemy as sql

import splitsix_widgets as sx
from splitsix_widgets.games.splitsix.view import SplitSixView
from splitsix_widgets.storage.sql import schema
from splitsix_widgets.storage.sql.database import open_database
from tests.ai.games import InOrder

PROCESSES = multiprocessing.get_context("spawn")


@pytest.fixture
def rooms(database_url):
    return sx.Rooms(database_url)


def two_seats(rooms, mode="standard"):
    ada = rooms.create("Ada", mode)
    return ada, rooms.join(ada.code, "Bo")


def move(seat):
    view = seat.view()
    return (
        seat.split(InOrder().split(view)) if view.phase == "split" else seat.play(view.remaining[0])
    )


def test_a_game_and_a_rematch_across_restarts(rooms, database_url):
    ada, bo = two_seats(rooms, "high-stakes")
    for _ in range(4):
        before = bo.view()
        move(ada)
        assert (ada.view().phase, bo.view().opponent_ready) == ("wait", True)
        assert bo.view() == SplitSixView(**vars(before) | {"opponent_ready": True})
        bo = sx.Rooms(database_url).resume(bo.token)
        move(bo)
    final = ada.view()
    assert (final.phase, final.points) == ("over", bo.view().points[::-1])
    assert sx.review(*bo.finished_game()).result == final.points[1] - final.points[0]
    ada.rematch()
    assert (ada.view(), bo.status().rematch) == (final, (False, True))
    bo.rematch()
    status = ada.status()
    assert (status.view.phase, status.view.mode, status.score) == (
        "split",
        "high-stakes",
        final.points,
    )
    assert status.view.cards != final.cards


def test_codes_have_no_look_alikes_and_are_read_loosely(rooms):
    seats = [rooms.create("Ada") for _ in range(30)]
    assert not set("".join(seat.code for seat in seats)) & set("0O1IL5S2Z8B6G")
    assert rooms.join(f" {' '.join(seats[0].code.lower())}\n", "Bo").code == seats[0].code


def test_refusals_are_clear_and_change_nothing(rooms):
    ada, bo = two_seats(rooms)
    move(ada)
    before = ada.status(), bo.status()
    for attempt, message in [
        (lambda: rooms.join(ada.code, "Cy"), "already has two players"),
        (lambda: rooms.join("0000", "Cy"), "expired, or never existed"),
        (lambda: rooms.join("toolong", "Cy"), "has 4 letters"),
        (lambda: rooms.resume("guess"), "expired, or never existed"),
        (lambda: rooms.create("x" * 41), "up to 40 characters"),
        (lambda: ada.split(ada.view().hands), "already split"),
        (lambda: ada.play("A"), "when your opponent has split"),
        (ada.rematch, "isn't over"),
        (ada.finished_game, "Finish the game"),
    ]:
        with pytest.raises(sx.PokerError, match=message):
            attempt()
    assert (ada.status(), bo.status()) == before


def test_any_name_is_kept_as_text(rooms):
    seat = rooms.create("Ada")
    rooms.join(seat.code, " '); DROP TABLE\x00 <b>Zoë</b>\u202e 🂡 ")
    assert seat.status().opponent == "'); DROP TABLE <b>Zoë</b> 🂡"


def test_wrong_guesses_slow_every_connection(rooms, database_url, monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    for _ in range(8):
        with pytest.raises(sx.PokerError):
            rooms.join("0000", "Eve")
    sx.Rooms(database_url).join(rooms.create("Ada").code, "Bo")
    assert waits == pytest.approx([0, 0, 0, 0, 0.2, 0.4, 0.6, 0.8, 1])


def test_away_left_and_expired(rooms, monkeypatch):
    (ada, bo), (cy, _), now = two_seats(rooms), two_seats(rooms), time.time()
    monkeypatch.setattr(time, "time", lambda: now + 60)
    ada.check_in()
    assert (ada.status().presence, bo.status().presence) == ("away", "here")
    bo.leave()
    assert ada.status().presence == "left"
    with pytest.raises(sx.PokerError, match="has left"):
        move(ada)
    monkeypatch.setattr(time, "time", lambda: now + 7 * 3600)
    for attempt in (cy.view, lambda: rooms.resume(cy.token)):
        with pytest.raises(sx.PokerError, match="expired"):
            attempt()
    rooms.create("Di")
    with rooms._database.transaction() as connection:
        assert len(connection.execute(sql.select(schema.seats)).all()) == 1


def racer(url, barrier, orders, results):
    def attempt(action):
        barrier.wait()
        try:
            action()
            results.put("done")
        except sx.PokerError as error:
            results.put(type(error).__name__)

    attempt(lambda: sx.Rooms(url))
    rooms, (code, token, hands) = sx.Rooms(url), orders.get()
    attempt(lambda: rooms.join(code, "Racer"))
    attempt(lambda: rooms.resume(token).split(hands))


def test_processes_race_to_set_up_for_one_seat_and_for_one_move(database_url):
    barrier, orders, results = PROCESSES.Barrier(4), PROCESSES.Queue(), PROCESSES.Queue()
    racers = [
        PROCESSES.Process(target=racer, args=(database_url, barrier, orders, results), daemon=True)
        for _ in range(4)
    ]
    for process in racers:
        process.start()
    assert [results.get(timeout=90) for _ in racers] == ["done"] * 4
    ada = sx.Rooms(database_url).create("Ada")
    for _ in racers:
        orders.put((ada.code, ada.token, InOrder().split(ada.view())))
    outcomes = sorted(results.get(timeout=90) for _ in range(8))
    assert outcomes == ["IllegalMoveError"] * 3 + ["RoomError"] * 3 + ["done"] * 2


def stall_in_a_write(url, token, stalled):
    seat = sx.Rooms(url).resume(token)
    move(seat)

    @sql.event.listens_for(sql.Engine, "commit")
    def stall(connection):
        stalled.set()
        time.sleep(600)

    seat.play("A")


def test_a_process_killed_in_mid_write_loses_no_confirmed_move(rooms, database_url):
    (ada, bo), stalled = two_seats(rooms), PROCESSES.Event()
    move(bo)
    writer = PROCESSES.Process(
        target=stall_in_a_write, args=(database_url, ada.token, stalled), daemon=True
    )
    writer.start()
    assert stalled.wait(90)
    writer.kill()
    writer.join()
    again = sx.Rooms(database_url).resume(ada.token)
    assert (again.view().phase, again.view().remaining) == ("pick", ("A", "B", "C"))
    again.play("B")
    assert bo.view().opponent_ready


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        ("UPDATE splitsix_version SET version = 99", "version 99, newer"),
        ("DROP TABLE splitsix_seats", "damaged"),
    ],
)
def test_a_newer_or_broken_database_is_refused_and_left_alone(database_url, harm, message):
    def contents():
        with database.transaction() as connection:
            names = sql.inspect(connection).get_table_names()
            return {
                name: connection.exec_driver_sql(f"SELECT * FROM {name}").all() for name in names
            }

    sx.Rooms(database_url).create("Ada")
    database = open_database(database_url)
    with database.transaction() as connection:
        connection.exec_driver_sql(harm)
    before = contents()
    with pytest.raises(sx.PokerError, match=message):
        sx.Rooms(database_url)
    assert contents() == before


@pytest.mark.parametrize("damage", [lambda data: b"my essay" * 99, lambda data: data[:9000]])
def test_a_damaged_file_is_refused_and_left_alone(tmp_path, damage):
    file = tmp_path / "games.db"
    sx.Rooms(file).create("Ada")
    file.write_bytes(damaged := damage(file.read_bytes()))
    with pytest.raises(sx.PokerError, match="damaged"):
        sx.Rooms(file)
    assert file.read_bytes() == damaged


def test_a_seat_hears_of_each_change_to_its_room(tmp_path):
    rooms = sx.Rooms(tmp_path / "rooms.db")
    host = rooms.create("Ada")
    guest = rooms.join(host.code, "Bo")
    assert [host.has_news(), host.has_news()] == [True, False]
    guest.check_in()
    assert not host.has_news()
    guest.leave()
    assert [host.has_news(), host.has_news()] == [True, False]
