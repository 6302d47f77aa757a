"""The chips that go in before the cards are seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ...engine.errors import PokerError, quoted
from ...engine.words import whole_number
from .actions import MAX_CHIPS


@dataclass(frozen=True)
class Stakes:
    antes: tuple[int, ...]  # by seat
    live: tuple[int, ...]  # by seat: blinds, straddles, or the button's second ante
    min_bet: int
    # A big-blind ante is paid for the whole table, so any winner of the main pot takes it all.
    antes_are_dead: bool = False

    @cached_property
    def order(self) -> list[int]:
        """The seats with a live bet, as they post it. The last one acts last before the flop."""
        clockwise = (1, 0) if len(self.live) == 2 else range(len(self.live))
        return sorted(filter(self.live.__getitem__, clockwise), key=self.live.__getitem__)

    def name_of(self, seat: int) -> str:
        if len(self.order) == 1:
            return "button ante" if seat == len(self.live) - 1 else "big blind"
        return ("small blind", "big blind", "straddle")[min(self.order.index(seat), 2)]


def read_stakes(players: int, blinds: Sequence[int] | None, ante: int, button_ante: int) -> Stakes:
    ante = whole_number(ante, "The ante", 0, MAX_CHIPS)
    if button_ante:
        if blinds not in (None, (0, 0), [0, 0]):
            raise PokerError("A table has blinds or a button ante, not both.")
        ante = ante or (
            button_ante is not True and whole_number(button_ante, "The ante", 1, MAX_CHIPS)
        )
        if not ante or button_ante not in (True, ante, 2 * ante):
            raise PokerError("The button puts in a double ante: write ante=200, button_ante=True.")
        return Stakes((ante,) * players, (0,) * (players - 1) + (ante,), ante)

    if blinds is None:
        blinds = (0, 0) if ante else (10, 20)
    if not isinstance(blinds, Sequence) or len(blinds) != 2:
        raise PokerError(f"Blinds are two amounts, such as (10, 20), not {quoted(blinds)}.")
    small, big = (whole_number(blind, "A blind", 0, MAX_CHIPS) for blind in blinds)
    if small > big or not (big or ante):
        raise PokerError(
            "A hand needs an ante or a big blind, and that is at least the small blind."
        )
    # With two players the button, who is last, posts the small blind.
    live = (big, small) if players == 2 else (small, big) + (0,) * (players - 2)
    return Stakes((ante,) * players, live, big or ante)
