import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.kit import BOARD, CHROMEBOOK, NO_BROWSER, Kit, launch_browser, watched_page
from tests.faults import assert_no_panel_failed


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if not (browser := launch_browser(playwright)):
            (pytest.fail if os.environ.get("DICESPORTS_NEED_BROWSER") else pytest.skip)(NO_BROWSER)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def running_kits():
    """The kit that this worker's tests share, once one has started it."""
    yield (kits := [])
    for kit in kits:
        kit.stop()


@pytest.fixture
def kit(browser, running_kits, tmp_path_factory):
    """A kit with nothing saved and nothing open. It is started anew only if the last test stopped it."""
    if not running_kits or running_kits[-1].process.poll() is not None:
        running_kits[:] = [Kit(tmp_path_factory.mktemp("kit"))]
    yield (kit := running_kits[-1])
    kit.start_afresh()
    assert_no_panel_failed(kit.home)


@pytest.fixture
def board(browser, kit):
    with watched_page(browser, BOARD) as page:
        yield page


@pytest.fixture
def chromebook(browser, kit):
    with watched_page(browser, CHROMEBOOK) as page:
        yield page
