"""One round of no-limit betting: whose turn it is, and what they may do."""

from .chips import Chips
from .stakes import Stakes


class BettingRound:
    def __init__(self, stacks: list[Chips], folded: list[bool], stakes: Stakes) -> None:
        """`stacks` and `folded` are the hand's own lists, and are changed in place."""
        self._stacks, self._folded = stacks, folded
        self.bets, self.highest = [0] * len(stacks), 0
        self.aggressor: int | None = None
        self._full_raise, self._max_bet = stakes.min_bet, stakes.max_bet
        self._faced: dict[int, Chips] = {}  # seat -> the bet to match when it last acted

    def put_in(self, seat: int, chips: Chips) -> Chips:
        """As much of `chips` as the seat has."""
        chips = min(chips, self._stacks[seat])
        self._stacks[seat] -= chips
        self.bets[seat] += chips
        self.highest = max(self.bets)
        return chips

    def note_action(self, seat: int, bet_before: Chips) -> None:
        if self.highest > bet_before:
            self.aggressor = seat
            self._full_raise = max(self._full_raise, self.highest - bet_before)
        self._faced[seat] = self.highest

    def next_to_act(self, after: int) -> int | None:
        count = len(self.bets)
        for place in range(after + 1, after + 1 + count):
            seat = place % count
            if self._folded[seat] or not self._stacks[seat]:
                continue
            if self.bets[seat] < self.highest or (
                seat not in self._faced and self._can_be_answered(seat)
            ):
                return seat
        return None

    def to_call(self, seat: int) -> Chips:
        return min(self.highest - self.bets[seat], self._stacks[seat])

    def raise_range(self, seat: int) -> tuple[Chips, Chips] | None:
        highest, most = self.highest, min(self.bets[seat] + self._stacks[seat], self._max_bet)
        # Short all-ins reopen the betting only once they add up to a full raise.
        reopened = seat not in self._faced or highest - self._faced[seat] >= self._full_raise
        if most <= highest or not reopened or not self._can_be_answered(seat):
            return None
        return min(highest + self._full_raise, most), most

    def _can_be_answered(self, seat: int) -> bool:
        for other, out in enumerate(self._folded):
            if not out and other != seat and self.bets[other] + self._stacks[other] > self.highest:
                return True
        return False

    def uncalled(self) -> tuple[int, Chips]:
        """The seat with the highest bet, and the part of it that nobody matched."""
        second, highest = sorted(self.bets)[-2:]
        return self.bets.index(highest), highest - second
