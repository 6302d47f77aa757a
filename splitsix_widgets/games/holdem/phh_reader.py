"""Reading hand histories in the PHH format."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import rtoml

from ...engine.errors import HistoryError, PokerError, quoted
from ...engine.rules import SHORT_DECK, STANDARD, Rules, RulesLike, as_rules
from ...engine.words import decoded, whole_number
from .actions import MAX_CHIPS
from .deal import Holdem, read_stacks
from .phh_actions import Actions
from .stakes import Stakes

MAX_BYTES = 100_000
EXTENSION_VERSION = 1
VARIANTS = {"NT": STANDARD, "NS": SHORT_DECK}


def read_phh(path: str | os.PathLike[str], rules: RulesLike | None = None) -> Holdem:
    """The hand that a no-limit hold'em or short-deck history leads to, finished or not.

    With `rules`, the same cards and bets are judged under that house rule instead.
    """
    if not isinstance(path, str | os.PathLike):
        raise HistoryError(f"read_phh needs a file's path, not {quoted(path)}.")
    try:
        with open(path, "rb") as file:  # noqa: PTH123 (a Path is slow to make)
            return parse_phh(file.read(MAX_BYTES + 1), rules)
    except OSError as error:
        raise HistoryError(f"Can't open {path}: {error.strerror}.") from error
    except PokerError as error:
        raise HistoryError(f"{Path(path).name}: {error}") from error


def parse_phh(content: bytes, rules: RulesLike | None = None) -> Holdem:
    fields = _fields(content)
    played_under = _rules_of(fields)
    judged_under = played_under if rules is None else as_rules(rules)
    given = _field(fields, "starting_stacks", list)
    with _at("starting_stacks"):
        stacks = read_stacks(given)
    actions = Actions(_field(fields, "actions", list), len(stacks), judged_under)
    dealing = actions.dealing()
    if judged_under != played_under:
        # A hand that was thrown away as a loser may be the winner now. The cards speak.
        dealing = replace(
            dealing, mucks=tuple(s for s in dealing.mucks if len(dealing.hands[s]) < 2)
        )

    deal = Holdem.__new__(Holdem)
    deal._begin(stacks, _stakes(fields, len(stacks)), judged_under, dealing)
    names = fields.get("players")
    if not isinstance(names, list) or len(names) != len(stacks):
        names = [f"p{seat + 1}" for seat in range(len(stacks))]
    deal.names = tuple(map(str, names))
    actions.replay(deal)
    return deal


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except PokerError as error:
        raise HistoryError(f"{place}: {error}") from error


def _fields(content: bytes) -> dict[str, Any]:
    if len(content) > MAX_BYTES:
        raise HistoryError(f"This is too big to be one hand: the limit is {MAX_BYTES:,} bytes.")
    try:
        return rtoml.loads(decoded(content))  # tomllib would take longer than all the rest
    except ValueError as error:
        raise HistoryError(f"This is not a PHH file, which is TOML: {error}") from error


def _field(fields: dict[str, Any], name: str, kind: type | tuple[type, ...]) -> Any:
    if not isinstance(fields.get(name), kind):
        what = f"can't be {quoted(fields[name])}" if name in fields else "is missing"
        raise HistoryError(f"The field {name} {what}.")
    return fields[name]


def _rules_of(fields: dict[str, Any]) -> Rules:
    variant = _field(fields, "variant", str).strip().upper()
    if variant not in VARIANTS:
        raise HistoryError(
            f"The variant is {quoted(variant)}, not no-limit hold'em (NT) or short deck (NS)."
        )
    if fields.get("_splitsix_version", EXTENSION_VERSION) != EXTENSION_VERSION:
        raise HistoryError(
            "_splitsix_version is newer than this program. Upgrade splitsix-widgets."
        )
    if "_rules" not in fields:
        return VARIANTS[variant]
    with _at("_rules"):
        rules = fields["_rules"]
        if isinstance(rules, dict) and rules.keys() <= {
            "ranks",
            "suits",
            "ace_low",
            "order",
            "name",
        }:
            return Rules(**rules)
        return as_rules(rules)


def _stakes(fields: dict[str, Any], players: int) -> Stakes:
    def by_seat(name: str) -> tuple[int, ...]:
        amounts = _field(fields, name, list)
        if len(amounts) != players:
            raise HistoryError(f"The field {name} needs {players} amounts, one a player.")
        each = f"Each of {name}"
        chips = tuple([whole_number(amount, each, 0, MAX_CHIPS) for amount in amounts])
        return chips[::-1] if players == 2 else chips  # the format lists two players' bets reversed

    min_bet = whole_number(_field(fields, "min_bet", (int, float)), "min_bet", 1, MAX_CHIPS)
    dead = not fields.get("ante_trimming_status", False)
    return Stakes(by_seat("antes"), by_seat("blinds_or_straddles"), min_bet, dead)
