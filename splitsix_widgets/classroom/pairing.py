"""Putting a class into rooms, two by two."""

import random

from ..engine.errors import ClassError
from ..engine.rules import RulesLike
from ..games.splitsix.room import LONGEST_NAME
from ..storage.sql.rooms import Rooms
from .progress import Progress, is_here
from .state import ClassState, change_state, summon


def pair_class(progress: Progress, rules: RulesLike) -> tuple[int, str | None]:
    """At random, among those on the dashboard. Returns the rooms made, and any odd one out."""
    here = [member for member in progress.members.values() if is_here(member.page_seen_at)]
    if len(here) < 2:
        raise ClassError("Pairing needs two learners or more on the dashboard.")
    random.SystemRandom().shuffle(here)
    rooms, seats = Rooms(), {}
    for host, guest in zip(here[::2], here[1::2], strict=False):
        first = rooms.create(host.name[:LONGEST_NAME], rules=rules)
        second = rooms.join(first.code, guest.name[:LONGEST_NAME])
        for member, seat in ((host, first), (guest, second)):
            seat.claim(member.owner)
            seats[member.owner] = seat.token

    def seat_everyone(state: ClassState) -> None:
        state["seats"] = seats
        summon(state, "friend")

    change_state(progress.classes, progress.code, seat_everyone)
    return len(seats) // 2, here[-1].owner if len(here) % 2 else None
