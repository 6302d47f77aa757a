"""Reading hand histories in the PHH format."""

import codecs
import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...engine import notation
from ...engine.cards import Card, Cards
from ...engine.errors import HistoryError, PokerError, quoted
from ...engine.rules import SHORT_DECK, STANDARD, Rules, RulesLike, as_rules
from ...engine.words import whole_number
from .actions import BOARD_SIZES, CALL, FOLD, MAX_CHIPS, STREETS, raise_to
from .deal import Holdem, read_stacks
from .dealing import Dealing
from .stakes import Stakes

MAX_BYTES = 100_000
EXTENSION_VERSION = 1
VARIANTS = {"NT": STANDARD, "NS": SHORT_DECK}

_ACTION = re.compile(
    r"d +(?:dh +p(\d+)|(db)) +(.+)|p(\d+) +(f|cc|cbr(?= )|sm)(?: +(.+))?", re.IGNORECASE
)


def read_phh(path: str | os.PathLike[str], rules: RulesLike | None = None) -> Holdem:
    """The hand that a no-limit hold'em or short-deck history leads to, finished or not.

    With `rules`, the same cards and bets are judged under that house rule instead.
    """
    if not isinstance(path, str | os.PathLike):
        raise HistoryError(f"read_phh needs a file's path, not {quoted(path)}.")
    try:
        with Path(path).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise HistoryError(f"Can't open {path}: {error.strerror}.") from error
    with _at(Path(path).name):
        return parse_phh(content, rules)


def parse_phh(content: bytes, rules: RulesLike | None = None) -> Holdem:
    fields = _fields(content)
    played_under = _rules_of(fields)
    judged_under = played_under if rules is None else as_rules(rules)
    given = _field(fields, "starting_stacks", list)
    with _at("starting_stacks"):
        stacks = read_stacks(given)
    actions = list(_actions(_field(fields, "actions", list), len(stacks)))
    dealing = _dealing(actions, len(stacks), judged_under)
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
    _replay(deal, actions)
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
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ").rstrip("\x1a")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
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
    with _at("_rules"):
        rules = fields.get("_rules", VARIANTS[variant])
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
        chips = tuple(whole_number(amount, f"Each of {name}", 0, MAX_CHIPS) for amount in amounts)
        return chips[::-1] if players == 2 else chips  # the format lists two players' bets reversed

    min_bet = whole_number(_field(fields, "min_bet", (int, float)), "min_bet", 1, MAX_CHIPS)
    dead = not fields.get("ante_trimming_status", False)
    return Stakes(by_seat("antes"), by_seat("blinds_or_straddles"), min_bet, dead)


Step = tuple[str, str, int, str]  # its place in words, the verb, the seat, and what follows


def _actions(lines: list[Any], players: int) -> Iterator[Step]:
    for number, line in enumerate(lines, 1):
        place, text = (
            f"action {number} ({quoted(line)})",
            " ".join(str(line).partition("#")[0].split()),
        )
        if not text:
            continue
        match = _ACTION.fullmatch(text)
        if not match:
            raise HistoryError(f"{place}: this is not a hold'em action.")
        dealt_to, board, cards, actor, verb, rest = match.groups()
        seat = dealt_to or actor or "1"
        if len(seat) > 1 or not 1 <= int(seat) <= players:
            raise HistoryError(f"{place}: the players are p1 to p{players}.")
        yield place, (verb or board or "dh").lower(), int(seat) - 1, cards or rest or ""


def _cards(text: str, rules: Rules) -> list[Card | None]:
    parts = re.split(r"(\?[?cdhsrv]|[2-9TJQKA]\?)", text)
    return [
        card for part in parts for card in ([None] if "?" in part else notation.cards(part, rules))
    ]


def _dealing(actions: list[Step], players: int, rules: Rules) -> Dealing:
    hands, board, mucks = [Cards()] * players, [], []
    for place, verb, seat, text in actions:
        if verb not in ("dh", "db", "sm") or text == "-":
            continue
        with _at(place):
            cards = _cards(text, rules)
            if verb == "db":
                board += cards
            elif verb == "sm" and not any(cards) and not (cards and len(hands[seat]) == 2):
                mucks.append(seat)
            else:
                hands[seat] = Cards(dict.fromkeys([*hands[seat], *filter(None, cards)]))
                if len(hands[seat]) > 2 or (verb == "dh" and len(cards) != 2):
                    raise HistoryError("a player holds two cards, and the same two throughout.")
            notation.cards([*hands, *filter(None, board)])
    return Dealing(tuple(hands), tuple(board), tuple(mucks))


def _replay(deal: Holdem, actions: list[Step]) -> None:
    """The hand deals its own board, so the file's dealing only has to keep step with it."""
    declared = 0
    for place, verb, seat, text in actions:
        with _at(place):
            dealt = BOARD_SIZES[deal._street]
            if verb == "db":
                declared += len(_cards(text, deal.rules))
                if declared > dealt:
                    raise HistoryError("the board can't be dealt this far now.")
            elif verb == "sm":
                if deal.turn is not None:
                    raise HistoryError("cards are shown only once the betting is over.")
            elif verb == "cc" and deal.turn is None and deal._live_with_chips() == [seat]:
                continue  # some programs record a check that nobody could have answered
            elif verb != "dh":
                if deal.turn is not None and declared < dealt:
                    raise HistoryError(f"the {STREETS[deal._street]} has not been dealt.")
                if deal.turn not in (seat, None):
                    raise HistoryError(f"it is p{deal.turn + 1}'s turn.")
                deal.act(
                    raise_to(_amount(text)) if verb == "cbr" else CALL if verb == "cc" else FOLD
                )


def _amount(text: str) -> int:
    if not re.fullmatch(r"(\d{1,16}|\d{1,3}(,\d{3}){1,5})(\.0*)?", text):
        raise HistoryError(f"{quoted(text)} is not a whole number of chips.")
    return int(text.replace(",", "").partition(".")[0])
