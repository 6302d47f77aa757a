"""Ending the kernels of visitors who have gone."""

import time
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

# Long enough for a laptop to find the Wi-Fi again. A page that is closed ends its kernel at once.
GRACE_SECONDS = 120


class VisitorKernels(AsyncMappingKernelManager):
    """Culls a kernel that has had no browser for `GRACE_SECONDS`.

    Jupyter counts from a kernel's last activity instead. That would end a preheated kernel just
    as its visitor arrives, and never end one whose widgets keep updating.
    """

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(
            cull_idle_timeout=GRACE_SECONDS, cull_interval=GRACE_SECONDS // 4, **kwargs
        )
        self._alone_since: dict[str, float] = {}

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        # Voila doesn't call this for kernels that are still waiting in its pool.
        now = time.monotonic()
        if self.kernel_model(kernel_id)["connections"]:
            self._alone_since.pop(kernel_id, None)
        elif now - self._alone_since.setdefault(kernel_id, now) > self.cull_idle_timeout:
            await self.shutdown_kernel(kernel_id)

    def remove_kernel(self, kernel_id: str) -> Any:
        self._alone_since.pop(kernel_id, None)
        return super().remove_kernel(kernel_id)
