"""The process in which one bot runs. Each line of JSON that it reads gets one in reply.

It first writes its process id. A request has `do`, the name of a method of `Worker`, and that
method's arguments. A reply has the `result` or an `error`, and whether the bot has `printed`.
"""

import io
import json
import os
import random
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np
import psutil

from ...engine.cards import seed_number
from ...engine.errors import PokerError, quoted
from ...engine.rule_links import read_rules_link
from ...games.splitsix.splits import as_label, read_split
from ...games.splitsix.view import SplitSixView
from .bot_code import BotCode, BotError, describe, empty_module, load
from .duel import Terms
from .running import name_of
from .wire import read_view

LONGEST_NAME = 40


class Sink(io.RawIOBase):
    """Takes whatever is printed, and keeps none of it."""

    was_used = False

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.was_used = True
        return len(data)


class Worker:
    def load(self, code: list[str], mode: str, rules: str) -> str:
        """Returns the bot's name."""
        self._terms = Terms(mode, read_rules_link(rules))
        _seed_generators("load")
        self._make = load(BotCode(*code), empty_module())
        self.renew()
        return name_of(self._bot)[:LONGEST_NAME]

    def renew(self) -> None:
        self._bot = self._make()

    def split(self, view: dict[str, Any]) -> list[str]:
        seen = self._see(view)
        with _reading(hands := self._bot.split(seen), "split"):
            return [str(pair) for pair in read_split(hands, seen.cards).pairs]

    def choose(self, view: dict[str, Any]) -> str:
        with _reading(label := self._bot.choose(self._see(view)), "choose"):
            return as_label(label)

    def _see(self, sent: dict[str, Any]) -> SplitSixView:
        # A bot's dice come from its view alone. The deal's seed would give away the hidden cards.
        _seed_generators(sent["cards"] + sent["board"])
        return read_view(sent, self._terms)


@contextmanager
def _reading(move: object, method: str) -> Iterator[None]:
    try:
        yield
    except PokerError as error:
        raise BotError(f"its {method} returned {quoted(move)}. {error}") from error


def _seed_generators(occasion: str) -> None:
    random.seed(seed := seed_number("bot", occasion))
    np.random.seed(seed % 2**32)


def _end_with(referee: int) -> None:
    """Or else a bot in an endless loop would outlive a tournament that was killed."""
    with suppress(psutil.NoSuchProcess):
        psutil.Process(referee).wait()
    os._exit(1)


def serve(referee: int) -> None:
    # The pipes move out of the way of `print` and `input`.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for standard in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), standard)
    sink: Any = Sink()
    sys.stdout = sys.stderr = io.TextIOWrapper(sink, "utf-8", "replace", write_through=True)
    threading.Thread(target=_end_with, args=[referee], daemon=True).start()

    def reply(**fields: object) -> None:
        replies.write(f"{json.dumps(fields | {'printed': sink.was_used})}\n".encode())
        replies.flush()

    worker = Worker()
    reply(result=os.getpid())
    for request in map(json.loads, requests):
        try:
            result = getattr(worker, request.pop("do"))(**request)
        except BaseException as error:
            reply(error=describe(error))
        else:
            reply(result=result)
