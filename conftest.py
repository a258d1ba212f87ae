"""Every test, and every notebook that nbval runs, has seeded dice and a teacher's folder of its own."""

import os
import random
from pathlib import Path

import pytest
from hypothesis import settings
from matplotlib import pyplot

from dicesports.rules.randomness import SEEDS

pytest.register_assert_rewrite("tests.browser.kit", "tests.panels.hands")

os.environ["DICESPORTS_SEED"] = "1"
os.environ["DICESPORTS_LIVE_HOST"] = "127.0.0.1"
for name in ("DICESPORTS_SERVER", "DICESPORTS_TOKEN"):  # never a kit that is really running
    os.environ.pop(name, None)

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    # A notebook's kernel starts during the set-up of its first cell, and keeps the folder it was given.
    os.environ["DICESPORTS_HOME"] = str(item.config._tmp_path_factory.mktemp("home"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item):
    """A panel turns a fault into a friendly line and logs it. In a test, that is a failure."""
    logs = list(item.config._tmp_path_factory.getbasetemp().glob("home[0-9]*/problems.log"))
    faults = "".join(log.read_text(encoding="utf-8") for log in logs)
    for log in logs:
        log.unlink()
    result = yield
    assert not faults, f"A panel failed:\n{faults}"
    return result


@pytest.fixture(autouse=True)
def fresh_dice():
    """No test's rolls depend on how many were made before it."""
    SEEDS.seed(os.environ["DICESPORTS_SEED"])
    random.seed(1)


@pytest.fixture(autouse=True)
def no_windows():
    """Charts are drawn off the screen, and none is left over for the next test."""
    pyplot.switch_backend("agg")
    yield
    pyplot.close("all")


@pytest.fixture
def home():
    return Path(os.environ["DICESPORTS_HOME"])


@pytest.fixture
def shared():
    folder = Path(__file__).resolve().parent.parent / "shared"
    if not (folder / "real").is_dir():
        pytest.skip("the published seasons are not kept in the project, and no copy is beside it")
    return folder
