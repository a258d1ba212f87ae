"""Every test, and every notebook that nbval runs, has seeded dice and a teacher's folder of its own."""

import os
import random
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from matplotlib import pyplot

from dicesports.rules.randomness import SEEDS
from tests.faults import assert_no_panel_failed

pytest.register_assert_rewrite("tests.browser.kit", "tests.panels.hands")

HOME = pytest.StashKey[str]()

os.environ["DICESPORTS_SEED"] = "1"
os.environ["DICESPORTS_LIVE_HOST"] = "127.0.0.1"
for name in ("DICESPORTS_SERVER", "DICESPORTS_TOKEN"):  # never a kit that is really running
    os.environ.pop(name, None)

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


def pytest_collectstart(collector):
    """A saved notebook has a still in place of each scene's HTML, so nbval compares plain text alone."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark what needs a browser, and give each other file to one worker: a notebook's cells need that."""
    for item in items:
        in_browser = "browser" in getattr(item, "fixturenames", ())
        item.add_marker(
            pytest.mark.browser if in_browser else pytest.mark.xdist_group(item.nodeid.partition("::")[0])
        )


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    # A notebook's kernel starts during the set-up of its first cell, and keeps the folder it was given.
    owner = item.parent if item.path.suffix == ".ipynb" else item
    if HOME not in owner.stash:
        owner.stash[HOME] = tempfile.mkdtemp(prefix="home", dir=item.config._tmp_path_factory.getbasetemp())
    os.environ["DICESPORTS_HOME"] = item.stash[HOME] = owner.stash[HOME]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item):
    result = yield
    assert_no_panel_failed(Path(item.stash[HOME]))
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
