"""The server as a class meets it, on loopback, without a browser."""

import asyncio
import base64
import http.client
import json
import os
import re
import socket
import urllib.error
import urllib.request
from contextlib import closing

import pytest

from splitsix_widgets.hosts.server import forking
from tests.browser.hosts import free_port, running, wait_until
from tests.browser.wire import Wire

QUERY = "?token=OPEN7"
COOKIES = {}  # of a browser that comes back test after test, so that no place is kept waiting
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "a2V5",
}


@pytest.fixture(scope="module")
def host():
    with running("serve", "--token", "OPEN7", "--max-visitors", "3") as host:
        yield host


def fetch(url):
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as answer:
            return answer.status, answer.read().decode(errors="replace")
    except urllib.error.HTTPError as error:
        return error.code, error.read().decode(errors="replace")


def as_visitor(host, behave):
    """Whatever the visitor does, their page must work afterwards."""

    async def visit():
        wire = Wire(host.url, QUERY, cookies=COOKIES)
        await wire.arrive()
        try:
            await behave(wire)
            card = wire.screens["table"]["split"]["tray"][0]
            screen = await wire.send("table", "place", card=card, target="A")
            assert (screen["notice"], card in screen["split"]["tray"]) == ("", False)
        finally:
            await wire.leave()

    asyncio.run(visit())


@pytest.mark.slow
def test_each_page_renews_the_learners_key_or_gives_a_new_one(host):
    async def key_after(presented):
        wire = Wire(host.url, QUERY, cookies=COOKIES)
        COOKIES["splitsix-key"] = presented
        page = await wire.load()
        await wire.connect()
        await wire.leave()
        assert page.headers["Cache-Control"] == "no-store"
        (cookie,) = (c for c in page.headers.get_list("Set-Cookie") if "splitsix-key=" in c)
        assert cookie.split("; ")[1:] == ["Max-Age=34560000", "Path=/", "SameSite=Lax"]
        return COOKIES["splitsix-key"]

    longest = "Az_-" * 32
    # The second is from a dashboard higher up the same site.
    assert asyncio.run(key_after(f"{longest}; splitsix-key={'b' * 32}")) == longest
    new = {asyncio.run(key_after(bad)) for bad in ("x" * 31, longest + "x", "x" * 32 + "!")}
    assert [bool(re.fullmatch("[0-9a-f]{32}", key)) for key in new] == [True] * 3


@pytest.mark.slow
def test_refusals_leave_the_terminal_clear_but_for_one_line_about_a_wrong_proxy(host):
    def status(method, path, headers):
        with closing(http.client.HTTPConnection("127.0.0.1", host.port)) as connection:
            connection.request(method, path, headers=headers)
            return connection.getresponse().status

    async def behave(wire):
        kernel, ended = f"/api/kernels/{wire.kernel_id}", "/api/kernels/0-0-0-0-0"
        known, line = {"Cookie": wire.cookie}, "/channels?session_id=1"
        for expected, *request in 2 * [
            (403, "GET", kernel + line, UPGRADE),
            (404, "GET", ended + line, UPGRADE | known),
            (400, "GET", kernel + line, known),
            (403, "GET", kernel + line, UPGRADE | known | {"Origin": "https://proxy.example"}),
            (403, "POST", kernel + line, known),
            (403, "GET", kernel, {}),
            (404, "GET", ended, known),
            (403, "POST", f"/voila/api/shutdown/{wire.kernel_id}", {}),
            (400, "GET", "/?token=%ff", {}),
        ]:
            assert status(*request) == expected, request

    before = len(wait_until(lambda: "Ctrl-C" in host.output() and host.output()))
    as_visitor(host, behave)
    (line,) = host.output()[before:].splitlines()
    assert re.search("https://proxy.example.*--public-url", line)


@pytest.mark.slow
def test_without_the_token_nothing_starts_and_no_kernel_answers(host):
    async def behave(wire):
        before = len(wait_until(lambda: len(host.kernels()) == 3 and host.kernels()))
        for path in ["", "?token=", "?token=OPEN8", "join", f"api/kernels/{wire.kernel_id}"]:
            status, page = fetch(host.url + path)
            assert (status, "OPEN7" in page) == (403, False)
        stranger = Wire(host.url)
        stranger.kernel_id = wire.kernel_id
        for attempt in (stranger.connect, stranger.leave):
            with pytest.raises(Exception, match="403"):
                await attempt()
        assert len(host.kernels()) == before

    as_visitor(host, behave)


@pytest.mark.parametrize(
    "path",
    [
        *("dashboard.ipynb", "voila.json", "voila/files/dashboard.ipynb", "voila/files/voila.json"),
        *("voila/render/dashboard.ipynb", "voila/tree", "voila/api/contents", "api/contents"),
        *("api/kernels", "api/terminals", "files/splitsix.db", "lessons/01-playing.ipynb"),
        "voila/templates/splitsix/static/../../../../dashboard.ipynb",
        "voila/templates/splitsix/static/%2e%2e/index.html.j2",
        "voila/static/../../../../../splitsix_widgets/course/lessons/playing.py",
        "voila/labextensions/../../../../pyvenv.cfg",
    ],
)
@pytest.mark.slow
def test_no_file_of_ours_can_be_fetched(host, path):
    status, page = fetch(host.url + path + QUERY)
    assert status in (403, 404)
    assert "import" not in page


@pytest.mark.slow
def test_a_visitor_can_run_no_code_and_change_no_widget(host, tmp_path):
    async def behave(wire):
        code = f"open({str(tmp_path / 'ran')!r}, 'w')"
        wire.post("execute_request", {"code": code, "silent": False})
        wire.post("shutdown_request", {"restart": False})
        wire.post("comm_close", {"comm_id": wire.comm_of("table"), "data": {}})
        update = {"method": "update", "state": {"_screen": {}}}
        wire.post("comm_msg", {"comm_id": wire.comm_of("table"), "data": update})
        assert "doesn't understand" in (await wire.send("table", "__init__"))["notice"]

    as_visitor(host, behave)
    assert not (tmp_path / "ran").exists()


@pytest.mark.slow
def test_malformed_messages_leave_the_page_working(host):
    async def behave(wire):
        wire.socket.write_message("not binary")
        for junk in [b"", b"\xff" * 64, (6).to_bytes(8, "little") + b"\1" * 99, b"{}"]:
            wire.socket.write_message(junk, binary=True)
        for content in [None, [], {"data": 7}, {"data": {"method": "custom"}}]:
            wire.post("comm_msg", content)
        wire.post("comm_msg", {"comm_id": "unknown", "data": {"method": "custom", "content": 1}})

    as_visitor(host, behave)


@pytest.mark.slow
def test_oversized_texts_and_bad_uploads_are_refused(host):
    async def behave(wire):
        assert "too long" in (await wire.send("table", "deal", code="x" * 10**6))["notice"]
        for section, widget in [("replay", "replay"), ("lessons", "course")]:
            await wire.send("navigation", "open", address=section)
            for content, cause in [
                (base64.b64encode(b"\0" * 5_000_001).decode(), "too (big|long)"),
                (base64.b64encode(b"{1}").decode(), "not a"),
                ("%%%", "didn't arrive whole"),
            ]:
                screen = await wire.send(widget, "upload", content=content)
                assert re.search(cause, screen["notice"])

    as_visitor(host, behave)


@pytest.mark.slow
def test_a_message_too_large_to_read_costs_only_the_connection(host):
    async def behave(wire):
        wire.post("comm_msg", {"data": "x" * 13_000_000})
        await wire.closed.wait()
        await wire.connect()  # as the page does by itself

    as_visitor(host, behave)


@pytest.mark.slow
def test_a_full_room_turns_newcomers_away_until_someone_leaves(host):
    async def crowd():
        wires = [Wire(host.url, QUERY) for _ in range(5)]
        outcomes = await asyncio.gather(*(wire.arrive() for wire in wires), return_exceptions=True)
        inside = [wire for wire, error in zip(wires, outcomes, strict=True) if not error]
        assert [error.code for error in outcomes if error] == [503, 503]
        status, page = fetch(host.url + QUERY)
        assert (status, "The room is full" in page) == (503, True)
        await inside.pop().leave()
        inside.append(Wire(host.url, QUERY))
        await inside[-1].arrive()
        for wire in inside:
            await wire.leave()

    asyncio.run(crowd())
    assert host.output().count("The room is full") == 1
    wait_until(lambda: len(host.kernels()) == 2)


@pytest.mark.slow
def test_loads_cut_short_keep_nobody_out_and_a_reload_beats_a_newcomer(host):
    async def crowd():
        for _ in range(3):
            await Wire(host.url, QUERY).load()
        inside = [Wire(host.url, QUERY) for _ in range(3)]
        await asyncio.gather(*(wire.arrive() for wire in inside))
        newcomer = asyncio.create_task(Wire(host.url, QUERY).load())
        await inside[0].leave()
        await asyncio.sleep(1)  # the newcomer is asking all this while
        inside[0] = Wire(host.url, QUERY, cookies=inside[0].cookies)
        await inside[0].arrive()
        with pytest.raises(Exception, match="503"):
            await newcomer
        for wire in inside:
            await wire.leave()

    asyncio.run(crowd())
    wait_until(lambda: len(host.kernels()) == 2)


@pytest.mark.skipif(not forking.CAN_FORK, reason="It reads priorities as Linux keeps them.")
@pytest.mark.slow
def test_a_visitor_who_runs_the_arena_gives_way_to_one_who_plays(host):
    def giving_way():
        def niceness(kernel):
            return min(os.getpriority(os.PRIO_PROCESS, thread.id) for thread in kernel.threads())

        return [kernel for kernel in host.kernels() if kernel.nice() == 19 == niceness(kernel)]

    async def behave(player):
        runner = Wire(host.url, QUERY, cookies=COOKIES)
        await runner.arrive("arena")
        while not giving_way():
            assert (await runner.send("arena", "tick"))["deals"] < 200
            await player.send("table", "level", level="easy")
        (kernel,) = giving_way()
        assert os.getsid(kernel.pid) == os.getsid(
            host.process.pid
        )  # or priority counts for nothing
        await runner.leave()
        wait_until(lambda: not kernel.is_running())

    as_visitor(host, behave)


@pytest.mark.slow
def test_a_game_is_kept_when_the_page_is_closed_the_moment_that_it_ends(host):
    async def play_and_come_back():
        wire = Wire(host.url, QUERY, cookies=COOKIES)
        await wire.arrive()
        for card, label in zip(wire.screens["table"]["split"]["tray"], "AABBCC", strict=True):
            await wire.send("table", "place", card=card, target=label)
        await wire.send("table", "confirm")
        for label in "ABC":
            await wire.send("table", "next")
            await wire.send("table", "play", label=label)
        await wire.leave()
        later = Wire(host.url, QUERY, wire.key, COOKIES)
        await later.arrive("record")
        await later.leave()
        return later.screens["record"]["games"]

    assert len(asyncio.run(play_and_come_back())) == 1


@pytest.mark.slow
def test_a_waiting_kernel_that_has_died_is_not_handed_out(host):
    pool = wait_until(lambda: len(host.kernels()) == 2 and host.kernels())
    for kernel in pool:
        kernel.kill()
    wait_until(lambda: not any(kernel.is_running() for kernel in pool))
    as_visitor(host, lambda wire: asyncio.sleep(0))


@pytest.mark.slow
def test_a_visitor_who_hangs_up_while_connecting_is_not_miscounted(host):
    async def behave(wire):
        for number in range(5):
            with socket.create_connection(("127.0.0.1", host.port)) as line:
                line.sendall(
                    f"GET /api/kernels/{wire.kernel_id}/channels?session_id={number} HTTP/1.1\r\n"
                    f"Host: 127.0.0.1:{host.port}\r\nCookie: {wire.cookie}\r\n"
                    "Connection: Upgrade\r\nUpgrade: websocket\r\n"
                    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: a2V5\r\n\r\n".encode()
                )
        await asyncio.sleep(1)
        answer = await wire.fetch(f"api/kernels/{wire.kernel_id}")
        assert json.loads(answer.body)["connections"] == 1

    as_visitor(host, behave)


@pytest.mark.slow
def test_a_line_cut_at_any_moment_loses_no_move_and_logs_nothing(host):
    async def behave(wire):
        await wire.send("navigation", "open", address="deal")
        data = {"method": "custom", "content": {"intent": "many", "count": 1}}
        move = {"comm_id": wire.comm_of("dealer"), "data": data}
        for cut in range(40):
            wire.socket.write_message("ping")
            unanswered = [wire.post("comm_msg", move) for _ in range(2)]
            await asyncio.sleep(cut % 10 / 1000)
            wire.socket.protocol.stream.close()
            await wire.connect()
            for message_id in unanswered:
                wire.post("comm_msg", move, again=message_id)
            screen = await wire.send("dealer", "many", count=1)
            assert screen["tally"]["boards"] == 3 * (cut + 1)

    before = len(wait_until(lambda: "Ctrl-C" in host.output() and host.output()))
    as_visitor(host, behave)
    assert host.output()[before:] == ""


@pytest.mark.skipif(not forking.CAN_FORK, reason="Only Linux reserves a kernel's ports.")
def test_a_reserved_port_counts_as_taken_but_a_kernel_can_listen_on_it():
    address = "127.0.0.1", free_port()
    forking.reserve(address)
    with socket.socket() as other, pytest.raises(OSError, match="in use"):
        other.bind(address)
    socket.create_server(address).close()


@pytest.mark.slow
def test_a_wrong_class_code_or_teachers_link_lets_nobody_in(host):
    async def knock():
        wire = Wire(host.url)
        for path in ["class/AAAA-AAAA", "class/%00", "?token=aaaaaaaa", f"teacher/{'0' * 32}"]:
            answer = await wire.fetch(path, raise_error=False)
            assert (answer.code, "OPEN7" in answer.effective_url) == (403, False)
            assert "Set-Cookie" not in answer.headers
        for body in ["", "[" * 100_000, '{"do": "join", "version": 1}']:
            answer = await wire.fetch("class/reception", method="POST", body=body)
            assert b"didn't understand" in answer.body

    asyncio.run(knock())


# The real server, with kernels that say when they begin to start, and then take their time.
SLOW_TO_START = """
import asyncio
from splitsix_widgets.cli import main
from splitsix_widgets.hosts.server.kernels import VisitorKernel

launch = VisitorKernel._async_launch_kernel

async def launch_slowly(*arguments, **options):
    print("A kernel is starting.", flush=True)
    await asyncio.sleep(2)
    await launch(*arguments, **options)

VisitorKernel._async_launch_kernel = launch_slowly
main.app()
"""


@pytest.mark.slow
def test_stopping_while_a_kernel_starts_is_clean():
    with running("serve", program=("-c", SLOW_TO_START)) as host:
        wait_until(lambda: "A kernel is starting." in host.output())
        assert host.stop() == 0, host.output()
        assert "Traceback" not in host.output()
