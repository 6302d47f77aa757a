"""A hold'em table after any number of the events in a view's log."""

from collections.abc import Sequence
from itertools import groupby

from ...engine.cards import Cards
from ...engine.ranking import best_hand
from ...engine.words import listed, sentence
from ...games.holdem.actions import DEAD, DECISIONS, FORCED_BETS, RAISES, STREETS, Event
from ...games.holdem.chips import UNKNOWN, Chips
from ...games.holdem.pots import side_pots
from ...games.holdem.view import HoldemView
from ..core.widget import Screen, codes

YOU = "You"
_PAYMENTS = ("ante", "call", *FORCED_BETS, *RAISES)
_SIDE_POTS_EXPLAINED = 2  # any more, and only their winners are named
_VERBS = {"raise": "raise to", "refund": "take back", "ante": "post ante", "hide": "show no cards"}


def holdem_screen(
    view: HoldemView,
    names: Sequence[str],
    starting: Sequence[Chips],
    faces: Sequence[Cards],
    upto: int | None = None,
) -> Screen:
    """`faces` has the cards to show from the start, by seat. Others show when the log does."""
    log = view.log[:upto]
    board = Cards(card for event in log if event.kind in STREETS for card in event.cards)
    street = max((place for place, event in enumerate(log) if event.kind in STREETS), default=-1)
    wins = [event for event in log if event.kind == "win"]
    seats: list[Screen] = [
        _seat(
            [(place > street, e) for place, e in enumerate(log) if e.seat == seat],
            stack,
            bool(wins),
        )
        | {"name": name, "button": seat == len(names) - 1}
        for seat, (name, stack) in enumerate(zip(names, starting, strict=True))
    ]
    best = {}
    for number, seat in enumerate(seats):
        cards = seat.pop("shown") or faces[number]
        if len(cards) == 2 and len(board) >= 3 and not seat["folded"]:
            best[number] = best_hand(board + cards, view.rules)
        seat |= {"cards": codes(cards), "made": best[number].name if number in best else ""}

    live = [number for number, seat in enumerate(seats) if not seat["folded"]]
    gathered = [seat.pop("paid") - seat["bet"] for seat in seats]
    dead = {e.seat: e.chips for e in log if e.kind == "ante" and e.note == DEAD}
    put_in = [chips - dead.get(number, 0) for number, chips in enumerate(gathered)]
    pots = () if wins else side_pots(put_in, live, sum(dead.values()))
    contested = wins and wins[0].note and wins[0].seat in best
    return {
        "rules": view.rules.name,
        "seats": seats,
        "board": codes(board),
        "street": log[street].kind if street >= 0 else STREETS[0],
        "pots": [pot.chips for pot in pots],
        "unit": view.min_bet,
        "lifted": codes(best[wins[0].seat or 0].cards) if contested else [],
        "result": _result(wins, names) if wins else None,
        "log": [_line(event, names) for event in log if event.kind != "ante"],
    }


def _seat(events: list[tuple[bool, Event]], stack: Chips, settled: bool) -> Screen:
    """Each event comes with whether it is from the current street."""
    seat: Screen = {
        "paid": 0,
        "bet": 0,
        "won": 0,
        "folded": False,
        "shown": Cards(),
        "said": "",
    }
    for current, event in events:
        seat["paid"] += event.chips if event.kind in _PAYMENTS else -event.chips
        if event.kind == "win":
            seat["won"] += event.chips
        elif event.kind == "show":
            seat["shown"] = event.cards
        elif current and event.kind not in ("ante", "muck", "hide"):
            seat["bet"] = 0 if settled else event.to
        seat["folded"] |= event.kind == "fold"
        if event.kind == "fold" or (current and event.kind in DECISIONS):
            seat["said"] = event.kind
    seat["stack"] = None if stack == UNKNOWN else stack - seat["paid"]
    if seat["stack"] == 0 and not settled:
        seat["said"] = "all in"
    return seat


def _verb(verb: str, name: str) -> str:
    first, *rest = verb.split()
    return " ".join([first + "s" * (name != YOU), *rest])


def _line(event: Event, names: Sequence[str]) -> Screen:
    """The browser adds the amount, in chips or big blinds."""
    if event.seat is None:
        return {
            "text": event.note or event.kind.capitalize(),
            "cards": codes(event.cards),
            "street": True,
        }
    name = names[event.seat]
    verb = (
        f"post the {event.kind}"
        if event.kind in FORCED_BETS
        else _VERBS.get(event.kind, event.kind)
    )
    chips = event.to if event.kind in RAISES else event.chips
    return {"text": f"{name} {_verb(verb, name)}", "chips": chips, "cards": codes(event.cards)}


def _result(wins: list[Event], names: Sequence[str]) -> Screen:
    def takers(pot: int) -> tuple[int, ...]:
        return tuple(win.seat or 0 for win in wins if win.pot == pot)

    def taking(pot: int, name: str) -> str:
        who = [names[seat] for seat in takers(pot)]
        return f"{listed(who)} {'split' if len(who) > 1 else _verb('win', who[0])} {name}"

    reasons = {win.pot: win.note for win in wins}
    sides, clauses = list(reasons)[1:], [reasons[0] or "nobody else is left in it"]
    if len(sides) <= _SIDE_POTS_EXPLAINED:
        for pot in sides:
            clause = taking(pot, f"side pot {pot}")
            clauses.append(f"{clause}: {reasons[pot]}" if reasons[pot] else clause)
    else:
        for _, run in groupby(sides, takers):
            pots = list(run)
            clauses.append(taking(pots[0], f"side pot{'s' * (len(pots) > 1)} {listed(pots)}"))
    return {
        "headline": taking(0, "the main pot" if sides else "the pot"),
        "detail": " ".join(map(sentence, clauses)),
    }
