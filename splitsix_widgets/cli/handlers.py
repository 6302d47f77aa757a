"""What the dashboard's server answers: its page, and the door in front of it."""

import asyncio
from typing import Any

import segno
from jupyter_server.auth.identity import IdentityProvider, User
from tornado.web import HTTPError, RequestHandler
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler

from .access import Access, is_loopback

DASHBOARD = "dashboard.ipynb"
RETRY_SECONDS = 15
GOODBYE_SECONDS = 1


def _cookie_name(access: Access) -> str:
    return f"splitsix-{access.port}"  # cookies are shared among the ports of a host


def _has_been_let_in(handler: RequestHandler) -> bool:
    access: Access = handler.settings["access"]
    return access.remembers(handler.get_cookie(_cookie_name(access), ""))


class TokenHolders(IdentityProvider):
    def get_user(self, handler: RequestHandler) -> User | None:
        return User("visitor") if _has_been_let_in(handler) else None

    def get_handlers(self) -> list[tuple[str, object]]:
        return []


class Page(RequestHandler):
    """Any address with no page of its own."""

    @property
    def access(self) -> Access:
        access: Access = self.settings["access"]
        return access

    def show(self, page: str, status: int = 200, **values: Any) -> None:
        self.set_status(status)
        template = self.settings["voila_jinja2_env"].get_template("door.html.j2")
        self.finish(template.render(page=page, prefix=self.access.prefix, **values))

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")

    def let_in(self) -> bool:
        """Or else answer. The token stays in the address, so that links made from it work."""
        offered = self.get_query_argument("token", "")
        if self.access.admits(offered):
            if self.access.token:
                name, path = _cookie_name(self.access), self.access.prefix
                self.set_cookie(name, self.access.cookie, path=path, httponly=True, samesite="Lax")
            return True
        if _has_been_let_in(self):
            self.redirect(self.access.query)
        else:
            self.show("token", 403, wrong=bool(offered))
        return False

    async def get(self) -> None:
        raise HTTPError(404)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.show("missing" if status_code < 500 else "broken", status_code)


class JoinPage(Page):
    """The link and its QR code, large enough to project."""

    async def get(self) -> None:
        if self.let_in():
            site = f"{self.request.protocol}://{self.request.host}{self.access.prefix}"
            if is_loopback(self.request.host_name.strip("[]")):
                site = self.access.links()[0].removesuffix(self.access.query)
            picture = segno.make_qr(site + self.access.query).svg_data_uri(scale=8, light="#fff")
            self.show("join", site=site, token=self.access.token, picture=picture)


class DashboardPage(Page):
    _gave_up = False

    def on_connection_close(self) -> None:
        self._gave_up = True

    async def get(self) -> None:
        kernels, places = self.settings["kernel_manager"], self.settings["places"]
        if not self.let_in():
            return
        if not (admitted := await kernels.admit(DASHBOARD, places)):
            # A reload can overtake its own old page's goodbye.
            await asyncio.sleep(GOODBYE_SECONDS)
            admitted = await kernels.admit(DASHBOARD, places)
        if not admitted:
            self.set_header("Retry-After", RETRY_SECONDS)
            self.show("full", 503, seconds=RETRY_SECONDS)
            return
        kernel_id, page = admitted
        if self._gave_up:
            await kernels.shutdown_kernel(kernel_id)
        else:
            self.finish(page)


class Leaving(VoilaShutdownKernelHandler):  # type: ignore[misc]
    def check_xsrf_cookie(self) -> None:
        """The address holds the kernel's random id, which another site can't know."""
