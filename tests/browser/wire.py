"""A visitor without a browser, who speaks to the kernel over its WebSocket as a page would."""

import asyncio
import json
import re
import secrets

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

PATIENCE_SECONDS = 60


class Wire:
    def __init__(self, url, query="", key=None, cookies=None):
        """Wires that share a dictionary of `cookies` are tabs of one browser."""
        self.url, self._query, self.cookies = url, query, {} if cookies is None else cookies
        self.screens, self._classes, self._awaited = {}, {}, {}
        self._session, self.key = secrets.token_hex(16), key or secrets.token_hex(16)

    @property
    def cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    async def fetch(self, path, **options):
        headers = {"Cookie": self.cookie, "Accept-Encoding": "gzip"}
        return await AsyncHTTPClient().fetch(
            self.url + path, headers=headers, request_timeout=PATIENCE_SECONDS, **options
        )

    async def load(self):
        """Fetch the page, and go no further."""
        page = await self.fetch(self._query)
        for cookie in page.headers.get_list("Set-Cookie"):
            self.cookies.update([cookie.partition(";")[0].split("=", 1)])
        self.kernel_id = re.search(r'"kernelId": "(.*?)"', page.body.decode())[1]
        return page

    async def arrive(self, address="", files=()):
        """`files` are those that a browser would fetch before it could connect."""
        await self.load()
        for path in files:
            await self.fetch(path, decompress_response=False)
        await self.connect()
        control = {"comm_id": secrets.token_hex(16), "target_name": "jupyter.widget.control"}
        await self.ask("comm_open", control | {"data": {}}, {"version": "1.0.0"}, until="status")
        await self.ask("comm_msg", control | {"data": {"method": "request_states"}})
        await self.send("navigation", "hello", key=self.key, address=address)

    async def connect(self):
        self.closed = asyncio.Event()
        name = secrets.token_hex(16)
        line = f"ws{self.url[4:]}api/kernels/{self.kernel_id}/channels?session_id={name}"
        self.socket = await websocket_connect(
            HTTPRequest(line, headers={"Cookie": self.cookie}, request_timeout=PATIENCE_SECONDS),
            on_message_callback=self._receive,
            subprotocols=["v1.kernel.websocket.jupyter.org"],
        )

    async def leave(self):
        await self.fetch(f"voila/api/shutdown/{self.kernel_id}", method="POST", body="")
        self.socket.close()

    def _receive(self, raw):
        if raw is None:
            self.closed.set()
            return
        if raw == "pong":
            return
        header, parent, _, content = map(json.loads, deserialize_msg_from_ws_v1(raw)[1][:4])
        state = content.get("data", {}).get("state", {})
        states = content.get("data", {}).get("states", {})
        for comm, fields in [(content.get("comm_id"), state), *states.items()]:
            fields = fields.get("state", fields)
            if "_esm" in fields and comm not in self._classes:
                named = re.search(r'export default widget\(\s*"sx-([\w-]+)"', fields["_esm"])
                is_first = named and named[1] not in self._classes.values()
                self._classes[comm] = named[1] if is_first else comm
            if "_screen" in fields:
                self.screens[self._classes[comm]] = fields["_screen"]
        answer, until = self._awaited.get(parent.get("msg_id"), (None, None))
        if answer and (until in (header["msg_type"], content.get("comm_id")) or states):
            del self._awaited[parent["msg_id"]]
            if not answer.cancelled():
                answer.set_result(content)

    def post(self, kind, content, metadata=None, again=None):
        """Returns the message's id. Give that as `again` to repeat the message."""
        header = {"msg_id": again or secrets.token_hex(16), "msg_type": kind, "version": "5.3"}
        header |= {"session": self._session, "username": "", "date": "2026-01-01T00:00:00Z"}
        parts = [json.dumps(part).encode() for part in (header, {}, metadata or {}, content)]
        self.socket.write_message(serialize_msg_to_ws_v1(parts, "shell"), binary=True)
        return header["msg_id"]

    async def ask(self, kind, content, metadata=None, until="states"):
        answer = asyncio.get_running_loop().create_future()
        self._awaited[self.post(kind, content, metadata)] = answer, until
        return await asyncio.wait_for(answer, PATIENCE_SECONDS)

    def comm_of(self, widget):
        """A widget goes by its CSS class, without the sx-. Any more of its kind go by their ids."""
        return next(comm for comm, name in self._classes.items() if name == widget)

    async def send(self, widget, intent, **details):
        """Returns the screen that answers it."""
        data = {"method": "custom", "content": {"intent": intent, **details}}
        comm = self.comm_of(widget)
        await self.ask("comm_msg", {"comm_id": comm, "data": data}, until=comm)
        return self.screens[widget]
