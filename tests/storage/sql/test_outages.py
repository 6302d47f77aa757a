"""Other programs, backups, and servers that stall."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
import sqlalchemy as sql

import splitsix_widgets as sx
from splitsix_widgets.app.dashboard import dashboard
from splitsix_widgets.hosts.server.database_watch import DatabaseWatch
from splitsix_widgets.storage.events import Event
from splitsix_widgets.storage.sql import database as database_module
from splitsix_widgets.storage.sql.address import address_of
from splitsix_widgets.storage.sql.database import Database
from splitsix_widgets.storage.sql.store import SqlStore
from splitsix_widgets.storage.store import Record, Saved
from tests.browser.hosts import wait_until
from tests.browser.network import Network
from tests.widgets.page import exercise_on, personal_code, section, send, split_in_order, visit


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("SPLITSIX_DATABASE", f"sqlite:///{tmp_path / 'games.db'}?timeout=0.05")
    return tmp_path / "games.db"


def test_a_program_that_is_reading_the_file_holds_up_no_save(file):
    page = visit()
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN")
        other.execute("SELECT * FROM splitsix_in_progress").fetchall()
        split_in_order(table := section(page, "play"))
        assert page._screen["notSaved"] == ""
        assert section(visit(), "play").view == table.view


@pytest.mark.parametrize("put_back", [shutil.copy, shutil.move, lambda _, file: file.unlink()])
@pytest.mark.parametrize("backed_up", ["before she came", "since"])
def test_open_pages_go_on_saving_after_a_backup_is_restored(file, put_back, backed_up):
    visit("k" * 32 if backed_up == "since" else "o" * 32)
    backup = shutil.copy(file, file.with_name("backup.db"))
    page = visit()
    code = personal_code(page)
    split_in_order(table := section(page, "play"))
    send(exercise := exercise_on(page, "eight-cards"), "check", answer="28")
    put_back(backup, file)
    assert send(exercise, "check", answer="105")["notSaved"] == ""
    assert send(table, "play", label="A")["notice"] == ""
    later = visit()
    assert exercise_on(later, "eight-cards")._work().tries == ("28", "105")
    assert (section(later, "play").view, personal_code(later)) == (table.view, code)


def test_writers_of_one_key_all_succeed(database):
    stores = [SqlStore(Database(address_of(database))) for _ in range(4)]

    def write(store, number):
        record = store.claim(f"key {number}", Record.new())
        store.add_events(record.id, [Event(str(n), n, "hint", "x", 1) for n in range(3)])
        return record, store.save(record.id, "play", Saved(1, "{}"))

    with ThreadPoolExecutor(4) as pool:
        for number in range(20):
            records, saved = zip(*pool.map(write, stores, [number] * 4), strict=True)
            assert (len(set(records)), sum(saved)) == (1, 1)
            assert stores[0].event_count(records[0].id) == 3


def test_a_visitor_takes_one_connection_and_a_waiting_kernel_none(postgres_url, monkeypatch):
    def connections():
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        with psycopg.connect(postgres_url) as own:
            return own.execute(f"SELECT count(*) FROM pg_stat_activity WHERE {others}").fetchone()[
                0
            ]

    monkeypatch.setenv("SPLITSIX_DATABASE", postgres_url)
    page = dashboard().children[0]
    wait_until(lambda: connections() == 0, 10)
    send(page, "hello", key="k" * 32, address="record")
    send(section(page, "friend"), "create", name="Ada", mode="standard")
    send(exercise_on(page, "eight-cards"), "hint")
    wait_until(lambda: connections() == 1, 10)


def test_a_server_that_stalls_gets_the_banner_and_then_the_moves(postgres_url, monkeypatch):
    address = sql.make_url(postgres_url)
    with Network(address.port or 5432, address.host) as line:
        through = address.set(host="127.0.0.1", port=line.server_address[1])
        monkeypatch.setenv("SPLITSIX_DATABASE", through.render_as_string(hide_password=False))
        table = section(page := visit(), "play")
        with monkeypatch.context() as patch:
            patch.setattr(database_module, "WAIT_SECONDS", 0.2)
            line.flowing.clear()
            assert split_in_order(table)["phase"] == "pick"
        assert "no answer in 0.2 seconds" in page._screen["notSaved"]
        line.flowing.set()
        page.workbook._outage._retry_at = 0
        assert send(page, "look")["notSaved"] == ""
        assert section(visit(), "play").view == table.view


def test_the_terminal_gets_one_line_for_each_trouble_and_one_when_it_is_over(file, monkeypatch):
    lines = []
    watch = DatabaseWatch(lines.append)

    def told():
        lines.clear()
        watch.look()
        watch.look()
        return "\n".join(lines)

    assert told() == ""
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert told().endswith(" The database is locked by another program.")
    assert told() == "The database is back, and saving goes on."
    with monkeypatch.context() as patch:
        patch.setenv("SPLITSIX_DATABASE", f"sqlite:///file:{file}?mode=ro&uri=true")
        assert told() == "Nothing is being saved, and rooms are closed. The database is read-only."
    assert "is back" in told()
    file.write_text("my essay" * 99)
    assert told().count("is damaged") == 1


@pytest.mark.parametrize("url", ["sqlite://", "sqlite:///:memory:", ":memory:"])
def test_a_database_in_memory_lasts_as_long_as_its_rooms(url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rooms = sx.Rooms(url)
    assert rooms.join(rooms.create("Ada").code, "Bo").status().opponent == "Ada"
    assert list(tmp_path.iterdir()) == []
