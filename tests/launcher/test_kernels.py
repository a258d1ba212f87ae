"""Which quiet kernels the kit stops."""

import asyncio
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from dicesports.launcher.board import PatientKernels


@pytest.mark.parametrize(
    ("environment", "minutes", "stopped"),
    [({"VOILA_REQUEST_URL": "a"}, 25, False), ({"VOILA_REQUEST_URL": "a"}, 50, True), ({}, 2, True)],
)
def test_a_quiet_board_outlasts_a_break(environment, minutes, stopped):
    manager, shut = PatientKernels(cull_idle_timeout=60), []
    manager._kernels["k"] = SimpleNamespace(
        _launch_args={"env": environment},
        last_activity=datetime.now(UTC) - timedelta(minutes=minutes),
        execution_state="idle",
        kernel_name="python3",
        kernel_spec=SimpleNamespace(metadata={}),
    )
    manager.shutdown_kernel = shut.append
    asyncio.run(manager.cull_kernel_if_idle("k"))
    manager._kernels.clear()
    assert bool(shut) == stopped
