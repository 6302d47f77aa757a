"""The class's end of every learner's request. Each is checked as if a stranger had typed it."""

import inspect
import json
import time

from ..course.work.hand_in import tidy_name
from ..course.work.journal import MOST_BYTES, MOST_EVENTS, is_sound
from ..engine.errors import ClassError
from ..storage.events import Event
from ..storage.sql.classes import Classes, Membership
from ..storage.store import SHORTEST_KEY, Record, hashed
from .messages import VERSION, Invitation, Reply, read_code
from .state import read_state, view_for

_NOT_UNDERSTOOD = "The class's server didn't understand that. One of you needs to upgrade the kit."


class Reception:
    """`key` is the secret of a browser, or one that a notebook made when it joined."""

    def __init__(self, classes: Classes, on_dashboard: bool) -> None:
        self._classes, self._store, self._on_dashboard = classes, classes.store, on_dashboard

    def answer(self, request: object) -> Reply:
        """Raises `ClassError` to refuse, and `StorageError` if it is worth trying again."""
        fields = dict(request) if isinstance(request, dict) else {}
        name, version = fields.pop("do", None), fields.pop("version", None)
        if version != VERSION or name not in ("look", "join", "sync", "leave"):
            raise ClassError(_NOT_UNDERSTOOD)
        method = getattr(self, f"_{name}")
        wanted = {n: p.annotation for n, p in inspect.signature(method).parameters.items()}
        if wanted != {name: type(value) for name, value in fields.items()}:
            raise ClassError(_NOT_UNDERSTOOD)
        if len(fields.get("key", "k" * SHORTEST_KEY)) < SHORTEST_KEY:
            raise ClassError(_NOT_UNDERSTOOD)
        reply: Reply = method(**fields)
        return reply

    def _look(self, code: str) -> Reply:
        found = self._classes.find(read_code(code, "class code"))
        roster = read_state(found.state)["roster"]
        return {"invitation": Invitation(code=found.code, name=found.name, roster=roster)}

    def _join(self, key: str, code: str, name: str, row: int, personal_code: str) -> Reply:
        """`row` is a place in the roster, or -1. Only a personal code opens anyone's work."""
        invitation = self._look(code)["invitation"]
        code, name = invitation["code"], tidy_name(name)
        is_listed = row >= 0 and invitation["roster"][row : row + 1] == [name]
        record = self._store.record_at(key)
        if personal_code.strip() and not record:
            record = self._store.find("code", read_code(personal_code, "personal code"))
            if not record:
                raise ClassError("Nobody there has that personal code. Check it, or leave it out.")
        if not record or all(member.owner != record.id for member in self._classes.members(code)):
            self._classes.check_room_in(code)
        record = self._store.claim(key, record or Record.new())
        self._classes.enrol(code, record.id, name, row if is_listed else None)
        return {}

    def _leave(self, key: str) -> Reply:
        """A notebook only stops sending, so that no record is left that the teacher can't see."""
        if self._on_dashboard and (membership := self._classes.membership(key)):
            self._classes.remove(membership.class_code, membership.owner)
        return {}

    def _sync(self, key: str, stamp: str, here: bool, mark: str, events: list) -> Reply:  # type: ignore[type-arg]
        """`here` says that the learner is at work. The dashboard has no events to exchange."""
        if not (membership := self._classes.membership(key)):
            return {"view": None}
        code, owner = membership.class_code, membership.owner
        if here:
            columns = ["seen_at", "page_seen_at"] if self._on_dashboard else ["seen_at"]
            self._classes.update_member(code, owner, **dict.fromkeys(columns, time.time()))
        reply = Reply() if self._on_dashboard else self._exchange(membership, mark, events)
        now = hashed(f"{code} {membership.revision} {owner} {membership.name}")[:16]
        if now != stamp:
            reply |= {"view": view_for(membership, self._classes.get(code)), "stamp": now}
        return reply

    def _exchange(self, membership: Membership, mark: str, sent: list[object]) -> Reply:
        owner, arrivals = membership.owner, membership.arrivals
        # After a merge the record is another, and after a backup its count has gone back.
        record, _, count = mark.partition(" ")
        tag, after = hashed(owner)[:16], int(count) if count.isdecimal() and len(count) < 10 else -1
        whole = record != tag or not 0 <= after <= arrivals
        news = (
            self._store.events(owner, -1 if whole else after) if after != arrivals or whole else []
        )
        if sent:
            self._take(owner, sent)
        return {"events": list(map(list, news)), "mark": f"{tag} {arrivals}", "whole": whole}

    def _take(self, owner: str, sent: list[object]) -> None:
        events = [Event(*e) for e in sent if isinstance(e, list) and len(e) == len(Event._fields)]
        # One that only a later version could have made is left out, and holds up no other.
        events = list({event.id: event for event in filter(is_sound, events)}.values())
        count, size = self._classes.size_of(owner)
        size += sum(len(json.dumps(event.value)) for event in events)
        if count + len(events) > 1.01 * MOST_EVENTS or size > MOST_BYTES:
            raise ClassError("Your record on the class's server is full, so no more can be sent.")
        self._store.add_events(owner, events)
