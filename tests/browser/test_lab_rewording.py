"""A pupil's saved work outlasts any change of wording. The work here was left by a release's Dice lab."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dicesports.lab.page import lab_page
from tests.browser.kit import CHROMEBOOK
from tests.browser.lab import bars, open_lab

SAVED = json.loads(Path(__file__).with_name("lab-pupil-storage.json").read_text(encoding="utf-8"))


@pytest.fixture
def lab(browser, tmp_path):
    with open_lab(browser, tmp_path, CHROMEBOOK) as page:
        page.evaluate("all => Object.assign(localStorage, all)", SAVED["storage"])
        yield page


@pytest.mark.parametrize("opened_in_between", [False, True])
def test_an_experiment(lab, tmp_path, opened_in_between):
    address = lab.url.partition("#")[0] + "#experiment/5"
    if opened_in_between:
        lab.goto(address)
        assert bars(lab) == SAVED["bars"]
    html = lab_page().decode()
    before, record, after = re.split(r'("former":{"key":"645c[^}]*})', html)
    reworded = record.join(part.replace("Home wins", "Home, wins") for part in (before, after))
    (tmp_path / "dice lab.html").write_text(reworded, encoding="utf-8")
    lab.goto(address)
    lab.reload()
    assert bars(lab) == SAVED["bars"].replace("Home wins", "Home, wins")
    expect(lab.locator(".summary")).to_contain_text("tallest bar: Home, wins")


def test_a_level_carries_over_to_a_new_edition_of_the_questions(lab):
    key = "dicesports practice skill not"
    work = json.loads(SAVED["storage"][key]) | {"level": 3, "passed": 2}
    work["now"] |= {"tried": True, "words": SAVED["question"], "given": "1/9"}
    lab.evaluate("([key, work]) => localStorage.setItem(key, work)", [key, json.dumps(work)])
    lab.goto(lab.url.partition("#")[0] + "#not")
    expect(lab.get_by_role("button", name="Stretch")).to_have_attribute("aria-pressed", "true")
    expect(lab.locator(".bar-of-steps")).to_contain_text("Secure")
    expect(lab.locator(".record")).to_contain_text(SAVED["question"])
