"""Who may come in, and the link that lets them."""

import hashlib
import hmac
import ipaddress
import re
import socket
from dataclasses import dataclass
from urllib.parse import quote

import psutil

from ..engine.errors import PokerError
from ..engine.words import random_code

TOKEN_LENGTH = 12  # 52 bits, and still possible to copy from a projector
_EVERY_ADDRESS = ("0.0.0.0", "::", "")
# Networks that lead only to virtual machines or a VPN, by name or by VirtualBox's usual address.
_VIRTUAL = re.compile(r"docker|br-|bridge|veth|vir|vm|vbox|u?tun|.*:192\.168\.56\.", re.IGNORECASE)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _as_typed(token: str) -> bytes:
    return "".join(token.split()).casefold().encode(errors="replace")


@dataclass(frozen=True)
class Access:
    host: str
    port: int
    prefix: str  # begins and ends with a slash
    token: str  # empty if anyone may come in

    @classmethod
    def chosen(cls, host: str, port: int, base_url: str, token: str | None) -> "Access":
        """With no token given, one is made for any host that others can reach."""
        if token is None:
            token = "" if is_loopback(host) else random_code(TOKEN_LENGTH)
        if any(mark in base_url for mark in "?#") or "://" in base_url:
            raise PokerError("--base-url is only a path, such as /user/ada/proxy/8866/.")
        prefix = "".join(f"/{quote(part, safe='%@~')}" for part in base_url.split("/") if part)
        return cls(host, port, f"{prefix}/", token.strip())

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

    def links(self, page: str = "") -> list[str]:
        """One for each address of this machine that it listens on, the likeliest first."""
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
