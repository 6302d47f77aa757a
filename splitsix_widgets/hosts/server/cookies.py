"""The three cookies: that a browser was let in, which browser it is, and its learner's key."""

import re
import secrets

from tornado.web import RequestHandler

from .access import Access

BROWSER = "splitsix-browser"  # places go by this, since the page may change the learner's key
KEY = "splitsix-key"
KEY_DAYS = 400  # the most that browsers allow


def _access(handler: RequestHandler) -> Access:
    access: Access = handler.settings["access"]
    return access


def _token_cookie(access: Access) -> str:
    return f"splitsix-{access.port}"  # cookies are shared among the ports of a host


def has_been_let_in(handler: RequestHandler) -> bool:
    access = _access(handler)
    return access.remembers(handler.get_cookie(_token_cookie(access), ""))


def set_token_cookie(handler: RequestHandler) -> None:
    access = _access(handler)
    name = _token_cookie(access)
    handler.set_cookie(name, access.cookie, path=access.prefix, httponly=True, samesite="Lax")


def _presented(handler: RequestHandler, name: str) -> str:
    """Of two with one name, the first has the longer path. Tornado would give the last."""
    header = ";".join(handler.request.headers.get_list("Cookie"))
    found = re.search(rf"(?:^|;) *{name}=([0-9A-Za-z_-]{{32,128}}) *(?:;|$)", header)
    return found[1] if found else ""


def browser_of(handler: RequestHandler) -> str:
    return _presented(handler, BROWSER)


def renew_browser(handler: RequestHandler) -> str:
    """An address can't stand for a browser, since a whole class may come from one."""
    browser = browser_of(handler) or secrets.token_hex(16)
    handler.set_cookie(
        BROWSER, browser, path=_access(handler).prefix, httponly=True, samesite="Lax"
    )
    return browser


def renew_key(handler: RequestHandler) -> None:
    """Safari forgets what a script has stored after seven days, but keeps a server's cookie."""
    key, path = _presented(handler, KEY) or secrets.token_hex(16), _access(handler).prefix
    handler.set_cookie(KEY, key, path=path, max_age=KEY_DAYS * 24 * 3600, samesite="Lax")
