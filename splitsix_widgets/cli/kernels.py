"""Visitors' kernels: starting them, counting them, and ending those whose visitor has gone."""

import asyncio
import time
from collections import deque
from contextlib import suppress
from typing import Any

from jupyter_server.services.kernels.kernelmanager import (
    AsyncMappingKernelManager,
    ServerKernelManager,
)

from . import forking

# Long enough for a laptop to find the Wi-Fi again. A page that is closed ends its kernel at once.
GRACE_SECONDS = 120
# When the room is full, a place is held only for as long as a slow page takes to load.
SHORT_GRACE_SECONDS = 30


class VisitorKernel(ServerKernelManager):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._latest_messages: deque[int] = deque(maxlen=500)

    def is_new(self, message_id: str) -> bool:
        """After a lost connection, a page repeats each message that it has had no answer to."""
        if hash(message_id) in self._latest_messages:
            return False
        self._latest_messages.append(hash(message_id))  # the id itself could be of any size
        return True

    async def _async_interrupt_kernel(self) -> None:
        """Jupyter does this before a shutdown, and it would break into the saving of a game."""

    async def _async_pre_start_kernel(self, **kw: Any) -> tuple[list[str], dict[str, Any]]:
        if forking.CAN_FORK:
            self.provisioner = forking.ForkingProvisioner(
                kernel_id=kw.get("kernel_id"), kernel_spec=self.kernel_spec, parent=self
            )
        kw["extra_arguments"] = ["--HistoryManager.enabled=False"]
        return await super()._async_pre_start_kernel(**kw)


class VisitorKernels(AsyncMappingKernelManager):
    """Culls a kernel that has had no browser for `GRACE_SECONDS`.

    Jupyter counts from a kernel's last activity instead. That would end a preheated kernel just
    as its visitor arrives, and never end one whose widgets keep updating.
    """

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(
            kernel_manager_class=f"{__name__}.VisitorKernel",
            buffer_offline_messages=False,  # a page that comes back asks for everything afresh
            cull_idle_timeout=GRACE_SECONDS,
            cull_interval=GRACE_SECONDS // 8 or 1,
            **kwargs,
        )
        self._seen_at: dict[str, float] = {}  # for the kernels that have been given to a visitor
        self._arriving = 0  # visitors who are waiting for one

    @property
    def _places_taken(self) -> int:
        return len(self._seen_at) + self._arriving

    def note_visitor(self, kernel_id: str) -> None:
        if kernel_id in self._seen_at:
            self._seen_at[kernel_id] = time.monotonic()

    def _seconds_alone(self, kernel_id: str) -> float:
        if self.kernel_model(kernel_id)["connections"]:
            self.note_visitor(kernel_id)
        return time.monotonic() - self._seen_at[kernel_id]

    async def admit(self, notebook: str, places: int) -> tuple[str, str] | None:
        """A kernel's id and its page, unless all the places are in use."""
        abandoned = None
        if self._places_taken >= places:
            abandoned = max(self._seen_at, key=self._seconds_alone, default=None)
            if not abandoned or self._seconds_alone(abandoned) < SHORT_GRACE_SECONDS:
                return None
        self._arriving += 1
        try:
            if abandoned:
                await self.shutdown_kernel(abandoned)
            return await self._from_the_pool(notebook)
        finally:
            self._arriving -= 1

    async def _from_the_pool(self: Any, notebook: str) -> tuple[str, str]:
        """The pool is Voila's. A kernel that has died there is passed over."""
        for _ in range(len(self._pools[notebook]) + 2):
            self.fill_if_needed(0, notebook)
            rendering, _, kernel_id = await self.get_rendered_notebook(notebook)
            with suppress(RuntimeError):  # what Jupyter raises for a kernel that doesn't answer
                beginning, rest = await rendering
                page = "".join([*beginning, *[html async for html, _ in rest]])
                if kernel_id in self and await self.get_kernel(kernel_id).is_alive():
                    self._seen_at[kernel_id] = time.monotonic()
                    return kernel_id, page
            if kernel_id in self:
                await self.shutdown_kernel(kernel_id)
        raise RuntimeError("No kernel stays alive.")

    async def preheat(self: Any, notebook: str, count: int) -> None:
        """Start kernels one at a time, until so many are ready or in use."""
        usual, pool = self.kernel_pools_config, self._pools[notebook]
        while True:
            try:
                for starting in tuple(pool):
                    await asyncio.shield((await asyncio.shield(starting))["task"])
            except Exception as error:
                self.log.error("No more kernels are being preheated, since one failed: %s", error)
                return
            if len(pool) + self._places_taken >= count:
                return
            self.kernel_pools_config = {"default": {"pool_size": len(pool) + 1}}
            self.fill_if_needed(0, notebook)
            self.kernel_pools_config = usual

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if kernel_id in self._seen_at and self._seconds_alone(kernel_id) > self.cull_idle_timeout:
            await self.shutdown_kernel(kernel_id)

    async def shutdown_kernel(  # type: ignore[override]
        self, kernel_id: str, now: bool = False, restart: bool = False
    ) -> None:
        """The place is free at once, so that a reload in a full room gets it back."""
        self._seen_at.pop(kernel_id, None)
        await super().shutdown_kernel(kernel_id, now, restart)

    def remove_kernel(self, kernel_id: str) -> Any:
        self._seen_at.pop(kernel_id, None)
        return super().remove_kernel(kernel_id)
