"""The board's kernels: one is ready before it is asked for, and one that goes quiet outlasts a break."""

import asyncio
import os
from datetime import UTC, datetime, timedelta
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from jupyter_server.utils import ApiPath

from .copies import FOLDER

LONGEST_BREAK = timedelta(minutes=45)
ON_A_BOARD = "VOILA_REQUEST_URL"  # Voilà sets this for the kernels that it starts
KERNEL = "python3"
WARM_UP = "--IPKernelApp.exec_lines=__import__('dicesports.warm_up')"


class BoardKernels(AsyncMappingKernelManager):
    """Keeps a spare kernel for the next board. It has imported the kit, and has opened no class."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)  # type: ignore[no-untyped-call]
        self._spare = ""  # its id
        self._starting_spare = asyncio.Lock()
        self._boards: set[str] = set()

    async def keep_one_ready(self) -> None:
        """Start a spare kernel, unless there is one."""
        async with self._starting_spare:
            if self._spare not in self:
                settings = {**os.environ, ON_A_BOARD: ""}
                self._spare = await super().start_kernel(
                    kernel_name=KERNEL, path=ApiPath(FOLDER), env=settings, extra_arguments=[WARM_UP]
                )

    async def start_kernel(self, **request: Any) -> str:  # type: ignore[override]
        """Give a lesson on the board the spare kernel. Anything else has a new one."""
        if ON_A_BOARD not in request.get("env", {}):
            return str(await super().start_kernel(**request))
        kernel_id = ""
        if (request.get("kernel_name"), request.get("path")) == (KERNEL, FOLDER):
            async with self._starting_spare:
                kernel_id, self._spare = self._spare, ""
        if kernel_id not in self:
            kernel_id = await super().start_kernel(**request)
        self._boards.add(kernel_id)
        kernel: Any = self.get_kernel(kernel_id)
        kernel.last_activity = datetime.now(UTC)  # a spare's long wait is no part of the lesson's break
        return kernel_id

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        """A board stops its own kernel when it is closed. One that has only gone quiet is given time."""
        kernel: Any = self.get_kernel(kernel_id)
        on_a_break = kernel_id in self._boards and datetime.now(UTC) - kernel.last_activity < LONGEST_BREAK
        if not (on_a_break or kernel_id == self._spare):
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]
