"""Thirty visitors arrive within a minute, and each plays for five.

`python -m benchmarks.classroom [SECONDS] [--no-fork]`. The visitors run on the same machine as
the server, so they take some of its processor time.
"""

import argparse
import asyncio
import random
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

import numpy as np
from playwright.async_api import Browser, async_playwright
from tornado.httpclient import AsyncHTTPClient

from benchmarks.visitors import FIRST_CARDS, Log, WireVisitor, browser_solo
from tests.browser.hosts import NO_FORK, Host, find_chromium, running

ROLES = ["browser"] * 3 + ["solo"] * 11 + ["room"] * 10 + ["odds"] * 6
RUSH_SECONDS = 60
SECONDS_A_ROOM_GAME = 23
QUERY = "?token=benchmark"
POOL = 2


def megabytes(processes) -> float:
    return sum(process.memory_full_info().pss for process in processes) / 1e6


async def files_of_a_first_visit(browser: Browser, host: Host) -> list[str]:
    page, urls = await browser.new_page(), []
    page.on("request", lambda request: urls.append(request.url))
    await page.goto(host.url + QUERY)
    await page.wait_for_function(FIRST_CARDS, timeout=120_000)
    await page.goto("about:blank")
    await page.close()
    return [url[len(host.url) :] for url in urls if "/voila/" in url and "/shutdown/" not in url]


async def settle(host: Host, kernels: int) -> None:
    """Wait until the server has so many kernels, and has gone quiet."""
    for _ in range(60):
        before = sum(sum(process.cpu_times()[:2]) for process in host.processes())
        await asyncio.sleep(3)
        busy = sum(sum(process.cpu_times()[:2]) for process in host.processes()) - before
        if len(host.kernels()) == kernels and abs(busy) < 0.3:
            return


async def lesson(
    host: Host, browser: Browser, seconds: float, pool: int, roles=ROLES, code: str = ""
) -> dict[str, Log]:
    """With a class's `code`, everyone joins it, and the teacher has a kernel too."""
    others = POOL + bool(code)
    files = await files_of_a_first_visit(browser, host)
    await settle(host, pool + bool(code))
    logs, dice = {"wire": Log(), "browser": Log()}, random.Random(1)
    rooms = [asyncio.Future() for _ in range(roles.count("room") // 2)]
    seats = [(room, is_host) for room in rooms for is_host in (True, False)]

    async def visit(role: str, number: int, delay: float) -> None:
        await asyncio.sleep(delay)
        if role == "browser":
            page = await browser.new_page(viewport={"width": 1280, "height": 800})
            await browser_solo(page, host.url + QUERY, logs["browser"], seconds, number, code)
            return
        visitor, start = WireVisitor(host.url, QUERY, logs["wire"], number), time.monotonic()
        await visitor.arrive(files=files)
        visitor.log.first_cards.append(time.monotonic() - start)
        if code:
            await visitor.join_class(code, f"Learner {number}")
        if role == "lesson":
            await visitor.at_lesson(f"Learner {number}", seconds)
        elif role == "room":
            await visitor.in_room(*seats.pop(0), games=round(seconds / SECONDS_A_ROOM_GAME))
        else:
            await (visitor.solo if role == "solo" else visitor.at_calculator)(start + seconds)
        await visitor.leave()

    async def weigh() -> None:
        await asyncio.sleep(0.8 * seconds)
        total, kernels = await asyncio.to_thread(
            lambda: (megabytes(host.processes()), host.kernels())
        )
        largest = await asyncio.to_thread(max, (megabytes([kernel]) for kernel in kernels))
        print(f"Memory: {total:,.0f} MB in all, with {len(kernels)} kernels")
        print(
            f"  {total / (len(kernels) - others):.0f} MB a visitor; the largest kernel "
            f"{largest:.0f} MB"
        )

    visits = (visit(role, n, dice.uniform(0, RUSH_SECONDS)) for n, role in enumerate(roles))
    outcomes = await asyncio.gather(*visits, weigh(), return_exceptions=True)
    logs["wire"].errors += [repr(outcome) for outcome in outcomes if outcome]
    await settle(host, others)
    return logs


def spread(times: list[float]) -> str:
    median, high = 1000 * np.percentile(times, [50, 95])
    return (
        f"median {median:,.0f} ms, 95% {high:,.0f}, most {1000 * max(times):,.0f}, of {len(times)}"
    )


def report(logs: dict[str, Log], host: Host, database: Path) -> None:
    cards = {name: log.first_cards for name, log in logs.items()}
    clicks = {f"{n}, {widget}": t for n, log in logs.items() for widget, t in log.clicks.items()}
    for title, groups in [("First cards", cards), ("Clicks", clicks)]:
        print(f"{title}: {spread([seconds for times in groups.values() for seconds in times])}")
        for name, times in groups.items():
            print(f"  {name}: {spread(times)}")
    with closing(sqlite3.connect(database)) as connection:
        (saved,) = connection.execute("SELECT count(*) FROM splitsix_finished_games").fetchone()
    errors = [error for log in logs.values() for error in log.errors]
    print(f"Games finished: {sum(log.games for log in logs.values())}; saved: {saved}")
    print(f"Errors: {len(errors)} {errors[:5]}; in the log: {host.output().count('Traceback')}")
    if "Traceback" in host.output():
        print(host.output())
    print(f"Kernels left, beside the {POOL} kept warm: {len(host.kernels()) - POOL}")


async def long_sitting(host: Host) -> None:
    visitor, waiting = WireVisitor(host.url, QUERY, Log(), 0, pace=0), host.kernels()
    await visitor.arrive()
    await visitor.click("table", "level", level="hard")
    for game in range(1, 221):
        await visitor.play_game("table")
        await visitor.click("table", "rematch")
        if game in (20, 120, 220):
            own = max(kernel.memory_full_info().uss for kernel in waiting) / 1e6
            print(f"One kernel's own memory after {game} games: {own:.1f} MB")
    await visitor.leave()


async def main(seconds: float, no_fork: bool) -> None:
    AsyncHTTPClient.configure(None, max_clients=len(ROLES))
    pool = len(ROLES) if no_fork else POOL
    options = ["serve", "--token", "benchmark", "--preheat", str(pool)]
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "class.db")
        settings = {"env": {"SPLITSIX_DATABASE": str(database)}}
        if no_fork:
            settings["program"] = NO_FORK
        with running(*options, **settings) as host:
            async with async_playwright() as playwright:
                program = find_chromium(playwright)
                browser = await playwright.chromium.launch(executable_path=program)
                report(await lesson(host, browser, seconds, pool), host, database)
            if not no_fork:
                await long_sitting(host)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", nargs="?", type=float, default=300)
    parser.add_argument("--no-fork", action="store_true", help="start kernels as Windows does")
    asyncio.run(main(**vars(parser.parse_args())))
