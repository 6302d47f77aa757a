"""The class's code and link, to project."""

import os
from functools import lru_cache
from typing import TypedDict
from urllib.parse import urlsplit

import segno

from ...classroom.messages import ADDRESS, spaced
from .open_class import OpenClass

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


class JoinTabScreen(TypedDict):
    link: str
    code: str
    picture: str
    onlyHere: bool  # whether the link works only on the teacher's own machine
    joined: list[str]


@lru_cache(maxsize=4)
def _qr_code(link: str) -> str:
    return segno.make_qr(link).svg_data_uri(scale=8, light="#fff")


def _is_this_machine(address: str) -> bool:
    return urlsplit(address).hostname in _THIS_MACHINE


class JoinTab:
    def __init__(self, opened: OpenClass, site: str) -> None:
        """`site` is the address under which the teacher's browser sees the dashboard."""
        self._class = opened
        self._site = os.getenv(ADDRESS, site) if _is_this_machine(site) else site

    def screen(self) -> JoinTabScreen:
        code = spaced(self._class.code)
        link = f"{self._site}class/{code}"
        return JoinTabScreen(
            link=link,
            code=code,
            picture=_qr_code(link),
            onlyHere=_is_this_machine(link),
            joined=[] if self._class.on_projector else list(self._class.names().values()),
        )
