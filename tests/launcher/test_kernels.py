"""The spare kernel, and which quiet kernels the kit stops."""

import asyncio
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import psutil
import pytest
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from dicesports.launcher.kernels import BoardKernels
from tests.browser.kit import Kit, until

BOARD = {"kernel_name": "python3", "path": "lessons", "env": {"VOILA_REQUEST_URL": "a"}}
NOTEBOOK = {"kernel_name": "python3", "path": "lessons", "env": {}}


@pytest.fixture
def manager(monkeypatch):
    """Its kernels are stand-ins, numbered as they start."""

    async def start(self, **_):
        await asyncio.sleep(0)
        self._kernels[name := f"kernel {len(self._kernels) + 1}"] = SimpleNamespace(
            execution_state="idle", kernel_name="python3", kernel_spec=SimpleNamespace(metadata={})
        )
        return name

    monkeypatch.setattr(AsyncMappingKernelManager, "start_kernel", start)
    yield (manager := BoardKernels(cull_idle_timeout=60))
    manager._kernels.clear()


def is_stopped_after(minutes, manager, kernel):
    manager.get_kernel(kernel).last_activity = datetime.now(UTC) - timedelta(minutes=minutes)
    manager.shutdown_kernel = (shut := []).append
    asyncio.run(manager.cull_kernel_if_idle(kernel))
    return shut == [kernel]


@pytest.mark.parametrize(
    ("opened", "minutes", "stopped"), [(BOARD, 25, False), (BOARD, 50, True), (NOTEBOOK, 2, True)]
)
def test_a_quiet_board_outlasts_a_break(manager, opened, minutes, stopped):
    assert is_stopped_after(minutes, manager, asyncio.run(manager.start_kernel(**opened))) == stopped


def test_there_is_one_spare_which_waits_all_day_and_goes_to_one_board(manager):
    async def together(*jobs):
        return await asyncio.gather(*jobs)

    asyncio.run(together(manager.keep_one_ready(), manager.keep_one_ready()))
    assert manager.list_kernel_ids() == ["kernel 1"] and not is_stopped_after(300, manager, "kernel 1")
    requests = (NOTEBOOK, BOARD | {"path": "elsewhere"}, BOARD, BOARD)
    given = [asyncio.run(manager.start_kernel(**request)) for request in requests]
    assert given == ["kernel 2", "kernel 3", "kernel 1", "kernel 4"]


def test_a_spare_that_has_waited_long_is_not_stopped_as_its_lesson_loads(manager):
    asyncio.run(manager.keep_one_ready())
    manager.get_kernel("kernel 1").last_activity = datetime.now(UTC) - timedelta(hours=2)
    assert asyncio.run(manager.start_kernel(**BOARD)) == "kernel 1"
    manager.shutdown_kernel = (shut := []).append
    asyncio.run(manager.cull_kernel_if_idle("kernel 1"))
    assert shut == []


@pytest.mark.parametrize("stop", ["terminate", "kill"])
def test_no_kernel_is_left_when_the_kit_stops(home, stop):
    kit = Kit(home)
    try:
        kit.get("dicesports").close()
        until(kit.kernel_processes)
        [spare] = kit.kernel_processes()
        getattr(psutil.Process(spare.ppid()), stop)()
        until(lambda: not spare.is_running() or spare.status() == "zombie")
    finally:
        kit.stop()


def test_warming_up_reads_and_writes_nothing_of_the_teachers(home):
    subprocess.run([sys.executable, "-c", "import dicesports.warm_up"], check=True)
    assert not list(home.iterdir())  # opening a class would have begun its file
