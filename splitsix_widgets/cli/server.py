"""The Voila server behind `splitsix serve`."""

import asyncio
import logging
import signal
import tempfile
import threading
import webbrowser

import typer
from voila.app import Voila

from ..bundled import bundled
from .kernels import VisitorKernels

DASHBOARD = "dashboard.ipynb"


# Warnings from the libraries that are always there, and that ask nothing of a teacher.
_NOISE = ("is not trusted", "cannot be longer than the websocket_ping_interval")


def _is_news(record: logging.LogRecord) -> bool:
    return not any(noise in record.getMessage() for noise in _NOISE)


class DashboardServer(Voila):  # type: ignore[misc]
    def listen(self) -> None:
        self.app.listen(self.port, self.ip)
        loop = asyncio.get_event_loop()
        self._stopping = asyncio.Event()
        for stop_signal in (signal.SIGINT, signal.SIGTERM):
            # Unlike a KeyboardInterrupt, this can't break into a kernel's start or the clean-up.
            signal.signal(stop_signal, lambda *_: loop.call_soon_threadsafe(self._stopping.set))
        loop.run_until_complete(self._run())

    async def _run(self) -> None:
        host = f"[{self.ip}]" if ":" in self.ip else self.ip
        url = f"http://{'127.0.0.1' if self.ip in ('0.0.0.0', '::') else host}:{self.port}/"
        typer.echo(f"The dashboard is at {url} (Ctrl-C stops it).")
        if self.open_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        await self._stopping.wait()
        typer.echo("Stopping.")
        await self.kernel_manager.shutdown_all(now=True)


def serve_dashboard(host: str, port: int, browser: bool) -> None:
    folder = bundled("voila_app")
    server = DashboardServer(
        notebook_path=str(folder / DASHBOARD),
        config_file_paths=[str(folder)],
        ip=host,
        port=port,
        open_browser=browser,
        log_level=logging.WARNING,
    )
    server.config.VoilaConfiguration.multi_kernel_manager_class = VisitorKernels
    for log in (server.log, logging.getLogger("tornado.general")):
        log.addFilter(_is_news)
    with tempfile.TemporaryDirectory(prefix="splitsix-") as server.connection_dir_root:
        server.initialize([])
        server.start()
