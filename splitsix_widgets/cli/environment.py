"""Checks and settings that come before a server starts."""

import errno
import os
import sys
from pathlib import Path

from tornado.netutil import bind_sockets

from ..bundled import bundled


def put_first(search_path: str, *folders: Path) -> None:
    entries = [*map(str, folders), os.getenv(search_path)]
    os.environ[search_path] = os.pathsep.join(filter(None, entries))


def use_this_environment() -> None:
    """Make `python3` mean this environment's kernel, and let Voila find our template."""
    put_first("JUPYTER_PATH", Path(sys.prefix, "share", "jupyter"), bundled("voila_app"))


def port_problem(host: str, port: int) -> str | None:
    """Why a server can't listen there, if it can't."""
    try:
        for listener in bind_sockets(port, host):
            listener.close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            return (
                f"Port {port} is already in use, perhaps by another dashboard. "
                f"Stop that one, or run: splitsix serve --port {port % 65535 + 1}"
            )
        return f"Can't listen on {host}, port {port}: {error.strerror}."
    return None
