"""Who may come in, and the link that lets them."""

import hashlib
import hmac
import ipaddress
import re
import socket
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import quote, urlsplit

import psutil

from ...engine.errors import PokerError
from ...engine.words import random_code

TOKEN_LENGTH = 12  # 52 bits, and still possible to copy from a projector
_EVERY_ADDRESS = ("0.0.0.0", "::", "")
_USUAL_PORTS = {"http": 80, "https": 443}
# Networks that lead only to virtual machines or a VPN, by name or by VirtualBox's usual address.
_VIRTUAL = re.compile(r"docker|br-|bridge|veth|vir|vm|vbox|u?tun|.*:192\.168\.56\.", re.IGNORECASE)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _as_typed(token: str) -> bytes:
    return "".join(token.split()).casefold().encode(errors="replace")


def _as_prefix(path: str) -> str:
    return "".join(f"/{quote(part, safe='%@~')}" for part in path.split("/") if part) + "/"


def _origin_and_prefix(url: str) -> tuple[str, str]:
    """The origin is written as a browser writes it: in lower case, without the usual port."""
    with suppress(ValueError):  # a port that isn't a number, or a bracket left open
        parts = urlsplit(url)
        plain = not (parts.query or parts.fragment or re.search(r"[@\s]", parts.netloc))
        if parts.scheme in _USUAL_PORTS and parts.hostname and parts.port != 0 and plain:
            site = parts.netloc.lower().removesuffix(f":{_USUAL_PORTS[parts.scheme]}")
            return f"{parts.scheme}://{site}", _as_prefix(parts.path)
    raise PokerError(
        "--public-url is the address that browsers use, from http:// or https:// to the end of "
        "its path, such as https://hub.example.edu/services/splitsix/."
    )


@dataclass(frozen=True)
class Access:
    host: str
    port: int
    prefix: str  # begins and ends with a slash
    token: str  # empty if anyone may come in
    public_origin: str = ""  # such as https://hub.example.edu, if browsers come through a proxy

    @classmethod
    def chosen(
        cls, host: str, port: int, base_url: str, token: str | None, public_url: str = ""
    ) -> "Access":
        """With no token given, one is made for any server that others can reach."""
        if any(mark in base_url for mark in "?#") or "://" in base_url:
            raise PokerError(
                "--base-url is only a path, such as /services/splitsix/. "
                "A whole address goes in --public-url."
            )
        origin, prefix = "", _as_prefix(base_url)
        if public_url.strip():
            origin, path = _origin_and_prefix(public_url.strip())
            if "/" not in (prefix, path) and prefix != path:
                raise PokerError(f"--base-url is {prefix}, but --public-url has the path {path}.")
            prefix = max(prefix, path, key=len)
        if token is None:
            token = "" if is_loopback(host) and not origin else random_code(TOKEN_LENGTH)
        return cls(host, port, prefix, token.strip(), origin)

    def admits(self, offered: str) -> bool:
        """Case and spaces don't count, since the token may be typed from a screen."""
        return not self.token or hmac.compare_digest(_as_typed(offered), _as_typed(self.token))

    @property
    def cookie(self) -> str:
        """What a browser keeps once it has shown the token."""
        return hashlib.sha256(_as_typed(self.token)).hexdigest()

    def remembers(self, cookie: str) -> bool:
        return not self.token or hmac.compare_digest(_as_typed(cookie), self.cookie.encode())

    @property
    def query(self) -> str:
        return f"?token={quote(self.token, safe='')}" if self.token else ""

    @property
    def site(self) -> str:
        """The likeliest address of the dashboard, without the token."""
        return self.links()[0].removesuffix(self.query)

    def links(self, page: str = "") -> list[str]:
        """The public one, or one for each address that it listens on, the likeliest first."""
        if self.public_origin:
            return [f"{self.public_origin}{self.prefix}{page}{self.query}"]
        hosts = _network_addresses() if self.host in _EVERY_ADDRESS else [self.host]
        bracketed = (f"[{host}]" if ":" in host else host for host in hosts)
        return [f"http://{host}:{self.port}{self.prefix}{page}{self.query}" for host in bracketed]


def _network_addresses() -> list[str]:
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (bool(_VIRTUAL.match(f"{name}:{address.address}")), address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in running
        and address.family == socket.AF_INET
        and not address.address.startswith(("127.", "169.254."))
    ]
    return [address for _, address in sorted(found, key=lambda pair: pair[0])] or ["127.0.0.1"]
