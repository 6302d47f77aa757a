"""The decision clock, as every screen of the hold'em table carries it."""

from typing import TypedDict

from ...games.holdem.clock import DecisionClock


class ClockScreen(TypedDict):
    on: bool
    hidden: bool  # no view of the table is on show
    running: bool
    remaining: float  # seconds
    bank: bool


def clock_screen(clock: DecisionClock) -> ClockScreen:
    return ClockScreen(
        on=not clock.holds("off"),
        hidden=clock.holds("hidden"),
        running=clock.running,
        remaining=clock.remaining,
        bank=clock.has_bank,
    )
