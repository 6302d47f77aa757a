"""A learner's side of a class: joining it, hearing from it, and sending it their work."""

import asyncio
import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from ..course.work.journal import is_sound
from ..course.work.workbook import Workbook
from ..engine.errors import ClassError, PokerError
from ..storage.events import Event
from ..storage.store import Saved, Store
from .lines import DatabaseLine, Line, WebLine
from .messages import LONGEST_MESSAGE, Invitation, Reply, Request, read_code, read_link

POLL_SECONDS = 1.5
OFFLINE_POLL_SECONDS = 5
CHECK_IN_SECONDS = 20.0
LINK = "class link"  # where a notebook's record keeps the server's address and its key there
LINK_VERSION = 1

UNREACHABLE = (
    "The class's server can't be reached. Check the link, and that you are on its network."
)
OFFLINE = "The class can't be reached just now. Your work is kept, and will be sent when it can be."
REMOVED = "You are no longer in that class."


class Attendance:
    """Keeps `workbook.class_view` current. `followers` are called when anything else changes.

    On the server's dashboard, the teacher reads the learner's own record. Anywhere else, the
    server has a second record, and the two are kept equal by taking their union.
    """

    def __init__(self, workbook: Workbook, on_server: bool) -> None:
        self._workbook, self.on_server = workbook, on_server
        self.invitation: Invitation | None = None
        self.problem, self.waiting = "", False
        self.followers: list[Callable[[], None]] = []
        self._inviting_server, self._turn = "", -1
        self._timer: asyncio.TimerHandle | None = None
        self._database_line = DatabaseLine(workbook.store)
        self._connect("", "")
        workbook.followers.append(self._follow)

    @property
    def is_linked(self) -> bool:
        return bool(self._server)

    def _connect(self, server: str, key: str) -> None:
        self._server, self._key, self._line = server, key, self._line_to(server)
        self._stamp = self._mark = ""
        self._on_server_already: set[str] | None = None  # ids of events, once that is known
        self._checked_in_at, self._syncing, self._in_touch = -CHECK_IN_SECONDS, False, False

    def _line_to(self, server: str) -> Line:
        return self._database_line if self.on_server else WebLine(server)

    def look_up(self, typed: str, unless_joined: bool = False) -> None:
        """Find a class by its link, or on the server by its code, and offer to join it."""
        if self.on_server and "class/" not in typed.lower():
            server, code = "", read_code(typed, "class code")
        else:
            server, code = read_link(typed)

        def invited(reply: Reply) -> None:
            view, invitation = self._workbook.class_view, reply["invitation"]
            if not (unless_joined and view and view["name"] == invitation["name"]):
                self.invitation, self._inviting_server = invitation, server

        self.invitation = None
        self._ask(server, {"do": "look", "code": code}, invited)

    def join(self, name: str, row: int, personal_code: str) -> None:
        if not self.invitation:
            raise ClassError("Give the class's code or link first.")
        owner, server = self._workbook.open_record().id, self._inviting_server
        if self.on_server:
            key = self._workbook.key()
        else:
            again = server == self._server and not personal_code.strip()
            key = self._key if again else secrets.token_hex(16)

        def joined(_: Reply) -> None:
            self.invitation = None
            if not self.on_server:
                self._save_link(owner, server, key)
            self.catch_up()

        request = {"do": "join", "key": key, "code": self.invitation["code"], "name": name}
        self._ask(server, request | {"row": row, "personal_code": personal_code}, joined)

    def leave(self) -> None:
        if self.on_server:
            self._ask("", {"do": "leave", "key": self._workbook.key()}, lambda _: self.catch_up())
        else:
            self._save_link(self._workbook.open_record().id, "", "")
            self.problem = ""
            self.catch_up()

    def _ask(self, server: str, request: Request, then: Callable[[Reply], None]) -> None:
        def answered(reply: Reply | None) -> None:
            self.waiting, self.problem = (
                False,
                UNREACHABLE if reply is None else reply.get("problem", ""),
            )
            try:
                if reply is not None and not self.problem:
                    then(reply)
            except PokerError as error:
                self.problem = str(error)
            self._tell_followers()

        if not self.waiting:
            self.waiting, self.problem = True, ""
            self._line_to(server).ask(request, answered)

    def _save_link(self, owner: str, server: str, key: str) -> None:
        store = self._workbook.store()
        link = json.dumps({"version": LINK_VERSION, "server": server, "key": key})
        store.save(owner, LINK, Saved(store.load(owner, LINK).revision + 1, link))

    def _load_link(self, store: Store, owner: str) -> None:
        link: Any = {}
        with suppress(ValueError):
            link = json.loads(store.load(owner, LINK).text)
        match link:
            case {"version": 1, "server": str(server), "key": str(key)}:
                found = server, key
            case _:
                found = "", ""
        if found != (self._server, self._key):
            self._connect(*found)

    def catch_up(self) -> None:
        """Find out whether this learner is in a class, and if so, stay in touch with it."""
        workbook = self._workbook
        if self._turn != workbook.turn:
            self._turn, self.problem = workbook.turn, ""
            self._connect("", "")
        if workbook.record and not self.on_server:
            line = self._line
            workbook.catch_up(self._load_link)
            if line is not self._line:
                workbook.hear(None)
        if workbook.record and (self.on_server or self._server):
            self._sync()

    def _follow(self) -> None:
        if self._turn != self._workbook.turn:
            self.catch_up()
        elif self._server and not self._syncing and not self.problem and self._unsent():
            self._poll_in(0)

    def _unsent(self) -> list[Event]:
        """As many as fit in one request."""
        known, batch, size = self._on_server_already, [], 1000
        if known is not None:
            for event in self._workbook.journal.besides(known):
                if (size := size + len(json.dumps(event)) + 2) > LONGEST_MESSAGE:
                    break
                batch.append(event)
        return batch

    def _sync(self) -> None:
        if self._syncing:
            return
        self._syncing, line, turn = True, self._line, self._turn
        here, sending = self._is_due, self._unsent()

        def answered(reply: Reply | None) -> None:
            if line is not self._line or turn != self._workbook.turn:
                return  # it is for the learner or the class before
            before = self.problem
            try:
                self._take(reply, sending)
            except PokerError as error:
                self.problem = str(error)
            finally:
                self._syncing = False
            if here and reply is not None and self._workbook.class_view:
                self._checked_in_at = time.monotonic()
            if self.problem != before:
                self._tell_followers()
            self._plan_next(reply)

        key = self._workbook.key() if self.on_server else self._key
        request = {"do": "sync", "key": key, "stamp": self._stamp, "here": here, "mark": self._mark}
        line.ask(request | {"events": sending}, answered)

    def _take(self, reply: Reply | None, sent: list[Event]) -> None:
        if reply is None or "problem" in reply:
            if not self.on_server:  # where the workbook says that the database is away
                self.problem = OFFLINE if reply is None else reply["problem"]
            return
        if self.problem == OFFLINE or sent:
            self.problem = ""
        if "events" in reply:
            news = list(map(Event._make, reply["events"]))
            known = set() if reply["whole"] else self._on_server_already or set()
            self._on_server_already = known | {event.id for event in (*news, *sent)}
            self._mark = reply["mark"]
            if news:
                self._workbook.merge(filter(is_sound, news))
        if "view" in reply:
            if not reply["view"] and self._server:
                self.problem = REMOVED
            self._stamp = reply.get("stamp", "")
            self._workbook.hear(reply["view"])

    def _plan_next(self, reply: Reply | None) -> None:
        self._in_touch = reply is not None and "problem" not in reply
        if not self._in_touch:
            self._poll_in(OFFLINE_POLL_SECONDS)
        elif self._workbook.class_view:
            self._poll_in(0 if self._unsent() else POLL_SECONDS)

    def _poll_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        with suppress(RuntimeError):  # no event loop: the page's own looks bring the news
            self._timer = asyncio.get_running_loop().call_later(seconds, self._poll)

    def _poll(self) -> None:
        if self._is_due or not self._in_touch or self._line.has_news():
            self.catch_up()
        else:
            self._poll_in(POLL_SECONDS)

    @property
    def _is_due(self) -> bool:
        """To say again that the learner is here."""
        return time.monotonic() - self._checked_in_at >= CHECK_IN_SECONDS

    def _tell_followers(self) -> None:
        for follower in tuple(self.followers):
            follower()


@cache
def attendance_of(workbook: Workbook, on_server: bool) -> Attendance:
    return Attendance(workbook, on_server)
