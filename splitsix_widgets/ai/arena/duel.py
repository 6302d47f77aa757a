"""Measuring one SplitSix player against another.

A single game swings by several points, and good players differ by hundredths. So each deal is
played twice with the seats swapped, and the forced third round counts as its exact average over
every board that could come.
"""

import copy
import random
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf, nan, sqrt
from statistics import fmean, stdev
from typing import Any

import numpy as np

from ...engine.cards import Seed, seed_number, seed_text
from ...engine.errors import PokerError, quoted
from ...engine.odds.equity import equity
from ...engine.odds.tally import Z_95
from ...engine.progress import progress
from ...engine.rules import NAMED_RULES, STANDARD, Rules, RulesLike
from ...engine.words import counted, listed, whole_number
from ...games.splitsix.game import SEATS, SplitSix, playable_rules
from ...games.splitsix.scoring import as_mode, points_of_both
from ...games.splitsix.view import SplitSixView
from ...render import pictures
from ..splitsix.bots import Bot, Player
from .learners_code import failing_line

MAX_DEALS = 10_000_000
DEALS_A_TASK = 50
TASKS_UNDER_WAY = 256
SECONDS_A_DEAL = 0.01  # roughly; it only decides whether to show a progress bar

_GLOBAL_GENERATORS = threading.RLock()


@dataclass(frozen=True)
class Terms:
    """What the games of a duel are played under."""

    mode: str = "standard"
    rules: Rules = STANDARD

    @classmethod
    def read(cls, mode: object, rules: object) -> "Terms":
        return cls(as_mode(mode), playable_rules(rules))


@dataclass(frozen=True)
class Fault:
    """A bot raised an error or moved illegally.

    `SplitSix(seed=fault.deal, rules=fault.rules)` is the same deal.
    """

    name: str
    deal: str
    seat: int
    error: str
    rules: Rules = field(default=STANDARD, repr=False)
    line: str = ""  # of the bot's code, if that raised the error

    @classmethod
    def of(
        cls, error: BaseException, stage: str, name: str, deal: str, seat: int, rules: Rules
    ) -> "Fault":
        what = f"{stage}: {type(error).__name__}: {error}"
        return cls(name, deal, seat, what, rules, failing_line(error))

    def __str__(self) -> str:
        rules = repr(self.rules.name) if NAMED_RULES.get(self.rules.name) == self.rules else "…"
        game = f"seed={self.deal!r}" + ("" if self.rules == STANDARD else f", rules={rules}")
        where = f" ({self.line})" if self.line else ""
        return f"{self.name} failed in seat {self.seat} of SplitSix({game}): {self.error}{where}"


@dataclass(init=False, repr=False, eq=False)
class Lead(float):
    """The lead on one deal. It is a number, and also a dataclass, whose fields pandas tabulates."""

    __slots__ = ("deal", "lead")

    deal: str
    lead: float

    def __new__(cls, lead: float, deal: str = "") -> "Lead":
        self = super().__new__(cls, lead)
        self.deal, self.lead = deal, float(lead)
        return self


@dataclass(frozen=True, repr=False)
class Duel:
    """`lead` is the first player's points a game less the second's; `margin` its 95% half-width."""

    names: tuple[str, str]
    lead: float
    margin: float
    deals: int  # those that count: a deal with a fault doesn't, from either seat
    faults: tuple[Fault, ...]
    leads: tuple[float, ...] = ()  # on each deal that counts, as the mean of its two games

    def _lines(self) -> list[str]:
        result = f"{self.lead:+.3f} ± {self.margin:.3f} points a game (95% margin)"
        over = f"{result}, over {counted(self.deals, 'deal')}" if self.deals else "no result"
        lines = ["{} against {}: ".format(*self.names) + over]
        if self.faults:
            lines.append(
                f"{counted(len({f.deal for f in self.faults}), 'deal')} left out. {self.faults[0]}"
            )
        return lines

    def __repr__(self) -> str:
        return f"<{'. '.join(self._lines())}>"

    def _repr_html_(self) -> str:
        return pictures.stack(*self._lines())


class _FaultError(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


def name_of(player: object, methods: tuple[str, ...] = ("split", "choose")) -> str:
    for method in methods:
        if isinstance(player, type) or not callable(getattr(player, method, None)):
            needs = listed(f"{name}(view)" for name in methods)
            raise PokerError(
                f"{quoted(player)} can't play: a bot is an object with {needs}. "
                "If that is its class, add () after the name."
            )
    name = getattr(player, "name", None)
    return name if isinstance(name, str) else type(player).__name__


def _ask(player: Player, stage: str, view: SplitSixView, occasion: str) -> Any:
    """Learners' bots tend to call `random.choice`, which should repeat with the duel's seed."""
    if isinstance(player, Bot):
        return getattr(player, stage)(view)
    seed = seed_number(occasion, len(view.remaining))
    with _GLOBAL_GENERATORS:
        python, numpy = random.getstate(), np.random.get_state()
        random.seed(seed)
        np.random.seed(seed % 2**32)
        try:
            return getattr(player, stage)(view)
        finally:
            random.setstate(python)
            np.random.set_state(numpy)


def fair_lead(players: list[Player], names: list[str], deal: str, terms: Terms) -> float:
    """Seat 0's lead in one game, with the last round averaged."""
    game = SplitSix(terms.mode, seed=deal, rules=terms.rules)
    for stage in ("split", "choose", "choose", "choose"):
        for seat in SEATS:
            act: Callable[[int, Any], None] = game.split if stage == "split" else game.play
            try:
                act(seat, _ask(players[seat], stage, game.view(seat), f"{deal}/{seat}"))
            except (Exception, SystemExit) as error:
                fault = Fault.of(error, stage, names[seat], deal, seat, terms.rules)
                raise _FaultError(fault) from error

    *played, last = game.view(0).rounds
    gone = [finished.board + finished.mine + finished.theirs for finished in played]
    odds = equity([last.mine, last.theirs], dead=gone, rules=terms.rules, exact=True)
    chances = {1: odds.wins[0], 0: odds.ties[0], -1: odds.wins[1]}
    so_far = [finished.result for finished in played]
    return float(
        sum(p * np.subtract(*points_of_both([*so_far, r], terms.mode)) for r, p in chances.items())
    )


def lead_or_fault(
    players: list[Player], names: list[str], deal: str, terms: Terms
) -> float | Fault:
    try:
        return fair_lead(players, names, deal, terms)
    except _FaultError as failure:
        return failure.fault


def fresh_copy(player: Player) -> Player:
    with suppress(Exception):
        return copy.deepcopy(player)
    return player


def play_deals(
    players: list[Player], names: list[str], deals: list[str], terms: Terms
) -> list[float | Fault]:
    """The first player's mean lead from both seats of each deal.

    Each seating starts from fresh copies, so a bot can't remember the other side's cards, and its
    state can't depend on how the work was shared out.
    """

    def seating(sign: int) -> Iterator[float | Fault]:
        seated = [fresh_copy(player) for player in players[::sign]]
        for deal in deals:
            outcome = lead_or_fault(seated, names[::sign], deal, terms)
            yield outcome if isinstance(outcome, Fault) else sign * outcome

    outcomes: list[float | Fault] = []
    for deal, *pair in zip(deals, list(seating(1)), list(seating(-1)), strict=True):
        faults = {outcome.name: outcome for outcome in pair[::-1] if isinstance(outcome, Fault)}
        leads = (lead for lead in pair if not isinstance(lead, Fault))
        outcomes += faults.values() or [Lead(fmean(leads), deal)]
    return outcomes


def _play_packed(
    packed: bytes, names: list[str], deals: list[str], terms: Terms
) -> list[float | Fault]:
    import cloudpickle

    return play_deals(cloudpickle.loads(packed), names, deals, terms)


def _spread(
    executor: Executor,
    players: list[Player],
    names: list[str],
    tasks: list[list[str]],
    terms: Terms,
) -> Iterator[list[float | Fault]]:
    import cloudpickle

    try:
        # Unlike pickle, this can send a class that was defined in a notebook.
        packed = cloudpickle.dumps(players)
    except Exception as error:
        raise PokerError(f"{' and '.join(names)} can't both be sent to workers: {error}") from error
    for start in range(0, len(tasks), TASKS_UNDER_WAY):
        wave = tasks[start : start + TASKS_UNDER_WAY]
        futures = [executor.submit(_play_packed, packed, names, deals, terms) for deals in wave]
        try:
            yield from (future.result() for future in futures)
        finally:
            for future in futures:
                future.cancel()


def summarise(names: list[str], outcomes: list[float | Fault]) -> Duel:
    leads = [outcome for outcome in outcomes if not isinstance(outcome, Fault)]
    faults = tuple(outcome for outcome in outcomes if isinstance(outcome, Fault))
    count = len(leads)
    # The second term widens the normal's 1.96 to about Student's t, for short duels.
    margin = (Z_95 + 2.5 / (count - 1)) * stdev(leads) / sqrt(count) if count > 1 else inf
    mean = fmean(leads) if leads else nan
    return Duel((names[0], names[1]), mean, margin, count, faults, tuple(leads))


def named_duel(
    players: list[Player],
    names: list[str],
    deals: int,
    seed: Seed,
    terms: Terms,
    executor: Executor | None,
) -> Duel:
    deals, seed = whole_number(deals, "deals", 1, MAX_DEALS), seed_text(seed)
    if executor is not None and not hasattr(executor, "submit"):
        raise PokerError(f"executor is a concurrent.futures.Executor, not {quoted(executor)}.")
    codes = [f"{seed}/{number}" for number in range(deals)]
    tasks = [codes[start : start + DEALS_A_TASK] for start in range(0, deals, DEALS_A_TASK)]
    if executor is None:
        done: Iterator[list[float | Fault]] = (play_deals(players, names, t, terms) for t in tasks)
    else:
        done = _spread(executor, players, names, tasks, terms)
    batches = progress(done, len(tasks), deals * SECONDS_A_DEAL, " v ".join(names))
    return summarise(names, [outcome for batch in batches for outcome in batch])


def duel(
    bot: Player,
    other: Player,
    deals: int = 1000,
    seed: Seed = 0,
    *,
    mode: str = "standard",
    rules: RulesLike = STANDARD,
    executor: Executor | None = None,
) -> Duel:
    """Play each of so many deals from both seats. A bot is any object with `split` and `choose`."""
    names = [name_of(bot), name_of(other)]
    if names[0] == names[1]:
        names = [f"{names[0]} 1", f"{names[1]} 2"]
    return named_duel([bot, other], names, deals, seed, Terms.read(mode, rules), executor)
