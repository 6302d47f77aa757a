"""The addresses of a class: its link, the teacher's, and the one that notebooks speak to.

A class's code and the teacher's secret each let a visitor in, so both links outlast a new token.
"""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar

from ...classroom.messages import Reply, read_code
from ...classroom.reception import Reception
from ...engine.errors import PokerError, StorageError
from ...storage.sql.classes import Classes
from ...storage.store import open_store
from .cookies import set_token_cookie
from .handlers import RETRY_SECONDS, Page

T = TypeVar("T")

# Wrong codes make the next tries wait, so those have threads of their own.
_FOR_CODES, _FOR_THE_REST = ThreadPoolExecutor(8), ThreadPoolExecutor(2)


@cache
def _classes() -> Classes:
    return Classes(open_store())


async def _in_thread(threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(threads, work)


class _Link(Page):
    def lead_to(self, address: str) -> None:
        set_token_cookie(self)
        self.redirect(f"{self.access.prefix}{self.access.query}#{address}")


class ClassLink(_Link):
    async def get(self, typed: str = "") -> None:
        try:
            code = read_code(typed, "class code")
            await _in_thread(_FOR_CODES, lambda: _classes().find(code))
        except StorageError:
            self.show("database", 503, seconds=RETRY_SECONDS)
        except PokerError:
            self.show("token", 403, wrong=True, elsewhere=True)
        else:
            self.lead_to(f"class/{code}")


class TeachersLink(_Link):
    async def get(self, secret: str = "") -> None:
        try:
            if await _in_thread(_FOR_THE_REST, lambda: _classes().is_teacher(secret)):
                self.lead_to(f"teach/{secret}")
            else:
                self.show("teacher", 403)
        except StorageError:
            self.show("database", 503, seconds=RETRY_SECONDS)


class ClassReception(Page):
    """Any site may ask, since a request proves itself by a code or key, and not by a cookie."""

    def check_xsrf_cookie(self) -> None:
        """No cookie counts here."""

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Access-Control-Allow-Origin", "*")

    async def post(self) -> None:
        try:
            request: Any = json.loads(self.request.body)
        except (ValueError, RecursionError):
            request = None
        has_code = isinstance(request, dict) and "code" in request
        try:
            reply = await _in_thread(
                _FOR_CODES if has_code else _FOR_THE_REST,
                lambda: Reception(_classes(), on_dashboard=False).answer(request),
            )
        except StorageError:
            self.set_status(503)
            self.finish({"reply": None})
        except PokerError as error:
            self.finish({"reply": Reply(problem=str(error))})
        else:
            self.finish({"reply": reply})
