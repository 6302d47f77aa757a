"""A bot that plays from a process of its own, within limits of time and memory.

That contains accidents. It is no sandbox: the process can do whatever its user can.
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

import psutil

from ...backends import VARIABLE
from ...engine.errors import PokerError
from ...engine.rule_links import write_rules_link
from ...games.splitsix.view import SplitSixView
from ..splitsix.bots import Bot
from .bot_code import BotCode
from .duel import Terms
from .wire import write_view

STARTING_SECONDS = 120.0  # for Python and the kit, before any of the bot's code
WATCH_SECONDS = 0.1
LONGEST_REPLY = 10_000


class Limits(NamedTuple):
    """A bot's clock starts with `seconds`. Each move adds `increment`, up to that again."""

    seconds: float = 10.0
    megabytes: int = 500

    @property
    def increment(self) -> float:
        return self.seconds / 100


class BotFailedError(Exception):
    """The bot's `problem` says how."""


class BotProcess(Bot):
    """One thread at a time may ask it for moves, while another calls `enforce_limits`."""

    def __init__(self, name: str, code: BotCode, terms: Terms, limits: Limits) -> None:
        self.name, self._code, self._terms, self._limits = name, code, terms, limits
        self.own_name = ""  # what its code calls it
        self.problem = ""  # the first, after which it plays no more
        self.printed = False
        self._child: subprocess.Popen[bytes] | None = None
        self._python: psutil.Process | None = None  # on Windows, the child may only launch this
        self._clock, self._deadline = limits.seconds, inf

    def start(self) -> None:
        """In a new process and an empty folder, so that it remembers nothing."""
        self._folder = tempfile.TemporaryDirectory(prefix="splitsix-", ignore_cleanup_errors=True)
        serve = f"from {__package__}.bot_worker import serve; serve({os.getpid()})"
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-c", serve],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self._folder.name,
            env=_environment(),
            start_new_session=True,
        )
        try:
            self._python = psutil.Process(self._exchange(b"", STARTING_SECONDS))
        except (BotFailedError, psutil.Error) as error:
            raise PokerError(f"Python couldn't be started for {self.name}.") from error
        self._clock, mode = self._limits.seconds, self._terms.mode
        rules = write_rules_link(self._terms.rules)
        try:
            self.own_name = str(self._ask("load", code=self._code, mode=mode, rules=rules))
        except BotFailedError:
            self.problem = f"before its first move, {self.problem}"

    def renew(self) -> None:
        """Make a new bot from its class, as for a new opponent."""
        with suppress(BotFailedError):
            self._ask("renew")

    def split(self, view: SplitSixView) -> Any:
        return self._ask("split", view=write_view(view))

    def choose(self, view: SplitSixView) -> Any:
        return self._ask("choose", view=write_view(view))

    def _ask(self, action: str, **arguments: object) -> Any:
        request, asked = f"{json.dumps({'do': action} | arguments)}\n".encode(), monotonic()
        result = self._exchange(request, self._clock)
        left = self._clock - (monotonic() - asked)
        self._clock = min(left + self._limits.increment, self._limits.seconds)
        return result

    def _exchange(self, request: bytes, seconds: float) -> Any:
        """A bot that takes too long is killed, which ends the wait. Its reply is never trusted."""
        if self.problem:
            raise BotFailedError
        child: Any = self._child
        self._deadline, reply = monotonic() + seconds, None
        with suppress(OSError, ValueError, RecursionError):
            child.stdin.write(request)
            child.stdin.flush()
            reply = json.loads(child.stdout.readline(LONGEST_REPLY))
        self._deadline = inf
        match reply:
            case {"result": result, "printed": bool(printed)}:
                self.printed |= printed
                return result
            case {"error": str(error)}:
                self.fail(error)
            case _:
                self.fail("its process ended")
        raise BotFailedError

    def enforce_limits(self) -> None:
        limits, python = self._limits, self._python
        if self.problem:
            return
        if monotonic() > self._deadline:
            self.fail(
                f"it ran out of time (a move may take {limits.seconds:g} s, "
                f"and on average {limits.increment:g} s)"
            )
        with suppress(psutil.Error):
            if python and python.memory_info().rss > limits.megabytes * 10**6:
                self.fail(f"it used over {limits.megabytes:,} MB of memory")

    def fail(self, problem: str) -> None:
        if not self.problem:
            self.problem = problem
            self._kill()

    def _kill(self) -> None:
        """With any processes that it has started."""
        child, python = self._child, self._python
        if not child or child.returncode is not None:
            return
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(child.pid, signal.SIGKILL)
        elif python:
            with suppress(psutil.Error):
                for process in [*python.children(recursive=True), python]:
                    with suppress(psutil.Error):
                        process.kill()
        child.kill()

    def stop(self) -> None:
        self._kill()
        child, self._child, self._python = self._child, None, None
        if child:
            with suppress(OSError), child:  # which closes the pipes
                child.wait()
            self._folder.cleanup()


def _environment() -> dict[str, str]:
    """Without the kit's own settings, which may hold a database's password."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("SPLITSIX_")}
    return inherited | {
        VARIABLE: "numpy",  # Numba would take each bot three times the memory, and time to load
        "OPENBLAS_NUM_THREADS": "1",
        "PYTHONHASHSEED": "0",  # so that a bot which loops over a set repeats its moves
        "PYTHONPATH": os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path),
        "TQDM_DISABLE": "1",
    }


@contextmanager
def watching(bots: Iterable[BotProcess]) -> Iterator[None]:
    """Hold these bots to their limits. Polling is the one way that works on every system."""
    done = threading.Event()

    def watch() -> None:
        while not done.wait(WATCH_SECONDS):
            for bot in bots:
                bot.enforce_limits()

    (watcher := threading.Thread(target=watch, daemon=True)).start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
