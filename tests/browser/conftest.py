import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.kit import BOARD, CHROMEBOOK, NO_BROWSER, Kit, launch_browser, watched_page


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if not (browser := launch_browser(playwright)):
            (pytest.fail if os.environ.get("DICESPORTS_NEED_BROWSER") else pytest.skip)(NO_BROWSER)
        yield browser
        browser.close()


@pytest.fixture
def kit(browser, home):
    kit = Kit(home)
    yield kit
    kit.stop()


@pytest.fixture
def board(browser, kit):
    with watched_page(browser, BOARD) as page:
        yield page


@pytest.fixture
def chromebook(browser, kit):
    with watched_page(browser, CHROMEBOOK) as page:
        yield page
