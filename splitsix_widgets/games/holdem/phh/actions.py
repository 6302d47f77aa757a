"""The `actions` of a PHH file: the cards that they deal, and the bets that they make."""

import re
from typing import Any

from ....engine import notation
from ....engine.cards import Card, Cards
from ....engine.errors import HistoryError, PokerError, quoted
from ....engine.rules import Rules
from ..actions import BOARD_SIZES, CALL, FOLD, STREETS, Action, raise_to
from ..chips import Chips
from ..deal import MAX_SEATS, Holdem
from ..dealing import Dealing

_ACTION = re.compile(
    r"d (?:dh p(\d+)|(db)) (.+)|p(\d+) (f$|cc$|cbr(?= )|sm)(?: (.+))?", re.IGNORECASE
)
_WORDLESS = {"f": FOLD, "cc": CALL}
# Most lines are one of these, which need no parsing.
_FOLDS_AND_CALLS = {
    f"p{seat + 1} {verb}": (verb, seat, action)
    for seat in range(MAX_SEATS)
    for verb, action in _WORDLESS.items()
}
_TWO_CARDS = "a player holds two cards, and the same two throughout."
_UNKNOWN_CARD = re.compile(r"(\?[?cdhsrv]|[2-9TJQKA]\?)")
_AMOUNT = re.compile(r"((\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?|\.\d+)([eE][+-]?\d+)?")


class Actions:
    """Reads each line once. An error names the line that caused it."""

    def __init__(self, lines: list[Any], players: int, rules: Rules) -> None:
        self._lines, self._rules = lines, rules
        self._seats = {str(seat + 1): seat for seat in range(players)}
        self._hands, self._mucks = [Cards()] * players, list[int]()
        self._shown, self._hidden = set[int](), list[int]()
        self._hole_cards = [0] * players  # how many each was dealt, known or not
        self._board: list[Card | None] = []
        self._dealt: set[tuple[int, str]] = set()  # quicker to hash than cards
        # The line's place, its verb, its seat, and the bet made or the board's size so far.
        self._steps: list[tuple[int, str, int, Any]] = []
        for place, line in enumerate(map(str, lines)):
            if (step := _FOLDS_AND_CALLS.get(line)) and step[1] < players:
                self._steps.append((place, *step))
                continue
            try:
                self._read(place, " ".join(line.partition("#")[0].split()))
            except PokerError as error:
                raise self._at(place, error) from error
        if self._steps and 1 in self._hole_cards:
            seat = self._hole_cards.index(1)
            raise self._at(self._steps[0][0], HistoryError(f"p{seat + 1} has only one card."))

    def bets(self) -> list[Chips]:
        return [action.to for _, verb, _, action in self._steps if verb == "cbr"]

    def first_to_act(self) -> int | None:
        return next((seat for _, verb, seat, _ in self._steps if verb not in ("db", "sm")), None)

    def dealing(self) -> Dealing:
        mucks = tuple(seat for seat in self._mucks if seat not in self._shown)  # cards speak
        hidden = tuple(s for s in self._hidden if s not in self._shown and s not in mucks)
        return Dealing(tuple(self._hands), tuple(self._board), mucks, hidden)

    def replay(self, deal: Holdem) -> None:
        """The hand deals its own board, so the file's dealing only has to keep step with it."""
        declared = 0
        for place, verb, seat, detail in self._steps:
            try:
                if verb == "db":
                    declared = detail
                    if declared > BOARD_SIZES[deal._street]:
                        raise HistoryError("the board can't be dealt this far now.")
                elif verb != "sm":
                    _bet(deal, seat, detail, declared)
                elif deal.turn is not None:
                    raise HistoryError("cards are shown only once the betting is over.")
            except PokerError as error:
                raise self._at(place, error) from error

    def _at(self, place: int, error: PokerError) -> HistoryError:
        return HistoryError(f"action {place + 1} ({quoted(self._lines[place])}): {error}")

    def _read(self, place: int, text: str) -> None:
        if not text:
            return
        if not (match := _ACTION.fullmatch(text)):
            raise HistoryError("this is not a hold'em action.")
        dealt_to, board, cards, actor, verb, rest = match.groups("")
        if (seat := self._seats.get(dealt_to or actor or "1")) is None:
            raise HistoryError(f"the players are p1 to p{len(self._seats)}.")
        if dealt_to:
            self._deal(seat, self._cards(cards))
        elif board:
            self._board += (more := self._cards(cards))
            self._take(list(filter(None, more)))
            self._steps.append((place, "db", seat, len(self._board)))
        elif (verb := verb.lower()) == "sm":
            self._show(seat, rest)
            self._steps.append((place, verb, seat, None))
        else:
            action = _WORDLESS.get(verb) or raise_to(_amount(rest))
            self._steps.append((place, verb, seat, action))

    def _cards(self, text: str) -> list[Card | None]:
        """None is an unknown card."""
        by_code = self._rules._by_code
        try:
            if len(text) == 4:
                return [by_code[text[:2]], by_code[text[2:]]]
            return [by_code[text[start : start + 2]] for start in range(0, len(text), 2)]
        except KeyError:
            return [
                card
                for part in _UNKNOWN_CARD.split(text)
                for card in ([None] if "?" in part else notation.cards(part, self._rules))
            ]

    def _take(self, cards: list[Card]) -> None:
        for card in cards:
            if (card.rank, card.suit) in self._dealt:
                notation.cards([*self._hands, *filter(None, self._board)])  # names the card
            self._dealt.add((card.rank, card.suit))

    def _deal(self, seat: int, cards: list[Card | None]) -> None:
        """Both of a player's cards, or one at a time."""
        self._hole_cards[seat] += len(cards)
        if self._hole_cards[seat] > 2:
            raise HistoryError(_TWO_CARDS)
        if (held := self._hands[seat]) and cards[0]:
            notation.cards([*held, cards[0]])  # refuses the same card again
        self._hold(seat, cards)

    def _hold(self, seat: int, cards: list[Card | None]) -> None:
        new = list(filter(None, cards))
        if held := self._hands[seat]:
            new = [card for card in new if card not in held]
        if len(held) + len(new) > 2:
            raise HistoryError(_TWO_CARDS)
        self._hands[seat] = Cards((*held, *new))
        self._take(new)

    def _show(self, seat: int, text: str) -> None:
        if text == "-":
            return
        cards = self._cards(text)
        notation.cards(list(filter(None, cards)))
        if any(cards) or (cards and len(self._hands[seat]) == 2):
            self._hold(seat, cards)
            self._shown.update([seat] * (len(self._hands[seat]) == 2))
        elif seat not in (seats := self._hidden if cards else self._mucks):
            seats.append(seat)


def _bet(deal: Holdem, seat: int, action: Action, board_size: int) -> None:
    if (turn := deal._turn) is None:
        if action is CALL and deal._live_with_chips() == [seat]:
            return  # some programs record a check that nobody could have answered
    elif board_size < BOARD_SIZES[deal._street]:
        raise HistoryError(f"the {STREETS[deal._street]} has not been dealt.")
    elif turn != seat:
        raise HistoryError(f"it is p{turn + 1}'s turn.")
    deal.act(action)


def _amount(text: str) -> float:
    if not _AMOUNT.fullmatch(text):
        raise HistoryError(f"{quoted(text)} is not an amount. Write it like 1200 or 6.5.")
    number = float(text.replace(",", ""))
    return int(number) if number.is_integer() else number
